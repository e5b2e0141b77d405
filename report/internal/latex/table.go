package latex

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/chart"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

func (c *chapter) table(written *book.Table) {
	t := c.Claimed(written)
	c.place(t.Label)
	g := grid{columns: make([]column, len(t.Align))}
	c.ticked = false
	for _, cells := range slices.Concat([][]book.Cell{t.Header}, t.Rows) {
		row := make([]spelt, len(cells))
		for i, cell := range cells {
			g.columns[i].align = t.Align[i]
			g.columns[i].measure(c.shown(cell.Content))
			c.passageOf = func() []book.Inline { return labelledCells(t.Header, cells, i) }
			row[i] = c.within(setting{boxed: true, inTable: true}, cell.Content)
		}
		g.add(row)
	}
	c.passageOf = nil
	c.fitted(g)
	if c.ticked {
		c.out.line(`\recountcaption{}{@}`, verdict(result.Confirmed, "marks a confirmed claim"))
	}
	c.caption(c.count(c.Called(written), t.Label), t.Caption)
}

// shown approximates what inlines print, for measuring.
func (c *chapter) shown(content []book.Inline) string {
	var text strings.Builder
	for _, node := range content {
		switch n := node.(type) {
		case *book.Text:
			text.WriteString(n.Text)
		case *book.Literal:
			text.WriteString(n.Text)
		case *book.Math:
			text.WriteString(strings.Repeat("_", c.sheet.Width(n.Tree.Body)))
		case *book.Styled:
			text.WriteString(c.shown(n.Content))
		case *book.Link:
			text.WriteString(c.shown(n.Content))
		case *book.Given:
			text.WriteString(c.shown(n.Content))
		case *book.Data:
			text.WriteString(c.shown(n.Content))
		case *book.Claim:
			claim := c.Claim(n)
			text.WriteString(c.shown(n.Content) + n.Value + claim.Tolerance() + "__")
			if claim.Mark() != view.Word(result.Confirmed) {
				text.WriteString(claim.Mark() + " " + claim.Correction())
			}
		case *book.ResultRef:
			r, _ := c.Result(n.Name)
			text.WriteString(n.Format.Text(r.Value) + "_")
		case *book.Image, *book.Break:
			text.WriteString(strings.Repeat("____ ", int(pageLine)/5)) // needs a cell that wraps
		default:
			text.WriteString("Figure_1")
		}
	}
	return text.String()
}

// labelledCells quotes a cell, after the first of its row, each with its heading.
func labelledCells(header, row []book.Cell, at int) (quoted []book.Inline) {
	for _, i := range slices.Compact([]int{0, at}) {
		quoted = append(quoted, &book.Styled{Style: book.Emphasis, Content: header[i].Content}, &book.Text{Text: ": "})
		quoted = append(quoted, row[i].Content...)
		quoted = append(quoted, &book.Text{Text: ". "})
	}
	return quoted
}

// mostCells is how much of a computed table goes on paper.
const mostCells = 20000

// dataTable prints computed data, and says so if there is too much of it for paper.
func (c *chapter) dataTable(data chart.Sheet) {
	g := grid{columns: make([]column, len(data.Header))}
	shown := min(len(data.Rows), mostCells/max(len(data.Header), 1))
	for _, cells := range slices.Concat([][]chart.Cell{data.Header}, data.Rows[:shown]) {
		row := make([]spelt, len(cells))
		for i, cell := range cells {
			text := view.Clip(cell.Shown(), view.Longest)
			if cell.Number {
				g.columns[i].align = book.Right
			}
			g.columns[i].measure(c.Formulas().Text(text))
			row[i] = c.words(text)
		}
		g.add(row)
	}
	c.fitted(g)
	if shown < len(data.Rows) {
		c.out.line(`\recountcaption{}{The first @ of @ rows; results.json has them all.}`, shown, len(data.Rows))
	}
}
