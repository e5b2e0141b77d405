package view

import (
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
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

func TestPrinted(t *testing.T) {
	float := func(text string) result.Value { return result.Value{Kind: result.Float, Text: text} }
	for _, test := range []struct {
		value  result.Value
		places int
		want   string
		ok     bool
	}{
		{result.Value{Kind: result.Rational, Text: "2/3"}, 3, "0.667", true},
		{float("2.5"), 0, "3", true},
		{float("-2.5e-07"), 2, "0.00", true},
		{float("NaN"), 2, "NaN", true},
		{result.Value{Kind: result.Estimate, Text: "0.74965", StdErr: "0.00137"}, 3, "0.750 ± 0.001", true},
		{result.Value{Kind: result.List, Items: []result.Value{float("-0.125"), float("1")}}, 2, "-0.13, 1.00", true},
		{result.Value{Kind: result.String, Text: "0.125"}, 1, "0.125", false},
	} {
		before := test.value.String()
		got, ok := Printed(&book.ResultRef{Rounded: true, Places: test.places}, test.value)
		if got != test.want || ok != test.ok || test.value.String() != before {
			t.Errorf("%s to %d places: %q, %v; want %q, %v", before, test.places, got, ok, test.want, test.ok)
		}
	}
}
