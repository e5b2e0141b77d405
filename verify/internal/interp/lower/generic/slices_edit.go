package generic

import "math"

// SlicesClone is slices.Clone.
func SlicesClone[S ~[]E, E any](list S) (clone S) {
	if list != nil {
		clone = append(make(S, 0), list...)
	}
	return clone
}

// SlicesClip is slices.Clip.
func SlicesClip[S ~[]E, E any](list S) S {
	n := len(list)
	return list[:n:n]
}

// SlicesGrow is slices.Grow.
func SlicesGrow[S ~[]E, E any](list S, room int) S {
	require(room >= 0, "cannot be negative")
	return resized(list[:cap(list)], max(cap(list), len(list)+room))[:len(list)]
}

// resized returns list with n elements, no fewer than it has, growing it as one append would.
func resized[S ~[]E, E any](list S, n int) S {
	if n <= cap(list) {
		return list[:n]
	}
	return append(list, make(S, n-len(list))...)
}

// SlicesConcat is slices.Concat.
func SlicesConcat[S ~[]E, E any](lists ...S) (whole S) {
	total := 0
	for i := range lists {
		total += len(lists[i])
	}
	whole = resized(whole, total)
	rest := whole
	for i := range lists {
		rest = rest[copy(rest, lists[i]):]
	}
	return whole
}

// SlicesRepeat is slices.Repeat.
func SlicesRepeat[S ~[]E, E any](list S, times int) S {
	require(times >= 0, "cannot be negative")
	require(len(list) == 0 || times <= math.MaxInt/len(list), "the result of (len(x) * count) overflows")
	whole := make(S, len(list)*times)
	for filled := copy(whole, list); filled < len(whole); filled *= 2 {
		copy(whole[filled:], whole[:filled])
	}
	return whole
}

// SlicesReverse is slices.Reverse.
func SlicesReverse[S ~[]E, E any](list S) {
	for front := range len(list) / 2 {
		back := len(list) - 1 - front
		list[front], list[back] = list[back], list[front]
	}
}

// SlicesInsert is slices.Insert.
func SlicesInsert[S ~[]E, E any](list S, at int, items ...E) S {
	return splice(list, at, items, list[at:])
}

// SlicesDelete is slices.Delete.
func SlicesDelete[S ~[]E, E any](list S, from, to int) S {
	gone := list[from:to:len(list)]
	return splice(list, from, nil, list[from+len(gone):])
}

// SlicesReplace is slices.Replace.
func SlicesReplace[S ~[]E, E any](list S, from, to int, items ...E) S {
	gone := list[from:to]
	return splice(list, from, items, list[from+len(gone):])
}

// splice puts items and then tail after the first elements of list, in place if they fit.
func splice[S ~[]E, E any](list S, keep int, items []E, tail S) S {
	if len(items) > 0 {
		items = append([]E(nil), items...) // they may lie in list
	}
	result := resized(list[:keep], keep+len(items)+len(tail))
	copy(result[keep+len(items):], tail)
	copy(result[keep:], items)
	return shortened(list, result)
}

// shortened zeroes what list held beyond the end of result, and returns result.
func shortened[S ~[]E, E any](list, result S) S {
	if len(result) < len(list) {
		clear(list[len(result):])
	}
	return result
}

// SlicesDeleteFunc is slices.DeleteFunc.
func SlicesDeleteFunc[S ~[]E, E any](list S, unwanted func(E) bool) S {
	kept := list[:0]
	for _, item := range list {
		if !unwanted(item) {
			kept = append(kept, item)
		}
	}
	return shortened(list, kept)
}

// SlicesCompact is slices.Compact.
func SlicesCompact[S ~[]E, E comparable](list S) S {
	return SlicesCompactFunc(list, func(a, b E) bool { return a == b })
}

// SlicesCompactFunc is slices.CompactFunc.
func SlicesCompactFunc[S ~[]E, E any](list S, same func(E, E) bool) S {
	kept := list[:0]
	var before E
	for i, item := range list {
		if i == 0 || !same(item, before) {
			kept = append(kept, item)
		}
		before = item
	}
	return shortened(list, kept)
}
