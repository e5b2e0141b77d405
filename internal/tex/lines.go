package tex

import (
	"strconv"
	"strings"
)

// lines reads the body of a table.
func (p *parser) lines(begin token, t *Table, numbered bool) {
	widest := 0
	spent := 0
	for more := true; more; {
		var line Line
		p.lineStart(t, &line)
		if next := p.peek().text; next == `\end` || next == "" {
			if line.Before != nil {
				p.fail(begin, `\intertext needs a line after it`)
			}
			t.Below = line.Above
			break
		}
		if t.Whole && !t.oneNumber {
			line.Equation = p.newEquation(numbered)
		}
		line.Cells = p.cells(t)

		// Short lines are filled out, so each costs as much as the longest.
		widest = max(widest, line.Columns(), len(t.Bars))
		cost := widest * (len(t.Lines) + 1)
		p.spend(begin, cost-spent)
		spent = cost

		more = p.lineEnd(&line)
		t.Lines = append(t.Lines, line)
	}
	// As in MathJax, an array may have more columns than it declares.
	for columns := t.Columns(); t.Bars != nil && len(t.Aligns) < columns; {
		t.Aligns += t.Aligns[len(t.Aligns)-1:]
		t.Bars = append(t.Bars, 0)
	}
}

// cells reads the cells of one line.
func (p *parser) cells(t *Table) []Cell {
	cells := []Cell{p.cell(t, 0)}
	columns := cells[0].Columns()
	for p.peek().text == "&" {
		ampersand := p.next()
		if t.Layout == Gathered {
			p.unexpected(ampersand)
		}
		if columns >= t.most {
			p.fail(ampersand, "this & starts column %d, but %s has only %d", columns+1, t.what(), t.most)
		}
		cell := p.cell(t, columns)
		cells = append(cells, cell)
		columns += cell.Columns()
	}
	// eqnarray gives the relation a column of its own, which align does not.
	if strings.HasPrefix(t.Name, "eqnarray") && len(cells) > 2 {
		for _, cell := range cells[2:] {
			cells[1].Body = append(cells[1].Body, cell.Body...)
		}
		return cells[:2]
	}
	return cells
}

func (t *Table) what() string {
	if t.Name == "" {
		return "a display"
	}
	return t.Name
}

// cell reads a row, or \multicolumn{columns}{alignment}{row}.
func (p *parser) cell(t *Table, column int) Cell {
	if p.peek().text != `\multicolumn` || t.Layout > Cases {
		return Cell{Body: p.cellBody(t, column)}
	}
	command := p.next()
	word := p.word(command)
	columns, err := strconv.Atoi(word)
	if err != nil || columns < 1 || columns > maxColumns {
		p.fail(command, `\multicolumn needs its number of columns, from 1 to %d, not %q`, maxColumns, word)
	}
	aligns, bars := p.columns(command, t.Name)
	wide := &Multicolumn{Columns: columns, Align: aligns[0], Left: bars[0], Right: bars[len(bars)-1]}
	return Cell{Body: p.cellBody(t, column), Wide: wide}
}

// cellBody reads maths, or else text: in a tabular, and for the conditions of cases*.
func (p *parser) cellBody(t *Table, column int) Row {
	if t.Name != "tabular" && (column == 0 || !strings.HasSuffix(t.Name, "cases*")) {
		return p.row()
	}
	first := p.peekSolid()
	var tokens []token
	for next := first; next.text == "$" || next.text == `\)` || !endsRow(next); next = p.peekRaw() {
		tokens = append(tokens, p.rawUnit()...)
	}
	for len(tokens) > 0 && tokens[len(tokens)-1].text == " " {
		tokens = tokens[:len(tokens)-1]
	}
	p.pushGroup(first, tokens)
	return p.textArgument(first, 0, Row{})
}

// lineStart reads the rules or the words that come before a line.
func (p *parser) lineStart(t *Table, line *Line) {
	for {
		next := p.peek().text
		switch {
		case (next == `\hline` || next == `\hdashline`) && t.takesRules():
			p.next()
			line.Above.Full = min(2, line.Above.Full+1)
		case next == `\cline` && t.Layout <= Cases && len(line.Above.Partial) < maxColumns:
			line.Above.Partial = append(line.Above.Partial, p.columnRange(p.next()))
		case (next == `\intertext` || next == `\shortintertext`) && t.Whole && !t.oneNumber:
			line.Before = p.textArgument(p.next(), 0, line.Before)
		default:
			return
		}
	}
}

// takesRules reports whether LaTeX can draw a rule across the table.
func (t *Table) takesRules() bool {
	return t.Layout != SmallMatrix && t.Layout != Stacked && !t.Stepped
}

// columnRange reads the argument of \cline{2-3}.
func (p *parser) columnRange(command token) [2]int {
	word := p.word(command)
	from, to, _ := strings.Cut(strings.ReplaceAll(word, " ", ""), "-")
	first, _ := strconv.Atoi(from)
	last, _ := strconv.Atoi(to)
	if first < 1 || last < first || last > maxColumns {
		p.fail(command, `\cline needs its first and last column, as in \cline{2-3}, not %q`, word)
	}
	return [2]int{first - 1, last - 1}
}

// lineEnd reads \\ with any extra space, and reports whether it was there.
func (p *parser) lineEnd(line *Line) bool {
	if !endsLine(p.peek()) {
		return false
	}
	end := p.next()
	p.accept("*")
	if p.peekRaw().text == "[" {
		option, _ := p.rawOption()
		line.Extra = p.length(end, spell(option))
	}
	return true
}
