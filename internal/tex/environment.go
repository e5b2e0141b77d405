package tex

import (
	"strconv"
	"strings"

	"github.com/recount/recount/internal/nearest"
)

const innerEnvironments = `aligned alignedat split gathered array darray subarray cases dcases rcases drcases
	smallmatrix matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix matrix* pmatrix* bmatrix* Bmatrix* vmatrix* Vmatrix* CD
	psmallmatrix bsmallmatrix vsmallmatrix cases* dcases* rcases* multlined displaymath tabular`

// Environments lists the names that may follow \begin, but for the starred forms of those that number equations.
func Environments() []string { return strings.Fields(displayEnvironments + " " + innerEnvironments) }

// environment reads an environment that is part of a formula.
func (p *parser) environment(begin token) Node {
	name := p.word(begin)
	p.descend(begin, 2)
	t := p.newTable(begin, name)
	if name == "CD" {
		p.diagram(begin, t)
	} else {
		p.lines(begin, t, false)
	}
	p.end(begin, name)
	return t
}

func (p *parser) end(begin token, name string) {
	end := p.next()
	switch end.text {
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
func (p *parser) newTable(begin token, name string) *Table {
	t := &Table{Name: name, most: maxColumns}
	switch name {
	case "equation", "equation*", "multline", "multline*", "multlined", "displaymath":
		t.Layout = Gathered
		t.oneNumber = true
		t.Stepped = strings.HasPrefix(name, "multline")
	case "gather", "gather*", "gathered":
		t.Layout = Gathered
	case "align", "align*", "flalign", "flalign*", "aligned", "split", "eqnarray", "eqnarray*":
		t.Layout = Aligned
	case "alignat", "alignat*", "alignedat":
		t.Layout = AlignedTight
		t.most = 2 * p.columnPairs(begin, name)
	case "array", "darray", "tabular":
		t.Layout = Array
		t.Display = name == "darray"
		p.position()
		t.Aligns, t.Bars = p.columns(begin, name)
	case "subarray":
		t.Layout = Stacked
		t.most = 1
		t.Aligns, t.Bars = p.columns(begin, name)
	case "cases", "dcases", "rcases", "drcases", "cases*", "dcases*", "rcases*":
		p.cases(begin, t)
	case "CD":
		t.Display = true
	default:
		p.matrix(begin, t)
	}
	if name == "aligned" || name == "gathered" {
		p.position()
	}
	return t
}

func (p *parser) columnPairs(begin token, name string) int {
	word := p.word(begin)
	pairs, err := strconv.Atoi(word)
	if err != nil || pairs < 1 || pairs > maxColumns/2 {
		p.fail(begin, "%s needs its number of column pairs, from 1 to %d, not %q", name, maxColumns/2, word)
	}
	return pairs
}

// position skips [t], [c] or [b]: pages centre every table on the axis.
func (p *parser) position() {
	if p.ahead(0).text == "[" && strings.Contains("tcb", p.ahead(1).text) && p.ahead(2).text == "]" {
		p.rawOption()
	}
}

func (p *parser) cases(begin token, t *Table) {
	t.Layout = Cases
	t.Aligns = "l"
	t.Display = t.Name[0] == 'd'
	if strings.Contains(t.Name, "r") {
		t.Right = p.named(`\}`, begin)
	} else {
		t.Left = p.named(`\{`, begin)
	}
}

func (p *parser) matrix(begin token, t *Table) {
	kind, starred := strings.CutSuffix(t.Name, "*")
	if strings.HasSuffix(kind, "smallmatrix") {
		t.Layout = SmallMatrix
		kind = strings.Replace(kind, "small", "", 1)
	}
	bracket := func(left, right string) {
		t.Left = p.named(left, begin)
		t.Right = p.named(right, begin)
	}
	switch kind {
	case "matrix":
	case "pmatrix":
		bracket("(", ")")
	case "bmatrix":
		bracket("[", "]")
	case "Bmatrix":
		bracket(`\{`, `\}`)
	case "vmatrix":
		bracket("|", "|")
	case "Vmatrix":
		bracket(`\|`, `\|`)
	default:
		p.fail(begin, "unknown environment %q%s", t.Name, nearest.Hint(t.Name, Environments()))
	}
	if !starred {
		return
	}
	if option, given := p.rawOption(); given {
		t.Aligns = spell(option)
		if t.Aligns != "l" && t.Aligns != "c" && t.Aligns != "r" {
			p.fail(begin, "the columns of %s are l, c or r, not %q", t.Name, t.Aligns)
		}
	}
}

// columns reads an array's column letters and rules, such as c|*{3}{r}.
func (p *parser) columns(begin token, name string) (aligns string, bars []int) {
	p.pushGroup(begin, p.rawArgument(begin))
	p.nextRaw()
	bars = []int{0}
	for c := p.nextRaw(); c.text != "}"; c = p.nextRaw() {
		switch c.text {
		case " ":
		case "l", "c", "r":
			aligns += c.text
			bars = append(bars, 0)
		case "p", "m", "b": // a column of a fixed width; ours fit what they hold
			p.length(c, p.word(c))
			aligns += "l"
			bars = append(bars, 0)
		case "|", ":":
			bars[len(aligns)] = min(2, bars[len(aligns)]+1)
		case "@":
			between := p.word(c)
			if _, isSpace := namedSpace(between); between != "" && !isSpace && !strings.HasPrefix(between, `\hspace`) {
				p.fail(c, "@{…} may hold only a space; give anything else a column of its own")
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
		if len(aligns) > maxColumns {
			p.fail(c, "an array has at most %d columns", maxColumns)
		}
	}
	if aligns == "" {
		p.fail(begin, `%s needs its columns, as in \begin{%[1]s}{lc}`, name)
	}
	return aligns, bars
}
