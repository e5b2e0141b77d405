package report

import (
	"fmt"
	"runtime"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/internal/parallel"
	"github.com/recount/recount/report/internal/chart"
	"github.com/recount/recount/report/internal/formula"
	"github.com/recount/recount/report/internal/linear"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// Check returns the problems that only rendering can find: values too long for their
// formulas, figures that cannot be drawn, values that cannot be rounded, and references that lead to none.
func Check(b *book.Book, res *result.Book) []result.Problem {
	chapters := view.Computed(b, res)
	found := make([][]result.Problem, len(chapters))
	parallel.For(len(chapters), runtime.GOMAXPROCS(0), func(i int) {
		c := chapters[i]
		sheet := formula.Fill(c.Maths, c.Value)
		found[i] = slices.Concat(checkFigures(c), checkRounding(c), sheet.Problems())
	})
	return slices.Concat(found...)
}

func checkRounding(c *view.Chapter) (problems []result.Problem) {
	for _, ref := range c.ResultRefs {
		v, computed := c.Value(ref.Name)
		if computed && ref.Format != (numeral.Format{}) && !ref.Format.Fits(v) {
			const message = "%s is for numbers, and result %q holds something else"
			problems = append(problems, ref.Pos.Errorf(message, ref.Format, ref.Name))
		}
	}
	return problems
}

// checkLabels reports the first formula in a figure's words that is shown as it was typed, and the first that lacks a
// value. The former is only a note, since the dollars may be meant as dollars.
func checkLabels(c *view.Chapter, f *view.Figure) []result.Problem {
	pos := book.Pos{File: c.File, Line: f.Block, Column: 1}
	var pieces []linear.Piece
	for _, label := range append([]string{f.Caption}, chart.Labels(f.Figure)...) {
		pieces = append(pieces, c.Formulas().Split(label)...)
	}
	var problems []result.Problem
	faulty := slices.IndexFunc(pieces, func(p linear.Piece) bool { return p.Formula != nil && !p.Sound() })
	if faulty >= 0 {
		const asTyped = `figure %q: %.60s is shown as it was typed: %v; write \$ for a dollar`
		problems = append(problems, pos.Notef(asTyped, f.Name, pieces[faulty].Text, pieces[faulty].Formula.Fault))
	}
	for _, piece := range pieces {
		if !piece.Sound() {
			continue
		}
		for _, ref := range piece.Formula.Results {
			if _, computed := c.Value(ref.Name); !computed && c.Complete() {
				return append(problems, pos.Errorf("figure %q: there is no result named %q", f.Name, ref.Name))
			}
		}
	}
	return problems
}

// maxHints keeps the search for near names from growing with the square of a chapter.
const maxHints = 100

func checkFigures(c *view.Chapter) []result.Problem {
	var problems []result.Problem
	var names []string
	for _, f := range c.Figures {
		names = append(names, f.Name)
		if err := chart.Check(f.Figure); err != nil {
			pos := book.Pos{File: c.File, Line: f.Block, Column: 1}
			problems = append(problems, pos.Errorf("figure %q: %v", f.Name, err))
		} else {
			problems = append(problems, checkLabels(c, f)...)
		}
	}
	if !c.Complete() { // a block that did not run might have made any figure
		return problems
	}
	for _, ref := range c.FigureRefs {
		if c.Figure(ref.Name) == nil {
			message := fmt.Sprintf("no block makes a figure named %q", ref.Name)
			if len(problems) < maxHints {
				message += nearest.Hint(ref.Name, names)
			}
			problems = append(problems, ref.Pos.Problem(result.Error, message))
		}
	}
	return problems
}
