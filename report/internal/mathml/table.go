package mathml

import (
	"slices"
	"strconv"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/formula"
)

func (w *writer) Table(t *tex.Table) {
	bracketed := t.Left != nil || t.Right != nil
	if bracketed {
		w.write("<mrow>")
		w.stretched(t.Left, "")
	}
	// A table has the size of its own style wherever it stands, and validators allow no scriptlevel on an mtable.
	resized := w.style >= tex.ScriptStyle || t.Style() >= tex.ScriptStyle
	if resized {
		w.openStyle(t.Style())
	}
	w.grid(t)
	if resized {
		w.write("</mstyle>")
	}
	if bracketed {
		w.stretched(t.Right, "")
		w.write("</mrow>")
	}
}

// A grid is a table with the facts that each of its lines needs.
type grid struct {
	*tex.Table
	columns int
	spread  bool // it has a margin on each side, and any numbers in the right one
}

func (w *writer) grid(t *tex.Table) {
	g := grid{t, t.Columns(), t.Spread()}
	layouts := [...]string{"matrix", "array", "cases", "small", "stacked", "gathered", "aligned", "aligned tex-tight"}
	w.write(`<mtable class="tex-`, layouts[t.Layout])
	if g.spread {
		w.write(" tex-spread")
	}
	if t.Stepped {
		w.write(" tex-stepped")
	}
	w.write(`" displaystyle="`, strconv.FormatBool(t.Style() == tex.DisplayStyle), `">`)
	start := w.width
	widest := 0
	for i, line := range t.Lines {
		if line.Before != nil {
			w.write(`<mtr><mtd class="tex-between" columnalign="left" columnspan="`, strconv.Itoa(g.columns+2), `">`)
			w.in(tex.TextStyle, line.Before)
			w.write("</mtd></mtr>")
		}
		w.width = 0
		w.tableLine(g, i)
		widest = max(widest, w.width+g.columns)
	}
	w.width = start + widest
	w.write("</mtable>")
}

func (w *writer) tableLine(g grid, i int) {
	line := g.Lines[i]
	if g.spread {
		w.write("<mtr", w.id(line.Equation), `><mtd class="tex-margin"></mtd>`)
	} else {
		w.write("<mtr>")
	}
	// Rules must run on past the end of a short line, and a number must reach the margin.
	cells := line.Cells
	if g.spread || g.Bars != nil || line.Above.Any() || g.Below.Any() {
		cells = append(slices.Clip(cells), make([]tex.Cell, g.columns-line.Columns())...)
	}
	column := 0
	for j, cell := range cells {
		w.cellStart(g, i, column, cell)
		if j < len(line.Cells) {
			w.cellBody(g, column, cell.Body)
		}
		w.write("</mtd>")
		column += cell.Columns()
	}
	if g.spread {
		w.write(`<mtd class="tex-margin" columnalign="right">`)
		if e := line.Equation; e != nil && e.Tag != nil {
			w.write(`<mtext class="tex-number"><span>`)
			w.prose(formula.Number(e, !e.Bare))
			w.write("</span></mtext>")
		}
		w.write("</mtd>")
	}
	w.write("</mtr>")
}

func (w *writer) cellBody(g grid, column int, body tex.Row) {
	if g.Layout >= tex.Aligned && column%2 == 1 {
		// The empty group gives a leading sign its space, as in LaTeX.
		body = append(tex.Row{&tex.Group{}}, body...)
	}
	w.in(g.Style(), body)
}

func (w *writer) cellStart(g grid, i, column int, cell tex.Cell) {
	shape := tex.Multicolumn{Align: g.Align(i, column)}
	if cell.Wide != nil {
		shape = *cell.Wide
	} else if g.Bars != nil {
		shape.Right = g.Bars[column+1]
		if column == 0 {
			shape.Left = g.Bars[0]
		}
	}
	w.write("<mtd")
	if shape.Columns > 1 {
		w.write(` columnspan="`, strconv.Itoa(shape.Columns), `"`)
	}
	switch shape.Align {
	case 'l':
		w.write(` columnalign="left"`)
	case 'r':
		w.write(` columnalign="right"`)
	}
	css := border("top", g.Lines[i].Above.Over(column))
	if i == len(g.Lines)-1 {
		css += border("bottom", g.Below.Over(column))
	}
	css += border("right", shape.Right) + border("left", shape.Left)
	if extra := g.Lines[i].Extra; extra > 0 {
		css += "padding-bottom:" + ems(extra+0.2)
	}
	if css != "" {
		w.write(` style="`, css, `"`)
	}
	w.write(">")
}

func border(side string, rules int) string {
	if rules == 0 {
		return ""
	}
	return "border-" + side + [...]string{1: ":1px solid;", 2: ":3px double;"}[rules]
}
