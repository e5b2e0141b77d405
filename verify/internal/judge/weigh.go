package judge

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// weigh holds a claim against one value. It leaves the finding's advice empty.
func weigh(c *book.Claim, tol *tolerance, v result.Value) (finding, error) {
	like, err := shapeOf(v)
	switch {
	case err != nil:
		return finding{}, err
	case c.Bound != "" && !like.number:
		return finding{}, fmt.Errorf("bound= needs a number, but the result is %s", describe(v))
	case tol != nil && !like.holdsNumbers() && (like.item == nil || len(v.Items) > 0):
		return finding{}, fmt.Errorf("tol= needs numbers, but the result is %s", describe(v))
	case like.truth:
		return weighStatement(c, v)
	}
	m, err := match(claimedText(c), v, tol)
	if err != nil {
		if c.Value == "" && like.number {
			err = fmt.Errorf("%w; put only the number in the brackets, or give it with value=", err)
		}
		return finding{}, err
	}
	if c.Value != "" && contradicts(c.Text, m, v, tol) {
		return finding{}, fmt.Errorf("the page says %q but value= says %q; value= is for text that is not itself a value", clip(c.Text), clip(c.Value))
	}
	found := finding{verdict: result.Refuted, claimed: m.claim.String(), detail: m.difference}
	switch {
	case c.Bound != "":
		found.verdict, found.detail = weighBound(c.Bound, m, v, tol == nil && v.Kind != result.Estimate)
	case m.agrees:
		found.verdict = result.Confirmed
	}
	if v.Kind == result.Estimate {
		found.detail = strings.TrimSuffix(sampledDetail(m.agrees)+"; "+found.detail, "; ")
		if m.agrees {
			found.caution = noise(m.claim.number, v)
		}
	}
	return found, nil
}

// weighBound judges a record. If strict, rounding does not excuse a value on
// the wrong side: 3.14 is no upper bound for π.
func weighBound(bound string, m matched, v result.Value, strict bool) (result.Verdict, string) {
	claimed := m.claim.number
	side, beyond := "most", 1
	if bound == "lower" {
		side, beyond = "least", -1
	}
	stated := fmt.Sprintf("the bound of at %s %s", side, clip(claimed.spelt))
	switch broken := exactValue(v).Cmp(claimed.value) == beyond; {
	case m.agrees && broken && strict && claimed.slack != nil:
		return result.Refuted, stated + " is broken; if it is rounded, say how far with tol="
	case m.agrees:
		return result.Confirmed, stated + " is met"
	case broken:
		return result.Refuted, stated + " is broken"
	}
	return result.Improved, stated + " holds and is beaten"
}

// contradicts says whether the visible text is a value, and another than the one in value=.
func contradicts(visible string, m matched, v result.Value, tol *tolerance) bool {
	seen, err := match(visible, v, tol)
	switch {
	case err != nil || !seen.claim.allNumbers():
		return false
	case seen.claim.list:
		return len(seen.claim.items) > 1 && seen.agrees != m.agrees
	}
	shown, meant := seen.claim.number, m.claim.number
	// A result counted in hundredths is claimed as [66.5%]{value=66.5}.
	inHundredths := shown.percent && shown.near(new(big.Rat).Quo(meant.value, big.NewRat(100, 1)))
	return !shown.near(meant.value) && !meant.near(shown.value) && !inHundredths
}

// weighStatement judges text that is claimed true, against a bool or cases.
func weighStatement(c *book.Claim, v result.Value) (finding, error) {
	text := claimedText(c)
	claimed, isTruth := readTruth(text)
	written := []string{c.Text, c.Value}
	number := slices.IndexFunc(written, isBareNumber)
	switch {
	case v.Kind == result.Cases && v.Total == 0:
		return finding{}, errors.New("no case was tried")
	case isTruth && !claimed && c.Value == "":
		return finding{}, fmt.Errorf("%q can be read two ways; say which with value=false (the result is false) or value=true", text)
	case number >= 0:
		return finding{}, fmt.Errorf("%q is a number, but the result is %s; record the number itself, or claim a whole statement", clip(written[number]), describe(v))
	case !isTruth:
		claimed = true
	}
	found := finding{verdict: result.Refuted, claimed: fmt.Sprint(claimed), detail: casesDetail(v)}
	if found.claimed == v.String() {
		found.verdict = result.Confirmed
	}
	return found, nil
}

// isBareNumber leaves out "no draws" and the like, which are statements too.
func isBareNumber(text string) bool {
	text, err := plain(text)
	if err != nil || slices.Contains([]string{"no", "none"}, firstWord(fold(text))) {
		return false
	}
	_, err = readNumber(text)
	return err == nil
}

func casesDetail(v result.Value) string {
	switch {
	case v.Kind != result.Cases:
		return ""
	case v.Held < v.Total:
		return fmt.Sprintf("%d of %s held; the first that did not: %s", v.Held, count(v.Total, "case"), clip(v.Text))
	case v.Total == 1:
		return "the one case held"
	}
	return fmt.Sprintf("all %d cases held", v.Total)
}

func sampledDetail(agrees bool) string {
	if agrees {
		return fmt.Sprintf("sampled: within %d standard errors", standardErrors)
	}
	return fmt.Sprintf("sampled: more than %d standard errors away", standardErrors)
}

// noise warns if the estimate would have confirmed a number half as large
// again. Zero has no size, so there the measure is a half.
func noise(claimed *number, v result.Value) string {
	limit := big.NewRat(1, 2)
	if claimed.value.Sign() != 0 {
		limit.Mul(limit, new(big.Rat).Abs(claimed.value))
	}
	margin := samplingMargin(v)
	if margin.Cmp(limit) < 0 {
		return ""
	}
	return fmt.Sprintf("the estimate %s is too noisy to tell anything: any number within %s of it would pass; run more trials", v, approximately(margin))
}
