package reals

import (
	"cmp"
	"errors"
	"math"
	"math/big"

	"github.com/cockroachdb/apd/v3"
)

// seriesCost is the cost of a step that sums a series, where an addition costs 1.
const seriesCost = 200

// maxSeriesPrecision is as far as a series is summed. Beyond it the time grows too fast.
const maxSeriesPrecision = 4096

// Pow returns x^y. Zero to the power zero is 1, and a negative number has only whole powers.
func (x Number) Pow(y Number) Number {
	sign, err := x.Sign()
	if err != nil || y.refusal != nil {
		return Refuse(cmp.Or(err, y.Err()))
	}
	if y.IsInt() {
		return x.wholePower(y.Rat().Num())
	}
	if sign <= 0 {
		return x.edgePower(sign, y)
	}
	if y.IsRational() && y.Rat().Denom().IsInt64() {
		return x.root(y.Rat().Denom().Int64()).wholePower(y.Rat().Num())
	}
	return x.Ln().Mul(y).Exp()
}

// edgePower is Pow for zero or a negative number.
func (x Number) edgePower(sign int, y Number) Number {
	if sign < 0 {
		n, err := y.Whole("the power of a negative number")
		if err != nil {
			return Refuse(err)
		}
		return x.wholePower(n)
	}
	exponent, err := y.Sign()
	if err != nil {
		return Refuse(err)
	}
	return Int(0).wholePower(big.NewInt(int64(exponent)))
}

func (x Number) wholePower(n *big.Int) Number {
	switch {
	case n.Sign() < 0:
		return Int(1).Div(x.wholePower(new(big.Int).Neg(n)))
	case x.isSmall() && x.size() <= 1 && n.BitLen() > 2:
		return x.wholePower(big.NewInt(2 + int64(n.Bit(0)))) // 0, 1 and −1 have powers of any height
	case n.BitLen() > 62:
		return Refuse(ErrTooLarge)
	case x.IsRational() && x.size() > 1 && float64(x.size()-1)*float64(n.Int64()) > maxBits:
		return Refuse(ErrTooLarge)
	case x.ratio != nil:
		return x.rationalPower(n)
	}
	power := Int(1)
	for bit := n.BitLen() - 1; bit >= 0; bit-- {
		power = power.Mul(power)
		if n.Bit(bit) == 1 {
			power = power.Mul(x)
		}
	}
	return power
}

// rationalPower spares the search for a common divisor, as the powers of numbers without one have none.
func (x Number) rationalPower(n *big.Int) Number {
	power := new(big.Rat).Set(x.ratio)
	power.Num().Exp(power.Num(), n, nil)
	power.Denom().Exp(power.Denom(), n, nil)
	return Rat(power)
}

// ErrNotReal is the sort of refusal that says that the result is no real number, though it may be a complex one.
var ErrNotReal = errors.New("it is no real number")

type notReal string

func (e notReal) Error() string { return string(e) }
func (e notReal) Unwrap() error { return ErrNotReal }

// Root returns the real root of x of a positive whole degree: an odd root of a negative number is negative.
func (x Number) Root(degree Number) Number {
	n, err := degree.count("the degree of a root")
	sign, signErr := x.Sign()
	switch {
	case err != nil || signErr != nil:
		return Refuse(cmp.Or(signErr, err))
	case n == 0:
		return Refuse(errZero)
	case sign == 0:
		return Int(0)
	case sign < 0 && n%2 == 0:
		return Refuse(notReal("it takes an even root of a negative number"))
	case sign < 0:
		return x.Neg().root(n).Neg()
	}
	return x.root(n)
}

// root needs a positive x.
func (x Number) root(degree int64) Number {
	if x.IsRational() {
		above := wholeRoot(x.Rat().Num(), degree)
		below := wholeRoot(x.Rat().Denom(), degree)
		if above != nil && below != nil {
			return Rat(new(big.Rat).SetFrac(above, below))
		}
	}
	if degree == 2 {
		return derive(8, func(precision uint) interval { return x.at(precision).sqrt(precision) }, x)
	}
	return x.Ln().Div(Int(degree)).Exp()
}

// wholeRoot returns the whole number whose power is the positive n, or nil. It is Newton's method, from above.
func wholeRoot(n *big.Int, degree int64) *big.Int {
	if n.BitLen() == 1 || degree == 1 {
		return n
	}
	if degree >= int64(n.BitLen()) || degree > 64 && n.BitLen() > maxSeriesPrecision {
		return nil
	}
	power := func(x *big.Int, k int64) *big.Int { return new(big.Int).Exp(x, big.NewInt(k), nil) }
	root := new(big.Int).Lsh(big.NewInt(1), uint(int64(n.BitLen())/degree+1))
	for {
		next := new(big.Int).Mul(root, big.NewInt(degree-1))
		next.Add(next, new(big.Int).Quo(n, power(root, degree-1)))
		next.Quo(next, big.NewInt(degree))
		if next.Cmp(root) >= 0 {
			break
		}
		root = next
	}
	if power(root, degree).Cmp(n) != 0 {
		return nil
	}
	return root
}

// E returns the base of natural logarithms.
func E() Number { return Int(1).Exp() }

// Exp returns e^x.
func (x Number) Exp() Number {
	if x == Int(0) {
		return Int(1)
	}
	beyond, err := x.Abs().Compare(Int(maxBits / 2))
	if err != nil || beyond > 0 {
		return Refuse(cmp.Or(err, ErrTooLarge))
	}
	return derive(seriesCost, func(precision uint) interval { return x.at(precision).exp(precision) }, x)
}

// exp halves its argument until it is below 1, where the library is quick, and squares the result as often.
func (a interval) exp(precision uint) interval {
	if !a.narrowerThan(0) {
		return interval{}
	}
	halvings := max(a.reach().MantExp(nil), 0)
	small := a.div(point(1<<halvings), precision)
	power := small.increasing((*apd.Context).Exp, precision)
	for range halvings {
		power = power.mul(power, precision)
	}
	return power
}

// Ln returns the natural logarithm of x.
func (x Number) Ln() Number {
	sign, err := x.Sign()
	switch {
	case err != nil:
		return Refuse(err)
	case sign <= 0:
		return Refuse(errors.New("it takes the logarithm of a number that is not positive"))
	case x == Int(1):
		return Int(0)
	}
	return derive(seriesCost, func(precision uint) interval {
		bounds := x.at(precision)
		if bounds.sign() <= 0 {
			return interval{}
		}
		return bounds.increasing((*apd.Context).Ln, precision)
	}, x)
}

// Log returns the logarithm of x to a base. It is exact where x is a whole power of the base.
func (x Number) Log(base Number) Number {
	if x.IsRational() && base.IsRational() && base != Int(0) {
		guess := math.Round(math.Log(x.Float()) / math.Log(base.Float()))
		if math.Abs(guess) < 1024 {
			side, err := base.Pow(Int(int64(guess))).Compare(x)
			if err == nil && side == 0 {
				return Int(int64(guess))
			}
		}
	}
	return x.Ln().Div(base.Ln())
}

// A decimalFunction is a function of the decimal library, right to about the last digit of its context.
type decimalFunction func(c *apd.Context, result, x *apd.Decimal) (apd.Condition, error)

// increasing applies e^x, for x below 1 in size, or ln x. In both, an error of one part in 2^precision in x makes an
// error no larger than 2^-precision in the result, for which the last step allows.
func (a interval) increasing(function decimalFunction, precision uint) interval {
	if precision > maxSeriesPrecision {
		return interval{}
	}
	digits := int(float64(precision+guardBits) * math.Log10(2))
	context := apd.BaseContext.WithPrecision(uint32(digits))
	apply := func(x, result *big.Float) *big.Float {
		decimal, _, err := apd.NewFromString(x.Text('e', digits))
		if err != nil {
			return nil
		}
		value := new(apd.Decimal)
		_, err = function(context, value, decimal)
		if err != nil {
			return nil
		}
		result, _ = result.SetString(value.Text('e'))
		return result
	}
	low := apply(a.low, down(precision))
	high := apply(a.high, up(precision))
	if low == nil || high == nil {
		return interval{}
	}
	unit := new(big.Float).SetMantExp(big.NewFloat(1), -int(precision))
	return interval{low, high}.blur(precision).widen(unit, precision)
}
