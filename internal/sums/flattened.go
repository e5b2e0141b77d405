package sums

import (
	"cmp"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
)

// isFlattened reports whether a false link may be a true one that has lost its layout: 32 + 42 = 52 was 3² + 4² = 5².
// From a page, a link that could have lost something must also be as near to true as a slip is.
func (f *finder) isFlattened(t *trial) bool {
	const mostTries = 256
	var places []int
	var choices [][]string
	tries := 1
	for i := t.link.left.from; i < t.link.right.to; i++ {
		if forms := f.formsOf(i); len(forms) > 1 {
			places = append(places, i)
			choices = append(choices, forms)
			tries = min(tries*len(forms), mostTries)
		}
		if f.Origin == Typeset && f.at(i).text == "x" && f.at(i).gap == glued {
			return true // 12x3
		}
	}
	if f.Origin == Typeset && len(places) > 0 && !t.isWithin(3) && !f.isOneDigitOut(t) {
		return true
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

// formsOf lists a number and what else its digits may have been.
func (f *finder) formsOf(i int) []string {
	text := f.at(i).text
	n := len(text)
	if f.at(i).kind != number || n < 2 || n > 10 || !strs.IsDigit(text[n-1]) || !strs.IsDigit(text[n-2]) {
		return nil
	}
	forms := []string{text}
	add := func(cut int, sign string) {
		if text[:cut] != "1" || sign == "/" || cut == n-1 && text[cut] == '2' {
			forms = append(forms, "("+text[:cut]+sign+text[cut:]+")")
		}
	}
	if text[n-1] == '2' || text[n-1] == '3' || f.Origin == Typeset && text[n-1] > '1' {
		add(n-1, "^")
	}
	if f.Origin != Typeset {
		return forms
	}
	if n > 2 && strs.IsDigit(text[n-3]) && text[n-2] != '0' {
		add(n-2, "^")
	}
	if n == 2 && text[1] != '0' {
		add(1, "/")
		forms = append(forms, "("+text[1:]+"/"+text[:1]+")")
	}
	return forms
}

// isOneDigitOut reports whether the values of the sides are whole, and differ in one digit of three or more.
func (f *finder) isOneDigitOut(t *trial) bool {
	left, right, ok := t.amounts(t.left, t.right)
	if !ok || !left.Value.IsInt() || !right.Value.IsInt() || isAtMost(right.Value, reals.Int(99)) {
		return false
	}
	sameLength := len(left.Value.String()) == len(right.Value.String())
	return sameLength && len(strings.TrimRight(left.Value.Sub(right.Value).Abs().String(), "0")) == 1
}
