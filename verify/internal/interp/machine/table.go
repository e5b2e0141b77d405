package machine

import "reflect"

// A table is the operations on one type of map.
type table struct {
	lookup func(operands) // takes the map and a key; gives the element and, if asked, whether it was there
	store  func(operands) // takes the map, a key and an element
}

// tableOf has compiled code for the commonest maps, and uses package reflect for the rest.
func tableOf(t reflect.Type) table {
	for _, compiled := range []func(reflect.Type) (table, bool){
		tableWithKey[int], tableWithKey[int64], tableWithKey[uint64], tableWithKey[rune], tableWithKey[byte],
		tableWithKey[string], tableWithKey[[2]int], tableWithKey[[3]int], tableWithKey[[4]int],
		tableWithKey[struct{ F0, F1 int }], tableWithKey[struct{ F0, F1, F2 int }],
	} {
		if found, ok := compiled(t); ok {
			return found
		}
	}
	return table{lookup: lookUp, store: func(a operands) { a[0].SetMapIndex(a[1].Value, a[2].Value) }}
}

func tableWithKey[K comparable](t reflect.Type) (table, bool) {
	switch t {
	case reflect.TypeFor[map[K]int]():
		return compiledTable[K, int](), true
	case reflect.TypeFor[map[K]bool]():
		return compiledTable[K, bool](), true
	case reflect.TypeFor[map[K]struct{}]():
		return compiledTable[K, struct{}](), true
	case reflect.TypeFor[map[K]float64]():
		return compiledTable[K, float64](), true
	case reflect.TypeFor[map[K][]int]():
		return compiledTable[K, []int](), true
	}
	return table{}, false
}

func compiledTable[K comparable, V any]() table {
	return table{
		lookup: func(a operands) {
			item, ok := (*variable[map[K]V](a[0]))[*variable[K](a[1])]
			*variable[V](a[2]) = item
			if len(a) > 3 {
				*variable[bool](a[3]) = ok
			}
		},
		store: func(a operands) { (*variable[map[K]V](a[0]))[*variable[K](a[1])] = *variable[V](a[2]) },
	}
}

func lookUp(a operands) {
	item := a[0].MapIndex(a[1].Value)
	if item.IsValid() {
		a[2].Set(item)
	} else {
		a[2].SetZero()
	}
	if len(a) > 3 {
		a[3].SetBool(item.IsValid())
	}
}

// entries takes a map, and gives an iterator over it, whatever becomes of the variable.
func entries(a operands) { *variable[any](a[1]) = reflect.ValueOf(a[0].Interface()).MapRange() }

// nextEntry takes an iterator, and gives a key, its element and whether there was one.
func nextEntry(a operands) {
	iterator := (*variable[any](a[0])).(*reflect.MapIter)
	more := iterator.Next()
	if more {
		a[1].SetIterKey(iterator)
		a[2].SetIterValue(iterator)
	}
	a[3].SetBool(more)
}
