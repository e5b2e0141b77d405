package machine

import (
	"reflect"
	"unicode/utf8"
	"unsafe"
)

// operation returns the code of the named operation, for operands of the types that have these numbers.
func (m *machine) operation(name, detail string, ids []int) func(operands) {
	first := m.types[ids[0]]
	switch name {
	case "Fill":
		return filler(m.types[ids[len(ids)-1]].erased, len(ids)-1, numbers(detail))
	case "Sorter":
		return startSort(detail)
	case "Arrange":
		return arranger(first.erased, detail)
	case "Shuffle":
		return shuffler(m.types[ids[2]].erased)
	case "New":
		return newer(first.erased)
	case "Extend":
		return extender(first.erased)
	case "Equal":
		return comparer(first.erased, detail == "==")
	case "Box":
		return boxer(first)
	case "Is":
		return func(a operands) { a[2].SetBool(m.is(*variable[any](a[0]), int(a[1].Int()))) }
	case "Assert":
		return m.asserter(m.types[ids[1]])
	case "Enclose":
		return m.encloser(numbers(detail)[0])
	case "Disclose":
		return m.discloser(numbers(detail)[0])
	case "Guess":
		return m.guesser(ids[1:])
	case "NeedRoom":
		return func(a operands) { m.needRoom(int(a[0].Int()), a[1].Value, int(a[2].Int())) }
	case "Lookup":
		return tableOf(first.erased).lookup
	case "Store":
		return tableOf(first.erased).store
	case "Make":
		return maker(m.types[ids[2]].erased)
	case "Next":
		return stepper(first.erased)
	case "Append":
		return appender(first.erased)
	case "Slice":
		return slicer(first.erased)
	}
	return plainOperation(name)
}

// plainOperation is operation for those that need neither the machine nor the types.
func plainOperation(name string) func(operands) {
	switch name {
	case "Copy":
		return func(a operands) { a[2].SetInt(int64(reflect.Copy(a[0].Value, a[1].Value))) }
	case "Clear":
		return func(a operands) { a[0].Clear() }
	case "Part":
		return func(a operands) { a[2].Set(addressOfPart(a[0].Value, int(a[1].Int()))) }
	case "MarkRoom":
		return func(a operands) { markRoom(a[0].Value) }
	case "UnmarkRoom":
		return func(a operands) { unmarkRoom(a[0].Value) }
	case "Ask":
		return ask
	case "NextRune":
		return nextRune
	case "Delete":
		return func(a operands) { a[0].SetMapIndex(a[1].Value, reflect.Value{}) }
	case "Entries":
		return entries
	case "NextEntry":
		return nextEntry
	case "Min":
		return func(a operands) { a[2].SetFloat(min(a[0].Float(), a[1].Float())) }
	case "Max":
		return func(a operands) { a[2].SetFloat(max(a[0].Float(), a[1].Float())) }
	case "Complex":
		return func(a operands) { a[2].SetComplex(complex(a[0].Float(), a[1].Float())) }
	case "Real":
		return func(a operands) { a[1].SetFloat(real(a[0].Complex())) }
	case "Imag":
		return func(a operands) { a[1].SetFloat(imag(a[0].Complex())) }
	case "Multiply":
		return func(a operands) { a[2].SetComplex(multiply(a[0].Complex(), a[1].Complex())) }
	}
	panic("no operation " + name)
}

// comparer returns == or != for a type whose values are equal just when their bytes are.
func comparer(t reflect.Type, wantEqual bool) func(operands) {
	size := t.Size()
	if size == wordSize {
		return func(a operands) {
			*variable[bool](a[2]) = (*variable[word](a[0]) == *variable[word](a[1])) == wantEqual
		}
	}
	return func(a operands) {
		x, y := unsafe.String(variable[byte](a[0]), size), unsafe.String(variable[byte](a[1]), size)
		*variable[bool](a[2]) = (x == y) == wantEqual
	}
}

// newer returns the operation that takes a t, and gives a pointer to a new copy.
func newer(t reflect.Type) func(operands) {
	l := layoutOf(t)
	return func(a operands) {
		made := reflect.New(t).UnsafePointer()
		l.copy(made, a[0].at)
		*variable[unsafe.Pointer](a[1]) = made
	}
}

// nextRune takes a string and an offset, which it advances. It gives
// the offset as it was, the rune there, and whether there is one.
func nextRune(a operands) {
	after := variable[int](a[1])
	at := *after
	r, width := utf8.DecodeRuneInString((*variable[string](a[0]))[at:])
	*after += width
	*variable[int](a[2]) = at
	*variable[rune](a[3]) = r
	*variable[bool](a[4]) = width > 0
}

func addressOfPart(whole reflect.Value, i int) reflect.Value {
	whole = reflect.Indirect(whole)
	if whole.Kind() == reflect.Struct {
		return whole.Field(i).Addr()
	}
	return whole.Index(i).Addr()
}
