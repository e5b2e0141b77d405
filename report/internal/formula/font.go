package formula

import (
	"strings"
	"unicode/utf8"

	"github.com/recount/recount/internal/tex"
)

// IsAlphanumeric reports whether a symbol is Latin letters or digits, which every font has a form of.
func IsAlphanumeric(s *tex.Symbol) bool {
	return (s.Kind == tex.Letter || s.Kind == tex.Number) && s.Text[0] < utf8.RuneSelf
}

// IsEmboldened reports whether a symbol is a Greek letter or a mark in a bold font.
func IsEmboldened(s *tex.Symbol) bool {
	bold := s.Font == tex.Bold || s.Font == tex.BoldItalic
	return bold && (s.Kind == tex.Letter || s.Kind == tex.Mark) && s.Spelling != "" && !IsAlphanumeric(s)
}

// Characters returns a symbol's text in the letters that Unicode has for its font: ℝ for \mathbb{R}.
func Characters(s *tex.Symbol) string {
	switch {
	case s.Font == tex.Usual:
		return s.Text
	case IsAlphanumeric(s):
		return strings.Map(func(r rune) rune { return letter(s.Font, r) }, s.Text)
	case IsEmboldened(s):
		return strings.Map(func(r rune) rune { return boldGreek(r, s.Upright) }, s.Text)
	}
	return s.Text
}

func letter(font tex.Font, r rune) rune {
	// Some letters were in Unicode before their alphabets, and stay where they were.
	alphabet := func(capitals, digits rune, early, elsewhere string) rune {
		if i := strings.IndexRune(early, r); i >= 0 {
			return []rune(elsewhere)[i]
		}
		return shift(r, capitals, digits)
	}
	switch font {
	case tex.Italic:
		return alphabet('𝐴', '0', "h", "ℎ")
	case tex.Bold:
		return shift(r, '𝐀', '𝟎')
	case tex.BoldItalic:
		return shift(r, '𝑨', '𝟎')
	case tex.Blackboard:
		return alphabet('𝔸', '𝟘', "CHNPQRZ", "ℂℍℕℙℚℝℤ")
	case tex.Calligraphic:
		return alphabet('𝒜', '0', "BEFHILMRego", "ℬℰℱℋℐℒℳℛℯℊℴ")
	case tex.Fraktur:
		return alphabet('𝔄', '0', "CHIRZ", "ℭℌℑℜℨ")
	case tex.Sans:
		return shift(r, '𝖠', '𝟢')
	case tex.Mono:
		return shift(r, '𝙰', '𝟶')
	}
	return r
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
