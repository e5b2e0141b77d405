package latex

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/chart"
	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/view"
)

// figure prints a plot, diagram or table where it was made. It does not float,
// and keeps the number it has on the page.
func (c *chapter) figure(f *view.Figure) {
	var drawing []byte
	var err error
	if f.Table != nil {
		err = chart.Check(f.Figure)
	} else {
		drawing, err = chart.PDF(f.Figure, c.Formulas())
	}
	switch {
	case err != nil:
		c.err = cmp.Or(c.err, fmt.Errorf("%s:%d:1: figure %q: %w", c.File, f.Block, f.Name, err))
	case f.Table != nil:
		c.out.line(`\recountplace{@}`, c.anchor("figure:"+f.Name))
		c.dataTable(chart.Data(f.Figure))
	default:
		c.out.line(`\recountdrawing{@}{\includegraphics{@}}`, c.anchor("figure:"+f.Name), c.attach("pdf", drawing))
	}
	recorded := spelt("")
	if f.Recorded {
		recorded = recordedMark
	}
	c.out.line(`\recountcaption{@}{@@}`, c.count(f.Label, "figure:"+f.Name), c.words(f.Caption), recorded)
}

// count spells what a figure or table is called, such as "Figure 2", so that a paper can give it its own next number.
func (c *chapter) count(called, anchor string) spelt {
	kind, _, numbered := strings.Cut(called, " ")
	if !numbered {
		return spell("@", called)
	}
	return spell(`\recountcount{@}{@}{@}`, strings.ToLower(kind), c.anchor(anchor), called)
}

// words spells a caption or a computed table's cell, with its formulas set.
func (c *chapter) words(text string) (words spelt) {
	for _, piece := range c.Formulas().Split(text) {
		if !piece.Sound() {
			words += spelt(escape.Narrow(piece.Text))
			continue
		}
		set, _ := c.sheet.Quote(&book.Math{Tree: piece.Formula})
		words += spelt(set)
		if c.Recorded(piece.Formula) {
			words += recordedMark
		}
	}
	return words
}
