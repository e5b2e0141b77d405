package markdown

import (
	"cmp"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/internal/tex"
)

// ReadMaths gives each formula its tree, reports its fault if it has one, and lists the results that it prints.
func (d *Draft) ReadMaths(macros map[string]string) {
	chapter := d.Chapter
	chapter.TeX = tex.NewSheet(macros)
	for _, math := range chapter.Maths {
		d.dropRepeatedLabel(math)
		math.Tree = chapter.TeX.Add(math.TeX, math.Display, math.Label)
	}
	chapter.TeX.Close()
	for _, math := range chapter.Maths {
		if fault := math.Tree.Fault; fault != nil {
			d.Errorf(math.Within(fault.Span), "%s", fault.Message)
		}
		for _, r := range math.Tree.Results {
			chapter.ResultRefs = append(chapter.ResultRefs, d.resultInMath(math, r))
		}
	}
	slices.SortStableFunc(chapter.ResultRefs, func(a, b *book.ResultRef) int {
		return cmp.Or(a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
}

// dropRepeatedLabel takes from a display the label after it, if an earlier one has that.
// It misleads only where something refers to it.
func (d *Draft) dropRepeatedLabel(math *book.Math) {
	label := math.Label
	if label == "" || d.Chapter.TeX.Equation(label) == nil {
		return
	}
	math.Label = ""
	report := d.Notef
	if len(d.Problems()) >= source.MaxProblems || d.refersTo(label) {
		report = d.Warnf
	}
	report(math.Pos, "another equation of this chapter has the label %q, so this one goes without", label)
}

func (d *Draft) refersTo(label string) bool {
	inProse := func(ref *book.Ref) bool { return tex.Anchor(labelKey(ref.Label)) == tex.Anchor(labelKey(label)) }
	name := strings.TrimPrefix(label, "eq:")
	spellings := []string{"ref{" + name + "}", "ref{eq:" + name + "}", "#" + label + ")", "#eq:" + name + ")"}
	written := func(spelling string) bool { return strings.Contains(d.Text, spelling) }
	return slices.ContainsFunc(d.Refs, inProse) || slices.ContainsFunc(spellings, written)
}

func (d *Draft) resultInMath(math *book.Math, r *tex.Result) *book.ResultRef {
	pos := math.Within(r.Span)
	format, err := numeral.Parse(r.Options)
	if err != nil {
		d.Errorf(pos, "%v", err)
	}
	return &book.ResultRef{Pos: pos, Name: r.Name, Format: format}
}
