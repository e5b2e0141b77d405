package judge

import (
	"fmt"
	"strings"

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
func match(text string, v result.Value, tol *tolerance) (matched, error) {
	like, err := shapeOf(v)
	if err != nil {
		return matched{}, err
	}
	if v.Kind == result.String {
		return matchString(text, v), nil
	}
	m, err := matchPlain(text, v, like, tol)
	if err != nil {
		return matched{}, fmt.Errorf("cannot read %q as %s: %w", clip(text), describe(v), err)
	}
	return m, nil
}

// matchString takes a formula either as it is written or as the words it shows.
func matchString(text string, v result.Value) matched {
	shown, err := plain(text)
	agrees := fold(text) == fold(v.String()) || err == nil && fold(strings.ReplaceAll(shown, string(joiner), " ")) == fold(v.Text)
	return matched{claim: term{text: squeeze(text)}, agrees: agrees}
}

func matchPlain(written string, v result.Value, like *shape, tol *tolerance) (m matched, err error) {
	text, err := plain(written)
	if like.holdsText() && (err != nil || strings.ContainsAny(written, `"“`)) {
		text, err = squeeze(written), nil
	}
	if err == nil && v.Kind == result.Estimate {
		text, err = cutStandardError(text, v)
	}
	if err != nil {
		return m, err
	}
	if like.number && among(fold(text), "no none") {
		text = "0"
	}
	r, c := new(reader), &comparer{tol: tol}
	if m.claim, err = r.read(text, like); err != nil {
		return m, err
	}
	if m.agrees = c.agrees(m.claim, v, like); !m.agrees {
		m.difference, err = c.explain(m.claim, v, like)
	}
	if err == nil && !m.agrees && isList(v) {
		err = otherReading(text, m.claim, v, like, r, c)
	}
	if c.exhausted() {
		err = errTooManyPairs
	}
	return m, err
}

// otherReading refuses to refute a list that would agree if it were parted in another way.
func otherReading(text string, claim term, v result.Value, like *shape, r *reader, c *comparer) error {
	ways, _ := splittings(text, like.item)
	for _, pieces := range ways {
		if len(pieces) != len(v.Items) {
			continue
		}
		if other, err := r.list(pieces, like.item); err == nil && c.agrees(other, v, like) {
			return fmt.Errorf("it can be read two ways, as %s or as %s; write it as %s", plural.Count(len(claim.items), "item"), plural.Count(len(pieces), "item"), clip(v.String()))
		}
	}
	return nil
}

// cutStandardError allows "mean ± error" where the error is the one computed.
func cutStandardError(text string, v result.Value) (string, error) {
	mean, written, ok := strings.Cut(text, "±")
	if !ok {
		return text, nil
	}
	n, err := readNumber(strings.TrimSpace(written))
	if err != nil {
		return "", err
	}
	if !n.near(rational(v.StdErr)) {
		return "", fmt.Errorf("the standard error is %s, not %s", v.StdErr, clip(n.spelt))
	}
	return strings.TrimSpace(mean), nil
}
