package machine

import (
	"cmp"
	"reflect"
	"slices"
)

// compiledSlices returns a function of package slices, for a slice of one of the kinds that
// [lowered.IsCompiled] lists, and the operation that calls it. For any other they are nil.
func compiledSlices(name string, t reflect.Type) (f any, call func(operands)) {
	if t.Kind() != reflect.Func || t.NumIn() == 0 {
		return nil, nil
	}
	switch t.In(0) {
	case reflect.TypeFor[[]int]():
		return slicesOf[int](name)
	case reflect.TypeFor[[]byte]():
		return slicesOf[byte](name)
	case reflect.TypeFor[[]rune]():
		return slicesOf[rune](name)
	case reflect.TypeFor[[]float64]():
		return slicesOf[float64](name)
	case reflect.TypeFor[[]string]():
		return slicesOf[string](name)
	}
	return nil, nil
}

func slicesOf[E cmp.Ordered](name string) (f any, call func(operands)) {
	switch name {
	case "slices.Sort":
		return slices.Sort[[]E], func(a operands) { slices.Sort(*variable[[]E](a[0])) }
	case "slices.Reverse":
		return slices.Reverse[[]E], func(a operands) { slices.Reverse(*variable[[]E](a[0])) }
	case "slices.Max":
		return slices.Max[[]E], call1(slices.Max[[]E])
	case "slices.Min":
		return slices.Min[[]E], call1(slices.Min[[]E])
	case "slices.Index":
		return slices.Index[[]E], call2(slices.Index[[]E])
	case "slices.Contains":
		return slices.Contains[[]E], call2(slices.Contains[[]E])
	case "slices.Equal":
		return slices.Equal[[]E], call2(slices.Equal[[]E])
	case "slices.Compare":
		return slices.Compare[[]E], call2(slices.Compare[[]E])
	case "slices.BinarySearch":
		return slices.BinarySearch[[]E], func(a operands) {
			*variable[int](a[2]), *variable[bool](a[3]) = slices.BinarySearch(*variable[[]E](a[0]), *variable[E](a[1]))
		}
	}
	return nil, nil
}
