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
}

type key struct {
	offset     uintptr
	route      route // from there
	isReversed bool
	compare    func(x, y unsafe.Pointer) int // 0 leaves it to the next key
}

// arranger returns the operation that takes a slice of type t, and does to it
// what a function of package sort, slices or heap would. detail names that, and then the keys.
func arranger(t reflect.Type, detail string) func(operands) {
	name, keys, _ := strings.Cut(detail, " ")
	k := &keyed{item: layoutOf(t.Elem()), spare: reflect.New(t.Elem()).UnsafePointer()}
	for text := range strings.SplitSeq(keys, ";") {
		k.keys = append(k.keys, newKey(t.Elem(), text))
	}
	return func(a operands) {
		k.list = *variable[header](a[0])
		switch name {
		case "Init":
			heap.Init(k)
		case "Push":
			heap.Push(k, nil)
		case "Pop":
			if k.Len() == 0 {
				panic("index out of range")
			}
			heap.Pop(k)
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
	k := key{route: route{typ: item}, isReversed: steps[0] == 1}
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

func (k *keyed) Len() int { return k.list.length }
func (k *keyed) Push(any) {}
func (k *keyed) Pop() any { return nil }

func (k *keyed) Less(i, j int) bool {
	first, second := k.list.element(i, k.item.size), k.list.element(j, k.item.size)
	for n := range k.keys {
		key := &k.keys[n]
		x, y := key.of(first), key.of(second)
		if key.isReversed {
			x, y = y, x
		}
		if sign := key.compare(x, y); sign != 0 {
			return sign < 0
		}
	}
	return false
}

func (k *keyed) Swap(i, j int) {
	first, second := k.list.element(i, k.item.size), k.list.element(j, k.item.size)
	k.item.copy(k.spare, first)
	k.item.copy(first, second)
	k.item.copy(second, k.spare)
}
