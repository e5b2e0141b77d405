package chart

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/numeral"
)

// A number is a plotted value of any size. Most work needs only its nearest
// float, which is zero or infinite when the value is out of a float's range.
type number struct {
	text string
	near float64
}

// parse reads a finite number as a result.Value spells it.
func parse(text string) (number, bool) {
	if strings.Trim(text, "0123456789+-./e") != "" {
		return number{}, false
	}
	if strings.Contains(text, "/") {
		exact, ok := new(big.Rat).SetString(text)
		if !ok {
			return number{}, false
		}
		near, _ := exact.Float64()
		return number{text, near}, true
	}
	if _, exponent, _ := strings.Cut(text, "e"); len(exponent) > len("-324") {
		return number{}, false
	}
	near, err := strconv.ParseFloat(text, 64)
	return number{text, near}, err == nil || math.IsInf(near, 0)
}

func isNumber(text string) bool {
	_, ok := parse(text)
	return ok
}

// parseAll reads numbers that have passed Check.
func parseAll(texts []string) []number {
	numbers := make([]number, len(texts))
	for i, text := range texts {
		numbers[i], _ = parse(text)
	}
	return numbers
}

func zero() number { return number{text: "0"} }

func (n number) exact() *big.Rat {
	r, _ := new(big.Rat).SetString(n.text)
	return r
}

func compare(a, b number) int {
	if a.near != b.near || a.text == b.text {
		return cmp.Compare(a.near, b.near)
	}
	return a.exact().Cmp(b.exact())
}

func (n number) sign() int { return compare(n, zero()) }

// fractional reports whether the number has digits after the point.
func (n number) fractional() bool {
	return strings.Contains(n.text, "/") || n.near != math.Trunc(n.near)
}

// log10 returns the logarithm of a positive number.
func (n number) log10() float64 {
	if 1e-300 < n.near && n.near < 1e300 {
		return math.Log10(n.near)
	}
	return magnitude(n.exact())
}

// magnitude returns the logarithm of the size of r, which is -Inf for zero.
func magnitude(r *big.Rat) float64 {
	mantissa := new(big.Float).SetPrec(53).SetRat(r)
	exponent := mantissa.MantExp(mantissa)
	fraction, _ := mantissa.Float64()
	return math.Log10(math.Abs(fraction)) + float64(exponent)*(math.Ln2/math.Ln10)
}

func powerOfTen(exponent int) *big.Rat {
	power := new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(exponent, -exponent))), nil))
	if exponent < 0 {
		return power.Inv(power)
	}
	return power
}

func withMinus(text string) string { return strings.ReplaceAll(text, "-", "−") }

// brief spells the number exactly if that is short, and else to four digits.
func (n number) brief() string {
	if len(n.text) <= 12 {
		return withMinus(n.text)
	}
	exact := n.exact()
	if exact.Sign() == 0 {
		return "0"
	}
	exponent := int(math.Floor(magnitude(exact))) - 3
	digits, _ := exact.Mul(exact, powerOfTen(-exponent)).Float64()
	return "about " + decimal{int64(math.Round(digits)), exponent}.String()
}

// A decimal is digits × 10^exponent: a round number that can be spelt without rounding error.
type decimal struct {
	digits   int64
	exponent int
}

// order is the power of ten of the leading digit.
func (d decimal) order() int {
	return len(strconv.FormatInt(max(d.digits, -d.digits), 10)) - 1 + d.exponent
}

// short reports whether the number is easily read without a power of ten.
func (d decimal) short() bool { return d.digits == 0 || -4 <= d.order() && d.order() <= 6 }

func (d decimal) String() string {
	if d.short() {
		return d.plain(d.order() >= 4)
	}
	return d.scientific()
}

func (d decimal) plain(grouped bool) string {
	if d.digits == 0 {
		return "0"
	}
	if d.digits < 0 {
		return "−" + decimal{-d.digits, d.exponent}.plain(grouped)
	}
	digits := strconv.FormatInt(d.digits, 10)
	digits = strings.Repeat("0", max(0, -d.order())) + digits + strings.Repeat("0", max(0, d.exponent))
	point := len(digits) + min(0, d.exponent)
	text := digits[:point]
	for i := point - 3; grouped && i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return strings.TrimSuffix(text+"."+digits[point:], ".")
}

func (d decimal) scientific() string {
	if d.digits == 0 {
		return "0"
	}
	for d.digits%10 == 0 {
		d = decimal{d.digits / 10, d.exponent + 1}
	}
	power := "10" + numeral.Raise(strconv.Itoa(d.order()))
	if d.digits == 1 {
		return power
	}
	return decimal{d.digits, d.exponent - d.order()}.plain(false) + "×" + power
}
