// Package generic stands in for the generic functions of the standard library,
// which cannot be called by reflection. Package lower embeds these files, and
// instantiates their functions along with the user's.
//
// A function is named for its package and member, takes the same type
// parameters, and does the same in every way a program can see: in what it
// calls and in what order, in nil against empty, and in the capacity it leaves.
// The files for each package are checked alone, so they call the others by their real names.
package generic

import "cmp"

// CmpLess is cmp.Less.
func CmpLess[T cmp.Ordered](x, y T) bool { return CmpCompare(x, y) < 0 }

// CmpCompare is cmp.Compare.
func CmpCompare[T cmp.Ordered](x, y T) int {
	switch {
	case x < y:
		return -1
	case x > y:
		return 1
	case x == y:
		return 0
	}
	return rank(x, x) - rank(y, y)
}

// rank puts NaN, which is not equal to its own copy, below all else.
func rank[T cmp.Ordered](x, same T) int {
	if x == same {
		return 1
	}
	return 0
}

// CmpOr is cmp.Or.
func CmpOr[T comparable](values ...T) (zero T) {
	for i := range values {
		if values[i] != zero {
			return values[i]
		}
	}
	return
}
