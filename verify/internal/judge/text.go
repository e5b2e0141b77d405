package judge

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// squeeze makes each run of blanks one space, and drops those at the ends.
func squeeze(s string) string { return strings.Join(strings.Fields(s), " ") }

// fold is equal for strings that differ only in letter case, in the length of
// runs of blanks, or in how Unicode composes their accents.
func fold(s string) string {
	oneCase := func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }
	return strings.Map(oneCase, norm.NFC.String(squeeze(s)))
}

// among says whether word is one of a list of words with single spaces between.
func among(word, list string) bool {
	for listed := range strings.SplitSeq(list, " ") {
		if listed == word {
			return true
		}
	}
	return false
}

// clip fits text into a message: one line, of bounded length, with no control characters.
func clip(s string) string {
	const most = 120
	var out []rune
	for _, r := range s {
		switch {
		case len(out) == most:
			return string(out) + "…"
		case r == '\n':
			r = '⏎'
		case unicode.IsSpace(r):
			r = ' '
		case unicode.IsControl(r):
			r = unicode.ReplacementChar
		}
		out = append(out, r)
	}
	return string(out)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isDigits(text string) bool { return text != "" && strings.TrimFunc(text, isDigit) == "" }
