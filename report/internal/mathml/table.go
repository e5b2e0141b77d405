package mathml

import (
	"strconv"
	"strings"
)

// A layout is a way of spacing a table. Those up to cases may have rules.
type layout uint8

const (
	matrix layout = iota
	array
	cases
	small   // smallmatrix
	stacked // \substack
	gathered
	aligned
	alignedTight // alignat: nothing between the pairs of columns
)

// A table is the body of an environment.
type table struct {
	name        string
	layout      layout
	aligns      string // l, c or r for each column, repeated as needed; centred if empty
	bars        []int  // of an array: the rules before each column, and after the last
	most        int    // columns
	left, right *symbol
	display     bool // cells are in display style, though the layout's are not
	whole       bool // it is a whole display, so its rows can have numbers
	oneNumber   bool // all its rows are one equation
	stepped     bool // multline: the first row to the left and the last to the right
	rows        []tableRow
	lastRules   int
}

type tableRow struct {
	cells    []row
	rules    int     // above it
	extra    float64 // ems of space below it
	before   row     // \intertext
	equation *equation
}

func (t *table) style() style {
	switch {
	case t.layout >= gathered || t.display:
		return displayStyle
	case t.layout >= small:
		return scriptStyle
	}
	return textStyle
}

func (t *table) columns() int {
	n := max(1, len(t.bars)-1)
	for _, r := range t.rows {
		n = max(n, len(r.cells))
	}
	return n
}

func (t *table) align(row, column int) byte {
	switch {
	case t.layout >= aligned:
		return "rl"[column%2]
	case t.stepped && row == 0:
		return 'l'
	case t.stepped && row == len(t.rows)-1:
		return 'r'
	case t.aligns == "":
		return 'c'
	}
	return t.aligns[column%len(t.aligns)]
}

// spread reports whether the table needs the whole line: for numbers at the margin, or words between its rows.
func (t *table) spread() bool {
	for _, r := range t.rows {
		if r.before != nil || r.equation != nil && r.equation.tag != nil {
			return true
		}
	}
	return false
}

func (t *table) mathML(w *writer) {
	class := [...]string{"matrix", "array", "cases", "small", "stacked", "gathered", "aligned", "aligned tex-tight"}[t.layout]
	spread, columns, s := t.spread(), t.columns(), t.style()
	if spread {
		class += " tex-spread"
	}
	if t.stepped {
		class += " tex-stepped"
	}
	w.write(`<mtable class="tex-`, class, `" displaystyle="`, strconv.FormatBool(s == displayStyle), `" scriptlevel="`, strconv.Itoa(int(s/scriptStyle)), `">`)
	outer, start, widest := w.style, w.width, 0
	w.style = s
	for i, r := range t.rows {
		if r.before != nil {
			w.write(`<mtr><mtd class="tex-between" columnalign="left" columnspan="`, strconv.Itoa(columns+2), `">`)
			w.in(textStyle, r.before)
			w.write("</mtd></mtr>")
		}
		w.width = 0
		t.rowMathML(w, i, columns, spread)
		widest = max(widest, w.width+columns)
	}
	w.style, w.width = outer, start+widest
	w.write("</mtable>")
}

func (t *table) rowMathML(w *writer, i, columns int, spread bool) {
	r := t.rows[i]
	if w.write("<mtr"); spread && r.equation != nil {
		w.write(r.equation.id(w))
	}
	if w.write(">"); spread {
		w.write(`<mtd class="tex-margin"></mtd>`)
	}
	// Rules must run on past the end of a short row, and a number must reach the margin.
	if !spread && t.bars == nil && r.rules == 0 && t.lastRules == 0 {
		columns = len(r.cells)
	}
	for j := range columns {
		t.cellStart(w, i, j)
		if j < len(r.cells) {
			cell := r.cells[j]
			if t.layout >= aligned && j%2 == 1 {
				// The empty group gives a leading sign its space, as in LaTeX.
				cell = append(row{{node: row{}}}, cell...)
			}
			cell.mathML(w)
		}
		w.write("</mtd>")
	}
	if spread {
		w.write(`<mtd class="tex-margin" columnalign="right">`)
		if e := r.equation; e != nil && e.tag != nil {
			w.write(`<mtext class="tex-number"><span>`)
			w.prose(e.shown(!e.bare))
			w.write("</span></mtext>")
		}
		w.write("</mtd>")
	}
	w.write("</mtr>")
}

func (t *table) cellStart(w *writer, i, j int) {
	w.write("<mtd")
	switch t.align(i, j) {
	case 'l':
		w.write(` columnalign="left"`)
	case 'r':
		w.write(` columnalign="right"`)
	}
	css := ""
	border := func(side string, rules int) {
		if rules > 0 {
			css += "border-" + side + [...]string{1: ":1px solid;", 2: ":3px double;"}[rules]
		}
	}
	border("top", t.rows[i].rules)
	if i == len(t.rows)-1 {
		border("bottom", t.lastRules)
	}
	if t.bars != nil {
		if border("right", t.bars[j+1]); j == 0 {
			border("left", t.bars[0])
		}
	}
	if extra := t.rows[i].extra; extra > 0 {
		css += "padding-bottom:" + ems(extra+0.2)
	}
	if css != "" {
		w.write(` style="`, css, `"`)
	}
	w.write(">")
}

// texEnvironment returns the environment of LaTeX or amsmath that sets the table, and its arguments.
func (t *table) texEnvironment(inline bool) (name, arguments string) {
	pairs := "{" + strconv.Itoa((t.columns()+1)/2) + "}"
	switch spread := t.spread() && !inline; {
	case t.layout == alignedTight && spread:
		return "alignat*", pairs
	case t.layout == alignedTight:
		return "alignedat", pairs
	case t.layout == aligned && spread:
		return "align*", ""
	case t.layout == aligned:
		return "aligned", ""
	case t.stepped && t.whole && !inline:
		return "multline*", ""
	case t.layout == gathered && spread:
		return "gather*", ""
	case t.layout == gathered:
		return "gathered", ""
	case t.layout == small:
		return "smallmatrix", ""
	case t.layout == stacked:
		return "subarray", "{" + t.aligns + "}"
	}
	var columns strings.Builder
	for j := range t.columns() {
		if t.bars != nil {
			columns.WriteString(strings.Repeat("|", t.bars[j]))
		}
		columns.WriteByte(t.align(0, j))
	}
	if t.bars == nil {
		return "array", "{@{}" + columns.String() + "@{}}"
	}
	return "array", "{" + columns.String() + strings.Repeat("|", t.bars[len(t.bars)-1]) + "}"
}

func (t *table) tex(w *texWriter) {
	name, arguments := t.texEnvironment(w.inline)
	inner := !strings.HasSuffix(name, "*")
	if inner {
		w.write("{") // hides its & and \\ from a table round it
	}
	w.write(`\begin{` + name + "}" + arguments)
	for i, r := range t.rows {
		w.write(strings.Repeat(`\hline`, r.rules))
		if r.before != nil && w.inline {
			w.command("", r.before)
			w.write(`\\`)
		} else if r.before != nil {
			w.command(`\intertext{$`, r.before)
			w.write("$}")
		}
		for j, cell := range r.cells {
			if j > 0 {
				w.write("&")
			} else {
				w.write(`\relax`) // keeps [ or * from being read as part of what came before
			}
			if t.display {
				w.write(`\displaystyle`)
			}
			cell.texContents(w, false)
		}
		r.equation.tex(w)
		if i < len(t.rows)-1 || t.lastRules > 0 {
			w.write(`\\`)
			if r.extra != 0 {
				w.write("[" + ems(r.extra) + "]")
			}
		}
	}
	w.write(strings.Repeat(`\hline`, t.lastRules), `\end{`+name+"}")
	if inner {
		w.write("}")
	}
}
