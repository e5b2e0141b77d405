package latex

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
)

// A grid is a table ready to print. TeX cannot choose which cells to wrap, so that is done here, by counting
// characters. How long a line is only TeX knows, so a table that does not fit on every line is printed in
// up to three layouts, of which TeX takes one:
//
//	\ifdim\linewidth<30em  …all cells wrap…  \else\ifdim\linewidth<37em  …some do…  \else  …none…  \fi\fi
type grid struct {
	columns []column
	header  []spelt
	rows    [][]spelt
	small   bool
}

// add adds the header, or after that a row.
func (g *grid) add(row []spelt) {
	if g.header == nil {
		g.header = row
		return
	}
	g.rows = append(g.rows, row)
}

// A column's widths are estimates, in characters.
type column struct {
	align         book.Align
	widest, least int     // its longest cell, and its longest word
	share         float64 // of the line, if its cells wrap; otherwise 0
}

// A lineWidth is how many characters of a table's type fit on a line.
type lineWidth int

const (
	columnLine  lineWidth = 50 // one of two columns
	articleLine lineWidth = 72 // the text of article or llncs
	pageLine    lineWidth = 84 // the export's own
)

const (
	gutter   = 3  // characters between columns
	longWord = 24 // past which a word breaks
)

func (c *column) measure(text string) {
	c.widest = max(c.widest, utf8.RuneCountInString(text))
	for word := range strings.FieldsSeq(text) {
		c.least = max(c.least, min(utf8.RuneCountInString(word)+1, longWord))
	}
}

// byWidth prints what set does for the line that TeX finds.
func (d *document) byWidth(set func(lineWidth)) {
	layout := func(line lineWidth) spelt { return d.capture(func() { set(line) }) }
	chosen := layout(pageLine)
	wider := chosen
	for _, shorter := range []struct {
		line  lineWidth
		below string
	}{{articleLine, "37em"}, {columnLine, "30em"}} {
		other := layout(shorter.line)
		if other != wider {
			chosen = spell("\\ifdim\\linewidth<@\\relax\n@\\else\n@\\fi\n", shorter.below, other, chosen)
		}
		wider = other
	}
	d.out.add("@", chosen)
}

// fitted prints a measured grid.
func (d *document) fitted(g grid) {
	d.byWidth(func(line lineWidth) {
		for _, picked := range runs(g.columns, line) {
			part := grid{columns: pick(g.columns, picked), header: pick(g.header, picked)}
			for _, row := range g.rows {
				part.rows = append(part.rows, pick(row, picked))
			}
			share(part.columns, line)
			d.grid(part)
		}
	})
}

// runs cuts columns that are too wide even when their cells wrap into runs that fit, each headed by the first.
func runs(columns []column, line lineWidth) [][]int {
	all := [][]int{{0}}
	width := columns[0].least + gutter
	for i := 1; i < len(columns); i++ {
		needed := columns[i].least + gutter
		if width+needed > int(line) && len(all[len(all)-1]) > 1 {
			all = append(all, []int{0})
			width = columns[0].least + gutter
		}
		all[len(all)-1] = append(all[len(all)-1], i)
		width += needed
	}
	return all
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
func share(columns []column, line lineWidth) {
	room := int(line)
	more := func(c column) int { return max(0, min(c.widest, room)-c.least) }
	least := 0
	wanted := 0
	for _, c := range columns {
		least += c.least + gutter
		wanted += more(c)
	}
	if least+wanted <= room {
		return
	}
	for i, c := range columns {
		extra := float64(max(0, room-least)) * float64(more(c)) / float64(max(wanted, 1))
		columns[i].share = (float64(c.least+gutter) + extra) / float64(max(least, room))
	}
}

// template returns the column's part of the preamble of \halign.
func (c column) template() string {
	align := "l"
	if c.align != "" {
		align = string(c.align[:1])
	}
	if c.share == 0 {
		return `\recountcell{` + align + `}{#}`
	}
	const rounding = 0.0005 // so that the shares never add up to more than the line
	return fmt.Sprintf(`\recountwrapped{%s}{%.3f}{#}`, align, c.share-rounding)
}

// grid prints a table as TeX's own alignment, which breaks across pages and
// needs no package. A long one is several, to spare TeX's memory.
func (d *document) grid(g grid) {
	const mostRows = 250
	var templates []string
	for _, c := range g.columns {
		templates = append(templates, c.template())
	}
	size := spelt(`\small`)
	if g.small {
		size = `\footnotesize`
	}
	for from := 0; from == 0 || from < len(g.rows); from += mostRows {
		d.out.add(`\recountgrid@\halign to\hsize`, size)
		d.out.line(`{\tabskip0pt@\tabskip0pt plus1fil\cr`, spelt(strings.Join(templates, "&")))
		d.out.line(`\recounttoprule{@}`, len(g.columns))
		if slices.ContainsFunc(g.header, func(cell spelt) bool { return cell != "" }) {
			d.gridRow(`\recounthead{}`, g.header)
			d.out.line(`\recountmidrule{@}`, len(g.columns))
		}
		rows := g.rows[from:min(from+mostRows, len(g.rows))]
		whole := len(rows) <= fewRows && g.columns[0].share == 0 || isShort(rows)
		for i, cells := range rows {
			if i > 0 && (whole || i == 1 || i == len(rows)-1) {
				d.out.add(`\noalign{\nobreak}`)
			}
			d.gridRow("", cells)
		}
		d.out.line(`\recountbottomrule{@}}\recountgridend`, len(g.columns))
	}
}

const fewRows = 14

// isShort reports whether rows that may wrap are few and brief enough to stay on one page.
func isShort(rows [][]spelt) bool {
	const fewBytes = 1500
	size := 0
	for _, row := range rows {
		for _, cell := range row {
			size += len(cell)
		}
	}
	return len(rows) <= fewRows && size <= fewBytes
}

func (d *document) gridRow(face spelt, cells []spelt) {
	for i, cell := range cells {
		if i > 0 {
			d.out.add("&")
		}
		d.out.add(`{@@}`, face, cell)
	}
	d.out.line(`\cr`)
}
