package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// surprise words the problem of a claim that was settled, but not as expected.
func surprise(c result.Claim, advice string) string {
	who := ""
	if c.By != book.Self && c.By != "" {
		who = c.By + " "
	}
	return fmt.Sprintf("claim %q: %s%s; %s", c.ID, who, account(c), advice)
}

// account sets what was claimed against what was found.
func account(c result.Claim) string {
	claimed := clip(c.Claimed)
	if c.Tol != "" {
		claimed += " (within " + c.Tol + ")"
	}
	switch {
	case c.Arithmetic || c.Miscalculated && c.Claimed == "true":
		return strings.TrimSuffix(fmt.Sprintf("claimed %s: %s", clip(c.Text), c.Detail), ": ")
	case c.Counterexample != "":
		return fmt.Sprintf("claimed %s: %s", claimed, c.Detail)
	}
	return strings.TrimSuffix(fmt.Sprintf("claimed %s, computed %s: %s", claimed, clip(c.Computed), c.Detail), ": ")
}

// advise says how to make a confirmed, refuted or improved claim expected, or nothing if it is.
// One whose own arithmetic is false is pinned by the computed value, or by actual=false.
func (t *trial) advise(found finding, v result.Value) (string, error) {
	truth, isTruth := readTruth(t.Actual)
	if found.falseLink && (isTruth && !truth || v.Kind == result.Bool || v.Kind == result.Cases) {
		advice := pinAdvice(found.verdict, t.Actual, isTruth && !truth, "false")
		if advice != "" && !found.cover.Whole {
			advice += "; if the words only quote it, mark it […]{given}"
		}
		return advice, nil
	}
	pinned := false
	if t.Actual != "" {
		var err error
		pinned, err = t.pins(v)
		if err != nil {
			return "", err
		}
	}
	return pinAdvice(found.verdict, t.Actual, pinned, pin(v)), nil
}

func pinAdvice(verdict result.Verdict, actual string, pinned bool, computed string) string {
	switch {
	case verdict == result.Confirmed && actual != "":
		return "the claim holds, so remove " + attribute("actual", clip(actual))
	case verdict == result.Confirmed || pinned:
		return ""
	case actual != "":
		return "that is not the pinned value: " + setAttribute("actual", actual, computed)
	}
	return "to pin the disagreement, " + setAttribute("actual", actual, computed)
}

// pins says whether the text of an actual= is the value. The claim's tol= does
// not widen it. Readings are pinned by the one answer they share, or all together.
func (t *trial) pins(v result.Value) (bool, error) {
	actual := t.Actual
	if v.Kind != result.Readings {
		m, err := match(t.attribute(actual), v, t.options, nil)
		switch {
		case err != nil:
			return false, fmt.Errorf("actual=: %w", err)
		case m.claim.some(func(item term) bool { return item.number != nil && item.number.named() == nil }):
			return false, fmt.Errorf("actual= pins a value, and %q is a relation", clip(actual))
		}
		return m.agrees, nil
	}
	if fold(actual) == fold(v.String()) {
		return true, nil
	}
	if strings.HasPrefix(fold(actual), fold(v.Items[0].Reading+":")) {
		return false, nil
	}
	for _, answer := range v.Items {
		if pinned, err := t.pins(answer); !pinned {
			return false, err
		}
	}
	return true, nil
}

// pinsAFloat reports whether the claim's actual= would be right if floats were exact, as in
// [1/3]{actual=0.3333333333333333}. Such a pin is needless, but says nothing false.
func (t *trial) pinsAFloat(v result.Value) bool {
	if t.Actual == "" || v.Kind == result.Observations {
		return false
	}
	found, err := t.settle(withExactFloats(v), new(result.Claim))
	return err == nil && found.advice == ""
}

func withExactFloats(v result.Value) result.Value {
	if v.Kind == result.Float {
		v.Kind = result.Rational
	}
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = withExactFloats(item)
	}
	return v
}

// pin is the text of an actual= that pins the value.
func pin(v result.Value) string {
	if v.Kind == result.Estimate {
		return v.Text
	}
	return squeeze(v.String())
}

// maxPaste is the longest attribute worth printing for the author to copy.
const maxPaste = 4000

func setAttribute(name, old, value string) string {
	switch {
	case len(value) > maxPaste:
		return "set " + name + "= to the computed value, which is too long to show here and stands in results.json"
	case old != "":
		return fmt.Sprintf("change %s to %s", attribute(name, clip(old)), attribute(name, value))
	}
	return "add " + attribute(name, value)
}

// attribute spells an attribute as it is written between a claim's braces.
func attribute(name, value string) string {
	if strings.Trim(value, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-./") == "" {
		return name + "=" + value
	}
	return name + `="` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
}
