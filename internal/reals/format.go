package reals

import (
	"math/big"
	"strconv"
	"strings"
)

// String spells a rational exactly, as p/q, and any other number to ten digits, with dots if more follow.
func (x Number) String() string {
	switch {
	case x.refusal != nil:
		return "no number"
	case x == Int(x.small):
		return strconv.FormatInt(x.small, 10)
	case x.IsRational():
		return x.Rat().RatString()
	}
	return x.Decimal(10)
}

// Decimal spells x to so many significant digits, and never fewer than stand before the point, up to 21.
// Dots follow a number that was cut short: 0.6666666666… for 2/3, but 0.125 for 1/8.
func (x Number) Decimal(digits int) string {
	size := x.Abs()
	if sign, err := size.Sign(); err != nil {
		return "no number"
	} else if sign == 0 {
		return "0"
	}
	exponent := size.exponent()
	if 0 <= exponent && exponent < 21 {
		digits = max(digits, exponent+2)
	}
	scaled := size.Mul(PowerOfTen(digits - 1 - exponent))
	kept := scaled.Floor()
	rest, err := scaled.Compare(kept)
	if err != nil {
		return "no number"
	}
	text := kept.String()
	dots := "…"
	if rest == 0 {
		text = strings.TrimRight(text, "0")
		dots = ""
	}
	if sign, _ := x.Sign(); sign < 0 {
		return "-" + placePoint(text, exponent, dots)
	}
	return placePoint(text, exponent, dots)
}

// placePoint sets out digits of which the first counts 10^exponent.
func placePoint(digits string, exponent int, dots string) string {
	switch {
	case exponent < -6 || exponent >= 21:
		return placePoint(digits, 0, dots) + "e" + Int(int64(exponent)).String()
	case exponent < 0:
		return "0." + strings.Repeat("0", -exponent-1) + digits + dots
	case exponent+1 >= len(digits):
		return digits + strings.Repeat("0", exponent+1-len(digits)) + dots
	}
	return digits[:exponent+1] + "." + digits[exponent+1:] + dots
}

// exponent is the power of ten that the first digit of a positive x counts.
func (x Number) exponent() int {
	const log2 = 0.3010299956639812
	exponent := int(float64(x.at(firstPrecision).high.MantExp(nil))*log2) + 1
	for {
		side, err := x.Compare(PowerOfTen(exponent))
		if side >= 0 || err != nil {
			return exponent
		}
		exponent--
	}
}

// PowerOfTen returns 10^n.
func PowerOfTen(n int) Number { return Int(10).wholePower(big.NewInt(int64(n))) }
