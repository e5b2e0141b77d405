package reals

import "math/big"

// An interval holds a number between two bounds. Every operation rounds the low one down and the high one up.
// The zero interval says that nothing is known at this precision, as after dividing by bounds on both sides of zero.
type interval struct{ low, high *big.Float }

func down(precision uint) *big.Float {
	return new(big.Float).SetPrec(precision).SetMode(big.ToNegativeInf)
}

func up(precision uint) *big.Float {
	return new(big.Float).SetPrec(precision).SetMode(big.ToPositiveInf)
}

func around(r *big.Rat, precision uint) interval {
	return interval{down(precision).SetRat(r), up(precision).SetRat(r)}
}

func point(n int64) interval {
	f := new(big.Float).SetInt64(n)
	return interval{f, f}
}

func (a interval) known() bool { return a.low != nil }

// sign is that of all the interval, or 0 if it holds zero or is not known.
func (a interval) sign() int {
	if !a.known() || a.low.Sign() != a.high.Sign() {
		return 0
	}
	return a.low.Sign()
}

// magnitude is how many binary places the number lies from 1, either way; 0 if that is not known.
func (a interval) magnitude() int {
	if a.sign() == 0 {
		return 0
	}
	exponent := a.high.MantExp(nil)
	return max(exponent, -exponent)
}

// reach is the greatest size of a number in the interval.
func (a interval) reach() *big.Float {
	return greatest(new(big.Float).Abs(a.low), new(big.Float).Abs(a.high))
}

func (a interval) width() *big.Float { return up(64).Sub(a.high, a.low) }

// narrowerThan compares the width with a power of two.
func (a interval) narrowerThan(exponent int) bool {
	return a.known() && isBelow(a.width(), exponent)
}

// isBelow compares the size of f with a power of two.
func isBelow(f *big.Float, exponent int) bool { return f.Sign() == 0 || f.MantExp(nil) <= exponent }

func (a interval) widen(margin *big.Float, precision uint) interval {
	return a.add(interval{new(big.Float).Neg(margin), margin}, precision)
}

// blur widens the interval by one part in 2^precision, to allow for a library that rounds in its own way.
func (a interval) blur(precision uint) interval {
	return a.widen(new(big.Float).SetMantExp(a.reach(), -int(precision)), precision)
}

func (a interval) neg() interval {
	if !a.known() {
		return a
	}
	return interval{new(big.Float).Neg(a.high), new(big.Float).Neg(a.low)}
}

func (a interval) add(b interval, precision uint) interval {
	if !a.known() || !b.known() {
		return interval{}
	}
	return interval{down(precision).Add(a.low, b.low), up(precision).Add(a.high, b.high)}
}

func (a interval) mul(b interval, precision uint) interval {
	if !a.known() || !b.known() {
		return interval{}
	}
	if a.low.Sign() >= 0 && b.low.Sign() >= 0 {
		return interval{down(precision).Mul(a.low, b.low), up(precision).Mul(a.high, b.high)}
	}
	return corners(a, b, precision, (*big.Float).Mul)
}

func (a interval) div(b interval, precision uint) interval {
	if !a.known() || b.sign() == 0 {
		return interval{}
	}
	return corners(a, b, precision, (*big.Float).Quo)
}

// corners bounds an operation whose extremes lie at the ends of its operands.
func corners(a, b interval, precision uint, operation func(z, x, y *big.Float) *big.Float) interval {
	var out interval
	for _, x := range []*big.Float{a.low, a.high} {
		for _, y := range []*big.Float{b.low, b.high} {
			low := operation(down(precision), x, y)
			high := operation(up(precision), x, y)
			if out.known() {
				low = least(low, out.low)
				high = greatest(high, out.high)
			}
			out = interval{low, high}
		}
	}
	return out
}

func least(x, y *big.Float) *big.Float {
	if x.Cmp(y) < 0 {
		return x
	}
	return y
}

func greatest(x, y *big.Float) *big.Float {
	if x.Cmp(y) > 0 {
		return x
	}
	return y
}

// guardBits are worked beyond the precision by a function whose last digits are not trusted.
const guardBits = 32

// sqrt needs a number that is not negative.
func (a interval) sqrt(precision uint) interval {
	if !a.known() || a.low.Sign() < 0 {
		return interval{}
	}
	return interval{down(precision + guardBits).Sqrt(a.low), up(precision + guardBits).Sqrt(a.high)}.blur(precision)
}
