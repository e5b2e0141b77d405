package pages

import (
	"html/template"
	"strings"
)

const digits = "0123456789"

// spelt sets computed text. A number gets a true minus sign, and a long whole
// number is marked off in thousands by the style sheet, so that it is still copied as digits.
func spelt(text string, number bool) template.HTML {
	const shortest, longest = 5, 24 // digits in a number that is marked off
	var m markup
	if size, negative := strings.CutPrefix(text, "-"); negative && number {
		m.text("−")
		text = size
	}
	if !number || len(text) < shortest || len(text) > longest || strings.Trim(text, digits) != "" {
		m.text(text)
		return m.html()
	}
	lead := (len(text)-1)%3 + 1
	m.text(text[:lead])
	for i := lead; i < len(text); i += 3 {
		m.add(`<span class="thousands">{}</span>`, text[i:i+3])
	}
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
