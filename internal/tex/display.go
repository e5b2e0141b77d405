package tex

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/strs"
)

// A display is read as a table whose lines can have numbers. It takes one of three forms:
//
//	\begin{align} a &= b \\ c &= d \end{align}     one of the displayEnvironments
//	a &= b \\ c &= d                               lines, aligned if they hold &
//	a = b                                          one line, which needs no table in the end
//
// Each of the displayEnvironments has a starred form without numbers. One that is only
// part of a formula is read as aligned or gathered would be, as in MathJax.
const displayEnvironments = "equation align alignat flalign eqnarray gather multline"

func isDisplayEnvironment(name string) bool {
	return strs.Among(strings.TrimSuffix(name, "*"), displayEnvironments)
}

// wholeFormula reads to the end of the input.
func (p *parser) wholeFormula() {
	for p.peek().isWord() && strings.Contains(definitions+" ", p.peek().text+" ") {
		p.node(p.next(), false)
	}
	if p.formula.Display {
		p.display()
	} else {
		p.formula.Body = p.row()
	}
	t := p.next()
	if t.text == "" {
		return
	}
	if endsRow(t) {
		p.unexpected(t)
	}
	p.fail(t, `nothing may follow the \end of an environment that is a whole display`)
}

func (p *parser) display() {
	first := p.peek()
	outer := p.begin(first.span())
	table := &Table{Layout: Gathered, most: 1}
	numbered := false
	if name := p.wholeEnvironment(); name != "" {
		table = p.newTable(first, name)
		numbered = !strings.HasSuffix(name, "*")
	} else if p.hasAlignedLines() {
		table = &Table{Layout: Aligned, most: maxColumns}
	}
	table.Whole = true
	if table.oneNumber {
		p.newEquation(numbered)
	}
	p.lines(first, table, numbered)
	if table.Name != "" {
		p.end(first, table.Name)
	}
	p.finish(table, outer)
	if len(table.Lines) == 0 {
		p.formula.Body = Row{}
		return
	}
	last := &table.Lines[len(table.Lines)-1]
	if table.oneNumber {
		last.Equation = p.equation
	}
	if len(table.Lines) == 1 && len(last.Cells) == 1 {
		p.formula.Body = last.Cells[0].Body
		p.formula.Equation = last.Equation
		return
	}
	p.formula.Body = Row{table}
}

// wholeEnvironment takes the \begin{name} of one of the displayEnvironments,
// if that is the whole of the display, and returns the name.
func (p *parser) wholeEnvironment() string {
	if p.peek().text != `\begin` {
		return ""
	}
	begin := p.next()
	tokens := p.rawArgument(begin)
	name := spell(tokens)
	if isDisplayEnvironment(name) && p.runsToTheEnd() {
		return name
	}
	p.pushGroup(begin, tokens)
	p.push(begin)
	return ""
}

// runsToTheEnd reports whether nothing follows the environment that has just begun. If its lines
// have labels or tags, which only a whole display can show, it takes in any punctuation after it.
func (p *parser) runsToTheEnd() bool {
	depth := 1
	labelled := false
	end := 0 // how far ahead its \end is
	for ; end < len(p.input); end++ {
		switch p.ahead(end).text {
		case `\begin`:
			depth++
		case `\end`:
			depth--
		case `\label`, `\tag`:
			labelled = true
		}
		if depth == 0 {
			break
		}
	}
	after := end
	for after < len(p.input) && p.ahead(after).text != "}" {
		after++
	}
	rest := p.input[:max(0, len(p.input)-after-1)]
	trailing := spell(rest)
	if trailing == "" {
		return true
	}
	if !labelled || strings.Trim(trailing, ".,; ") != "" {
		return false
	}
	moved := slices.Clone(rest)
	p.input = slices.Insert(p.input, len(p.input)-end, moved...)[len(rest):]
	return true
}

// hasAlignedLines reports whether the input has both & and \\ outside all groups and environments.
func (p *parser) hasAlignedLines() bool {
	depth := 0
	columns := false
	lines := false
	for _, t := range slices.Backward(p.input) {
		switch t.text {
		case "{", `\begin`:
			depth++
		case "}", `\end`:
			depth--
		case "&":
			columns = columns || depth == 0
		case `\\`:
			lines = lines || depth == 0
		}
	}
	return columns && lines
}
