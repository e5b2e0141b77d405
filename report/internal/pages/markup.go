package pages

import (
	"bytes"
	"html/template"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// markup builds HTML. Whatever is not a format or a template.HTML goes in as text.
type markup struct{ bytes.Buffer }

// spare keeps large buffers for the next page, as fresh memory costs more than all the writing.
var spare = sync.Pool{New: func() any { return new(markup) }}

// borrow returns an empty markup. After its release, nothing may hold its Bytes.
func borrow() *markup { return spare.Get().(*markup) }

func (m *markup) release() {
	m.Reset()
	spare.Put(m)
}

// add writes format with each {} replaced by the next argument: an int, or a string of any type.
// It is safe in element content and in double-quoted attributes.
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
		case int:
			m.WriteString(strconv.Itoa(arg))
		default:
			m.text(reflect.ValueOf(arg).String()) // package fmt would move every argument to the heap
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
		case '>' < r && r < utf8.RuneSelf:
			continue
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

// joinPresent joins the parts that are not empty.
func joinPresent(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

func titleAttribute(title string) template.HTML {
	var m markup
	if title != "" {
		m.add(` title="{}"`, title)
	}
	return m.html()
}
