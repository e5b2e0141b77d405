package machine

import (
	"iter"
	"reflect"
	"sort"
	"strings"
)

// A sorter is the library's sort of one slice, run as a coroutine that asks whether one element is less than another.
type sorter struct {
	next   func() (i, j int, more bool)
	isLess bool // the answer to its last question
}

// startSort returns the operation that takes a slice, and gives its sorter. name is that of the library's function.
func startSort(name string) func(operands) {
	sortSlice := sort.Slice
	if strings.Contains(name, "Stable") {
		sortSlice = sort.SliceStable
	}
	return func(a operands) {
		list, s := a[0].Interface(), new(sorter)
		s.next, _ = iter.Pull2(func(ask func(i, j int) bool) {
			sortSlice(list, func(i, j int) bool { return ask(i, j) && s.isLess })
		})
		a[1].Set(reflect.ValueOf(s))
	}
}

// ask takes a sorter and the answer to its last question. It gives the next two indices, and whether there are any.
func ask(a operands) {
	s := (*variable[any](a[0])).(*sorter)
	s.isLess = a[1].Bool()
	i, j, more := s.next()
	a[2].SetInt(int64(i))
	a[3].SetInt(int64(j))
	a[4].SetBool(more)
}
