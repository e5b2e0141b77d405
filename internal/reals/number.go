// Package reals does arithmetic on real numbers, and is right or refuses.
//
// A rational is exact. Any other number is a recipe that encloses it between two bounds at whatever precision is asked
// for, so the error is always known:
//
//	root := reals.Int(163).Root(reals.Int(2))
//	x := root.Mul(reals.Pi()).Exp()  // 262537412640768743.99999999999925…
//	x.Compare(x.Ceil())              // -1: the bounds part after 30 digits
//
// An operation that has no answer, or would take too long, gives a Number that holds the reason, as does every
// operation on that one. Check Err, or the error of Compare, at the end.
package reals

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"math/bits"
)

// maxBits bounds the numerator and the denominator of any number: some 120,000 digits.
const maxBits = 400_000

// The reasons that a Number may hold, beside a function's own complaints.
var (
	ErrTooLarge = errors.New("it is too large to work out quickly")
	errZero     = errors.New("it divides by zero")
)

// A Number is a real number, or the reason why there is none. The zero Number is 0.
// One that is not rational remembers its bounds, and so is not safe for concurrent use.
type Number struct {
	small   int64    // the value, if all else is nil
	ratio   *big.Rat // any other rational
	recipe  *recipe
	refusal *error // a pointer keeps a Number within four words, which the compiler passes in registers
}

// Int returns a whole number.
func Int(n int64) Number {
	if n == math.MinInt64 {
		return Number{ratio: big.NewRat(n, 1)} // so that a small number can always be negated
	}
	return Number{small: n}
}

// Rat returns a rational, which the caller must not change afterwards.
func Rat(r *big.Rat) Number {
	switch {
	case r.IsInt() && r.Num().IsInt64():
		return Int(r.Num().Int64())
	case r.Num().BitLen() > maxBits || r.Denom().BitLen() > maxBits:
		return Refuse(ErrTooLarge)
	}
	return Number{ratio: r}
}

// Fraction returns above/below.
func Fraction(above, below int64) Number { return Int(above).Div(Int(below)) }

func whole(n *big.Int) Number { return Rat(new(big.Rat).SetInt(n)) }

// Refuse returns the Number that stands for an error, which is not nil.
func Refuse(err error) Number { return Number{refusal: &err} }

// Err says why there is no number, or is nil.
func (x Number) Err() error {
	if x.refusal == nil {
		return nil
	}
	return *x.refusal
}

// IsRational reports whether x was reached by exact steps. √2·√8 was not, though Compare finds that it is 4.
func (x Number) IsRational() bool { return x.recipe == nil && x.refusal == nil }

// IsInt reports whether x is rational and whole.
func (x Number) IsInt() bool { return x.isSmall() || x.ratio != nil && x.ratio.IsInt() }

func (x Number) isSmall() bool { return x.ratio == nil && x.IsRational() }

// Rat returns x, which must not be changed, or nil if x is not rational.
func (x Number) Rat() *big.Rat {
	if x.isSmall() {
		return new(big.Rat).SetInt64(x.small)
	}
	return x.ratio
}

// Float returns the float64 nearest to x, which must be rational.
func (x Number) Float() float64 {
	if x.isSmall() {
		return float64(x.small)
	}
	f, _ := x.ratio.Float64()
	return f
}

// Cost measures the work of a further step with x. A step with small whole numbers costs 1.
func (x Number) Cost() int {
	switch {
	case x.recipe != nil:
		return 40 * x.recipe.lastCost
	case x.ratio == nil:
		return 1
	}
	words := x.size()/64 + 1
	if x.ratio.IsInt() {
		return 8 + words/8 + words*words/2000
	}
	return 16 + words*words/8 // each step takes a greatest common divisor
}

// Refinement measures, as Cost does, the work that comparisons have spent on narrowing the bounds of x.
func (x Number) Refinement() int {
	if x.recipe == nil || x.recipe.precision == firstPrecision {
		return 0
	}
	words := int(x.recipe.precision / 64)
	return 2 * x.recipe.cost * words * words
}

// size is how many bits it takes to write x, or the largest of the numbers that it was made from.
func (x Number) size() int {
	switch {
	case x.recipe != nil:
		return x.recipe.size
	case x.ratio != nil:
		return max(x.ratio.Num().BitLen(), x.ratio.Denom().BitLen())
	}
	return bits.Len64(uint64(max(x.small, -x.small)))
}

// Add returns x + y.
func (x Number) Add(y Number) Number {
	switch {
	case x.isSmall() && y.isSmall() && max(x.size(), y.size()) < 63:
		return Int(x.small + y.small)
	case x.IsRational() && y.IsRational():
		return Rat(new(big.Rat).Add(x.Rat(), y.Rat()))
	}
	return combine(x, y, interval.add)
}

// Sub returns x − y.
func (x Number) Sub(y Number) Number { return x.Add(y.Neg()) }

// Neg returns −x.
func (x Number) Neg() Number { return x.Mul(Int(-1)) }

// Mul returns x × y.
func (x Number) Mul(y Number) Number {
	switch {
	case x.isSmall() && y.isSmall() && x.size()+y.size() < 64:
		return Int(x.small * y.small)
	case x.IsRational() && y == Int(1):
		return x
	case x.IsRational() && y.IsRational():
		return Rat(new(big.Rat).Mul(x.Rat(), y.Rat()))
	}
	return combine(x, y, interval.mul)
}

// Div returns x ÷ y.
func (x Number) Div(y Number) Number {
	sign, err := y.Sign()
	switch {
	case x.refusal != nil || err != nil:
		return Refuse(cmp.Or(x.Err(), err))
	case sign == 0:
		return Refuse(errZero)
	case x.isSmall() && y.isSmall() && x.small%y.small == 0:
		return Int(x.small / y.small)
	case x.isSmall() && y.isSmall():
		return Rat(big.NewRat(x.small, y.small))
	case x.IsRational() && y.IsRational():
		return Rat(new(big.Rat).Quo(x.Rat(), y.Rat()))
	}
	return combine(x, y, interval.div)
}

// Abs returns |x|.
func (x Number) Abs() Number {
	sign, err := x.Sign()
	if err != nil {
		return Refuse(err)
	}
	return x.Mul(Int(int64(sign)))
}

// Compare returns -1, 0 or +1 as x is less than, equal to or greater than y. See Sign for what equal means.
func (x Number) Compare(y Number) (int, error) {
	switch {
	case x.isSmall() && y.isSmall():
		return cmp.Compare(x.small, y.small), nil
	case x.IsRational() && y.IsRational():
		return x.Rat().Cmp(y.Rat()), nil
	}
	return x.Sub(y).Sign()
}

// Sign returns -1, 0 or +1. A sign other than 0 is proved. An irrational recipe counts as 0 if its bounds still hold 0
// at 150 digits beyond four times those of the largest or smallest number met on the way to it.
func (x Number) Sign() (int, error) {
	switch {
	case x.refusal != nil:
		return 0, x.Err()
	case x.recipe != nil:
		return x.recipe.sign()
	case x.ratio != nil:
		return x.ratio.Sign(), nil
	}
	return cmp.Compare(x.small, 0), nil
}
