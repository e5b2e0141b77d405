package source

import (
	"strings"
	"unicode"
)

// IsWordRune reports whether a letter may stand in a key, an id or an anchor.
func IsWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) || r == '-' || r == '_'
}

// IsWord reports whether s is made of such letters alone, and is not empty.
func IsWord(s string) bool { return s != "" && strings.TrimLeftFunc(s, IsWordRune) == "" }

// IndexUnescaped returns where mark first stands in s without a backslash before it, or -1.
func IndexUnescaped(s, mark string) int {
	for i := 0; i < len(s); i++ {
		if s[i] == mark[0] && strings.HasPrefix(s[i:], mark) {
			return i
		}
		if s[i] == '\\' {
			i++
		}
	}
	return -1
}
