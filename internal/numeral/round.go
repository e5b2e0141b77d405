package numeral

import (
	"fmt"
	"math/big"
	"strings"
)

// A rounded number is written with a power of ten if its first digit is outside these places.
const leastPlain, mostPlain = -4, 8

// number rounds one number, spelt as in a result.Value. NaN and the infinities stay as they are.
func (f Format) number(text string) string {
	if f == (Format{}) {
		return text
	}
	x, ok := new(big.Rat).SetString(text)
	if !ok {
		return text
	}
	if !f.Percent {
		return f.round(x)
	}
	return f.round(x.Mul(x, tenTo(2))) + "%"
}

func (f Format) round(x *big.Rat) string {
	switch f.Rounding {
	case Places:
		return toPlaces(x, f.Count)
	case Digits:
		return toDigits(x, f.Count)
	}
	places, ends := x.FloatPrec()
	switch {
	case !ends:
		return x.RatString()
	case x.Sign() != 0 && order(x) < leastPlain:
		return toDigits(x, places+order(x)+1)
	}
	return x.FloatString(places)
}

// toPlaces rounds halves away from zero. What would vanish keeps its first digit.
func toPlaces(x *big.Rat, places int) string {
	text := x.FloatString(places)
	if x.Sign() != 0 && strings.Trim(text, "-0.") == "" {
		return toDigits(x, 1)
	}
	return text
}

// toDigits rounds to that many significant digits, halves away from zero, and keeps the zeros among them.
func toDigits(x *big.Rat, digits int) string {
	if x.Sign() == 0 {
		return "0"
	}
	last := order(x) - digits + 1
	rounded, _ := new(big.Rat).SetString(new(big.Rat).Mul(x, tenTo(-last)).FloatString(0))
	rounded.Mul(rounded, tenTo(last))
	first := order(rounded) // 9.99 may have become 10
	if first < leastPlain || first > mostPlain && first >= digits {
		return fmt.Sprintf("%se%d", rounded.Mul(rounded, tenTo(-first)).FloatString(digits-1), first)
	}
	return rounded.FloatString(max(0, digits-1-first))
}

// order is the power of ten of the first digit of x, which is not zero.
func order(x *big.Rat) int {
	size := new(big.Rat).Abs(x)
	guess := len(size.Num().String()) - len(size.Denom().String())
	if size.Cmp(tenTo(guess)) < 0 {
		return guess - 1
	}
	return guess
}

func tenTo(exponent int) *big.Rat {
	power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(exponent, -exponent))), nil)
	if exponent < 0 {
		return new(big.Rat).SetFrac(big.NewInt(1), power)
	}
	return new(big.Rat).SetInt(power)
}

// estimate rounds a mean and its standard error to one decimal place. Unless the format names it, that is the place
// of the error's second digit.
func (f Format) estimate(mean, stderr string) (string, string) {
	m, meanOK := new(big.Rat).SetString(mean)
	e, errorOK := new(big.Rat).SetString(stderr)
	if !meanOK || !errorOK || e.Sign() == 0 {
		return f.number(mean), Format{Percent: f.Percent}.number(stderr)
	}
	shift := 0
	if f.Percent {
		shift = 2
	}
	places := 1 - order(e) - shift
	switch {
	case f.Rounding == Places:
		places = f.Count
	case f.Rounding == Digits && m.Sign() != 0:
		places = f.Count - 1 - order(m) - shift
		return f.number(mean), Format{Digits, max(1, order(e)+shift+places+1), f.Percent}.number(stderr)
	case order(e) < -12 || order(e) > 14:
		return f.number(mean), f.number(stderr)
	}
	both := Format{Places, max(places, 0), f.Percent}
	return both.number(mean), both.number(stderr)
}
