package mathml

import (
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
)

// FuzzRead reads a chapter whose formulas are parted by $$.
func FuzzRead(f *testing.F) {
	f.Add(`\label{a}\tag{\ref{a}}$$\eqref{a}`, true)
	f.Add(`\def\a#1{#1^2}\label{b}$$\a{\ref{b}}`, true)
	for _, group := range []string{"hard", "everyday", "bad", "inject"} {
		for _, m := range corpus(f, group) {
			f.Add(m.TeX, m.Display)
		}
	}
	f.Fuzz(func(t *testing.T, tex string, display bool) {
		var maths []*book.Math
		for part := range strings.SplitSeq(tex, "$$") {
			maths = append(maths, formulaAt(1, part, display))
		}
		sheet := Read(maths, Options{})
		for _, p := range sheet.Problems() {
			if p.Column < 1 || p.Column > len(tex)+1 {
				t.Errorf("a fault at column %d", p.Column)
			}
		}
		for _, m := range maths {
			spelt, ok := sheet.TeX(m, lettersOnly)
			if html := sheet.HTML(m); ok && checkMarkup(html) != nil {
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

// BenchmarkBook reads and prints 1500 formulas of the kinds that chapters have.
func BenchmarkBook(b *testing.B) {
	source, maths := corpus(b, "source"), []*book.Math(nil)
	for i := range 1500 {
		m := *source[i%len(source)]
		maths = append(maths, &m)
	}
	b.ReportAllocs()
	for b.Loop() {
		sheet := Read(maths, Options{})
		for _, m := range maths {
			sheet.HTML(m)
		}
	}
}
