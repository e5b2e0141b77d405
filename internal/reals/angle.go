package reals

import (
	"math/big"
)

// The decimal library has no trigonometry, so these functions sum their own series, in interval arithmetic.

// Pi returns π.
func Pi() Number { return derive(seriesCost/4, pi) }

// pi is Machin's 16 arctan(1/5) − 4 arctan(1/239), summed in whole numbers of 2^-places.
func pi(precision uint) interval {
	if precision > 4*maxSeriesPrecision {
		return interval{}
	}
	places := precision + guardBits // the guard outweighs the cutting of every term
	one := new(big.Int).Lsh(big.NewInt(1), places)
	arctan := func(factor, n int64) *big.Int {
		sum := new(big.Int)
		power := new(big.Int).Mul(one, big.NewInt(factor))
		power.Quo(power, big.NewInt(n))
		for odd := int64(1); power.Sign() != 0; odd += 2 {
			sum.Add(sum, new(big.Int).Quo(power, big.NewInt(odd)))
			power.Quo(power, big.NewInt(-n*n))
		}
		return sum
	}
	sum := new(big.Float).SetInt(new(big.Int).Sub(arctan(16, 5), arctan(4, 239)))
	sum.SetMantExp(sum, -int(places))
	return interval{sum, sum}.blur(precision)
}

// Sin returns the sine of x radians.
func (x Number) Sin() Number {
	turn := Pi().Mul(Int(2))
	turns := x.Div(turn).Add(Fraction(1, 2)).Floor()
	reduced := x.Sub(turns.Mul(turn))
	return derive(seriesCost, func(precision uint) interval {
		ratio := func(n int64) (above, below int64) { return 1, 2 * n * (2*n + 1) }
		return reduced.at(precision).oddSeries(ratio, precision)
	}, reduced)
}

// Cos returns the cosine of x radians.
func (x Number) Cos() Number { return x.Add(Pi().Div(Int(2))).Sin() }

// Arctan returns the angle between ±π/2 whose tangent is x.
func (x Number) Arctan() Number {
	const halvings = 3 // which bring any tangent below a fifth
	for range halvings {
		secant := x.Mul(x).Add(Int(1)).Root(Int(2))
		x = x.Div(secant.Add(Int(1)))
	}
	return derive(seriesCost, func(precision uint) interval {
		ratio := func(n int64) (above, below int64) { return 2*n - 1, 2*n + 1 }
		return x.at(precision).oddSeries(ratio, precision)
	}, x).Mul(Int(1 << halvings))
}

// Arcsin returns the angle from −π/2 to π/2 whose sine is x.
func (x Number) Arcsin() Number {
	square := Int(1).Sub(x.Mul(x))
	if sign, _ := square.Sign(); sign < 0 {
		return Refuse(notReal("no angle has a sine or a cosine beyond 1"))
	}
	return x.Div(square.Root(Int(2)).Add(Int(1))).Arctan().Mul(Int(2))
}

// Arccos returns the angle from 0 to π whose cosine is x.
func (x Number) Arccos() Number { return Pi().Div(Int(2)).Sub(x.Arcsin()) }

// oddSeries sums x − x³r(1) + x⁵r(1)r(2) − …, for a narrow x at which the terms soon shrink for good.
// As they alternate, what is left out is no larger than the last one taken.
func (a interval) oddSeries(ratio func(n int64) (above, below int64), precision uint) interval {
	if precision > maxSeriesPrecision || !a.narrowerThan(-8) {
		return interval{}
	}
	step := a.mul(a, precision).neg()
	sum := a
	term := a
	for n := int64(1); !isBelow(term.reach(), -int(precision)); n++ {
		above, below := ratio(n)
		term = term.mul(step, precision).mul(point(above), precision).div(point(below), precision)
		sum = sum.add(term, precision)
	}
	return sum.widen(term.reach(), precision)
}
