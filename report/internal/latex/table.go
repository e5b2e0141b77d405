package latex

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/chart"
	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// A grid is a table ready to print.
type grid struct {
	columns []column
	header  []spelt
	rows    [][]spelt
	small   bool
}

// A column's widths are estimates, in characters.
type column struct {
	align         book.Align
	widest, least int     // its longest cell, and its longest word
	share         float64 // of the line, if its cells wrap; otherwise 0
}

const (
	lineWidth = 84 // characters of a table's type that fit on a line
	gutter    = 3  // between columns
	longWord  = 24 // past which a word breaks
)

func (c *column) measure(text string) {
	c.widest = max(c.widest, utf8.RuneCountInString(text))
	for word := range strings.FieldsSeq(text) {
		c.least = max(c.least, min(utf8.RuneCountInString(word)+1, longWord))
	}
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
			text.WriteString(n.TeX)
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
			if text.WriteString(c.shown(n.Content) + n.Value + "__"); claim.Mark() != view.Word(result.Confirmed) {
				text.WriteString(claim.Mark() + " " + claim.Correction())
			}
		case *book.ResultRef:
			r, _ := c.Result(n.Name)
			printed, _ := view.Printed(n, r.Value)
			text.WriteString(printed + "_")
		case *book.Image, *book.Break:
			text.WriteString(strings.Repeat("____ ", lineWidth/5)) // needs a cell that wraps
		default:
			text.WriteString("Figure_1")
		}
	}
	return text.String()
}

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
		g.rows = append(g.rows, row)
	}
	g.header, g.rows, c.passageOf = g.rows[0], g.rows[1:], nil
	if c.fitted(g); c.ticked {
		c.out.line(`\recountcaption{}{@}`, verdict(result.Confirmed, "marks a confirmed claim"))
	}
	c.caption(c.Called(written), t.Caption)
}

// labelledCells quotes a cell, after the first of its row, each with its heading.
func labelledCells(header, row []book.Cell, at int) (quoted []book.Inline) {
	for _, i := range slices.Compact([]int{0, at}) {
		label := &book.Styled{Style: book.Emphasis, Content: header[i].Content}
		quoted = slices.Concat(quoted, []book.Inline{label, &book.Text{Text: ": "}}, row[i].Content, []book.Inline{&book.Text{Text: ". "}})
	}
	return quoted
}

// dataTable prints computed data, and says so if there is too much of it for paper.
func (d *document) dataTable(data chart.Sheet) {
	const mostCells = 20000
	g := grid{columns: make([]column, len(data.Header))}
	shown := min(len(data.Rows), mostCells/max(len(data.Header), 1))
	for _, cells := range slices.Concat([][]chart.Cell{data.Header}, data.Rows[:shown]) {
		row := make([]spelt, len(cells))
		for i, cell := range cells {
			text := view.Clip(cell.Text, view.Longest)
			if cell.Number {
				g.columns[i].align, text = book.Right, strings.Replace(text, "-", "−", 1)
			}
			g.columns[i].measure(text)
			row[i] = spelt(escape.Text(text))
		}
		g.rows = append(g.rows, row)
	}
	g.header, g.rows = g.rows[0], g.rows[1:]
	if d.fitted(g); shown < len(data.Rows) {
		d.out.line(`\recountcaption{}{The first @ of @ rows; results.json has them all.}`, shown, len(data.Rows))
	}
}

// fitted prints a measured grid. One too wide even when its cells wrap is cut into
// runs of columns, each headed by the first.
func (d *document) fitted(g grid) {
	for from := 1; ; {
		picked, width := []int{0}, g.columns[0].least+gutter
		for ; from < len(g.columns) && (len(picked) == 1 || width+g.columns[from].least+gutter <= lineWidth); from++ {
			picked, width = append(picked, from), width+g.columns[from].least+gutter
		}
		part := grid{columns: pick(g.columns, picked), header: pick(g.header, picked)}
		for _, row := range g.rows {
			part.rows = append(part.rows, pick(row, picked))
		}
		share(part.columns)
		if d.grid(part); from >= len(g.columns) {
			return
		}
	}
}

func pick[T any](all []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = all[index]
	}
	return picked
}

// share divides the line among columns that do not fit as they are: each gets
// its longest word, and the rest goes by how much more they could use.
func share(columns []column) {
	least, wanted := 0, 0
	more := func(c column) int { return max(0, min(c.widest, lineWidth)-c.least) }
	for _, c := range columns {
		least, wanted = least+c.least+gutter, wanted+more(c)
	}
	if least+wanted <= lineWidth {
		return
	}
	for i, c := range columns {
		extra := float64(max(0, lineWidth-least)) * float64(more(c)) / float64(max(wanted, 1))
		columns[i].share = (float64(c.least+gutter) + extra) / float64(max(least, lineWidth))
	}
}

// grid prints a table as TeX's own alignment, which breaks across pages and
// needs no package. A long one is several, to spare TeX's memory.
func (d *document) grid(g grid) {
	const mostRows, fewRows = 250, 14 // a few rows of one line each stay on one page
	var template []string
	for _, c := range g.columns {
		align := "l"
		if c.align != "" {
			align = string(c.align[:1])
		}
		if c.share > 0 {
			template = append(template, fmt.Sprintf(`\recountwrapped{%s}{%.3f}{#}`, align, c.share-0.0005))
		} else {
			template = append(template, `\recountcell{`+align+`}{#}`)
		}
	}
	row := func(face spelt, cells []spelt) {
		for i, cell := range cells {
			d.out.add(`@{@@}`, spelt("&"[:min(i, 1)]), face, cell)
		}
		d.out.line(`\cr`)
	}
	size := spelt(`\small`)
	if g.small {
		size = `\footnotesize`
	}
	for from := 0; from == 0 || from < len(g.rows); from += mostRows {
		d.out.line(`\recounttable@\halign to\hsize{\tabskip0pt@\tabskip0pt plus1fil\cr`, size, spelt(strings.Join(template, "&")))
		d.out.line(`\recounttoprule{@}`, len(g.columns))
		row(`\recounthead{}`, g.header)
		d.out.line(`\recountmidrule{@}`, len(g.columns))
		rows := g.rows[from:min(from+mostRows, len(g.rows))]
		for i, cells := range rows {
			if i > 0 && (len(rows) <= fewRows && g.columns[0].share == 0 || i == 1 || i == len(rows)-1) {
				d.out.add(`\noalign{\nobreak}`)
			}
			row("", cells)
		}
		d.out.line(`\recountbottomrule{@}}\recounttableend`, len(g.columns))
	}
}
