package judge

import (
	"fmt"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// surprise words the problem of a claim that was settled, but not as expected.
func surprise(c result.Claim, advice string) string {
	who, within := "", ""
	if c.By != book.Self && c.By != "" {
		who = c.By + " "
	}
	if c.Tol != "" {
		within = " (within " + c.Tol + ")"
	}
	message := fmt.Sprintf("claim %q: %sclaimed %s%s, computed %s", c.ID, who, clip(c.Claimed), within, clip(c.Computed))
	if c.Detail != "" {
		message += ": " + c.Detail
	}
	return message + "; " + advice
}

// advise says how to make a confirmed, refuted or improved claim expected, or nothing if it is.
func advise(c *book.Claim, verdict result.Verdict, v result.Value) (string, error) {
	pinned := false
	if c.Actual != "" {
		var err error
		if pinned, err = pins(c.Actual, v); err != nil {
			return "", err
		}
	}
	return pinAdvice(verdict, c.Actual, pinned, pin(v)), nil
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
func pins(actual string, v result.Value) (bool, error) {
	if v.Kind != result.Readings {
		m, err := match(actual, v, nil)
		if err != nil {
			return false, fmt.Errorf("actual=: %w", err)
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
		if pinned, err := pins(actual, answer); !pinned {
			return false, err
		}
	}
	return true, nil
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
		return fmt.Sprintf("set %s= to the computed value, which is too long to show here and stands in results.json", name)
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
