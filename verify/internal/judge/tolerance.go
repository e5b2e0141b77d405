package judge

import (
	"fmt"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
)

// A tolerance is a tol= attribute, read.
type tolerance struct {
	size     reals.Number
	relative bool // to the claimed value
}

// readTolerance returns nil for no tol=.
func readTolerance(text string) (*tolerance, error) {
	if text == "" {
		return nil, nil
	}
	n, err := readNumber(calc.Plain(text), calc.Options{}, new(calc.Env))
	if err != nil || n.lone() == nil || order(n.lone().Value, reals.Int(0)) < 0 || strings.ContainsAny(text, "±") {
		return nil, fmt.Errorf("tol= needs a number of zero or more, such as 0.01 or 2%%, not %q", clip(text))
	}
	return &tolerance{n.lone().Value, n.lone().Percent}, nil
}

func (t *tolerance) around(claimed reals.Number) reals.Number {
	if t.relative {
		return t.size.Mul(claimed).Abs()
	}
	return t.size
}

// env returns an Env in which the tolerance, if there is one, holds for every equation.
func (t *tolerance) env() *calc.Env {
	if t == nil {
		return new(calc.Env)
	}
	return &calc.Env{Margin: t.around}
}

// caution warns of a tolerance as large as the largest number that it is meant to check. Zero has no size, so there
// the measure is one.
func (t *tolerance) caution(largest reals.Number) string {
	if t == nil {
		return ""
	}
	size := largest.Abs()
	if order(size, reals.Int(0)) == 0 {
		size = reals.Int(1)
	}
	margin := t.around(largest)
	if order(margin, size) < 0 {
		return ""
	}
	const warning = "its tolerance is as large as the claim: any number within %s of %s would pass"
	return fmt.Sprintf(warning, margin.Decimal(10), largest.Decimal(10))
}
