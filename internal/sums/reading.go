package sums

import (
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// holdsOtherwise reports whether a link that is false to the letter is true as people write:
//
//	2/3 = 0.666                rounding.go
//	17/40 × 100 = 42.5%        the per cent sign, or a word such as million, only names the result's unit
//	2 + 3 = 5 × 4 = 20         a running total
//	- 3 + 5 = 2                the bullet was a minus sign
//	1 × 2 × 3 = 3!             the ! was no exclamation
func (f *finder) holdsOtherwise(t *trial) bool {
	if t.modulus == nil && f.holdsRounded(t, t.left, t.right) {
		return true
	}
	left, right := t.link.left, t.link.right
	for _, name := range []string{" % percent per cent ", " thousand million billion trillion "} {
		if f.hasText(left, name) == f.hasText(right, name) {
			continue
		}
		if f.holds(t, f.spellWithout(left, name), f.spellWithout(right, name)) {
			return true
		}
	}
	if !t.last && t.relation == calc.Equal && !f.isWritten(right) {
		for end := right.from + 1; end < right.to; end = f.after(end) {
			isStep := f.at(end).kind == operator && f.at(end-1).endsOperand()
			isStep = isStep && (f.at(end).text != "^" || f.at(end).formula == 0) // a raised power is part of its number
			total := stretch{right.from, end}
			if isStep && f.isWritten(total) && f.holds(t, t.left, f.spell(total)) {
				return true
			}
		}
	}
	if t.first && f.at(left.from-1).text == Bullet && f.holds(t, "−"+t.left, t.right) {
		return true
	}
	exclaimed := f.spell(right)
	return exclaimed != t.right && f.holds(t, t.left, exclaimed)
}

func (f *finder) holds(t *trial, left, right string) bool {
	falsehood, err := t.refute(left, right)
	return err == nil && (falsehood == nil || t.modulus == nil && f.holdsRounded(t, left, right))
}

// misreading says how a false link may have been meant otherwise than it was read, or returns "".
func (f *finder) misreading(t *trial) string {
	whole := t.whole()
	respelt := func(change func(string) string) bool {
		left, right := change(t.left), change(t.right)
		return (left != t.left || right != t.right) && f.holds(t, left, right)
	}
	switch {
	case f.mayBeInDegrees(whole):
		return "its angles may be in degrees"
	case f.constantMayVary(t):
		return "its e or π may be an unknown"
	case respelt(strings.NewReplacer(".", ",", ",", ".").Replace), respelt(strings.NewReplacer("·", ".").Replace):
		return "its decimal point may be written otherwise"
	case f.isBinary(whole) && f.holds(t, f.spellBinary(t.link.left), f.spellBinary(t.link.right)):
		return isOtherSystem
	case t.relation == calc.About && t.areAlike() && t.isWithin(20):
		return calc.ErrHowNear.Error()
	case f.Origin != Written && f.at(t.sign).formula == 0 && f.isFlattened(t):
		return "it may have lost a power or a fraction"
	}
	return ""
}

// mayBeInDegrees is false if some angle shows its unit, or if every angle is made by an inverse function.
func (f *finder) mayBeInDegrees(s stretch) bool {
	const inverses = "arcsin arccos arctan"
	if f.hasText(s, "° π pi") {
		return false
	}
	for i := s.from; i < s.to; i++ {
		if strs.Among(f.at(i).text, inverses) {
			return true
		}
		if !strs.Among(f.at(i).text, "sin cos tan cot sec csc") {
			continue
		}
		argument := i + 1
		if f.at(argument).text == "^" {
			argument = f.after(argument + 1)
		}
		if f.at(argument).text != "(" || !strs.Among(f.at(argument+1).text, inverses) {
			return true
		}
		i = f.after(argument) - 1
	}
	return false
}

// constantMayVary knows "e² = 25" and "1 − π = 0.7", where the letter stands in a short side and is far from its value.
func (f *finder) constantMayVary(t *trial) bool {
	const (
		constants = " e π pi "
		short     = 5 // items
	)
	side, other := t.link.left, t.link.right
	if !f.hasText(side, constants) || f.hasText(other, constants) && other.to-other.from == 1 {
		side, other = other, side
	}
	length := side.to - side.from
	switch {
	case !f.hasText(side, constants), length > short:
		return false
	case length > 1 && (t.relation == calc.About || f.hasText(other, constants)):
		return false
	}
	return !t.isWithin(10)
}

func (f *finder) isBinary(s stretch) bool {
	return !f.has(s, func(it *item) bool { return it.kind == number && strings.Trim(it.text, "01") != "" })
}

func (f *finder) spellBinary(s stretch) string {
	return f.respell(s, func(i int) string { return "0b" + f.at(i).text })
}
