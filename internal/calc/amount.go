package calc

import (
	"cmp"
	"strings"

	"github.com/recount/recount/internal/reals"
)

// An Amount is a side, worked out: its value, and the numbers that it may stand for.
type Amount struct {
	Value reals.Number
	// Low and High are the Value unless the amount is Rounded, or has a margin.
	Low, High reals.Number
	Rounded   bool
	Percent   bool
	Decimal   bool   // it was written with a decimal point, an exponent or a per cent sign
	Spelt     string // in digits, if it is one number; and otherwise as it was written

	float       bool   // it was computed as a float
	written     bool   // it is one number, and no calculation
	cutShort    bool   // dots follow it, so the end away from zero is not included
	usesCut     bool   // it is a calculation with a number that dots follow
	hasMargin   bool   // it was written with ±
	isRemainder bool   // of one side of a congruence
	unsettled   bool   // it is said to be approximate, but has no last digit to say how near
	step        number // one unit of its last digit
}

// Exact returns the amount that is one number and no other.
func Exact(value reals.Number) Amount { return Amount{Value: value, Low: value, High: value} }

// Float returns the amount for a computed float, which any number but a whole one matches to one part in 10¹².
func Float(value reals.Number) Amount {
	a := Exact(value)
	a.float = true
	return a
}

// IsWritten reports whether the amount is one number written out, and no calculation.
func (a Amount) IsWritten() bool { return a.written }

// Within returns the amount that stands for all within a margin of its value, whatever digits it has.
func (a Amount) Within(margin reals.Number) Amount {
	a.Low = a.Value.Sub(margin)
	a.High = a.Value.Add(margin)
	a.Rounded = true
	a.cutShort = false
	a.usesCut = false
	a.unsettled = false
	return a
}

// unrounded returns the amount that stands for its digits alone, unless dots or a margin say otherwise.
func (a Amount) unrounded() Amount {
	if !a.cutShort && !a.hasMargin {
		a.Low = a.Value
		a.High = a.Value
		a.Rounded = false
	}
	return a
}

// Holds reports whether the amount may stand for a number.
func (a Amount) Holds(x Amount) (bool, error) {
	if !a.Rounded {
		side, err := compare(a, x)
		return side == 0 && err == nil, err
	}
	low, lowErr := x.Value.Compare(a.Low)
	high, highErr := x.Value.Compare(a.High)
	if err := cmp.Or(lowErr, highErr); err != nil {
		return false, err
	}
	negative := strings.HasPrefix(a.Spelt, "-")
	if a.cutShort && (negative && low == 0 || !negative && high == 0) {
		return strings.HasSuffix(strings.TrimRight(a.Spelt, "…%"), "9"), nil // 0.999… is 1
	}
	return low >= 0 && high <= 0, nil
}

// IsCut reports whether the amount is a number with its further digits cut off, where it should have been rounded.
func (a Amount) IsCut(x reals.Number) bool {
	if !a.Rounded || a.step == reals.Int(0) {
		return false
	}
	kept := x.Abs().Div(a.step).Floor().Mul(a.step)
	side, err := kept.Compare(a.Value.Abs())
	sign, _ := x.Mul(a.Value).Sign()
	return err == nil && side == 0 && sign >= 0
}

// Beside spells a number to stand beside the amount: as a decimal with two more digits, if the amount is a decimal.
func (a Amount) Beside(x reals.Number) string {
	if !a.Decimal {
		return spell(x)
	}
	mantissa, _, _ := strings.Cut(a.Spelt, "e")
	digits := max(len(strings.TrimLeft(onlyDigits(mantissa), "0"))+2, 4)
	if a.Percent {
		return x.Mul(reals.Int(100)).Decimal(min(digits, 60)) + "%"
	}
	return x.Decimal(min(digits, 60))
}

// spell gives a short rational exactly, and any other number as a decimal.
func spell(x number) string {
	if x.IsRational() && x.Rat().Num().BitLen()+x.Rat().Denom().BitLen() <= 200 {
		return x.String()
	}
	return x.Decimal(10)
}

// compare orders two values. A computed float is equal to all within one part in 10¹², but for a whole number.
func compare(a, b Amount) (int, error) {
	side, err := a.Value.Compare(b.Value)
	lenient := a.float && (b.float || !b.Value.IsInt()) || b.float && !a.Value.IsInt()
	if side == 0 || err != nil || !lenient {
		return side, err
	}
	distance := a.Value.Sub(b.Value).Abs().Mul(reals.Int(1e12))
	beyond, err := distance.Compare(a.Value.Abs())
	if beyond <= 0 {
		return 0, err
	}
	return side, err
}

// amount works a side out. If it is said to be approximate, a whole number is rounded too, its final zeros aside.
func (env *Env) amount(e *expr, text string, approximate bool) (Amount, error) {
	value, err := env.evaluate(e)
	if err != nil {
		return Amount{}, err
	}
	a := Exact(value)
	a.float = env.Float && e.some(isName)
	a.Spelt = text
	if !e.some(isCalculation) {
		a.Spelt = value.String()
	}
	switch l, factor := env.lastDigits(e); {
	case e.op == plusMinusOp:
		a = a.Within(env.value(e.args[1]).Abs())
		a.hasMargin = true
	case e.op == ratioOp:
		a = env.ratioAmount(a, e, approximate)
	case l != nil:
		a = a.toDigits(l, factor, approximate)
		a.Spelt = spellLiteral(e, a)
	default:
		a.unsettled = approximate
		a.usesCut = e.some(isCutShort)
	}
	env.work += 4 * a.High.Cost() // a short exponent makes a long number
	return a, cmp.Or(a.Low.Err(), a.High.Err())
}

func isName(e *expr) bool { return e.op == nameOp }

func isCutShort(e *expr) bool { return e.op == literalOp && e.literal.dotted }

// isCalculation holds for all but what a signed fraction is made of.
func isCalculation(e *expr) bool {
	return e.op != literalOp && e.op != negateOp && e.op != divideOp && e.op != ratioOp && e.op != degreesOp
}

// Step returns what one unit of the amount's last digit is worth, or zero if it has no last digit.
func (a Amount) Step() reals.Number { return a.step }
