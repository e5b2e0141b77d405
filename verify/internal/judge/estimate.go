package judge

import (
	"errors"
	"fmt"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/verify/result"
)

// standardErrors is how far a claim may stand from the mean of a simulation.
const standardErrors = 4

func samplingMargin(v result.Value) reals.Number {
	return reals.Rat(rational(v.StdErr)).Mul(reals.Int(standardErrors))
}

// agreesWithEstimate allows a value the margin of sampling, however few digits it has, and then a tolerance or the
// rounding that "about" asks for. A relation must hold all over that margin, or nowhere in it.
func (n *number) agreesWithEstimate(v result.Value, tol *tolerance) (bool, error) {
	mean := calc.Exact(amountOf(v).Value)
	sampling := samplingMargin(v)
	for _, test := range n.Tests {
		passes, err := passesEstimate(test, mean, sampling, tol)
		if !passes || err != nil {
			return false, err
		}
	}
	return n.Falsehood == nil, nil
}

func passesEstimate(test calc.Test, mean calc.Amount, sampling reals.Number, tol *tolerance) (bool, error) {
	switch {
	case test.Relation == calc.JustUnder && order(mean.Value.Sub(sampling), test.Value) > 0,
		test.Relation == calc.JustOver && order(mean.Value.Add(sampling), test.Value) < 0:
		return false, nil
	case test.IsEquality() && tol != nil:
		return test.Within(sampling.Add(tol.around(test.Value))).Holds(mean)
	case test.IsEquality() && test.Relation != calc.Equal:
		return test.Within(sampling.Add(test.High.Sub(test.Value))).Holds(mean)
	case test.IsEquality():
		return test.Within(sampling).Holds(mean)
	case tol != nil:
		return false, errTolOnRelation
	}
	below, belowErr := test.Passes(calc.Exact(mean.Value.Sub(sampling)))
	above, aboveErr := test.Passes(calc.Exact(mean.Value.Add(sampling)))
	if err := errors.Join(belowErr, aboveErr); err != nil {
		return false, err
	}
	if below != above || test.Relation == calc.Unequal {
		return false, fmt.Errorf("the estimate is too noisy to settle that relation; run more trials")
	}
	return below, nil
}

// cutStandardError allows "mean ± error" where the error is the one computed.
func cutStandardError(line string, v result.Value) (string, error) {
	mean, written, ok := strings.Cut(line, "±")
	if !ok {
		return line, nil
	}
	n, err := readNumber(written, calc.Options{}, new(calc.Env))
	if err != nil {
		return "", err
	}
	if same, _ := n.accepts(calc.Exact(reals.Rat(rational(v.StdErr))), nil); !same {
		return "", fmt.Errorf("the standard error is %s, not %s", v.StdErr, clip(n.spelt))
	}
	return strings.TrimSpace(mean), nil
}

func sampledDetail(n *number, agrees bool) string {
	switch {
	case n.named() == nil:
		return fmt.Sprintf("sampled: by more than %d standard errors", standardErrors)
	case agrees:
		return fmt.Sprintf("sampled: within %d standard errors", standardErrors)
	}
	return fmt.Sprintf("sampled: more than %d standard errors away", standardErrors)
}

// noise warns if the estimate would have confirmed a number half as large
// again. Zero has no size, so there the measure is a half.
func noise(claimed *number, v result.Value) string {
	if claimed.named() == nil {
		return ""
	}
	limit := reals.Fraction(1, 2)
	if size := claimed.named().Value.Abs(); order(size, reals.Int(0)) != 0 {
		limit = limit.Mul(size)
	}
	margin := samplingMargin(v)
	if order(margin, limit) < 0 {
		return ""
	}
	const warning = "the estimate %s is too noisy to tell anything: " +
		"any number within %s of it would pass; run more trials"
	return fmt.Sprintf(warning, v, margin.Decimal(10))
}
