package numeral

import (
	"strconv"
	"strings"
)

// A Number is one number, in the parts that are typeset differently.
type Number struct {
	Negative bool
	Digits   string // with any decimal point; or "∞" or "NaN"
	Under    string // the denominator of a fraction
	Exponent int    // of the power of ten that multiplies Digits
	Percent  bool
}

// Read takes apart a number as a result.Value spells it, or as Format.Apply leaves it.
func Read(text string) (n Number) {
	text, n.Percent = strings.CutSuffix(text, "%")
	text, n.Negative = strings.CutPrefix(text, "-")
	if strings.HasSuffix(text, "Inf") {
		text = "∞"
	}
	text, exponent, _ := strings.Cut(text, "e")
	if exponent != "" {
		n.Exponent, _ = strconv.Atoi(exponent)
	}
	n.Digits, n.Under, _ = strings.Cut(text, "/")
	return n
}

// Groups cuts a long whole number into thousands, and leaves any other in one piece. A number that stands alone is
// printed with commas between them; one in a list is not.
func (n Number) Groups() []string {
	const shortest, longest = 5, 24
	size := len(n.Digits)
	if size < shortest || size > longest || n.Under != "" || strings.Contains(n.Digits, ".") {
		return []string{n.Digits}
	}
	lead := (size-1)%3 + 1
	groups := []string{n.Digits[:lead]}
	for i := lead; i < size; i += 3 {
		groups = append(groups, n.Digits[i:i+3])
	}
	return groups
}

// Grouped returns the number with commas between its Groups.
func (n Number) Grouped() Number {
	n.Digits = strings.Join(n.Groups(), ",")
	return n
}

// String spells the number as plain text: −1.23×10⁻⁷.
func (n Number) String() string {
	text := n.Digits
	if n.Negative {
		text = "−" + text
	}
	if n.Under != "" {
		text += "/" + n.Under
	}
	if n.Exponent != 0 {
		text += "×10" + Raise(strconv.Itoa(n.Exponent))
	}
	if n.Percent {
		text += "%"
	}
	return text
}

// TeX spells the number for a formula, with no command that LaTeX itself lacks: -1.23\times10^{-7}.
func (n Number) TeX() string {
	text := strings.NewReplacer(",", "{,}", "∞", `\infty`, "NaN", `\mathrm{NaN}`).Replace(n.Digits)
	if n.Under != "" {
		text = `\frac{` + text + "}{" + n.Under + "}"
	}
	if n.Negative {
		text = "-" + text
	}
	if n.Exponent != 0 {
		text += `\times10^{` + strconv.Itoa(n.Exponent) + "}"
	}
	if n.Percent {
		text += `\%`
	}
	return text
}

// Raise spells an integer in Unicode's raised digits.
func Raise(integer string) string {
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune("0123456789-", r); i >= 0 {
			return raised[i]
		}
		return r
	}, integer)
}
