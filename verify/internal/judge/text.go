package judge

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/strs"
)

// squeeze makes each run of blanks one space, and drops those at the ends.
func squeeze(s string) string { return strings.Join(strings.Fields(s), " ") }

// fold is equal for strings that differ only in letter case, in the length of
// runs of blanks, or in how Unicode composes their accents.
func fold(s string) string {
	oneCase := func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }
	return strings.Map(oneCase, norm.NFC.String(squeeze(s)))
}

// clip fits text into a message: one line, of bounded length, with no control characters.
func clip(text string) string {
	return strs.Clip(text, 120, func(s string) string { return strings.Map(printable, s) })
}

func printable(r rune) rune {
	switch {
	case r == '\n':
		return '⏎'
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r):
		return unicode.ReplacementChar
	}
	return r
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isDigits(text string) bool { return text != "" && strings.TrimFunc(text, isDigit) == "" }
