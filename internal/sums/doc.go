// Package sums finds the arithmetic in running text that nobody has marked, and has calc settle it. It does no I/O.
//
// A false alarm costs more than a miss. So a relation is evaluated only if both its sides are surely whole, and is
// false only if no usual reading makes it true. In
//
//	So 3 boxes × 12 = 36 boxes, and half of 2 + 4 = 3.
//
// the first relation holds, and the second is passed over, as its left side may start before the 2.
//
//	passage.go   prose and formulas, joined into one line
//	item.go      the line cut into numbers, words and signs; word.go and noun.go give each word its part
//	run.go       items that belong together, cut at their relations into sides
//	spell.go     a side as a line for calc, or for a reader
//	fragment.go  sides that may be part of something longer
//	doubt.go     relations that are no arithmetic: labels and scores; unit.go knows conversions
//	excuse.go    words in the sentence that show a false link to be no slip
//	link.go      the verdict, for which trial.go asks calc; valueless.go, where a side can have no value
//	reading.go   the readings that excuse a link, with rounding.go and flattened.go
//	filter.go    quick tests of source text, for callers
//	share.go     "17 of 40 (42.5%)"
package sums
