package machine

import (
	"reflect"

	"unsafe"
)

// A header is how any slice is laid out. Package reflect would allocate one for each new slice.
type header struct {
	data             unsafe.Pointer
	length, capacity int
}

// appender returns the operation that takes a slice of type t and one element, and gives the longer slice.
func appender(t reflect.Type) func(operands) {
	work := reflect.New(t).Elem()
	held := variable[header](work)
	return func(a operands) {
		*held = *variable[header](a[0])
		if held.length == held.capacity {
			work.Grow(1)
		}
		held.length++
		set(work.Index(held.length-1), a[1])
		*variable[header](a[2]) = *held
		held.data = nil
	}
}

// set is to.Set(from), for two variables of one type.
func set(to, from reflect.Value) {
	if isWord(to.Kind()) {
		*variable[uint64](to) = *variable[uint64](from)
	} else {
		to.Set(from)
	}
}

// filler returns the operation that takes the parts of a literal of type t, and gives it.
// For a struct, indices says which fields they are.
func filler(t reflect.Type, indices []int) func(operands) {
	kind := t.Kind()
	isWhole := kind == reflect.Struct && len(indices) == t.NumField()
	return func(a operands) {
		parts, whole := a[:len(a)-1], a[len(a)-1]
		if kind == reflect.Slice {
			whole.Set(reflect.MakeSlice(t, len(parts), len(parts)))
		} else if !isWhole {
			whole.SetZero()
		}
		for i, part := range parts {
			if kind == reflect.Struct {
				set(whole.Field(indices[i]), part)
			} else {
				set(whole.Index(i), part)
			}
		}
	}
}

// slicer returns the operation that takes a t and two or three bounds, and gives that part. It panics if they are bad.
func slicer(t reflect.Type) func(operands) {
	if t.Kind() == reflect.String {
		return func(a operands) { a[3].SetString(a[0].String()[a[1].Int():a[2].Int()]) }
	}
	size := int(t.Elem().Size())
	return func(a operands) {
		var whole header
		if t.Kind() == reflect.Array {
			whole = header{unsafe.Pointer(a[0].UnsafeAddr()), t.Len(), t.Len()}
		} else {
			whole = *variable[header](a[0])
		}
		low, high, limit := int(a[1].Int()), int(a[2].Int()), whole.capacity
		if len(a) == 5 {
			limit = int(a[3].Int())
		}
		if low < 0 || low > high || high > limit || limit > whole.capacity {
			panic("slice index out of range")
		}
		if limit > low { // or it would point past the array's end
			whole.data = unsafe.Add(whole.data, low*size)
		}
		*variable[header](a[len(a)-1]) = header{whole.data, high - low, limit - low}
	}
}
