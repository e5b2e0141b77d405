package sums

import (
	"cmp"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
)

// holdsOtherwise reports whether a link that is false to the letter is true as people write:
//
//	2/3 = 0.666                rounding.go
//	17/40 × 100 = 42.5%        the per cent sign, or a word such as million, only names the result's unit
//	2 + 3 = 5 × 4 = 20         a running total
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
			if isStep && f.isWritten(stretch{right.from, end}) && f.holds(t, t.left, f.spell(stretch{right.from, end})) {
				return true
			}
		}
	}
	exclaimed := f.spell(right)
	return exclaimed != t.right && f.holds(t, t.left, exclaimed)
}

func (f *finder) holds(t *trial, left, right string) bool {
	falsehood, err := t.refute(left, right)
	return err == nil && (falsehood == nil || t.modulus == nil && f.holdsRounded(t, left, right))
}

// spellWithout spells a side without the listed words and signs after its numbers.
func (f *finder) spellWithout(s stretch, list string) string {
	var parts []string
	from := s.from
	for i := s.from; i <= s.to; i++ {
		if i == s.to || f.at(i).kind == postfix && among(f.at(i).text, list) {
			parts = append(parts, f.spell(stretch{from, i}))
			from = i + 1
		}
	}
	return strings.Join(parts, " ")
}

// misreading says how a false link may have been meant otherwise than it was read, or returns "".
func (f *finder) misreading(t *trial) string {
	whole := stretch{t.link.left.from, t.link.right.to}
	respelt := func(change func(string) string) bool {
		left, right := change(t.left), change(t.right)
		return (left != t.left || right != t.right) && f.holds(t, left, right)
	}
	switch {
	case f.hasText(whole, " sin cos tan cot sec csc arcsin arccos arctan ") && !f.hasText(whole, " ° π pi "):
		return "its angles may be in degrees"
	case f.constantMayVary(t):
		return "its e or π may be an unknown"
	case respelt(strings.NewReplacer(".", ",", ",", ".").Replace), respelt(strings.NewReplacer("·", ".").Replace):
		return "its decimal point may be written otherwise"
	case f.isBinary(whole) && f.holds(t, f.spellBinary(t.link.left), f.spellBinary(t.link.right)):
		return isOtherSystem
	case f.Plain && f.at(t.sign).formula == 0 && f.holdsRaised(t):
		return "it may have lost its raised digits"
	}
	return ""
}

// constantMayVary knows "e = 12" and "1 − π = 0.7", where the letter stands on one side and is far from its value.
func (f *finder) constantMayVary(t *trial) bool {
	const constants = " e π pi "
	side, other := t.link.left, t.link.right
	if f.hasText(other, constants) {
		side, other = other, side
	}
	if !f.hasText(side, constants) || f.hasText(other, constants) && side.to-side.from > 2 && other.to-other.from > 2 {
		return false
	}
	if t.relation == calc.About && side.to-side.from > 1 {
		return false
	}
	left, right, ok := t.amounts(t.left, t.right)
	return !ok || !isAtMost(left.Value.Sub(right.Value).Abs().Mul(reals.Int(10)), left.Value.Abs())
}

func (f *finder) isBinary(s stretch) bool {
	return !f.has(s, func(it *item) bool { return it.kind == number && strings.Trim(it.text, "01") != "" })
}

func (f *finder) spellBinary(s stretch) string {
	return f.respell(s, func(i int) string { return "0b" + f.at(i).text })
}

// respell spells a side with other text for its numbers.
func (f *finder) respell(s stretch, digits func(i int) string) string {
	var line strings.Builder
	from := s.from
	for i := s.from; i < s.to; i++ {
		if f.at(i).kind == number {
			line.WriteString(f.spell(stretch{from, i}) + " " + digits(i))
			from = i + 1
		}
	}
	return line.String() + " " + f.spell(stretch{from, s.to})
}

// holdsRaised reports whether a link is true once some of its numbers are taken for a power that was set
// in one line: 32 + 42 = 52 for 3² + 4² = 5².
func (f *finder) holdsRaised(t *trial) bool {
	const mostTries = 3000
	var places []int
	var choices [][]string
	tries := 1
	for i := t.link.left.from; i < t.link.right.to; i++ {
		if forms := flattenedForms(f.at(i)); len(forms) > 1 {
			places = append(places, i)
			choices = append(choices, forms)
			tries = min(tries*len(forms), mostTries)
		}
	}
	t.env = calc.Env{}
	t.env.Limit(maxSteps)
	for try := 1; try < tries; try++ {
		chosen := map[int]string{}
		rest := try
		for n, i := range places {
			chosen[i] = choices[n][rest%len(choices[n])]
			rest /= len(choices[n])
		}
		digits := func(i int) string { return cmp.Or(chosen[i], f.at(i).text) }
		falsehood, err := t.refute(f.respell(t.link.left, digits), f.respell(t.link.right, digits))
		if falsehood == nil && err == nil {
			return true
		}
	}
	return false
}

// flattenedForms lists a number and what else its digits may have been.
func flattenedForms(it *item) []string {
	text := it.text
	n := len(text)
	if it.kind != number || n < 2 || n > 6 || !isDigit(text[n-1]) || !isDigit(text[n-2]) {
		return nil
	}
	forms := []string{text}
	if text[n-1] > '1' {
		forms = append(forms, "("+text[:n-1]+"^"+text[n-1:]+")")
	}
	if n > 2 && isDigit(text[n-3]) && text[n-2] != '0' && n <= 4 {
		forms = append(forms, "("+text[:n-2]+"^"+text[n-2:]+")")
	}
	return forms
}
