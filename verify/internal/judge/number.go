package judge

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Limits on one claimed number.
const (
	maxDigits   = 100_000
	maxExponent = 100_000
)

// A number is claimed text, read.
type number struct {
	value   *big.Rat
	slack   *big.Rat // half a unit of the last digit printed; nil if the number is exact
	percent bool
	spelt   string // in digits, without separators or units
}

// near says whether x is the number, to the digits printed. A tie may round either way.
func (n *number) near(x *big.Rat) bool { return within(n.value, x, n.slack) }

// within says whether a and b differ by at most margin, nil being zero.
func within(a, b, margin *big.Rat) bool {
	if margin == nil {
		return a.Cmp(b) == 0
	}
	distance := new(big.Rat).Sub(a, b)
	return distance.Abs(distance).Cmp(margin) <= 0
}

func exactly(value *big.Rat) *number { return &number{value: value, spelt: value.RatString()} }

var errNoNumber = errors.New("it is not one plain number")

// readNumber reads the whole of a plain text as one number: a sign, a currency,
// digits or words, a scale, and then a per cent sign or a unit.
func readNumber(text string) (*number, error) {
	text, negative := cutPrefixes(strings.ToLower(spellOut(text)))
	text, percent := cutAnySuffix(text, "%", " percent", " per cent")
	n, err := readScaled(text)
	switch {
	case !percent && errors.Is(err, errNoNumber):
		n, err = readWithUnit(text)
	case err == nil && percent:
		if n.slack == nil && n.value.IsInt() {
			n.slack = big.NewRat(1, 2)
		}
		n.scale(big.NewRat(1, 100))
		n.percent, n.spelt = true, n.spelt+"%"
	}
	if err != nil {
		return nil, err
	}
	if negative && n.value.Sign() != 0 {
		n.value.Neg(n.value)
		n.spelt = "-" + n.spelt
	}
	return n, nil
}

func (n *number) scale(factor *big.Rat) {
	n.value.Mul(n.value, factor)
	if n.slack != nil {
		n.slack.Mul(n.slack, factor)
	}
}

// spellOut gives one spelling to minus signs, fractions such as ½ and raised digits.
func spellOut(text string) string {
	var out strings.Builder
	raised := false
	for _, r := range text {
		if up := strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", r); up && !raised {
			out.WriteString("^(")
			raised = true
		} else if !up && raised {
			out.WriteString(")")
			raised = false
		}
		switch {
		case raised:
			out.WriteString(norm.NFKC.String(string(r)))
		case '¼' <= r && r <= '¾', '⅐' <= r && r <= '⅞':
			out.WriteString(string(joiner) + norm.NFKC.String(string(r)) + string(joiner))
		default:
			out.WriteRune(r)
		}
	}
	if raised {
		out.WriteString(")")
	}
	return strings.Map(func(r rune) rune {
		switch r {
		case '−', '–':
			return '-'
		case '⁄':
			return '/'
		}
		return r
	}, out.String())
}

// cutPrefixes removes a sign and a currency symbol, in either order.
func cutPrefixes(text string) (rest string, negative bool) {
	rest, negative = cutSign(text)
	signed := rest != text
	if r, size := utf8.DecodeRuneInString(rest); unicode.Is(unicode.Sc, r) {
		rest = strings.TrimPrefix(rest[size:], " ")
		if !signed {
			return cutSign(rest)
		}
	}
	return rest, negative
}

func cutSign(text string) (rest string, negative bool) {
	if numerator, ok := strings.CutPrefix(text, string(joiner)+"-"); ok {
		return string(joiner) + numerator, true
	}
	for _, sign := range []string{"-", "minus ", "negative "} {
		if rest, ok := strings.CutPrefix(text, sign); ok {
			return rest, true
		}
	}
	return strings.TrimPrefix(text, "+"), false
}

func cutAnySuffix(text string, suffixes ...string) (string, bool) {
	for _, suffix := range suffixes {
		if rest, ok := strings.CutSuffix(text, suffix); ok {
			return strings.TrimSuffix(rest, " "), true
		}
	}
	return text, false
}

// cutLastWord returns all of text as rest if it has only one word.
func cutLastWord(text string) (rest, word string) {
	if i := strings.LastIndexByte(text, ' '); i >= 0 {
		return text[:i], text[i+1:]
	}
	return text, ""
}

// readScaled reads a number in words, or in digits with perhaps a word such as million.
func readScaled(text string) (*number, error) {
	if first, _ := utf8.DecodeRuneInString(text); unicode.IsLetter(first) {
		return readWords(text)
	}
	digits, word := cutLastWord(text)
	factor := scaleOf(word)
	if factor == 0 {
		return readDigits(text)
	}
	n, err := readDigits(digits)
	if err != nil {
		return nil, err
	}
	n.scale(big.NewRat(factor, 1))
	if n.spelt += " " + word; n.slack == nil {
		n.spelt = n.value.RatString()
	}
	return n, nil
}

type patterns struct{ decimal, fraction, mixed *regexp.Regexp }

var digitForms = sync.OnceValue(func() patterns {
	const (
		whole    = `([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[ \x{202f}]\d{3})+|\d+)`
		exponent = `(?:e([-+]?\d+)| ?[×x·] ?10\^(?:\(([-+]?\d+)\)|([-+]?\d+)))?`
	)
	return patterns{
		decimal:  regexp.MustCompile(`^` + whole + `?(?:\.(\d+|(?:\d{3}\x{202f})+\d{1,3}))?` + exponent + `$`),
		fraction: regexp.MustCompile(`^\x{2064}?` + whole + ` ?/ ?` + whole + `\x{2064}?$`),
		mixed:    regexp.MustCompile(`^` + whole + `(?:[ \x{202f}]|[ \x{202f}]?\x{2064})(\d+)/(\d+)\x{2064}?$`),
	}
})

func readDigits(text string) (*number, error) {
	if len(text) > maxDigits && len(onlyDigits(text)) > maxDigits {
		return nil, fmt.Errorf("it has more than %d digits, the limit", maxDigits)
	}
	if text != "" && onlyDigits(text) == text {
		return exactly(wholeNumber(text)), nil
	}
	forms := digitForms()
	if m := forms.decimal.FindStringSubmatch(text); m != nil && m[1]+m[2] != "" {
		return readDecimal(onlyDigits(m[1]), onlyDigits(m[2]), m[3]+m[4]+m[5])
	}
	fraction, mixed := forms.fraction.FindStringSubmatch(text), forms.mixed.FindStringSubmatch(text)
	switch {
	case fraction != nil && mixed != nil:
		return nil, errors.New("it can be read two ways, as a mixed number or as one fraction")
	case fraction != nil:
		return readFraction("", fraction[1], fraction[2])
	case mixed != nil:
		return readFraction(mixed[1], mixed[2], mixed[3])
	}
	return nil, errNoNumber
}

func readDecimal(whole, decimals, exponent string) (*number, error) {
	if decimals == "" && exponent == "" {
		return exactly(wholeNumber(whole)), nil
	}
	n := &number{value: wholeNumber(whole + decimals), slack: big.NewRat(1, 2), spelt: wholeNumber(whole).RatString()}
	if decimals != "" {
		n.spelt += "." + decimals
	}
	power := 0
	if exponent != "" {
		var err error
		if power, err = strconv.Atoi(exponent); err != nil || power > maxExponent || power < -maxExponent {
			return nil, fmt.Errorf("its exponent is beyond ±%d, the limit", maxExponent)
		}
		n.spelt += "e" + strconv.Itoa(power)
	}
	n.scale(powerOfTen(power - len(decimals)))
	return n, nil
}

func readFraction(whole, above, below string) (*number, error) {
	numerator, denominator := wholeNumber(above), wholeNumber(below)
	switch {
	case denominator.Sign() == 0:
		return nil, errors.New("it divides by zero")
	case whole != "" && numerator.Cmp(denominator) >= 0:
		return nil, errors.New("the fraction in a mixed number must be less than one")
	}
	value := numerator.Quo(numerator, denominator)
	return exactly(value.Add(value, wholeNumber(whole))), nil
}

func onlyDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if isDigit(r) {
			return r
		}
		return -1
	}, text)
}

// wholeNumber reads the digits of text in base ten, leading zeros or not.
func wholeNumber(text string) *big.Rat {
	n, _ := new(big.Int).SetString("0"+onlyDigits(text), 10)
	return new(big.Rat).SetInt(n)
}

func powerOfTen(power int) *big.Rat {
	r := new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(power, -power))), nil))
	if power < 0 {
		r.Inv(r)
	}
	return r
}

// bits measures the memory that the number takes.
func (n *number) bits() int {
	bits := n.value.Num().BitLen() + n.value.Denom().BitLen()
	if n.slack != nil {
		bits = max(bits, n.slack.Num().BitLen()+n.slack.Denom().BitLen())
	}
	return bits
}
