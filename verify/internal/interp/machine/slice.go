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
	work, item := reflect.New(t).Elem(), layoutOf(t.Elem())
	held := variable[header](operandOf(work))
	return func(a operands) {
		list := *variable[header](a[0])
		if list.length == list.capacity {
			*held = list
			work.Grow(1)
			list, *held = *held, header{}
		}
		item.copy(list.element(list.length, item.size), a[1].at)
		list.length++
		*variable[header](a[2]) = list
	}
}

// extender returns the operation that takes two slices of type t, and gives the first with the second appended.
func extender(t reflect.Type) func(operands) {
	work, tail := operandOf(reflect.New(t).Elem()), operandOf(reflect.New(t).Elem())
	held, added := variable[header](work), variable[header](tail)
	return func(a operands) {
		*held = *variable[header](a[0])
		if n := variable[header](a[1]).length; n > 0 {
			work.Grow(n)
			*added = header{held.element(held.length, t.Elem().Size()), n, n}
			reflect.Copy(tail.Value, a[1].Value)
			held.length += n
		}
		*variable[header](a[2]) = *held
		*held, *added = header{}, header{}
	}
}

func (h header) element(i int, size uintptr) unsafe.Pointer {
	return unsafe.Add(h.data, uintptr(i)*size)
}

// lengthOf returns the length of an array type, and -1 for a slice.
func lengthOf(t reflect.Type) int {
	if t.Kind() == reflect.Array {
		return t.Len()
	}
	return -1
}

// headerOf returns a slice, or an array as a slice. arrayLength is from lengthOf.
func headerOf(list operand, arrayLength int) header {
	if arrayLength >= 0 {
		return header{list.at, arrayLength, arrayLength}
	}
	return *variable[header](list)
}

// stepper returns the operation that takes a slice or array of type t, and an index, which
// it advances. It gives the element there, and whether there is one.
func stepper(t reflect.Type) func(operands) {
	item, arrayLength := layoutOf(t.Elem()), lengthOf(t)
	return func(a operands) {
		list, i := headerOf(a[0], arrayLength), variable[int](a[1])
		*i++
		more := *i < list.length
		if more {
			item.copy(a[2].at, list.element(*i, item.size))
		}
		*variable[bool](a[3]) = more
	}
}

// maker returns the operation that takes a length and a capacity, and gives a new slice of type t.
func maker(t reflect.Type) func(operands) {
	allocate := allocator(t)
	return func(a operands) { *variable[header](a[2]) = allocate(int(a[0].Int()), int(a[1].Int())) }
}

// allocator returns make for slices of type t.
func allocator(t reflect.Type) func(length, capacity int) header {
	work := reflect.New(t).Elem()
	held := variable[header](operandOf(work))
	return func(length, capacity int) header {
		if capacity == 0 || capacity > maxGrown {
			return header{reflect.MakeSlice(t, length, capacity).UnsafePointer(), length, capacity}
		}
		work.Grow(capacity) // unlike MakeSlice, this allocates nothing else
		made := header{held.data, length, capacity}
		*held = header{}
		return made
	}
}

// maxGrown bounds a slice that is made by growing an empty one.
const maxGrown = 64

// filler returns the operation that takes the n parts of a literal of type t, and gives it.
// For a struct, fields says which they are.
func filler(t reflect.Type, n int, fields []int) func(operands) {
	offsets, layouts := make([]uintptr, n), make([]layout, n)
	for i := range n {
		if t.Kind() == reflect.Struct {
			field := t.Field(fields[i])
			offsets[i], layouts[i] = field.Offset, layoutOf(field.Type)
		} else {
			offsets[i], layouts[i] = uintptr(i)*t.Elem().Size(), layoutOf(t.Elem())
		}
	}
	fill := func(whole unsafe.Pointer, a operands) {
		for i, offset := range offsets {
			layouts[i].copy(unsafe.Add(whole, offset), a[i].at)
		}
	}
	switch {
	case t.Kind() == reflect.Slice:
		allocate := allocator(t)
		return func(a operands) {
			list := allocate(n, n)
			fill(list.data, a)
			*variable[header](a[n]) = list
		}
	case t.Kind() == reflect.Struct && n == t.NumField(), t.Kind() == reflect.Array && n == t.Len():
		return func(a operands) { fill(a[n].at, a) }
	}
	return func(a operands) {
		a[n].SetZero()
		fill(a[n].at, a)
	}
}

// slicer returns the operation that takes a t and two or three bounds, and gives that part. It panics if they are bad.
func slicer(t reflect.Type) func(operands) {
	if t.Kind() == reflect.String {
		return func(a operands) { a[3].SetString(a[0].String()[a[1].Int():a[2].Int()]) }
	}
	size, arrayLength := int(t.Elem().Size()), lengthOf(t)
	return func(a operands) {
		whole := headerOf(a[0], arrayLength)
		low, high, limit := *variable[int](a[1]), *variable[int](a[2]), whole.capacity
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
