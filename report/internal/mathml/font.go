package mathml

import (
	"strings"
	"unicode/utf8"
)

// A font is a maths alphabet, named by its TeX command; empty for the usual one.
type font string

const (
	roman        font = `\mathrm`
	italic       font = `\mathit`
	bold         font = `\mathbf`
	boldItalic   font = `\boldsymbol`
	blackboard   font = `\mathbb`
	calligraphic font = `\mathcal`
	fraktur      font = `\mathfrak`
	sans         font = `\mathsf`
	mono         font = `\mathtt`
)

// inFont reads an argument in another font.
func (p *parser) inFont(f font, command token) row {
	outer := p.font
	p.font = f
	r := p.argument(command)
	p.font = outer
	return r
}

// set returns a symbol in this font. Browsers ignore mathvariant, so it takes
// the letters that Unicode has for each alphabet.
func (f font) set(s *symbol) *symbol {
	set := *s
	first, _ := utf8.DecodeRuneInString(s.text)
	plain := s.class == ordinary && first < utf8.RuneSelf && (isLetter(byte(first)) || isDigit(byte(first)))
	switch {
	case plain && f == italic && len(s.text) > 1:
		set.spelling, set.slanted = f.spell(s.text), true
	case plain:
		set.text, set.spelling = strings.Map(f.letter, s.text), f.spell(s.text)
		set.upright = f == roman && s.element == "mi"
	case (f == bold || f == boldItalic) && s.element == "mi" && s.class == ordinary && s.spelling != "":
		set.text, set.spelling = string(boldGreek(first, s.upright)), `\boldsymbol{`+s.spelling+"}"
	case f == roman && s.element == "mi":
		set.upright = true
	}
	return &set
}

// spell gives TeX for letters or digits, with stand-ins where its fonts have only capitals.
func (f font) spell(text string) string {
	capital := 'A' <= text[0] && text[0] <= 'Z'
	switch {
	case f == blackboard && !capital:
		return `\recountdoubled{` + text + "}"
	case f == calligraphic && !capital:
		return "{" + text + "}"
	}
	return string(f) + "{" + text + "}"
}

func (f font) letter(r rune) rune {
	var capitals, digits rune
	var early, elsewhere string // letters that Unicode had before it had the alphabet
	switch f {
	case italic:
		return italicLetter(r)
	case bold:
		capitals, digits = '𝐀', '𝟎'
	case boldItalic:
		capitals, digits = '𝑨', '𝟎'
	case blackboard:
		capitals, digits, early, elsewhere = '𝔸', '𝟘', "CHNPQRZ", "ℂℍℕℙℚℝℤ"
	case calligraphic:
		capitals, digits, early, elsewhere = '𝒜', '0', "BEFHILMRego", "ℬℰℱℋℐℒℳℛℯℊℴ"
	case fraktur:
		capitals, digits, early, elsewhere = '𝔄', '0', "CHIRZ", "ℭℌℑℜℨ"
	case sans:
		capitals, digits = '𝖠', '𝟢'
	case mono:
		capitals, digits = '𝙰', '𝟶'
	default:
		return r
	}
	if i := strings.IndexRune(early, r); i >= 0 {
		return []rune(elsewhere)[i]
	}
	return shift(r, capitals, digits)
}

func italicLetter(r rune) rune {
	if r == 'h' {
		return 'ℎ'
	}
	return shift(r, '𝐴', '0')
}

// shift moves a letter or digit to the alphabet with this A and this 0.
func shift(r, capitals, digits rune) rune {
	switch {
	case 'A' <= r && r <= 'Z':
		return capitals + r - 'A'
	case 'a' <= r && r <= 'z':
		return capitals + 26 + r - 'a'
	case '0' <= r && r <= '9':
		return digits + r - '0'
	}
	return r
}

func boldGreek(r rune, upright bool) rune {
	alpha := '𝜶'
	if upright {
		alpha = '𝛂'
	}
	switch {
	case 'Α' <= r && r <= 'Ω':
		return alpha - 26 + r - 'Α'
	case r == '∇':
		return alpha - 1
	case 'α' <= r && r <= 'ω':
		return alpha + r - 'α'
	}
	for i, variant := range []rune("∂ϵϑϰϕϱϖ") {
		if r == variant {
			return alpha + 25 + rune(i)
		}
	}
	return r
}

// overhang returns the attribute that makes room for an italic letter to lean
// into. Browsers leave out TeX's italic correction, so f would touch a bracket after it.
func overhang(letter string) string {
	switch letter {
	case "F", "P", "T", "V", "W", "Y":
		return ` class="tex-lean3"`
	case "f", "C", "H", "I", "J", "K", "M", "N", "U", "X", "τ", "ν":
		return ` class="tex-lean2"`
	case "d", "q", "r", "y", "z", "j", "g", "B", "D", "E", "R", "S", "Z", "β", "γ", "δ", "ζ", "π", "σ":
		return ` class="tex-lean1"`
	}
	return ""
}
