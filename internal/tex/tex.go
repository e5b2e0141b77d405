// Package tex reads TeX formulas into positioned trees. It is the only reader of TeX's
// mathematics in recount: what a page shows and what the judge checks are the same tree.
//
// The tree keeps what was written, with macros expanded, and gives no meaning to it.
// There is no precedence: a Row is a flat list. For example,
//
//	2\sqrt{x}+\frac1{n^2} \pmod 4
//
// is the Row
//
//	Symbol 2
//	Root     Body:  Symbol x
//	Symbol +
//	Fraction Over:  Symbol 1
//	         Under: Scripts{Base: Symbol n, Sup: Symbol 2}
//	Modulus  Body:  Symbol 4
//
// Parse reads one formula on its own. A Sheet reads those of a chapter, which share
// macros and equation numbers. Trees are never changed once read, and may be shared.
package tex

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/nearest"
)

// A Formula is what stands between one pair of dollars.
type Formula struct {
	Display bool
	// Body is nil if the formula has a Fault, and empty if it only defines macros.
	// For a display of several lines or columns it is one *Table, which is Whole.
	Body Row
	// Equation belongs to a display of one line. The lines of a Whole table have their own.
	Equation *Equation
	// Results lists each \result, as far as the formula could be read.
	Results []*Result
	// Fault is the first thing wrong with the formula, or nil.
	Fault *Fault

	equations  []*Equation
	references []*Reference
}

// Lines returns the table that is the whole of a display, or nil.
func (f *Formula) Lines() *Table {
	if len(f.Body) != 1 {
		return nil
	}
	table, ok := f.Body[0].(*Table)
	if !ok || !table.Whole {
		return nil
	}
	return table
}

// A Fault is what stops a formula from being read.
type Fault struct {
	Span
	Message string
}

func (f *Fault) Error() string { return f.Message }

func (f *Formula) fail(at Span, message string) {
	if f.Fault == nil {
		f.Fault = &Fault{at, message}
		f.Body = nil
	}
}

// Parse reads one formula, given without its dollars, with no macros but the standard ones
// and its own. It never returns nil. Equations get no numbers, and references no targets.
// It spends no time on suggesting what an unknown command might have meant.
func Parse(source string, display bool) *Formula {
	p := parser{hints: maxHints}
	return p.parse(source, display)
}

// A Sheet is the formulas of one chapter: equations are numbered through it, and a macro
// that one formula defines serves those after it. Add them in page order, then call Close.
type Sheet struct {
	parser   parser
	formulas []*Formula
	labels   map[string]*Equation // by anchor
	numbered int
}

// NewSheet starts a sheet with a book's macros, by name without the backslash.
func NewSheet(macros map[string]string) *Sheet {
	return &Sheet{parser: parser{bookMacros: macros}, labels: map[string]*Equation{}}
}

// Add reads the next formula. A label that is not empty acts as a \label at the end of a display.
// Close may yet give the formula a Fault.
func (s *Sheet) Add(source string, display bool, label string) *Formula {
	f := s.parser.parse(source, display)
	if label != "" {
		f.labelLast(label, Span{len(source), len(source)})
	}
	// The labels of a faulty formula stand, so that references to it add no faults.
	for _, e := range f.equations {
		s.number(e)
		for _, l := range e.labels {
			if other := s.labels[Anchor(l.name)]; other != nil && other != e {
				f.fail(l.at, fmt.Sprintf("another equation of this chapter has the label %q", l.name))
				continue
			}
			s.labels[Anchor(l.name)] = e
		}
	}
	if len(f.references) > 0 {
		s.formulas = append(s.formulas, f)
	}
	return f
}

func (s *Sheet) number(e *Equation) {
	if e.Tag == nil && (len(e.labels) > 0 || e.automatic && !e.suppressed) {
		s.numbered++
		e.Number = s.numbered
		e.Tag = Row{&Text{Text: strconv.Itoa(s.numbered)}}
	}
}

// Close leads each reference to its equation, and faults a formula that refers to none.
func (s *Sheet) Close() {
	faults := 0
	for _, f := range s.formulas {
		s.resolve(f, faults < maxHints)
		if f.Fault != nil {
			faults++
		}
	}
	s.formulas = nil
}

func (s *Sheet) resolve(f *Formula, suggest bool) {
	for _, r := range f.references {
		r.Target = s.Equation(r.Label)
		if r.Target != nil || f.Fault != nil {
			continue
		}
		hint := ""
		if suggest {
			hint = nearest.Hint(strings.TrimPrefix(r.Label, "eq:"), slices.Collect(s.Labels))
		}
		hint = cmp.Or(hint, "; for one in another chapter, write a link: [text](other.md#"+Anchor(r.Label)+")")
		f.fail(r.Span, fmt.Sprintf("no equation of this chapter has the label %q%s", r.Label, hint))
	}
}

// Equation returns the equation with a label, or nil.
func (s *Sheet) Equation(label string) *Equation { return s.labels[Anchor(label)] }

// Labels yields the labels of the sheet's equations, sorted, as their anchors spell them after "eq:".
func (s *Sheet) Labels(yield func(string) bool) {
	for _, anchor := range slices.Sorted(maps.Keys(s.labels)) {
		if !yield(strings.TrimPrefix(anchor, "eq:")) {
			return
		}
	}
}

// Parse reads a formula that is not on the sheet, such as one in an attribute or a caption,
// with the macros and labels that the sheet has by now. It leaves the sheet as it is, so
// many goroutines may call it at once. On a nil sheet it is the function Parse.
func (s *Sheet) Parse(source string, display bool) *Formula {
	if s == nil {
		return Parse(source, display)
	}
	p := parser{bookMacros: s.parser.bookMacros, inherited: s.parser.macros}
	f := p.parse(source, display)
	s.resolve(f, true)
	return f
}

// Quiet is Parse for a reader that shows no faults: it suggests no names, and leads no reference to its equation.
func (s *Sheet) Quiet(source string, display bool) *Formula {
	p := parser{bookMacros: s.parser.bookMacros, inherited: s.parser.macros, hints: maxHints}
	return p.parse(source, display)
}
