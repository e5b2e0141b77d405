package judge

import (
	"fmt"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// A rival is a second meaning of a notation. Text that disagrees, but whose rival would agree, is an error:
//
//	50 to 60     the ratio 5/6, or else between 50 and 60
//	2/6          a third, or else 2s. 6d.
//	100/3%       a third, or else 100/(3%)
//	(5)          5, or else an accountant's −5
//	3e-2         0.03, or else 3e − 2

// refuseRival returns an error if the number's line has a second meaning, which accepts a value.
func (n *number) refuseRival(value calc.Amount) error {
	respelt := rivalOf(n.line, n.options)
	if respelt == "" || n.named() == nil { // a limit that is read more loosely holds by no merit
		return nil
	}
	rival, _ := readNumber(respelt, n.options, new(calc.Env))
	if rival == nil {
		return nil
	}
	if accepted, _ := rival.accepts(value, nil); !accepted {
		return nil
	}
	return fmt.Errorf("it %w; if it means %q, write that", calc.ErrAmbiguous, clip(calc.Show(respelt)))
}

var (
	scaledDivisor  = strs.Pattern(`/ ?(\d+ ?(%|per ?cent|thousand|million|billion))`)
	signedExponent = strs.Pattern(`(\d)e([-+])(\d+)`)
	withAside      = strs.Pattern(`^[-−+]?[\d.,]*\d%? ?[(\[][-−+]?[\d.,]+ ?%?[)\]]$`)
	lostExponent   = strs.Pattern(`(\b10|\d ?e)[-−–]\d+$`)
)

// rivalOf spells the second meaning of a line, or returns "".
func rivalOf(line string, options calc.Options) string {
	switch shown := calc.Show(line); {
	case strings.Contains(line, "/") && scaledDivisor().MatchString(shown):
		return scaledDivisor().ReplaceAllString(shown, "/($1)")
	case len(line) > 2 && line[0] == '(' && calc.NumberLength(line[1:]) == len(line)-2:
		return "-" + line[1:len(line)-1]
	case !strings.Contains(line, "e"):
	case signedExponent().MatchString(line):
		return signedExponent().ReplaceAllString(line, "$1 × e $2 $3")
	case signedExponent().MatchString(shown): // the e was taken for the constant
		return signedExponent().ReplaceAllString(shown, "$1 × 10^($2$3)")
	}
	return asNoQuotient(line, options)
}

// asNoQuotient spells a ratio as a range, or a fraction as shillings and pence; or returns "".
func asNoQuotient(line string, options calc.Options) string {
	low, high, isRange := strings.Cut(line, " to ")
	shillings, pence, _ := strings.Cut(line, "/")
	switch {
	case isRange && !strings.Contains(high, " to "):
		return "between " + low + " and " + high
	case options.Unit != nil && isDigits(shillings) && isDigits(pence):
		return shillings + "s. " + pence + "d."
	}
	return ""
}

// refuseLostExponent refuses the limit of p < 5 × 10-8, which taken to the letter is 42 and limits nothing.
func refuseLostExponent(tests []calc.Test) error {
	for _, test := range tests {
		if test.IsEquality() || test.IsWritten() || !lostExponent().MatchString(calc.Show(test.Spelt)) {
			continue
		}
		const remedy = `write a power of ten as 10^-8, and a difference with brackets or as one number`
		return fmt.Errorf("%q %w; %s", clip(calc.Show(test.Spelt)), calc.ErrAmbiguous, remedy)
	}
	return nil
}

// refuseAside refuses a lone 12 (30%) or 1.2 (0.3), which in a table is a number and a remark, and no product.
func refuseAside(line string) error {
	if !strings.HasSuffix(line, ")") && !strings.HasSuffix(line, "]") {
		return nil
	}
	shown := strings.TrimSpace(calc.Show(calc.CutLabel(line)))
	isProduct := !strings.ContainsAny(shown, " .%[") && !strings.HasSuffix(line, shown) // in TeX, as schools write it
	if isProduct || !withAside().MatchString(shown) {
		return nil
	}
	return fmt.Errorf("%q %w; write × for a product, or claim each number alone", clip(shown), calc.ErrAmbiguous)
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
