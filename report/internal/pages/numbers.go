package pages

import (
	"html/template"
	"strings"

	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/verify/result"
)

const digits = "0123456789"

// printed sets a computed value as its format's Text has it. The commas of a long whole
// number come from the style sheet, so that it is still copied as digits.
func printed(format numeral.Format, v result.Value) template.HTML {
	var m markup
	number, lone := format.Lone(v)
	if !lone {
		m.text(format.Text(v))
		return m.html()
	}
	before, after, _ := strings.Cut(number.String(), number.Digits)
	groups := number.Groups()
	m.text(before + groups[0])
	for _, group := range groups[1:] {
		m.add(`<span class="thousands">{}</span>`, group)
	}
	m.text(after)
	return m.html()
}

// keepRanges sets text so that no line breaks at the dash of a short range such as 2–6.
func keepRanges(m *markup, text string) {
	const dash, short = "–", 24
	for {
		at := strings.Index(text, dash)
		if at < 0 {
			m.text(text)
			return
		}
		from, to := len(strings.TrimRight(text[:at], digits)), len(text)-len(strings.TrimLeft(text[at:], digits+dash))
		if from < at && to > at+len(dash) && to-from <= short {
			m.add(`{}<span class="range">{}</span>`, text[:from], text[from:to])
		} else {
			m.text(text[:to])
		}
		text = text[to:]
	}
}
