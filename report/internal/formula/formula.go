// Package formula has what the two printers of a TeX tree, mathml and latexmath, must agree on:
// the computed values in a formula, the few nodes that are set as rows of others, and lengths of line.
package formula

import (
	"fmt"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/verify/result"
)

// Values gives the value that \result{name} prints. Where it reports none, the formula shows the value as missing.
type Values func(name string) (result.Value, bool)

// A Sheet is the formulas of one chapter with their values. It is safe for concurrent use.
type Sheet struct {
	values   Values
	faults   map[*book.Math]*tex.Fault
	problems []result.Problem
}

// longestInTag is the most symbols of a value in an equation's tag, which every reference repeats.
const longestInTag = 200

// Fill joins a chapter's formulas to its values, which may be nil for none.
func Fill(maths []*book.Math, values Values) *Sheet {
	s := &Sheet{values: values, faults: map[*book.Math]*tex.Fault{}}
	total := 0
	for _, m := range maths {
		if len(m.Tree.Results) == 0 || m.Tree.Fault != nil {
			continue
		}
		size, fault := s.measure(m.Tree, min(tex.MaxGrowth, tex.MaxChapterGrowth-total))
		total += size
		if fault != nil {
			s.faults[m] = fault
			s.problems = append(s.problems, m.Within(fault.Span).Errorf("%s", fault.Message))
		}
	}
	return s
}

// measure returns how many symbols a formula's values add to it, or a fault if there is no room for them.
func (s *Sheet) measure(f *tex.Formula, room int) (int, *tex.Fault) {
	inBody := map[tex.Node]bool{}
	tex.Walk(f.Body, func(node tex.Node) bool {
		if _, ok := node.(*tex.Result); ok {
			inBody[node] = true
		}
		return true
	})
	total := 0
	for _, r := range f.Results {
		value, _ := s.value(r)
		size := symbols(value)
		total += size
		message := ""
		switch {
		case !inBody[r] && size > longestInTag:
			message = fmt.Sprintf("this result is too long for a tag; the limit is %d symbols", longestInTag)
		case total > tex.MaxGrowth:
			message = fmt.Sprintf("this result is too long for a formula; the limit is %d symbols", tex.MaxGrowth)
		case total > room:
			const form = "this result takes this chapter's formulas past the limit of %d added symbols"
			message = fmt.Sprintf(form, tex.MaxChapterGrowth)
		default:
			continue
		}
		return 0, &tex.Fault{Span: r.Span, Message: message}
	}
	return total, nil
}

// Problems lists the values that are too long for their formulas. Faults of the TeX itself are problems of reading.
func (s *Sheet) Problems() []result.Problem { return s.problems }

// Fault returns what keeps a formula from being printed, or nil.
func (s *Sheet) Fault(m *book.Math) *tex.Fault {
	if m.Tree.Fault != nil {
		return m.Tree.Fault
	}
	return s.faults[m]
}

// Missing returns the words that stand for a result with no value.
func Missing(r *tex.Result) string { return "no value: " + r.Name }

// Number returns an equation's number, in brackets if asked.
func Number(e *tex.Equation, brackets bool) tex.Row {
	if !brackets {
		return e.Tag
	}
	number := append(tex.Row{&tex.Text{Text: "("}}, e.Tag...)
	return append(number, &tex.Text{Text: ")"})
}
