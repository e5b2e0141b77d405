package machine

import (
	"reflect"
	"unsafe"
)

const wordSize = unsafe.Sizeof(uintptr(0))

// A word may lie at any address.
type word = [wordSize]byte

// maxWords bounds a value that is copied a word at a time.
const maxWords = 32

// A layout is what the machine must know to copy a value without package reflect.
type layout struct {
	size     uintptr
	isWord   bool         // it is one word, which is no pointer
	pointers uint32       // has a bit for each word that the collector must see copied
	other    reflect.Type // set, in place of that, if the value is left to package reflect
}

func layoutOf(t reflect.Type) layout {
	if t.Size() > maxWords*wordSize {
		return layout{size: t.Size(), other: t}
	}
	l := layout{size: t.Size(), pointers: pointersIn(t)}
	l.isWord = l.size == wordSize && l.pointers == 0
	if l.pointers != 0 && t.Kind() == reflect.Array { // two of those can overlap in part
		return layout{size: t.Size(), other: t}
	}
	return l
}

func pointersIn(t reflect.Type) (mask uint32) {
	switch t.Kind() {
	case reflect.Pointer, reflect.UnsafePointer, reflect.Map, reflect.Chan, reflect.Func, reflect.Slice, reflect.String:
		return 0b1
	case reflect.Interface:
		return 0b11
	case reflect.Array:
		size := t.Elem().Size()
		for offset := uintptr(0); offset < t.Size(); offset += size {
			mask |= pointersIn(t.Elem()) << (offset / wordSize)
		}
	case reflect.Struct:
		for field := range t.Fields() {
			mask |= pointersIn(field.Type) << (field.Offset / wordSize)
		}
	}
	return mask
}

// copy assigns the value at from to that at to. It is short enough for the compiler to inline.
func (l *layout) copy(to, from unsafe.Pointer) {
	if l.isWord {
		*(*word)(to) = *(*word)(from)
	} else {
		l.copyOther(to, from)
	}
}

func (l *layout) copyOther(to, from unsafe.Pointer) {
	switch {
	case l.pointers != 0:
		for offset, mask := uintptr(0), l.pointers; offset < l.size; offset, mask = offset+wordSize, mask>>1 {
			if mask&1 != 0 {
				*(*unsafe.Pointer)(unsafe.Add(to, offset)) = *(*unsafe.Pointer)(unsafe.Add(from, offset))
			} else {
				*(*uintptr)(unsafe.Add(to, offset)) = *(*uintptr)(unsafe.Add(from, offset))
			}
		}
	case l.size == 2*wordSize:
		*(*[2]word)(to) = *(*[2]word)(from)
	case l.size == 1:
		*(*byte)(to) = *(*byte)(from)
	case l.other != nil:
		reflect.NewAt(l.other, to).Elem().Set(reflect.NewAt(l.other, from).Elem())
	default:
		copy(unsafe.Slice((*byte)(to), l.size), unsafe.Slice((*byte)(from), l.size))
	}
}

// An unpacking copies a value of one type out of an interface.
type unpacking struct {
	layout
	isDirect bool // the interface has the value itself, and not a pointer to it
}

func unpacker(t reflect.Type) unpacking {
	zero := reflect.Zero(t).Interface()
	return unpacking{layoutOf(t), *dataOf(&zero) == nil}
}

// dataOf returns the second of the two words of an interface.
func dataOf(x *any) *unsafe.Pointer { return &(*[2]unsafe.Pointer)(unsafe.Pointer(x))[1] }

func (u *unpacking) copy(to unsafe.Pointer, x any) {
	if u.isDirect {
		*(*unsafe.Pointer)(to) = *dataOf(&x)
	} else {
		u.layout.copy(to, *dataOf(&x))
	}
}
