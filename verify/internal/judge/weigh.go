package judge

import (
	"fmt"
	"math/big"
	"strings"
	"unicode"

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
		return finding{}, contradiction(c)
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

func contradiction(c *book.Claim) error {
	return fmt.Errorf("the page says %q but value= says %q; value= is for text that is not itself a value", clip(c.Text), clip(c.Value))
}

// contradicts says whether the visible text is a value, and another than the one in value=.
func contradicts(visible string, m matched, v result.Value, tol *tolerance) bool {
	seen, err := match(visible, v, tol)
	switch {
	case err != nil || !seen.claim.allNumbers():
		return false
	case seen.claim.list:
		// "One sequence" may be words about a list; "1" is a list.
		isValue := len(seen.claim.items) > 1 || !strings.ContainsFunc(visible, unicode.IsLetter)
		return isValue && seen.agrees != m.agrees
	}
	shown, meant := seen.claim.number, m.claim.number
	// A result counted in hundredths is claimed as [66.5%]{value=66.5}.
	inHundredths := shown.percent && shown.near(new(big.Rat).Quo(meant.value, big.NewRat(100, 1)))
	return !shown.near(meant.value) && !meant.near(shown.value) && !inHundredths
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
