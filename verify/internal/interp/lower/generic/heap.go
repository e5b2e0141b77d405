package generic

import "container/heap"

// HeapInit is heap.Init, for a heap whose type is known.
func HeapInit[H heap.Interface](h H) {
	size := h.Len()
	for parent := size/2 - 1; parent >= 0; parent-- {
		sink(h, parent, size)
	}
}

// HeapPush is heap.Push, for a heap whose type is known.
func HeapPush[H heap.Interface](h H, x any) {
	h.Push(x)
	for at := h.Len() - 1; ; {
		parent := (at - 1) / 2
		if parent == at || !h.Less(at, parent) {
			return
		}
		h.Swap(parent, at)
		at = parent
	}
}

// HeapPop is heap.Pop, for a heap whose type is known.
func HeapPop[H heap.Interface](h H) any {
	last := h.Len() - 1
	h.Swap(0, last)
	sink(h, 0, last)
	return h.Pop()
}

// sink swaps the element at a place with its lesser child, among the first size, for as long as that is less.
func sink[H heap.Interface](h H, at, size int) {
	for child := 2*at + 1; 0 <= child && child < size; child = 2*at + 1 {
		if sibling := child + 1; sibling < size && h.Less(sibling, child) {
			child = sibling
		}
		if !h.Less(child, at) {
			return
		}
		h.Swap(at, child)
		at = child
	}
}
