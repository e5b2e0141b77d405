package reals

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
)

// Floor returns the greatest whole number that is not above x.
func (x Number) Floor() Number {
	switch {
	case x.refusal != nil || x.IsInt():
		return x
	case x.ratio != nil:
		return whole(new(big.Int).Div(x.ratio.Num(), x.ratio.Denom()))
	}
	err := x.recipe.refine(func(bounds interval) bool { return bounds.narrowerThan(-1) })
	if err != nil {
		return Refuse(err)
	}
	high, _ := x.recipe.bounds.high.Rat(nil)
	candidate := Rat(high).Floor()
	side, err := x.Compare(candidate)
	if err != nil {
		return Refuse(err)
	}
	return candidate.Add(Int(int64(min(side, 0))))
}

// Ceil returns the least whole number that is not below x.
func (x Number) Ceil() Number { return x.Neg().Floor().Neg() }

// Mod returns what x leaves over a multiple of a positive modulus: never a negative number.
func (x Number) Mod(modulus Number) Number {
	sign, err := modulus.Sign()
	switch {
	case err != nil:
		return Refuse(err)
	case sign <= 0:
		return Refuse(errors.New("a modulus must be more than zero"))
	case x.isSmall() && modulus.isSmall() && x.small >= 0:
		return Int(x.small % modulus.small)
	case x.IsInt() && modulus.IsInt():
		return whole(new(big.Int).Mod(x.Rat().Num(), modulus.Rat().Num()))
	}
	return x.Sub(x.Div(modulus).Floor().Mul(modulus))
}

// Whole returns x as a whole number, which must not be changed, or an error that names what needed one.
func (x Number) Whole(needer string) (*big.Int, error) {
	floor := x.Floor()
	side, err := x.Compare(floor)
	switch {
	case err != nil:
		return nil, err
	case side != 0:
		return nil, fmt.Errorf("%s needs a whole number, not %s", needer, x)
	}
	return floor.Rat().Num(), nil
}

// count returns x as a number of steps, which is at most maxBits.
func (x Number) count(needer string) (int64, error) {
	n, err := x.Whole(needer)
	switch {
	case err != nil:
		return 0, err
	case n.Sign() < 0:
		return 0, fmt.Errorf("%s needs a number of zero or more, not %s", needer, x)
	case n.Cmp(big.NewInt(maxBits)) > 0:
		return 0, ErrTooLarge
	}
	return n.Int64(), nil
}

// Factorial returns x!.
func (x Number) Factorial() Number {
	n, err := x.count("a factorial")
	if err != nil {
		return Refuse(err)
	}
	if size, _ := math.Lgamma(float64(n + 1)); size/math.Ln2 > maxBits {
		return Refuse(ErrTooLarge)
	}
	return whole(new(big.Int).MulRange(1, n))
}

// DoubleFactorial returns x(x − 2)(x − 4)…, down to 1 or 2. That of −1 is 1.
func (x Number) DoubleFactorial() Number {
	next, err := x.Add(Int(1)).count("a double factorial")
	if err != nil {
		return Refuse(err)
	}
	half := Int(next / 2)
	evens := Int(2).Pow(half).Mul(half.Factorial())
	if next%2 == 1 {
		return evens
	}
	return Int(next).Factorial().Div(evens)
}

// Choose returns the binomial coefficient of a rational x over a whole number k. It is 0 if k is negative.
func (x Number) Choose(k Number) Number {
	below, err := k.Whole("a binomial coefficient")
	switch {
	case x.refusal != nil || err != nil:
		return Refuse(cmp.Or(x.Err(), err))
	case !x.IsRational():
		return Refuse(errors.New("a binomial coefficient needs a rational number above"))
	case below.Sign() < 0:
		return Int(0)
	}
	if x.IsInt() && x.Rat().Sign() >= 0 {
		rest := new(big.Int).Sub(x.Rat().Num(), below)
		if rest.Sign() < 0 {
			return Int(0)
		}
		if rest.Cmp(below) < 0 {
			below = rest
		}
	}
	steps, err := whole(below).count("a binomial coefficient")
	if err != nil || steps*int64(x.size()+Int(steps).size()) > maxBits {
		return Refuse(ErrTooLarge)
	}
	// The falling power of p/q is p(p − q)(p − 2q)… over a power of q.
	factor := new(big.Int).Set(x.Rat().Num())
	falling := big.NewInt(1)
	for range steps {
		falling.Mul(falling, factor)
		factor.Sub(factor, x.Rat().Denom())
	}
	return whole(falling).Div(Int(steps).Factorial()).Div(whole(x.Rat().Denom()).Pow(Int(steps)))
}

// GCD returns the greatest common divisor of two whole numbers.
func (x Number) GCD(y Number) Number {
	a, errX := x.Whole("a common divisor")
	b, errY := y.Whole("a common divisor")
	if err := cmp.Or(errX, errY); err != nil {
		return Refuse(err)
	}
	return whole(new(big.Int).GCD(nil, nil, a, b))
}

// LCM returns the least common multiple of two whole numbers.
func (x Number) LCM(y Number) Number {
	divisor := x.GCD(y)
	if divisor == Int(0) {
		return divisor
	}
	return x.Div(divisor).Mul(y).Abs()
}

// maxModularBits bounds the exponent and the modulus of PowMod, and a number that IsPrime tests.
const maxModularBits = 4096

// PowMod returns x^y mod m for whole numbers, y not negative, without working out the power.
func (x Number) PowMod(y, m Number) Number {
	if !x.IsInt() || !y.IsInt() || !m.IsInt() || y.Rat().Sign() < 0 || m.Rat().Sign() <= 0 {
		return x.Pow(y).Mod(m)
	}
	if m.size() > maxModularBits || m.size() > 64 && y.size() > maxModularBits {
		return Refuse(ErrTooLarge)
	}
	return whole(new(big.Int).Exp(x.Mod(m).Rat().Num(), y.Rat().Num(), m.Rat().Num()))
}

// IsPrime reports whether a whole number is prime, by the Baillie–PSW test, which is proved below 2⁶⁴.
func (x Number) IsPrime() (bool, error) {
	n, err := x.Whole("being prime")
	if err != nil {
		return false, err
	}
	if n.BitLen() > maxModularBits {
		return false, ErrTooLarge
	}
	return n.ProbablyPrime(0), nil
}
