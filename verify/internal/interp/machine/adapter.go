package machine

import (
	"container/heap"
	"io"
	"math/rand/v2"
	"reflect"
	"sort"
)

// adapter returns a box as a value that has the methods of a library's interface t.
func (m *machine) adapter(b box, t reflect.Type) any {
	switch t {
	case reflect.TypeFor[error]():
		_, hasAs := b.typ.Methods["As"]
		if !hasAs && !b.has("Unwrap", "func() []error") && reflect.ValueOf(b.value).Comparable() {
			return errorAdapter{adapter{b}}
		}
	case reflect.TypeFor[sort.Interface](), reflect.TypeFor[heap.Interface]():
		return heapAdapter{adapter{b}}
	case reflect.TypeFor[rand.Source]():
		return sourceAdapter{adapter{b}}
	case reflect.TypeFor[io.Writer]():
		if len(b.typ.Methods) == 1 { // or the library might prefer another of them
			return writerAdapter{adapter{b}}
		}
	}
	m.refuseCall("this type of the program's own as a library's %s", t)
	return nil
}

type adapter struct{ box }

func (a adapter) adapted() box { return a.box }

// unadapted returns what a library has given as the program sees it.
func unadapted(x any) any {
	if a, ok := x.(interface{ adapted() box }); ok {
		return a.adapted()
	}
	return x
}

// heapAdapter serves package sort too, which never asks for Push or Pop.
type heapAdapter struct{ adapter }

func (a heapAdapter) Len() int { return int(a.call("Len")[0].Int()) }
func (a heapAdapter) Less(i, j int) bool {
	return a.call("Less", reflect.ValueOf(i), reflect.ValueOf(j))[0].Bool()
}
func (a heapAdapter) Swap(i, j int) { a.call("Swap", reflect.ValueOf(i), reflect.ValueOf(j)) }
func (a heapAdapter) Push(x any)    { a.call("Push", reflect.ValueOf(&x).Elem()) }
func (a heapAdapter) Pop() any      { return a.call("Pop")[0].Interface() }

type sourceAdapter struct{ adapter }

func (a sourceAdapter) Uint64() uint64 { return a.call("Uint64")[0].Uint() }

type writerAdapter struct{ adapter }

func (a writerAdapter) Write(p []byte) (int, error) {
	results := a.call("Write", reflect.ValueOf(p))
	return int(results[0].Int()), a.asError(results[1])
}

type errorAdapter struct{ adapter }

func (a errorAdapter) Error() string { return a.call("Error")[0].String() }

func (a errorAdapter) Unwrap() error {
	if !a.has("Unwrap", "func() error") {
		return nil
	}
	return a.asError(a.call("Unwrap")[0])
}

func (a errorAdapter) Is(target error) bool {
	if !a.has("Is", "func(error) bool") {
		return false
	}
	erased := a.typ.machine.cross(reflect.ValueOf(&target).Elem(), reflect.TypeFor[any]())
	return a.call("Is", erased)[0].Bool()
}

func (a adapter) asError(v reflect.Value) error {
	err, _ := a.typ.machine.crossOut(v, reflect.TypeFor[error]()).Interface().(error)
	return err
}
