package markdown

import (
	"cmp"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/internal/tex"
)

// ReadMaths gives each formula its tree, reports its fault if it has one, and lists the results that it prints.
func (d *Draft) ReadMaths(macros map[string]string) {
	chapter := d.Chapter
	chapter.TeX = tex.NewSheet(macros)
	for _, math := range chapter.Maths {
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

func (d *Draft) resultInMath(math *book.Math, r *tex.Result) *book.ResultRef {
	pos := math.Within(r.Span)
	format, err := numeral.Parse(r.Options)
	if err != nil {
		d.Errorf(pos, "%v", err)
	}
	return &book.ResultRef{Pos: pos, Name: r.Name, Format: format}
}
