package pages

import (
	"bytes"
	"fmt"
	"html/template"
	"strconv"
	"strings"
	"unicode/utf8"
)

// markup builds HTML. Whatever is not a format or a template.HTML goes in as text.
type markup struct{ bytes.Buffer }

// add writes format with each {} replaced by the next argument. It is safe in
// element content and in double-quoted attributes.
func (m *markup) add(format string, args ...any) {
	for _, arg := range args {
		before, after, _ := strings.Cut(format, "{}")
		m.WriteString(before)
		format = after
		switch arg := arg.(type) {
		case template.HTML:
			m.WriteString(string(arg))
		case string:
			m.text(arg)
		case template.URL:
			m.text(string(arg))
		case int:
			m.WriteString(strconv.Itoa(arg))
		default:
			m.text(fmt.Sprint(arg))
		}
	}
	m.WriteString(format)
}

// text escapes s. Control characters and bytes that are not UTF-8 become visible signs.
func (m *markup) text(s string) {
	const controlPictures = '\u2400'
	done := 0
	for i, r := range s {
		var sign string
		switch {
		case r == '<':
			sign = "&lt;"
		case r == '>':
			sign = "&gt;"
		case r == '&':
			sign = "&amp;"
		case r == '"':
			sign = "&quot;"
		case r < ' ' && r != '\n' && r != '\t':
			sign = string(controlPictures + r)
		case r == utf8.RuneError && !strings.HasPrefix(s[i:], "\uFFFD"):
			sign = "\uFFFD"
		default:
			continue
		}
		m.WriteString(s[done:i])
		m.WriteString(sign)
		done = i + 1
	}
	m.WriteString(s[done:])
}

func (m *markup) html() template.HTML { return template.HTML(m.String()) }

// when returns s if the condition holds.
func when[S ~string](condition bool, s S) S {
	if condition {
		return s
	}
	return ""
}
