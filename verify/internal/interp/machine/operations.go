package machine

import (
	"reflect"
	"strings"
	"unicode/utf8"
	"unsafe"
)

// operation returns the code of the named operation, for operands of the types that have these numbers.
func (m *machine) operation(name string, ids []int) func(operands) {
	first := m.types[ids[0]]
	name, detail, _ := strings.Cut(name, " ")
	switch name {

	case "Fill":
		return filler(m.types[ids[len(ids)-1]].erased, numbers(detail))
	case "Sorter":
		return startSort(detail)
	case "Equal":
		return comparer(first.erased, detail == "==")
	case "Box":
		return func(a operands) { *variable[any](a[1]) = box{first, a[0].Interface()} }
	case "Is":
		return func(a operands) { a[2].SetBool(m.is(*variable[any](a[0]), int(a[1].Int()))) }
	case "Assert":
		return m.asserter(m.types[ids[1]])
	case "NeedRoom":
		return func(a operands) { m.needRoom(int(a[0].Int()), a[1], int(a[2].Int())) }
	case "Lookup":
		return tableOf(first.erased).lookup
	case "Store":
		return tableOf(first.erased).store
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
	case "Make":
		return func(a operands) { a[2].Set(reflect.MakeSlice(a[2].Type(), int(a[0].Int()), int(a[1].Int()))) }
	case "Copy":
		return func(a operands) { a[2].SetInt(int64(reflect.Copy(a[0], a[1]))) }
	case "Clear":
		return func(a operands) { a[0].Clear() }
	case "Part":
		return func(a operands) { a[2].Set(addressOfPart(a[0], int(a[1].Int()))) }
	case "MarkRoom":
		return func(a operands) { markRoom(a[0]) }
	case "UnmarkRoom":
		return func(a operands) { unmarkRoom(a[0]) }
	case "Ask":
		return ask
	case "NextRune":
		return nextRune
	case "Delete":
		return func(a operands) { a[0].SetMapIndex(a[1], reflect.Value{}) }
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
	return func(a operands) {
		x, y := unsafe.String(variable[byte](a[0]), size), unsafe.String(variable[byte](a[1]), size)
		a[2].SetBool((x == y) == wantEqual)
	}
}

// nextRune takes a string and an offset, and gives the rune there and the offset after it.
func nextRune(a operands) {
	at := a[1].Int()
	r, width := utf8.DecodeRuneInString(a[0].String()[at:])
	a[2].SetInt(int64(r))
	a[3].SetInt(at + int64(width))
}

func addressOfPart(whole reflect.Value, i int) reflect.Value {
	whole = reflect.Indirect(whole)
	if whole.Kind() == reflect.Struct {
		return whole.Field(i).Addr()
	}
	return whole.Index(i).Addr()
}
