package mathml

import (
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/internal/tex/texcorpus"
	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/latexmath"
)

// FuzzRead reads a chapter whose formulas are parted by $$, and prints it both ways.
func FuzzRead(f *testing.F) {
	f.Add(`\label{a}\tag{\ref{a}}$$\eqref{a}`, true)
	f.Add(`\def\a#1{#1^2}\label{b}$$\a{\ref{b}}`, true)
	for _, m := range slices.Concat(texcorpus.Valid(), texcorpus.Bad(), texcorpus.Hostile()) {
		f.Add(m.TeX, m.Display)
	}
	f.Fuzz(func(t *testing.T, source string, display bool) {
		var formulas []texcorpus.Formula
		for part := range strings.SplitSeq(source, "$$") {
			formulas = append(formulas, texcorpus.Formula{TeX: part, Display: display})
		}
		maths := read(formulas...)
		for _, m := range maths {
			checkSpans(t, m.Tree, len(m.TeX))
			spelt, ok := latexmath.New(nil, nil, "", escape.Text).TeX(m)
			html := New(nil, nil, "").HTML(m)
			if ok && checkMarkup(html) != nil {
				t.Errorf("%v in %s", checkMarkup(html), html)
			}
			bare := strings.NewReplacer(`\\`, "", `\{`, "", `\}`, "").Replace(spelt)
			if strings.Count(bare, "{") != strings.Count(bare, "}") || strings.Contains(bare, "^^") ||
				strings.ContainsFunc(bare, func(r rune) bool { return r > '~' }) {
				t.Errorf("unsafe TeX: %s", spelt)
			}
		}
	})
}

func checkSpans(t *testing.T, f *tex.Formula, length int) {
	check := func(at tex.Span) {
		if at.Start < 0 || at.End < at.Start || at.End > length {
			t.Errorf("the span %v lies outside %d bytes", at, length)
		}
	}
	if f.Fault != nil {
		check(f.Fault.Span)
	}
	tex.Walk(f.Body, func(node tex.Node) bool {
		check(node.Pos())
		return true
	})
}

// BenchmarkBook reads and prints 1500 formulas of the kinds that chapters have.
func BenchmarkBook(b *testing.B) {
	formulas := slices.Repeat(texcorpus.Source(), 10)[:1500]
	b.ReportAllocs()
	for b.Loop() {
		maths := read(formulas...)
		sheet := New(maths, nil, "")
		for _, m := range maths {
			sheet.HTML(m)
		}
	}
}
