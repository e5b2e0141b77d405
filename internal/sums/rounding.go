package sums

import (
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
)

// Words that say of a result that it is not exact.
const roundingWords = " rounded rounding round nearest approximately approx roughly nearly about almost truncated "

// holdsRounded reports whether rounding explains why two sides that should be equal are not.
func (f *finder) holdsRounded(t *trial, left, right string) bool {
	if t.relation != calc.Equal && t.relation != calc.About {
		return false
	}
	a, b, ok := t.amounts(left, right)
	if !ok {
		return false
	}
	if a.IsWritten() && !b.IsWritten() {
		a, b = b, a
		left, right = right, left
	}
	hedged := t.relation == calc.About || f.hasText(f.sentence(t.link), roundingWords)
	slack := f.slack(t, left, a, hedged).Add(f.slack(t, right, b, hedged))
	step := f.step(t, a, b, right, hedged)
	distance := a.Value.Sub(b.Value).Abs()
	if isAtMost(distance, slack.Add(step.Div(reals.Int(2)))) {
		return true
	}
	// Digits may have been cut off, and an estimate of how many are needed may have been rounded up.
	isCut := isAtMost(b.Value.Abs(), a.Value.Abs()) || hedged && step == reals.Int(1)
	return isCut && (b.Decimal || hedged) && !isAtMost(slack.Add(step), distance)
}

// slack is how far a calculation may be out because its operands were rounded. Unless the text says that it is
// approximate, money is exact, and so are short decimals such as 0.1 and 2.5.
func (f *finder) slack(t *trial, line string, a calc.Amount, hedged bool) reals.Number {
	whole := t.whole()
	isSum := !f.hasText(whole, "× · x / ÷ ^ \x03 \x05 √ times by of (")
	isMoney := f.has(whole, func(it *item) bool { return isCurrency(it.text) })
	if a.IsWritten() || isSum && isMoney && !hedged {
		return reals.Int(0)
	}
	term, _ := t.term(line)
	return t.env.Slack(term, func(digits string) bool {
		switch {
		case hedged:
			return len(digits) > 1 || t.relation == calc.About && digits != "5"
		case isMoney && a.Value.Mul(reals.Int(100)).IsInt():
			return false
		}
		return len(digits) > 2 || len(digits) == 2 && !isSum && !strings.ContainsAny(digits[1:], "05")
	})
}

// step is the unit to which the written side b may be the rounded value of a, or zero.
func (f *finder) step(t *trial, a, b calc.Amount, line string, hedged bool) reals.Number {
	whole := t.whole()
	term, _ := t.term(line)
	rough, err := t.env.Amount(term, true)
	digits := strings.Trim(strings.Map(keepDigit, b.Spelt), "0")
	isScaled := f.hasText(whole, "thousand million billion trillion")
	switch {
	case err != nil || !b.IsWritten():
		return reals.Int(0)
	case t.relation == calc.About && len(digits) == 2 && digits[1] == '5':
		return rough.Step().Mul(reals.Int(5)) // 23.7 ≈ 25
	case hedged:
		return rough.Step()
	case b.Decimal, isScaled && len(digits) > 1:
		return b.Step()
	case a.Value.IsInt():
		return reals.Int(0)
	}
	// A whole number is exact among whole numbers, but not as the result of measuring or of paying.
	isMeasured := !f.isWhole(whole) || !a.Value.IsRational() && len(digits) > 2 ||
		f.at(whole.to).kind == word && t.last &&
			calc.IsNoun(f.at(whole.to).text, false) ||
		f.has(whole, func(it *item) bool { return it.kind == unit || it.text == "°" || isCurrency(it.text) })
	switch {
	case !isMeasured:
		return reals.Int(0)
	case len(digits) > 1:
		return rough.Step()
	}
	return b.Step()
}

func keepDigit(r rune) rune {
	if '0' <= r && r <= '9' {
		return r
	}
	return -1
}

func isAtMost(x, y reals.Number) bool {
	side, err := x.Compare(y)
	return err == nil && side <= 0
}
