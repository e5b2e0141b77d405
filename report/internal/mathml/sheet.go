// Package mathml reads TeX formulas into trees, and prints those as MathML Core
// for pages and as plain, safe TeX for LaTeX.
package mathml

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strconv"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/result"
)

// Options say what a chapter's formulas can refer to.
type Options struct {
	// Macros are those of book.yaml, by name without the backslash.
	Macros map[string]string
	// Result gives the value that \result{name} prints. If it reports none, or
	// is nil, the formula shows the value as missing; that is no Problem here.
	Result func(name string) (result.Value, bool)
	// Prefix goes before every id, and so before "eq:NAME" in links too.
	Prefix string
}

// A Sheet is the formulas of one chapter, read together: equations are
// numbered through it, and a macro defined in one formula serves those after it.
// It is safe for concurrent use.
type Sheet struct {
	options  Options
	formulas map[*book.Math]*formula
	labels   map[string]*equation // by anchor
	problems []result.Problem
}

// Read reads a chapter's formulas, which must be in page order.
func Read(maths []*book.Math, options Options) *Sheet {
	s := &Sheet{options: options, formulas: make(map[*book.Math]*formula, len(maths)), labels: map[string]*equation{}}
	if len(maths) == 0 {
		return s
	}
	p := &parser{options: options, words: standardWords(), macros: map[string]*macro{}}
	count := 0
	for _, m := range maths {
		f := p.parse(m.TeX, m.Display)
		s.formulas[m] = f
		count = s.number(f, count)
	}
	for _, m := range maths {
		f := s.formulas[m]
		if s.resolve(f); f.fault != nil {
			s.problems = append(s.problems, m.At(f.fault.at).Problem(result.Error, f.fault.message))
		}
	}
	return s
}

// number numbers a formula's equations from count on, and returns the new count.
// The labels of a faulty formula stand, so that references to it add no faults.
func (s *Sheet) number(f *formula, count int) int {
	for _, e := range f.equations {
		if e.tag == nil && (e.label != "" || e.automatic && !e.suppressed) {
			count++
			e.tag = row{{node: text{text: strconv.Itoa(count)}}}
		}
		switch {
		case e.label == "":
		case s.labels[anchor(e.label)] == nil:
			s.labels[anchor(e.label)] = e
		case f.fault == nil:
			f.fault = &fault{e.labelled.at, fmt.Sprintf("another equation of this chapter has the label %q", e.label)}
		}
	}
	return count
}

// resolve faults a formula that refers to no equation.
func (s *Sheet) resolve(f *formula) {
	for _, r := range f.references {
		if f.fault != nil || s.labels[anchor(r.label)] != nil {
			continue
		}
		var labels []string
		if len(s.problems) < maxHints {
			for _, e := range s.labels {
				labels = append(labels, e.label)
			}
			slices.Sort(labels)
		}
		hint := cmp.Or(nearest.Hint(r.label, labels), "; for one in another chapter, write a link: [text](other.md#"+anchor(r.label)+")")
		f.fault = &fault{r.command.at, fmt.Sprintf("no equation of this chapter has the label %q%s", r.label, hint)}
	}
}

// Problems lists the formulas that could not be read, each at its first fault.
func (s *Sheet) Problems() []result.Problem { return s.problems }

// formula returns a formula of the sheet, or reads any other on its own.
func (s *Sheet) formula(m *book.Math) (*Sheet, *formula) {
	if s.formulas[m] == nil {
		s = Read([]*book.Math{m}, s.options)
	}
	return s, s.formulas[m]
}

// Results lists the names of the results that a formula prints.
func (s *Sheet) Results(m *book.Math) []string {
	_, f := s.formula(m)
	return f.results
}

// HTML returns a formula as safe HTML that needs CSS: a div for a display, and
// phrasing content otherwise. A faulty formula is shown as its TeX, marked as
// an error. One that only defines macros gives nothing.
func (s *Sheet) HTML(m *book.Math) string { return s.html(m, false) }

// Quote is HTML without ids or links, for showing a formula a second time.
func (s *Sheet) Quote(m *book.Math) string { return s.html(m, true) }

func (s *Sheet) html(m *book.Math, quoting bool) string {
	s, f := s.formula(m)
	if f.fault != nil {
		shown := `<code class="math-error" title="` + html.EscapeString(f.fault.message) + `">` + html.EscapeString(m.TeX) + "</code>"
		if m.Display {
			return `<div class="math-display">` + shown + "</div>"
		}
		return shown
	}
	pair := writers.Get().(*[2]writer)
	defer writers.Put(pair)
	w := pair[0].reset(s, quoting)
	w.line = &pair[1]
	f.html(w)
	return string(w.out)
}

// TeX returns a formula for LaTeX, with its delimiters, or false if it is faulty.
// It is printed from the tree, macros expanded, and needs amsmath, amssymb,
// graphicx and TeXDefinitions. Words in it go through escape.
func (s *Sheet) TeX(m *book.Math, escape func(string) string) (string, bool) {
	return s.tex(m, texWriter{escape: escape})
}

// InlineTeX is TeX for where no display can stand, such as a heading or a table's cell.
func (s *Sheet) InlineTeX(m *book.Math, escape func(string) string) (string, bool) {
	return s.tex(m, texWriter{escape: escape, inline: true})
}

func (s *Sheet) tex(m *book.Math, w texWriter) (string, bool) {
	s, f := s.formula(m)
	if f.fault != nil {
		return "", false
	}
	w.sheet = s
	f.tex(&w)
	return string(w.out), true
}
