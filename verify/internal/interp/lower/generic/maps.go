package generic

import "iter"

// MapsAll is maps.All.
func MapsAll[M ~map[K]V, K comparable, V any](table M) iter.Seq2[K, V] {
	return func(visit func(K, V) bool) {
		for key, item := range table {
			if more := visit(key, item); !more {
				break
			}
		}
	}
}

// MapsKeys is maps.Keys.
func MapsKeys[M ~map[K]V, K comparable, V any](table M) iter.Seq[K] {
	return func(visit func(K) bool) {
		for key := range table {
			if more := visit(key); !more {
				break
			}
		}
	}
}

// MapsValues is maps.Values.
func MapsValues[M ~map[K]V, K comparable, V any](table M) iter.Seq[V] {
	return func(visit func(V) bool) {
		for _, item := range table {
			if more := visit(item); !more {
				break
			}
		}
	}
}

// MapsClone is maps.Clone.
func MapsClone[M ~map[K]V, K comparable, V any](table M) (clone M) {
	if table != nil {
		clone = M{}
		MapsCopy(clone, table)
	}
	return clone
}

// MapsCopy is maps.Copy.
func MapsCopy[To ~map[K]V, From ~map[K]V, K comparable, V any](to To, from From) {
	for key, item := range from {
		to[key] = item
	}
}

// MapsInsert is maps.Insert.
func MapsInsert[M ~map[K]V, K comparable, V any](table M, entries iter.Seq2[K, V]) {
	for key, item := range entries {
		table[key] = item
	}
}

// MapsCollect is maps.Collect.
func MapsCollect[K comparable, V any](entries iter.Seq2[K, V]) map[K]V {
	table := map[K]V{}
	MapsInsert(table, entries)
	return table
}

// MapsDeleteFunc is maps.DeleteFunc.
func MapsDeleteFunc[M ~map[K]V, K comparable, V any](table M, unwanted func(K, V) bool) {
	for key, item := range table {
		if unwanted(key, item) {
			delete(table, key)
		}
	}
}

// MapsEqual is maps.Equal.
func MapsEqual[A, B ~map[K]V, K, V comparable](a A, b B) bool {
	return MapsEqualFunc(a, b, func(x, y V) bool { return x == y })
}

// MapsEqualFunc is maps.EqualFunc.
func MapsEqualFunc[A ~map[K]X, B ~map[K]Y, K comparable, X, Y any](a A, b B, same func(X, Y) bool) bool {
	equal := len(a) == len(b)
	for key, x := range a {
		if !equal {
			break
		}
		y, found := b[key]
		equal = found && same(x, y)
	}
	return equal
}
