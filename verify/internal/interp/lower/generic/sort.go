package generic

// SortSearch is sort.Search.
func SortSearch(n int, holds func(int) bool) (first int) {
	for beyond := n; first < beyond; {
		middle := first + (beyond-first)>>1
		if holds(middle) {
			beyond = middle
		} else {
			first = middle + 1
		}
	}
	return first
}
