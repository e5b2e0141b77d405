package machine

import (
	"cmp"
	"container/heap"
	"math"
	"reflect"
	"sort"
	"strings"
	"unsafe"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// A keyed is a slice of the program's, in an order that compares only keys: see package lower's keys.go.
// Its Push and Pop do nothing, since lowered code calls the program's own.
type keyed struct {
	list  header
	item  layout
	spare unsafe.Pointer // room for one element
	keys  []key
	notes []key // where elements keep their places
}

type key struct {
	offset  uintptr
	route   route                         // from there
	side    int                           // of the element that comes first, or that keeps its place
	compare func(x, y unsafe.Pointer) int // 0 leaves it to the next key
}

func newKeyed(slice reflect.Type) *keyed {
	return &keyed{item: layoutOf(slice.Elem()), spare: reflect.New(slice.Elem()).UnsafePointer()}
}

// shuffler returns the operation that takes a source of random numbers,
// a count and a variable that holds a slice of type t, and shuffles so many of its elements.
func shuffler(t reflect.Type) func(operands) {
	k := newKeyed(t)
	return func(a operands) {
		random, list := a[0].Interface().(interface{ Shuffle(int, func(i, j int)) }), variable[header](a[2])
		random.Shuffle(*variable[int](a[1]), func(i, j int) {
			k.list = *list // a source of the program's own may have changed it
			k.Swap(i, j)
		})
	}
}

// arranger returns the operation that takes a slice of type t, and perhaps an index, and does to it
// what a function of package sort, slices or heap would. detail names that, and then the keys.
func arranger(t reflect.Type, detail string) func(operands) {
	name, keys, _ := strings.Cut(detail, " ")
	k := newKeyed(t)
	for text := range strings.SplitSeq(keys, ";") {
		if strings.HasPrefix(text, lowered.KeepsPlace) {
			k.notes = append(k.notes, newKey(t.Elem(), text))
		} else {
			k.keys = append(k.keys, newKey(t.Elem(), text))
		}
	}
	return func(a operands) {
		k.list = *variable[header](a[0])
		switch name {
		case "Init":
			heap.Init(k)
		case "Push":
			heap.Push(k, nil)
		case "Pop":
			heap.Pop(k)
		case "Fix":
			heap.Fix(k, *variable[int](a[1]))
		case "Remove":
			heap.Remove(k, *variable[int](a[1]))
		case "Stable", "SliceStable", "SortStableFunc":
			sort.Stable(k)
		default:
			sort.Sort(k)
		}
		k.list = header{}
	}
}

func newKey(item reflect.Type, text string) key {
	how, rest, _ := strings.Cut(text, " ")
	steps := numbers(rest)
	k := key{route: route{typ: item}, side: steps[0]}
	offset := &k.offset
	for _, n := range steps[1:] {
		if k.route.typ.Kind() == reflect.Pointer {
			offset = &k.route.addHop().offset
		}
		switch {
		case n == lowered.LengthKey:
			*offset += k.route.toLength()
		case k.route.typ.Kind() == reflect.Struct:
			*offset += k.route.toField(n)
		default:
			h := k.route.addHop()
			h.index = &n
			offset = &h.offset
		}
	}
	k.compare = comparison(how, k.route.typ)
	return k
}

func comparison(how string, t reflect.Type) func(x, y unsafe.Pointer) int {
	switch {
	case how == lowered.ByDifference:
		return func(x, y unsafe.Pointer) int { return *(*int)(x) - *(*int)(y) }
	case t.Kind() == reflect.Int:
		return func(x, y unsafe.Pointer) int { return cmp.Compare(*(*int)(x), *(*int)(y)) }
	case t.Kind() == reflect.String:
		return func(x, y unsafe.Pointer) int { return strings.Compare(*(*string)(x), *(*string)(y)) }
	}
	isFloat := reflect.Zero(t).CanFloat()
	return func(x, y unsafe.Pointer) int {
		a, b := reflect.NewAt(t, x).Elem(), reflect.NewAt(t, y).Elem()
		if how == lowered.ByLess && isFloat && (math.IsNaN(a.Float()) || math.IsNaN(b.Float())) {
			return 1 // they differ, and the first is not less
		}
		return compareOrdered(a, b)
	}
}

func (k *key) of(item unsafe.Pointer) unsafe.Pointer {
	k.route.start = unsafe.Add(item, k.offset)
	return k.route.find()
}

func (k *keyed) element(i int) unsafe.Pointer {
	if uint(i) >= uint(k.list.length) {
		panic("index out of range")
	}
	return k.list.element(i, k.item.size)
}

func (k *keyed) Len() int { return k.list.length }
func (k *keyed) Push(any) {}
func (k *keyed) Pop() any { return nil }

func (k *keyed) Less(i, j int) bool {
	first, second := k.element(i), k.element(j)
	for n := range k.keys {
		key := &k.keys[n]
		x, y := key.of(first), key.of(second)
		if key.side == 1 {
			x, y = y, x
		}
		if sign := key.compare(x, y); sign != 0 {
			return sign < 0
		}
	}
	return false
}

func (k *keyed) Swap(i, j int) {
	first, second := k.element(i), k.element(j)
	k.item.copy(k.spare, first)
	k.item.copy(first, second)
	k.item.copy(second, k.spare)
	for n := range k.notes {
		place := [...]int{i, j}[k.notes[n].side]
		*(*int)(k.notes[n].of(k.element(place))) = place
	}
}
