package judge

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/verify/result"
)

// value= stands for text that cannot be read, and never overrules what can:
//
//	[$2^5$]{value=32}               the text is read and checked too, so nothing rests on value=
//	[the answer]{value=56}          transcribed
//	[$\zeta(2) ≈ 1.64$ or so]{…}    transcribed, but the 1.64 must agree
//	[57 moves at best]{value=56}    an error

// matchTranscribed holds value= to the result, and the page to both.
func (t *trial) matchTranscribed(v result.Value) (matched, Cover, error) {
	meant, err := match(t.attribute(t.Value), v, t.options, t.tol)
	if err != nil {
		return meant, Cover{}, err
	}
	seen, err := match(t.said, v, t.options, t.tol)
	isValue := err == nil && t.isValue(seen, meant, v) && !inHundredths(seen.claim.number, meant.claim.number)
	if isValue && (seen.agrees || !t.countsAPart(meant.claim.number)) {
		if meant.agrees && !seen.agrees || t.differ(seen, meant) {
			return meant, Cover{}, t.contradiction()
		}
		return meant, Cover{Whole: true}, nil
	}
	if falsehood := t.said.falseLink(); falsehood != nil {
		return meant, Cover{}, fmt.Errorf("%v, whatever value= says", falsehood)
	}
	agreeing, consistent := t.numbersAgreeing(meant.claim)
	if !consistent || meant.agrees && t.showsAnother(agreeing, meant.claim.number, v) {
		return meant, Cover{}, fmt.Errorf("%w; mark a number that is not the value as […]{given}", t.contradiction())
	}
	return meant, Cover{Transcribed: true, Numbers: agreeing}, nil
}

func (t *trial) contradiction() error {
	const message = "the page says %q but value= says %q; value= is for text that is not itself a value"
	return fmt.Errorf(message, clip(t.Text), clip(t.Value))
}

// isValue reports whether the page's words, which could be read as the kind of v, are meant as such a value.
func (t *trial) isValue(seen, meant matched, v result.Value) bool {
	items := seen.claim.items
	switch {
	case seen.agrees:
		return true
	case v.Kind == result.String:
		return !strings.ContainsFunc(t.Text+t.Value, unicode.IsLetter)
	case !seen.claim.list:
		return true
	case seen.claim.allNumbers():
		// "One sequence" may be words about a list; "1" is a list.
		return len(items) > 1 || !strings.ContainsFunc(t.Text, unicode.IsLetter)
	}
	// Any words can be read as a list of strings. They are one if they are parted like value=, and share in it.
	same := func(a, b term) bool { return fold(a.String()) == fold(b.String()) }
	alike := func(a, b term) bool { return len(a.String()) == len(b.String()) }
	isShared := func(item term) bool {
		return slices.ContainsFunc(meant.claim.items, func(other term) bool { return same(item, other) })
	}
	parted := len(items) > 1 && (strings.ContainsAny(t.Text, ",;") || len(items) == len(meant.claim.items))
	return parted && (slices.ContainsFunc(items, isShared) || slices.EqualFunc(items, meant.claim.items, alike))
}

// inHundredths allows a result that is counted in hundredths to be claimed as [66.5%]{value=66.5}.
func inHundredths(shown, meant *number) bool {
	if shown == nil || meant == nil || shown.lone() == nil || meant.lone() == nil {
		return false
	}
	holds, _ := shown.accepts(calc.Exact(meant.lone().Value.Div(reals.Int(100))), nil)
	return holds && shown.lone().Percent && !meant.lone().Percent && order(meant.lone().Value, reals.Int(0)) != 0
}

// countsAPart allows [56 out of 100]{value=56}, where the result is the count and not the ratio.
func (t *trial) countsAPart(meant *number) bool {
	part, _, isRatio := strings.Cut(t.said.line(), " of ")
	count, err := readNumber(strings.TrimSuffix(part, " out"), calc.Options{}, new(calc.Env))
	if !isRatio || err != nil || meant == nil || !count.isExact() || !meant.isExact() {
		return false
	}
	return count.lone().Value.IsInt() && order(count.lone().Value, meant.lone().Value) == 0
}

// differ reports whether the page and value= say different things, whatever was computed.
func (t *trial) differ(seen, meant matched) bool {
	if seen.claim.number == nil || meant.claim.number == nil {
		return seen.agrees != meant.agrees
	}
	return !stands(seen.claim.number, meant.claim.number) && !stands(meant.claim.number, seen.claim.number)
}

// stands reports whether one number may stand for the value of another.
func stands(n, other *number) bool {
	if other.named() == nil {
		return n.spelt == other.spelt
	}
	holds, _ := n.accepts(calc.Float(other.named().Value), nil)
	return holds
}
