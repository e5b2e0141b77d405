package view

import (
	"testing"

	"github.com/recount/recount/internal/book"
)

func TestCurl(t *testing.T) {
	for text, want := range map[string]string{
		`"He said 'no'," d'Alembert's ("twice")`: `“He said ‘no’,” d’Alembert’s (“twice”)`,
		"the '90s, and\n'10' \xff":               "the ’90s, and\n‘10’ \ufffd",
	} {
		if got := Curl(text); got != want {
			t.Errorf("Curl(%q) = %q, want %q", text, got, want)
		}
	}
	content := []book.Inline{
		&book.Text{Text: `"`}, &book.Math{}, &book.Text{Text: `'s".`}, &book.Break{}, &book.Text{Text: `"So`},
	}
	if got := CurlAt(content, 0) + CurlAt(content, 2) + CurlAt(content, 4); got != `“’s”.“So` {
		t.Errorf("across inlines: %s", got)
	}
}

func TestLabelAfter(t *testing.T) {
	f := &Figure{Label: "Figure 2"}
	for before, want := range map[string]string{
		"See Figure ": "2", "(fig.\u00a0": "2", "in figure\n": "2",
		"": "Figure 2", "See ": "Figure 2", "Table ": "Figure 2",
		"a round figure. ": "Figure 2", "configure ": "Figure 2",
	} {
		if got := f.LabelAfter(before); got != want {
			t.Errorf("after %q: %q, want %q", before, got, want)
		}
	}
}
