package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/verify/result"
)

// A number is claimed text, read as what it asks of one computed number.
type number struct {
	calc.Assertion
	stated bool   // it is an equation or an inequality, and not a value or a phrase
	spelt  string // its value in digits, or else the text without marks

	// These are what it was read from, if it was read by itself.
	line    string
	options calc.Options
}

// readNumber reads the whole of a line: a value, a chain, or a relation such as "more than 50%".
func readNumber(line string, options calc.Options, env *calc.Env) (*number, error) {
	if err := refuseRaisedPoint(line); err != nil {
		return nil, err
	}
	statement, err := calc.Parse(line, options)
	if err != nil {
		return nil, err
	}
	if err := refuseAside(line); err != nil {
		return nil, err
	}
	assertion, err := statement.Assert(env)
	if err != nil {
		return nil, err
	}
	n := &number{Assertion: assertion, stated: statement.IsRelation(), spelt: statement.String()}
	n.line = line
	n.options = options
	if n.lone() != nil && n.Tests[0].Relation == calc.Equal && !n.stated {
		n.spelt = spellValue(*n.lone())
	}
	return n, refuseLostExponent(n.Tests)
}

// spellValue gives a calculation by its value where that is a short rational: 1024 for 2^10.
func spellValue(a calc.Amount) string {
	const short = 130 // bits
	if r := a.Value.Rat(); !a.Rounded && r != nil && r.Num().BitLen()+r.Denom().BitLen() <= short {
		return r.RatString()
	}
	return calc.Show(a.Spelt)
}

// named returns the last test that names the value, which in a chain is the answer, or nil if all are relations.
func (n *number) named() *calc.Test {
	for i, test := range slices.Backward(n.Tests) {
		if test.IsEquality() {
			return &n.Tests[i]
		}
	}
	return nil
}

// lone returns the amount of a number that is one value, or nil.
func (n *number) lone() *calc.Amount {
	if len(n.Tests) > 1 || n.named() == nil {
		return nil
	}
	return &n.Tests[0].Amount
}

// isExact reports whether the number is one rational, and stands for no other.
func (n *number) isExact() bool {
	return n.lone() != nil && !n.lone().Rounded && n.lone().Value.IsRational()
}

var errTolOnRelation = errors.New("tol= widens a value, and has no meaning for a relation")

// accepts reports whether an amount passes every test. A tolerance replaces the rounding of each.
func (n *number) accepts(value calc.Amount, tol *tolerance) (bool, error) {
	if tol != nil && n.named() == nil {
		return false, errTolOnRelation
	}
	for _, test := range n.Tests {
		if tol != nil && test.IsEquality() {
			test.Amount = test.Within(tol.around(test.Value))
		}
		passes, err := test.Passes(value)
		if !passes || err != nil {
			return false, explainHowNear(err)
		}
	}
	return n.Falsehood == nil, nil
}

func explainHowNear(err error) error {
	if errors.Is(err, calc.ErrHowNear) {
		return fmt.Errorf("%w; write a decimal, or give tol=", err)
	}
	return err
}

// agrees holds the number to a computed one.
func (n *number) agrees(v result.Value, tol *tolerance) (bool, error) {
	if v.Kind == result.Estimate {
		return n.agreesWithEstimate(v, tol)
	}
	agrees, err := n.accepts(amountOf(v), tol)
	if !agrees && err == nil && v.Kind == result.Float && n.named() != nil {
		// A float is both its shortest decimal and the binary fraction that it holds: 2^70 has more digits than show.
		agrees, err = n.accepts(calc.Exact(binaryValue(v)), tol)
	}
	if !agrees && err == nil && n.Unlabelled && n.Falsehood == nil {
		return false, errors.New("it can be read two ways; name the value, as in n = 7 × 8 > 50")
	}
	if !agrees && err == nil {
		err = n.refuseRival(amountOf(v))
	}
	return agrees, err
}

// margin is how far a computed number could lie from the claimed one and still agree: "+Inf" if there is no limit.
func (n *number) margin(v result.Value, tol *tolerance) string {
	var lows, highs []reals.Number
	for _, test := range n.Tests {
		if tol != nil && test.IsEquality() {
			test.Amount = test.Within(tol.around(test.Value))
		}
		if test.IsEquality() || test.Relation == calc.Greater || test.Relation == calc.AtLeast {
			lows = append(lows, test.Low)
		}
		if test.IsEquality() || test.Relation == calc.Less || test.Relation == calc.AtMost {
			highs = append(highs, test.High)
		}
	}
	if len(lows) == 0 || len(highs) == 0 {
		return "+Inf"
	}
	margin := slices.MinFunc(highs, order).Sub(slices.MaxFunc(lows, order)).Abs().Div(reals.Int(2))
	if v.Kind == result.Estimate {
		margin = margin.Add(samplingMargin(v))
	}
	return strings.Replace(margin.Decimal(6), "…", "", 1)
}

// order compares two numbers, and takes any that cannot be told apart as equal.
func order(a, b reals.Number) int {
	side, _ := a.Compare(b)
	return side
}

// nearMiss explains a disagreement that may lie in how the two numbers are written.
func (n *number) nearMiss(v result.Value) string {
	claimed := n.lone()
	if claimed == nil {
		return ""
	}
	computed := amountOf(v)
	rounds, _ := claimed.Holds(computed)
	distance := claimed.Value.Sub(computed.Value).Abs()
	switch {
	case v.Kind == result.Estimate && rounds:
		return "if the claim is rounded, say how far with tol="
	case v.Kind == result.Estimate, order(distance, reals.Int(0)) == 0:
		return ""
	case v.Kind == result.Float && order(distance.Mul(reals.Int(1e12)), computed.Value.Abs()) <= 0:
		return "they differ only by a float's rounding, which tol= allows for and big.Rat avoids"
	case claimed.IsCut(computed.Value):
		return fmt.Sprintf("that is %s, which the claim cuts short instead of rounding", claimed.Beside(computed.Value))
	case !claimed.Rounded && claimed.Value.IsInt() && order(distance.Mul(reals.Int(2)), reals.Int(1)) < 0 &&
		order(claimed.Value.Abs(), reals.Int(10)) >= 0: // few people round to one digit
		return "a whole number is exact, so if the claim is rounded, add tol=0.5"
	case !claimed.Value.IsRational():
		return "the claimed value is " + claimed.Value.Decimal(digitsToTell(claimed.Value, computed.Value))
	case v.Kind == result.Rational && claimed.Rounded && !computed.Value.IsInt():
		return "that is " + computed.Value.Decimal(10)
	}
	return ""
}

// roughness warns of an approximation that holds though it is far out: "about 100%" for 0.6.
func (n *number) roughness(v result.Value) string {
	test := n.Tests[0]
	if len(n.Tests) > 1 || test.Relation != calc.About || test.Value == reals.Int(0) {
		return ""
	}
	computed := amountOf(v).Value
	if !test.IsFarFrom(computed) {
		return ""
	}
	const warning = "%s passes for %s only by rounding to one digit; give another digit, or a range"
	return fmt.Sprintf(warning, test.Beside(computed), clip(test.Spelt))
}

// digitsToTell is how many digits show that two numbers differ, and at least ten.
func digitsToTell(a, b reals.Number) int {
	const most = 80
	digits := 10
	for digits < most && strings.TrimSuffix(a.Decimal(digits), "…") == strings.TrimSuffix(b.Decimal(digits), "…") {
		digits += 5
	}
	return digits
}

// beside spells a computed number as a decimal if the claim is one, and is otherwise empty.
func (n *number) beside(v result.Value) string {
	written := slices.IndexFunc(n.Tests, func(t calc.Test) bool { return t.Decimal })
	if written < 0 || v.Kind != result.Rational && v.Kind != result.Float {
		return ""
	}
	return n.Tests[written].Beside(amountOf(v).Value)
}

// limit spells the one side on which a relation or a bound confines the number, as "≤ 0.05"; or is empty.
func (n *number) limit(bound string) string {
	if len(n.Tests) != 1 {
		return ""
	}
	test := n.Tests[0]
	value := func() string { return strings.Replace(test.Value.Decimal(15), "…", "", 1) }
	switch {
	case bound == "upper", test.Relation == calc.Less, test.Relation == calc.AtMost:
		return "≤ " + value()
	case bound == "lower", test.Relation == calc.Greater, test.Relation == calc.AtLeast:
		return "≥ " + value()
	}
	return ""
}
