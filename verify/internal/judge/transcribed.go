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
	cover, err := t.holdPage(meant, v)
	if cover.Whole {
		return meant, cover, nil
	}
	switch agrees, isKnown := t.otherMeaning(meant, v); {
	case err != nil && agrees:
		return meant, Cover{Transcribed: true}, nil
	case err == nil && isKnown && !agrees:
		return meant, Cover{}, t.contradiction()
	}
	return meant, cover, err
}

// holdPage returns an error if the page's words, or a number in them, disagree with value= or with the result.
func (t *trial) holdPage(meant matched, v result.Value) (Cover, error) {
	seen, err := match(t.said, v, t.options, t.tol)
	if err == nil && t.isValue(seen, meant, v) && !inHundredths(seen.claim.number, meant.claim.number) {
		if t.differ(seen, meant) {
			return Cover{}, t.contradiction()
		}
		return Cover{Whole: true}, nil
	}
	falsehood, quotes := t.said.slip()
	if falsehood != nil {
		return Cover{}, fmt.Errorf("%v, whatever value= says", falsehood)
	}
	agreeing, consistent := t.numbersAgreeing(meant.claim)
	if !consistent || meant.agrees && t.showsAnother(agreeing, meant.claim.number, v) {
		return Cover{}, fmt.Errorf("%w; mark a number that is not the value as […]{given}", t.contradiction())
	}
	return Cover{Transcribed: true, Numbers: agreeing, Quotes: quotes}, nil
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

// differ reports whether the page and value= say different things, or only value= agrees with the result.
func (t *trial) differ(seen, meant matched) bool {
	shown, given := seen.claim.number, meant.claim.number
	switch {
	case shown == nil || given == nil:
		return seen.agrees != meant.agrees
	case meant.agrees:
		return !seen.agrees
	case t.limits(shown, given):
		return t.Bound == "" && seen.agrees
	}
	return !stands(shown, given) && !stands(given, shown)
}

// limits reports whether value= is the limit of a strict relation, on the side of any bound=:
// [under 60]{value=60 bound=upper}.
func (t *trial) limits(shown, given *number) bool {
	test := shown.Tests[0]
	isStrict := test.Relation == calc.Less && t.Bound != "lower" || test.Relation == calc.Greater && t.Bound != "upper"
	return isStrict && len(shown.Tests) == 1 && given.lone() != nil && order(test.Value, given.lone().Value) == 0
}

// stands reports whether one number may stand for the value of another.
func stands(n, other *number) bool {
	if other.named() == nil {
		return n.spelt == other.spelt
	}
	holds, _ := n.accepts(calc.Float(other.named().Value), nil)
	return holds
}
