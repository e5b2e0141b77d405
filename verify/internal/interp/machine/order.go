package machine

import (
	"cmp"
	"fmt"
	"reflect"
)

// compareOrdered compares two integers, floats or strings.
func compareOrdered(a, b reflect.Value) int {
	switch {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	}
	return cmp.Compare(a.String(), b.String())
}

// compareKeys orders the keys of a map as fmt does.
func (m *machine) compareKeys(a, b reflect.Value) int {
	switch kind := a.Kind(); {
	case kind == reflect.Struct:
		for i := range a.NumField() {
			if sign := m.compareKeys(a.Field(i), b.Field(i)); sign != 0 {
				return sign
			}
		}
		return 0
	case kind == reflect.Array:
		for i := range a.Len() {
			if sign := m.compareKeys(a.Index(i), b.Index(i)); sign != 0 {
				return sign
			}
		}
		return 0
	case kind == reflect.Bool:
		return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b))
	case kind == reflect.Interface && !a.IsNil() && !b.IsNil() && sameType(a.Interface(), b.Interface()):
		return m.compareKeys(reflect.ValueOf(unbox(a.Interface())), reflect.ValueOf(unbox(b.Interface())))
	case kind == reflect.String || a.CanInt() || a.CanUint() || a.CanFloat():
		return compareOrdered(a, b)
	}
	m.refuseCall("printing a map whose keys are ordered by address")
	return 0
}

func sameType(a, b any) bool {
	x, _ := a.(box)
	y, _ := b.(box)
	return reflect.TypeOf(a) == reflect.TypeOf(b) && x.typ == y.typ
}
