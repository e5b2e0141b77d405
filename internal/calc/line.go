package calc

import (
	"strings"
	"unicode"
)

// The marks of a line. Each but Open, Close, apart and grouper is followed by arguments, between Open and Close.
const (
	Open  = "\x01"
	Close = "\x02"

	fractionMark = "\x03" // above, below
	binomialMark = "\x04" // above, below
	rootMark     = "\x05" // degree, body
	barsMark     = "\x06" // body: \left| and \right|
	casesMark    = "\x07" // one argument, which holds a value and a condition for each line
	opaqueMark   = "\x08" // the name of what has no value here

	nextLine = "\x0e"   // between the lines of a display
	apart    = "\x0f"   // between symbols that no blank parts, and that must not run together
	grouper  = "\u202f" // between groups of digits: a thin space, or {,}
)

// Plain makes a line of plain text: each run of blanks becomes one space, or a thin one between digits if it was thin.
func Plain(text string) string {
	return Tidy(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text))
}

// Tidy evens out the blanks of a line that was joined from pieces, and drops those at its ends.
func Tidy(line string) string {
	var out strings.Builder
	runes := []rune(strings.TrimSpace(line))
	for i, r := range runes {
		thin := r == '\u202f' || r == '\u2009'
		switch {
		case !unicode.IsSpace(r):
			out.WriteRune(r)
		case thin && isDigit(runes[i-1]) && isDigit(runes[i+1]):
			out.WriteString(grouper)
		case !unicode.IsSpace(runes[i-1]):
			out.WriteByte(' ')
		}
	}
	return out.String()
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
