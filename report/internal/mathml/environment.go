package mathml

import (
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/nearest"
)

const (
	// displayEnvironments make up a whole display. Each has a starred form without numbers.
	displayEnvironments = "equation align alignat flalign eqnarray gather multline"
	innerEnvironments   = "aligned alignedat split gathered array darray subarray cases dcases rcases drcases smallmatrix " +
		"matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix matrix* pmatrix* bmatrix* Bmatrix* vmatrix* Vmatrix* CD"
)

func isDisplayEnvironment(name string) bool {
	return slices.Contains(strings.Fields(displayEnvironments), strings.TrimSuffix(name, "*"))
}

// wholeFormula reads to the end of the input. A display may be one of the
// displayEnvironments, or lines separated by \\.
func (p *parser) wholeFormula() {
	f := p.formula
	for p.peek().isWord() && isDefinition(p.peek().text) {
		p.atom(p.next(), false)
	}
	if !f.display {
		f.body = p.row()
	} else if !p.displayEnvironment() {
		p.lines(token{}, &table{layout: gathered, whole: true}, false)
	}
	if t := p.next(); endsRow(t) && t.text != "" {
		p.unexpected(t)
	} else if t.text != "" {
		p.fail(t, `nothing may follow the \end of an environment that is a whole display`)
	}
}

func isDefinition(name string) bool {
	return strings.HasSuffix(name, "command") || name == `\def` || name == `\gdef` || name == `\DeclareMathOperator`
}

// displayEnvironment reads one of the displayEnvironments if it comes next.
func (p *parser) displayEnvironment() bool {
	if p.peek().text != `\begin` {
		return false
	}
	begin := p.next()
	tokens := p.rawArgument(begin)
	name := spell(tokens)
	if !isDisplayEnvironment(name) {
		p.pushGroup(begin, tokens)
		p.push(begin)
		return false
	}
	t := p.newTable(begin, name)
	t.whole = true
	p.lines(begin, t, !strings.HasSuffix(name, "*"))
	p.end(begin, name)
	return true
}

// lines reads the table that is a whole display. One plain line needs no table.
func (p *parser) lines(begin token, t *table, numbered bool) {
	if t.oneNumber {
		p.newEquation(numbered)
	}
	p.rows(begin, t, numbered)
	if t.oneNumber && len(t.rows) > 0 {
		t.rows[len(t.rows)-1].equation = p.equation
	}
	switch {
	case len(t.rows) == 1 && len(t.rows[0].cells) == 1:
		p.formula.body, p.formula.equation = t.rows[0].cells[0], t.rows[0].equation
	case len(t.rows) > 0:
		p.formula.lines = t
	}
}

// environment reads an environment that is part of a formula.
func (p *parser) environment(begin token) atom {
	name := p.word(begin)
	if isDisplayEnvironment(name) && !strings.HasSuffix(name, "*") {
		p.fail(begin, "%s must be the whole of a displayed formula; inside one, use aligned or gathered", name)
	}
	p.descend(begin, 2)
	t := p.newTable(begin, name)
	if name == "CD" {
		p.diagram(begin, t)
	} else {
		p.rows(begin, t, false)
	}
	p.end(begin, name)
	if t.left == nil && t.right == nil {
		return atom{node: t}
	}
	return atom{node: fenced{[]*symbol{t.left, t.right}, []row{{{node: t}}}}, class: inner}
}

func (p *parser) end(begin token, name string) {
	switch end := p.next(); end.text {
	case `\end`:
		if other := p.word(end); other != name {
			p.fail(end, `\begin{%s} is ended by \end{%s}`, name, other)
		}
	case "", "}":
		p.fail(begin, `\begin{%s} has no \end{%[1]s}`, name)
	default:
		p.unexpected(end)
	}
}

// newTable reads the arguments of an environment.
func (p *parser) newTable(begin token, name string) *table {
	t := &table{name: name, most: maxColumns}
	switch kind := strings.TrimSuffix(name, "*"); {
	case !isDisplayEnvironment(name) && !slices.Contains(strings.Fields(innerEnvironments), name):
		p.fail(begin, "unknown environment %q%s", name, nearest.Hint(name, strings.Fields(displayEnvironments+" "+innerEnvironments)))
	case kind == "equation" || kind == "multline":
		t.layout, t.oneNumber, t.stepped = gathered, true, kind == "multline"
	case kind == "gather" || kind == "gathered":
		t.layout = gathered
	case kind == "alignat" || kind == "alignedat":
		word := p.word(begin)
		pairs, err := strconv.Atoi(word)
		if err != nil || pairs < 1 || pairs > maxColumns/2 {
			p.fail(begin, "%s needs its number of column pairs, from 1 to %d, not %q", name, maxColumns/2, word)
		}
		t.layout, t.most = alignedTight, 2*pairs
	case kind == "eqnarray":
		t.layout, t.most = aligned, 3
	case strings.Contains(kind, "align") || kind == "split":
		t.layout = aligned
	case strings.HasSuffix(kind, "array"):
		p.position()
		p.columns(begin, t)
		t.layout, t.display = array, kind == "darray"
		if kind == "subarray" {
			t.layout, t.most = stacked, 1
		}
	case strings.HasSuffix(kind, "cases"):
		t.layout, t.aligns, t.most, t.display = cases, "l", 2, kind[0] == 'd'
		if t.left = bracket("{", `\{`); strings.Contains(kind, "r") {
			t.left, t.right = nil, bracket("}", `\}`)
		}
	case kind == "smallmatrix":
		t.layout = small
	case kind == "CD":
		t.display = true
	default:
		p.matrix(begin, t)
	}
	if name == "aligned" || name == "gathered" {
		p.position()
	}
	return t
}

// position skips [t], [c] or [b]: pages centre every table on the axis.
func (p *parser) position() {
	if n := len(p.input); n >= 3 && p.input[n-1].text == "[" && strings.Contains("tcb", p.input[n-2].text) && p.input[n-3].text == "]" {
		p.rawOption()
	}
}

func (p *parser) matrix(begin token, t *table) {
	if i := strings.IndexByte("pbBvV", t.name[0]); i >= 0 {
		sides := [...][2]string{{"(", ")"}, {"[", "]"}, {`\{`, `\}`}, {"|", "|"}, {`\|`, `\|`}}[i]
		t.left, t.right = p.words.symbols[sides[0]], p.words.symbols[sides[1]]
	}
	if !strings.HasSuffix(t.name, "*") {
		return
	}
	if option, given := p.rawOption(); given {
		if t.aligns = spell(option); t.aligns != "l" && t.aligns != "c" && t.aligns != "r" {
			p.fail(begin, "the columns of %s are l, c or r, not %q", t.name, t.aligns)
		}
	}
}

// columns reads an array's column letters and rules, such as c|*{3}{r}.
func (p *parser) columns(begin token, t *table) {
	p.pushGroup(begin, p.rawArgument(begin))
	p.nextRaw()
	t.bars = []int{0}
	for c := p.nextRaw(); c.text != "}"; c = p.nextRaw() {
		switch c.text {
		case " ":
		case "l", "c", "r":
			t.aligns, t.bars = t.aligns+c.text, append(t.bars, 0)
		case "|", ":":
			t.bars[len(t.aligns)] = min(2, t.bars[len(t.aligns)]+1)
		case "@":
			if between := p.rawArgument(c); len(between) > 0 {
				if _, isSpace := namedSpace(spell(between)); !isSpace {
					p.fail(c, "@{…} may hold only a space; give anything else a column of its own")
				}
			}
		case "*":
			count, _ := strconv.Atoi(p.word(c))
			repeated := p.rawArgument(c)
			for range min(count, maxColumns+1) {
				p.spend(begin, 1+len(repeated))
				p.push(repeated...)
			}
		default:
			p.fail(c, "the columns of an array are l, c, r and |, not %q", c.text)
		}
		if len(t.aligns) > maxColumns {
			p.fail(c, "an array has at most %d columns", maxColumns)
		}
	}
	if t.most = len(t.aligns); t.most == 0 {
		p.fail(begin, `%s needs its columns, as in \begin{%[1]s}{lc}`, t.name)
	}
}

// rows reads the body of a table.
func (p *parser) rows(begin token, t *table, numbered bool) {
	for widest, spent := 0, 0; ; {
		var r tableRow
		p.rowStart(t, &r)
		if next := p.peek().text; next == `\end` || next == "" {
			t.lastRules = r.rules
			if r.before != nil {
				p.fail(begin, `\intertext needs a line after it`)
			}
			return
		}
		if t.whole && !t.oneNumber {
			r.equation = p.newEquation(numbered)
		}
		r.cells = []row{p.row()}
		for p.peek().text == "&" {
			switch ampersand := p.next(); {
			case t.layout == gathered:
				p.unexpected(ampersand)
			case len(r.cells) == t.most:
				p.fail(ampersand, "this & starts column %d, but %s has only %d", t.most+1, t.name, t.most)
			}
			r.cells = append(r.cells, p.row())
		}
		if strings.HasPrefix(t.name, "eqnarray") && len(r.cells) == 3 {
			r.cells = []row{r.cells[0], append(r.cells[1], r.cells[2]...)}
		}
		// Short rows are filled out, so each costs as much as the longest.
		widest = max(widest, len(r.cells), len(t.bars))
		p.spend(begin, widest*(len(t.rows)+1)-spent)
		spent = widest * (len(t.rows) + 1)
		more := p.rowEnd(&r)
		if t.rows = append(t.rows, r); !more {
			return
		}
	}
}

// rowStart reads the rules or the words that come before a row.
func (p *parser) rowStart(t *table, r *tableRow) {
	for {
		switch next := p.peek().text; {
		case (next == `\hline` || next == `\hdashline`) && t.layout <= cases:
			p.next()
			r.rules = min(2, r.rules+1)
		case (next == `\intertext` || next == `\shortintertext`) && t.whole && !t.oneNumber:
			r.before = p.textArgument(p.next(), 0, r.before)
		default:
			return
		}
	}
}

// rowEnd reads \\ with any extra space, and reports whether it was there.
func (p *parser) rowEnd(r *tableRow) bool {
	end := p.peek()
	if end.text != `\\` && end.text != `\cr` && end.text != `\newline` {
		return false
	}
	p.next()
	p.accept("*")
	if p.peekRaw().text == "[" {
		option, _ := p.rawOption()
		r.extra = p.length(end, spell(option))
	}
	return true
}
