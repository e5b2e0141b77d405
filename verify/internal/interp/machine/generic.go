package machine

import (
	"iter"
	"reflect"
	"slices"
	"sort"
)

// generic returns the body, for the erased type t, of a generic function that is run compiled; or nil.
//
// Packages sort and slices have one algorithm for each kind of sort, so they leave ties in one order.
func (m *machine) generic(name string, t reflect.Type) func([]reflect.Value) []reflect.Value {
	switch name {
	case "slices.Sort":
		return func(args []reflect.Value) []reflect.Value {
			list := args[0]
			isLess := func(i, j int) bool { return compareOrdered(list.Index(i), list.Index(j)) < 0 }
			sort.Slice(list.Interface(), isLess)
			return nil
		}
	case "slices.SortFunc":
		return m.sortBy(sort.Slice)
	case "slices.SortStableFunc":
		return m.sortBy(sort.SliceStable)
	case "iter.Pull", "iter.Pull2":
		return func(args []reflect.Value) []reflect.Value { return m.pull(args[0], t.Out(0), t.Out(1)) }
	}
	return nil
}

func (m *machine) sortBy(sorter func(any, func(i, j int) bool)) func([]reflect.Value) []reflect.Value {
	return func(args []reflect.Value) []reflect.Value {
		list, order := args[0], args[1]
		sorter(list.Interface(), func(i, j int) bool {
			return m.callBack(order, []reflect.Value{list.Index(i), list.Index(j)})[0].Int() < 0
		})
		return nil
	}
}

// pull is iter.Pull or iter.Pull2. What it returns is called from lowered code, not as a library's.
func (m *machine) pull(seq reflect.Value, nextType, stopType reflect.Type) []reflect.Value {
	next, stop := iter.Pull(func(yield func([]reflect.Value) bool) {
		seq.Call([]reflect.Value{reflect.MakeFunc(seq.Type().In(0), func(values []reflect.Value) []reflect.Value {
			return []reflect.Value{reflect.ValueOf(yield(slices.Clone(values)))}
		})})
	})
	var own stack
	return []reflect.Value{
		reflect.MakeFunc(nextType, func([]reflect.Value) (values []reflect.Value) {
			var ok bool
			m.on(&own, func() { values, ok = next() })
			for len(values) < nextType.NumOut()-1 {
				values = append(values, reflect.Zero(nextType.Out(len(values))))
			}
			return append(values, reflect.ValueOf(ok))
		}),
		reflect.ValueOf(func() { m.on(&own, stop) }).Convert(stopType),
	}
}
