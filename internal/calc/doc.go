// Package calc reads the mathematics that a page shows, and works it out. It is right or refuses: what can be read two
// ways, or would take too long, is an error, and never a guess. It does no I/O.
//
// TeX and plain text share one grammar. Each is first made a line, a string in which a few control characters keep what
// typesetting shows and plain text would lose:
//
//	$4\frac58 \times 2 \approx 9.3$   Flatten  4 FRACTION⟦5⟧⟦8⟧×2≈9.3
//	4 5/8 × 2 ≈ 9.3                   Plain    4 5/8 × 2 ≈ 9.3
//
// Parse turns either into a Statement, here one chain of two sides. Refute says whether a statement is true, given
// values for its unknowns. Assert says what a claim such as "about 0.37" or "3 < x ≤ 4" asks of a computed value.
//
// From the loosest to the tightest, the grammar has:
//
//	and, or, ⇒, ⇔         statement.go
//	= < ≈ ≡ ∣ ∈           chain.go; in words, phrase.go and range.go
//	a : b, a ± b, a mod b  parse.go, range.go, modulus.go
//	+ −                    parse.go; with dots, series.go
//	units                  measure.go
//	× ÷ /                  parse.go
//	2π, then powers, !, °  factor.go
//	numbers, brackets      primary.go, literal.go, words.go; functions, call.go; sums, iterate.go
package calc
