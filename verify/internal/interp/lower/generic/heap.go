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
	rise(h, h.Len()-1)
}

// HeapPop is heap.Pop, for a heap whose type is known.
func HeapPop[H heap.Interface](h H) any {
	last := h.Len() - 1
	h.Swap(0, last)
	sink(h, 0, last)
	return h.Pop()
}

// HeapFix is heap.Fix, for a heap whose type is known.
func HeapFix[H heap.Interface](h H, at int) { settle(h, at, h.Len()) }

// HeapRemove is heap.Remove, for a heap whose type is known.
func HeapRemove[H heap.Interface](h H, at int) any {
	last := h.Len() - 1
	if at != last {
		h.Swap(at, last)
		settle(h, at, last)
	}
	return h.Pop()
}

// settle moves the element at a place down, among the first size, or else up.
func settle[H heap.Interface](h H, at, size int) {
	if sink(h, at, size) <= at {
		rise(h, at)
	}
}

// rise swaps the element at a place with its parent for as long as it is less.
func rise[H heap.Interface](h H, at int) {
	for parent := (at - 1) / 2; parent != at && h.Less(at, parent); parent = (at - 1) / 2 {
		h.Swap(parent, at)
		at = parent
	}
}

// sink swaps the element at a place with its lesser child, among the first size, for as long as that is less.
// It returns where the element ends up.
func sink[H heap.Interface](h H, at, size int) int {
	for child := 2*at + 1; 0 <= child && child < size; child = 2*at + 1 {
		if sibling := child + 1; sibling < size && h.Less(sibling, child) {
			child = sibling
		}
		if !h.Less(child, at) {
			break
		}
		h.Swap(at, child)
		at = child
	}
	return at
}
