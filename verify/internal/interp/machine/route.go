package machine

import (
	"math"
	"reflect"
	"unsafe"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// A route finds a place in memory, as compiled code would. For a[i].F1 it goes from
// the variable a by one hop, to the element, and then by the offset of the field.
type route struct {
	start unsafe.Pointer
	hops  []*hop
	typ   reflect.Type
}

// A hop is a step that has a check.
type hop struct {
	from   reflect.Kind // Pointer, Array, or Slice for a string too
	index  *int
	length int     // of an array
	size   uintptr // of an element
	offset uintptr // to go on by
}

// A run is how both a slice and a string begin.
type run struct {
	data   unsafe.Pointer
	length int
}

// addRoute fills in r, which the batch's next action will follow.
func (b *batch) addRoute(r *route, way *lowered.Route) {
	start := &link{to: &r.start, variable: way.Variable}
	b.links = append(b.links, start)
	r.typ = b.plan.variables[way.Variable]
	offset := &start.offset
	for _, step := range way.Steps {
		switch step.Kind {
		case lowered.ToField:
			*offset += r.toField(step.Field)
		case lowered.ToLength:
			*offset += r.toLength()
		default:
			h := r.addHop()
			offset = &h.offset
			if step.Kind == lowered.ToElement {
				b.addIndex(h, step.Index)
			}
		}
	}
}

// toField makes a field the route's end, and returns the offset that must be added for that.
func (r *route) toField(i int) uintptr {
	field := r.typ.Field(i)
	r.typ = field.Type
	return field.Offset
}

// toLength is toField for the length of a slice or string.
func (r *route) toLength() uintptr {
	r.typ = reflect.TypeFor[int]()
	return unsafe.Offsetof(run{}.length)
}

func (r *route) addHop() *hop {
	if r.typ.Kind() == reflect.String {
		r.typ = reflect.TypeFor[[]byte]()
	}
	h := &hop{from: r.typ.Kind(), size: r.typ.Elem().Size()}
	if h.from == reflect.Array {
		h.length = r.typ.Len()
	}
	r.typ = r.typ.Elem()
	r.hops = append(r.hops, h)
	return h
}

// addIndex gives a hop its index. Unless that is a variable of type int, an action has to fetch it first.
func (b *batch) addIndex(h *hop, way *lowered.Route) {
	if way.Steps == nil && b.plan.variables[way.Variable].Kind() == reflect.Int {
		b.links = append(b.links, &link{to: (*unsafe.Pointer)(unsafe.Pointer(&h.index)), variable: way.Variable})
		return
	}
	a := &action{kind: fetchesIndex}
	b.addRoute(&a.from, way)
	a.indexKind = a.from.typ.Kind()
	h.index = &a.index
	b.actions = append(b.actions, a)
}

func (r *route) find() unsafe.Pointer {
	at := r.start
	for _, h := range r.hops {
		length := h.length
		switch h.from {
		case reflect.Pointer:
			at = *(*unsafe.Pointer)(at)
			if at == nil {
				panic("a nil pointer")
			}
			at = unsafe.Add(at, h.offset)
			continue
		case reflect.Slice:
			length = (*run)(at).length
			at = (*run)(at).data
		}
		if uint(*h.index) >= uint(length) {
			panic("index out of range")
		}
		at = unsafe.Add(at, uintptr(*h.index)*h.size+h.offset)
	}
	return at
}

// indexAt reads an integer. One that no int can hold comes out negative.
func indexAt(at unsafe.Pointer, kind reflect.Kind) int {
	switch kind {
	case reflect.Int8:
		return int(*(*int8)(at))
	case reflect.Int16:
		return int(*(*int16)(at))
	case reflect.Uint8:
		return int(*(*uint8)(at))
	case reflect.Uint16:
		return int(*(*uint16)(at))
	case reflect.Int32:
		return int(*(*int32)(at))
	case reflect.Uint32:
		return int(*(*uint32)(at))
	case reflect.Int64, reflect.Uint64:
		if n := *(*uint64)(at); n <= math.MaxInt {
			return int(n)
		}
		return -1
	}
	return *(*int)(at)
}
