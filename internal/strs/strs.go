// Package strs has the few tests of text that many readers share.
package strs

import (
	"regexp"
	"strings"
	"sync"
)

// Pattern returns a regular expression that is compiled on first use, so that it adds nothing to start-up.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// IsLetter reports whether a byte is a letter of ASCII.
func IsLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// IsDigit reports whether a byte is one of 0 to 9.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsBlank reports whether a byte is a space, a tab or a line end.
func IsBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

// Among reports whether a word is in a list of words with spaces between. The empty word is in none.
func Among(word, list string) bool {
	for from := 0; word != ""; from++ {
		found := strings.Index(list[from:], word)
		if found < 0 {
			break
		}
		from += found
		end := from + len(word)
		if (from == 0 || list[from-1] == ' ') && (end == len(list) || list[end] == ' ') {
			return !strings.Contains(word, " ")
		}
	}
	return false
}

// Clip fits a text into a message: it is respelt, and then cut to so many characters and an ellipsis.
// Only the start of a long text is respelt, so the work does not grow with its length.
func Clip(text string, most int, respell func(string) string) string {
	if len(text) > 8*most {
		text = strings.ToValidUTF8(text[:8*most], "")
	}
	runes := []rune(respell(text))
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}
