package sums

import (
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
)

// A trial is a link, read.
type trial struct {
	link
	env         calc.Env
	terms       *recentTerms
	left, right string
	modulus     *calc.Term
	exact       bool // no quick estimate will do
}

// recentTerms holds the last two lines that were read, as each side of a chain serves two links.
type recentTerms [2]struct {
	line string
	term calc.Term
}

func (t *trial) term(line string) (calc.Term, error) {
	for _, recent := range t.terms {
		if recent.line == line && line != "" {
			return recent.term, nil
		}
	}
	term, err := calc.ParseTerm(line)
	if err == nil {
		t.terms[1] = t.terms[0]
		t.terms[0].line = line
		t.terms[0].term = term
	}
	return term, err
}

// refute has calc settle the link, with these lines for its sides.
func (t *trial) refute(left, right string) (*calc.Falsehood, error) {
	a, err := t.term(left)
	if err != nil {
		return nil, err
	}
	b, err := t.term(right)
	if err != nil {
		return nil, err
	}
	if !t.exact && calc.SeemsTrue(a, t.relation, b) {
		return nil, nil
	}
	return t.env.Link(a, t.relation, b, t.modulus)
}

func (t *trial) amounts(left, right string) (a, b calc.Amount, ok bool) {
	var amounts [2]calc.Amount
	for i, line := range []string{left, right} {
		term, err := t.term(line)
		if err == nil {
			amounts[i], err = t.env.Amount(term, false)
		}
		if err != nil {
			return a, b, false
		}
	}
	return amounts[0], amounts[1], true
}

// areAlike reports whether the sides are two numbers written to the same place, so that neither rounds the other.
func (t *trial) areAlike() bool {
	left, right, ok := t.amounts(t.left, t.right)
	side, err := left.Step().Compare(right.Step())
	return ok && left.IsWritten() && right.IsWritten() && side == 0 && err == nil
}

// isWithin reports whether the sides differ by at most one part in so many.
func (t *trial) isWithin(parts int64) bool {
	left, right, ok := t.amounts(t.left, t.right)
	return ok && isAtMost(left.Value.Sub(right.Value).Abs().Mul(reals.Int(parts)), left.Value.Abs())
}

// wrapsRound reports whether the right side of an equation is what a small modulus leaves of the left, as in
// 7 + 8 = 3. A slip is seldom so far out.
func (t *trial) wrapsRound() bool {
	const largestModulus = 60
	left, right, ok := t.amounts(t.left, t.right)
	if !ok || t.relation != calc.Equal || !left.Value.IsInt() || !right.Value.IsInt() {
		return false
	}
	modulus := left.Value.Sub(right.Value).Abs()
	isResidue := isAtMost(reals.Int(0), right.Value) && !isAtMost(modulus, right.Value)
	return isResidue && isAtMost(modulus, reals.Int(largestModulus))
}

// truncates reports whether the right side is the whole part of the left.
func (t *trial) truncates() bool {
	left, right, ok := t.amounts(t.left, t.right)
	side, err := left.Value.Abs().Floor().Compare(right.Value.Abs())
	return ok && side == 0 && err == nil
}
