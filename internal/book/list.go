package book

import (
	"strconv"
	"strings"
)

// A List is numbered from Start if Ordered. The paragraphs of a Tight one stand close.
type List struct {
	Ordered, Tight bool
	Start          int
	Counting       Counting
	Items          [][]Block
}

// Counting is how the items of an ordered list are named, spelt as HTML's type attribute is.
type Counting string

// The ways of counting.
const (
	Digits  Counting = ""
	Letters Counting = "a"
	Roman   Counting = "i"
)

// Name returns what the nth item is called, counted from 1: "4", "d" or "iv". Past z or xxxix it is digits.
func (c Counting) Name(n int) string {
	switch {
	case c == Letters && 1 <= n && n <= 26:
		return string(rune('a' + n - 1))
	case c == Roman && 1 <= n && n < 40:
		units := []string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}
		return strings.Repeat("x", n/10) + units[n%10]
	}
	return strconv.Itoa(n)
}
