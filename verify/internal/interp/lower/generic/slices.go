package generic

import (
	"cmp"
	"iter"
	"slices"
	"sort"
)

// SlicesAll is slices.All.
func SlicesAll[S ~[]E, E any](list S) iter.Seq2[int, E] {
	return func(visit func(int, E) bool) {
		for i := 0; i < len(list) && visit(i, list[i]); {
			i++
		}
	}
}

// SlicesBackward is slices.Backward.
func SlicesBackward[S ~[]E, E any](list S) iter.Seq2[int, E] {
	return func(visit func(int, E) bool) {
		for i := len(list) - 1; i >= 0 && visit(i, list[i]); {
			i--
		}
	}
}

// SlicesValues is slices.Values.
func SlicesValues[S ~[]E, E any](list S) iter.Seq[E] {
	return func(visit func(E) bool) {
		for i := 0; i < len(list) && visit(list[i]); {
			i++
		}
	}
}

// SlicesChunk is slices.Chunk.
func SlicesChunk[S ~[]E, E any](list S, size int) iter.Seq[S] {
	require(size >= 1, "cannot be less than 1")
	return func(visit func(S) bool) {
		for rest := list; len(rest) > 0; {
			n := min(size, len(rest))
			if !visit(rest[:n:n]) {
				break
			}
			rest = rest[n:]
		}
	}
}

// SlicesAppendSeq is slices.AppendSeq.
func SlicesAppendSeq[S ~[]E, E any](list S, items iter.Seq[E]) S {
	for item := range items {
		list = append(list, item)
	}
	return list
}

// SlicesCollect is slices.Collect.
func SlicesCollect[E any](items iter.Seq[E]) (list []E) { return SlicesAppendSeq(list, items) }

// SlicesSorted is slices.Sorted.
func SlicesSorted[E cmp.Ordered](items iter.Seq[E]) (list []E) {
	list = SlicesAppendSeq(list, items)
	slices.Sort(list)
	return list
}

// SlicesSortedFunc is slices.SortedFunc.
func SlicesSortedFunc[E any](items iter.Seq[E], order func(E, E) int) (list []E) {
	list = SlicesAppendSeq(list, items)
	slices.SortFunc(list, order)
	return list
}

// SlicesSortedStableFunc is slices.SortedStableFunc.
func SlicesSortedStableFunc[E any](items iter.Seq[E], order func(E, E) int) (list []E) {
	list = SlicesAppendSeq(list, items)
	slices.SortStableFunc(list, order)
	return list
}

// SlicesIsSorted is slices.IsSorted.
func SlicesIsSorted[S ~[]E, E cmp.Ordered](list S) bool {
	return SlicesIsSortedFunc(list, cmp.Compare[E])
}

// SlicesIsSortedFunc is slices.IsSortedFunc.
func SlicesIsSortedFunc[S ~[]E, E any](list S, order func(E, E) int) bool {
	sorted := len(list) - 1 // where the sorted tail begins
	for sorted > 0 && order(list[sorted], list[sorted-1]) >= 0 {
		sorted--
	}
	return sorted <= 0
}

// SlicesBinarySearch is slices.BinarySearch.
func SlicesBinarySearch[S ~[]E, E cmp.Ordered](list S, target E) (int, bool) {
	return SlicesBinarySearchFunc(list, target, cmp.Compare[E])
}

// SlicesBinarySearchFunc is slices.BinarySearchFunc.
func SlicesBinarySearchFunc[S ~[]E, E, T any](list S, target T, order func(E, T) int) (int, bool) {
	at := sort.Search(len(list), func(i int) bool { return order(list[i], target) >= 0 })
	return at, at < len(list) && order(list[at], target) == 0
}

// SlicesIndex is slices.Index.
func SlicesIndex[S ~[]E, E comparable](list S, wanted E) int {
	for at, item := range list {
		if item == wanted {
			return at
		}
	}
	return -1
}

// SlicesIndexFunc is slices.IndexFunc.
func SlicesIndexFunc[S ~[]E, E any](list S, wanted func(E) bool) int {
	for at, item := range list {
		if wanted(item) {
			return at
		}
	}
	return -1
}

// SlicesContains is slices.Contains.
func SlicesContains[S ~[]E, E comparable](list S, wanted E) bool {
	for _, item := range list {
		if item == wanted {
			return true
		}
	}
	return false
}

// SlicesContainsFunc is slices.ContainsFunc.
func SlicesContainsFunc[S ~[]E, E any](list S, wanted func(E) bool) bool {
	return SlicesIndexFunc(list, wanted) != -1
}

// SlicesEqual is slices.Equal.
func SlicesEqual[S ~[]E, E comparable](a, b S) bool {
	equal := len(a) == len(b)
	for i := 0; equal && i < len(a); i++ {
		equal = a[i] == b[i]
	}
	return equal
}

// SlicesEqualFunc is slices.EqualFunc.
func SlicesEqualFunc[A ~[]X, B ~[]Y, X, Y any](a A, b B, same func(X, Y) bool) bool {
	equal := len(a) == len(b)
	for i := 0; equal && i < len(a); i++ {
		equal = same(a[i], b[i])
	}
	return equal
}

// SlicesCompare is slices.Compare.
func SlicesCompare[S ~[]E, E cmp.Ordered](a, b S) int {
	for i := range min(len(a), len(b)) {
		if a[i] == b[i] {
			continue
		}
		if sign := cmp.Compare(a[i], b[i]); sign != 0 {
			return sign
		}
	}
	return cmp.Compare(len(a), len(b))
}

// SlicesCompareFunc is slices.CompareFunc.
func SlicesCompareFunc[A ~[]X, B ~[]Y, X, Y any](a A, b B, order func(X, Y) int) int {
	for i := range min(len(a), len(b)) {
		if sign := order(a[i], b[i]); sign != 0 {
			return sign
		}
	}
	return cmp.Compare(len(a), len(b))
}

// SlicesMax is slices.Max.
func SlicesMax[S ~[]E, E cmp.Ordered](list S) E {
	require(len(list) > 0, "slices.Max: empty list")
	best := list[0]
	for _, item := range list[1:] {
		best = max(best, item)
	}
	return best
}

// SlicesMin is slices.Min.
func SlicesMin[S ~[]E, E cmp.Ordered](list S) E {
	require(len(list) > 0, "slices.Min: empty list")
	best := list[0]
	for _, item := range list[1:] {
		best = min(best, item)
	}
	return best
}

// SlicesMaxFunc is slices.MaxFunc.
func SlicesMaxFunc[S ~[]E, E any](list S, order func(E, E) int) E {
	require(len(list) > 0, "slices.MaxFunc: empty list")
	return firstBest(list, order, 1)
}

// SlicesMinFunc is slices.MinFunc.
func SlicesMinFunc[S ~[]E, E any](list S, order func(E, E) int) E {
	require(len(list) > 0, "slices.MinFunc: empty list")
	return firstBest(list, order, -1)
}

func firstBest[S ~[]E, E any](list S, order func(E, E) int, better int) E {
	best := list[0]
	for i := 1; i < len(list); i++ {
		if cmp.Compare(order(list[i], best), 0) == better {
			best = list[i]
		}
	}
	return best
}

func require(holds bool, complaint string) {
	if !holds {
		panic(complaint)
	}
}
