package linear

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unicode's raised and lowered characters, and the ordinary ones that they stand for. Each pair runs in step.
const (
	raised       = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁼⁽⁾ᵃᵇᶜᵈᵉⁱʲᵏᵐⁿᵖʳᵗˣʸᴷᴹᴺ"
	raisedPlain  = "0123456789−+=()abcdeijkmnprtxyKMN"
	lowered      = "₀₁₂₃₄₅₆₇₈₉₋₊₌₍₎ᵢⱼₖₘₙₓ"
	loweredPlain = "0123456789−+=()ijkmnx"
)

// Unscript returns the ordinary character that a raised or lowered one stands for, and its level.
func Unscript(r rune) (rune, Level) {
	if r <= unicode.MaxASCII {
		return r, OnLine
	}
	if ordinary, ok := translate(r, raised, raisedPlain); ok {
		return ordinary, Raised
	}
	if ordinary, ok := translate(r, lowered, loweredPlain); ok {
		return ordinary, Lowered
	}
	return r, OnLine
}

// translate returns the character of to that stands where r does in from.
func translate(r rune, from, to string) (rune, bool) {
	at := strings.IndexRune(from, r)
	if at < 0 {
		return r, false
	}
	before := utf8.RuneCountInString(from[:at])
	for _, twin := range to {
		if before == 0 {
			return twin, true
		}
		before--
	}
	return r, false
}

// plain spells each script in Unicode's own characters if it has them all.
func plain(runs []Run) string {
	out := make([]byte, 0, 128)
	for _, run := range runs {
		text := run.Text
		switch run.Level {
		case Raised:
			text = script(text, "^", raisedPlain, raised)
		case Lowered:
			text = script(text, "_", loweredPlain, lowered)
		}
		out = append(out, text...)
	}
	return string(bytes.TrimSpace(out))
}

func script(text, sign, from, to string) string {
	if strings.Trim(text, from) != "" {
		return sign + bracketed(text)
	}
	return strings.Map(func(r rune) rune {
		r, _ = translate(r, from, to)
		return r
	}, text)
}

// bracketed puts brackets round anything but one number or word.
func bracketed(text string) string {
	if compound(text) {
		return "(" + text + ")"
	}
	return text
}

func compound(text string) bool {
	letters := strings.TrimFunc(text, unicode.IsLetter) == ""
	return !letters && strings.Trim(text, "0123456789.,") != "" && len([]rune(text)) > 1
}
