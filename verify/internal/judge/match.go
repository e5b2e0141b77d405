package judge

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/result"
)

// matched is claimed text held against a value.
type matched struct {
	claim      term
	agrees     bool
	difference string // where or why they differ, if that is not plain to see
}

// match reads text as the kind of v, and compares the two.
func match(text wording, v result.Value, options calc.Options, tol *tolerance) (matched, error) {
	like, err := shapeOf(v)
	if err != nil {
		return matched{}, err
	}
	if v.Kind == result.String {
		return matchString(text, v), nil
	}
	m, err := matchLine(text, v, like, &reader{options: options}, &comparer{tol: tol})
	if err != nil {
		return matched{}, fmt.Errorf("cannot read %q as %s: %w", clip(text.written), describe(v), err)
	}
	return m, nil
}

// matchString takes a formula either as it is written or as the words it shows.
func matchString(text wording, v result.Value) matched {
	shown := fold(calc.Show(text.line()))
	asShown := text.fault == nil && shown == fold(v.Text)
	if !asShown && text.fault == nil && text.hasFormula() {
		asShown = strings.NewReplacer("∗", "*", "′", "'", "⋅", "×", "·", "×").Replace(shown) == fold(v.Text)
	}
	agrees := asShown || fold(text.written) == fold(v.String())
	return matched{claim: term{text: squeeze(text.written)}, agrees: agrees}
}

// lineFor returns the line to read against a value. Strings in quotes, with a stray dollar or with a control
// character are taken as written.
func lineFor(text wording, v result.Value, like *shape) (string, error) {
	isVerbatim := text.fault != nil || strings.ContainsAny(text.written, `"“`) ||
		strings.ContainsFunc(squeeze(text.written), unicode.IsControl)
	switch {
	case like.holdsText() && isVerbatim:
		return squeeze(text.written), nil
	case text.fault != nil:
		return "", text.fault
	case v.Kind == result.Estimate:
		return cutStandardError(text.line(), v)
	case isList(v) && !like.holdsText():
		return calc.CutLabel(text.line()), nil
	}
	return text.line(), nil
}

func matchLine(text wording, v result.Value, like *shape, r *reader, c *comparer) (m matched, err error) {
	line, err := lineFor(text, v, like)
	if err != nil {
		return m, err
	}
	m.claim, err = r.read(line, like)
	if err != nil {
		return m, err
	}
	m.agrees = c.agrees(m.claim, v, like)
	if !m.agrees && c.err == nil {
		m.difference, err = c.explain(m.claim, v, like)
	}
	err = cmp.Or(c.err, err)
	if err == nil && !m.agrees && isList(v) {
		err = otherReading(line, m.claim, v, like, r, c)
	}
	if err == nil && !m.agrees && isList(v) {
		err = otherSeparators(line, v, like, r, c)
	}
	if c.exhausted() {
		err = errTooManyPairs
	}
	return m, err
}

// otherReading refuses to refute a list that would agree if it were parted in another way.
func otherReading(line string, claim term, v result.Value, like *shape, r *reader, c *comparer) error {
	ways, _ := splittings(line, like.item)
	for _, pieces := range ways {
		if len(pieces) != len(v.Items) {
			continue
		}
		if other, err := r.list(pieces, like.item); err == nil && c.agrees(other, v, like) {
			return fmt.Errorf("it can be read two ways, as %s or as %s; write it as %s",
				plural.Count(len(claim.items), "item"), plural.Count(len(pieces), "item"), clip(v.String()))
		}
		shared, ending := withLastEnding(pieces)
		if other, err := r.list(shared, like.item); err == nil && ending != "" && c.agrees(other, v, like) {
			return fmt.Errorf("it %w; if %q is meant of every item, write it after each", calc.ErrAmbiguous, ending)
		}
	}
	return nil
}

// otherSeparators refuses to refute a list that would agree but for a final stop, or for what parts its items.
func otherSeparators(line string, v result.Value, like *shape, r *reader, c *comparer) error {
	plain := strings.NewReplacer(" & ", ", ", ", then ", ", ", " → ", ", ").Replace(strings.TrimSuffix(line, "."))
	if like.item.item != nil {
		plain = strings.ReplaceAll(plain, "-", ",") // 3-4-5 as a row
	}
	if plain == line {
		return nil
	}
	trial := comparer{tol: c.tol, tries: c.tries}
	if other, err := r.read(plain, like); err == nil && trial.agrees(other, v, like) {
		return fmt.Errorf("it %w, by what parts or ends its items; write it as %s", calc.ErrAmbiguous, clip(v.String()))
	}
	return nil
}

// withLastEnding gives every item what follows the digits of the last: "10, 20 and 30%".
func withLastEnding(pieces []string) (shared []string, ending string) {
	if len(pieces) < 2 {
		return nil, ""
	}
	last := pieces[len(pieces)-1]
	ending = last[calc.NumberLength(last):]
	for _, piece := range pieces {
		shared = append(shared, strings.TrimSuffix(piece, ending)+ending)
	}
	return shared, strings.TrimSpace(calc.Show(ending))
}
