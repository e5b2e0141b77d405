package judge

import (
	"fmt"
	"strings"

	"github.com/recount/recount/internal/calc"
)

// A rival is a second meaning of a notation. Text that disagrees, but whose rival would agree, is an error:
//
//	50 to 60     the ratio 5/6, or else between 50 and 60
//	2/6          a third, or else 2s. 6d.
type rival struct {
	line   string
	number *number
}

// rivalOf returns nil if the line has no second meaning.
func rivalOf(line string, options calc.Options, env *calc.Env) *rival {
	low, high, isRange := strings.Cut(line, " to ")
	shillings, pence, _ := strings.Cut(line, "/")
	var respelt string
	switch {
	case isRange && !strings.Contains(high, " to "):
		respelt = "between " + low + " and " + high
	case options.Unit != nil && isDigits(shillings) && isDigits(pence):
		respelt = shillings + "s. " + pence + "d."
	default:
		return nil
	}
	n, err := readNumber(respelt, options, env)
	if err != nil {
		return nil
	}
	return &rival{respelt, n}
}

// refusal returns an error if the rival, which may be nil, accepts a value.
func (r *rival) refusal(value calc.Amount) error {
	if r == nil {
		return nil
	}
	if accepted, _ := r.number.accepts(value, nil); !accepted {
		return nil
	}
	return fmt.Errorf("it %w; if it is no quotient, write %q", calc.ErrAmbiguous, clip(calc.Show(r.line)))
}

// refuseRaisedPoint refuses a lone 2·5, which is two and a half in older British print.
func refuseRaisedPoint(line string) error {
	digits := strings.TrimFunc(line, func(r rune) bool { return !isDigit(r) })
	whole, decimals, _ := strings.Cut(digits, "·")
	if !isDigits(strings.ReplaceAll(whole, ",", "")) || !isDigits(decimals) {
		return nil
	}
	return fmt.Errorf("%q %w; write a stop for a decimal point, and × for a product", clip(digits), calc.ErrAmbiguous)
}
