package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/internal/units"
	"github.com/recount/recount/verify/result"
)

// A trial is one claim, with its words and attributes read.
type trial struct {
	*book.Claim
	inCell  bool
	said    wording
	sheet   *tex.Sheet
	tol     *tolerance
	options calc.Options
}

func newTrial(c *book.Claim, ch *book.Chapter, inCell bool) (*trial, error) {
	t := &trial{Claim: c, inCell: inCell, said: wordingOf(c.Content, c.Text, ch.TeX), sheet: ch.TeX}
	var err error
	t.tol, err = readTolerance(c.Tol)
	if err != nil {
		return nil, err
	}
	t.options, err = optionsFor(c.Unit, ch)
	return t, err
}

// optionsFor reads a unit= attribute, which may be empty.
func optionsFor(unit string, ch *book.Chapter) (calc.Options, error) {
	if unit == "" {
		return calc.Options{}, nil
	}
	var families []units.Family
	for _, family := range ch.Units {
		families = append(families, family.Sizes)
	}
	target, err := units.To(unit, families)
	return calc.Options{Unit: target}, err
}

// attribute reads the value of one of the claim's attributes.
func (t *trial) attribute(text string) wording { return wordingOfText(text, t.sheet) }

// weigh holds the claim against one value. It leaves the finding's advice empty.
func (t *trial) weigh(v result.Value) (finding, error) {
	like, err := shapeOf(v)
	if err != nil {
		return finding{}, err
	}
	noNumbers := !like.holdsNumbers() && (like.item == nil || len(v.Items) > 0)
	switch {
	case t.Bound != "" && !like.number:
		return finding{}, fmt.Errorf("bound= needs a number, but the result is %s", describe(v))
	case t.tol != nil && noNumbers:
		return finding{}, fmt.Errorf("tol= needs numbers, but the result is %s", describe(v))
	case t.Unit != "" && noNumbers:
		return finding{}, fmt.Errorf("unit= needs numbers, but the result is %s", describe(v))
	case like.truth:
		return t.weighStatement(v)
	}
	m, cover, err := t.matchValue(v, like)
	if err != nil {
		return finding{}, err
	}
	found := finding{verdict: result.Refuted, claimed: m.claim.String(), detail: m.difference, cover: cover}
	if m.agrees {
		found.verdict = result.Confirmed
		found.caution = t.tol.caution(m.claim.largest())
	}
	if m.claim.dotted {
		found.cases = len(m.claim.items)
	}
	if !like.number {
		return found, nil
	}
	return t.weighNumber(found, m, v)
}

// matchValue holds the page's words to a value or, where value= stands for them, that.
func (t *trial) matchValue(v result.Value, like *shape) (matched, Cover, error) {
	if t.Value != "" {
		return t.matchTranscribed(v)
	}
	m, err := match(t.said, v, t.options, t.tol)
	if err != nil && like.number {
		err = t.withRemedy(err)
	}
	return m, Cover{Whole: true}, err
}

// withRemedy says what to do about text that cannot be read as a number, unless the error does or nothing would help.
func (t *trial) withRemedy(err error) error {
	var unknown *calc.UnknownError
	isUnknown := errors.As(err, &unknown)
	_, unread := calc.Parse(t.said.line(), t.options)
	hasWords := slices.ContainsFunc(t.said.pieces, func(p piece) bool {
		return !p.formula && strings.ContainsFunc(p.line, unicode.IsLetter)
	})
	switch {
	case t.Unit == "" && len(calc.Measures(t.said.line())) > 0:
		reason, _, _ := strings.Cut(err.Error(), "; ")
		return fmt.Errorf("%s; for a measure, name the unit of the result with unit=", reason)
	case strings.Contains(err.Error(), "; "), t.said.fault != nil, unread == nil && !isUnknown:
		return err
	case isUnknown && t.said.hasFormula():
		return fmt.Errorf("%w; a formula with unknowns is held to nb.Observe", err)
	case hasWords && len(t.said.numerals()) > 0 && t.Unit == "":
		return fmt.Errorf("%w; put only the number in the brackets, or give it with value=", err)
	case errors.Is(err, calc.ErrUnknown):
		return fmt.Errorf("%w; say what it means with value=", err)
	}
	return err
}

// weighNumber adds to a finding what belongs to one number: a bound, sampling, and how it is shown.
func (t *trial) weighNumber(found finding, m matched, v result.Value) (finding, error) {
	claimed := m.claim.number
	found.margin = claimed.margin(v, t.tol)
	found.limit = claimed.limit(t.Bound)
	found.falseLink = claimed.Falsehood != nil
	if t.Bound != "" && !found.falseLink {
		var err error
		found.verdict, found.detail, err = t.weighBound(claimed, v)
		if err != nil {
			return finding{}, err
		}
	}
	if found.verdict == result.Confirmed && t.tol == nil {
		found.caution = claimed.roughness(v)
	}
	if found.verdict != result.Confirmed {
		found.shown = claimed.beside(v)
	}
	if v.Kind == result.Estimate {
		found.detail = strings.TrimSuffix(sampledDetail(claimed, m.agrees)+"; "+found.detail, "; ")
		if m.agrees && found.caution == "" {
			found.caution = noise(claimed, v)
		}
	}
	return found, nil
}

// weighBound judges a record. Rounding does not excuse a value on the wrong side: 3.14 is no upper bound for π.
func (t *trial) weighBound(claimed *number, v result.Value) (result.Verdict, string, error) {
	side, beyond, relation := "most", 1, calc.AtMost
	if t.Bound == "lower" {
		side, beyond, relation = "least", -1, calc.AtLeast
	}
	limit := claimed.named()
	if limit == nil && len(claimed.Tests) == 1 && claimed.Tests[0].Relation == relation {
		limit = &calc.Test{Relation: calc.Equal, Amount: claimed.Tests[0].Amount}
		claimed = &number{Assertion: calc.Assertion{Tests: []calc.Test{*limit}}}
	}
	if limit == nil {
		return "", "", fmt.Errorf(`bound=%s needs a number, or "at %s" and a number`, t.Bound, side)
	}
	met, err := claimed.agrees(v, t.tol)
	stated := fmt.Sprintf("the bound of at %s %s", side, clip(spellValue(limit.Amount)))
	broken := order(amountOf(v).Value, limit.Value) == beyond
	switch {
	case met && broken && limit.Rounded && t.tol == nil && v.Kind != result.Estimate:
		return result.Refuted, stated + " is broken; if it is rounded, say how far with tol=", err
	case met:
		return result.Confirmed, stated + " is met", err
	case broken:
		return result.Refuted, stated + " is broken", err
	}
	return result.Improved, stated + " holds and is beaten", err
}
