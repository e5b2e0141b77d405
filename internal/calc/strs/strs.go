// Package strs has the two operations on strings that all the readers of arithmetic share.
package strs

import "strings"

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
