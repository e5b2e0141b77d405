package mathml

import (
	"maps"
	"slices"
	"strings"

	"github.com/recount/recount/internal/nearest"
)

// The limits, far above real use.
const (
	maxLength        = 20_000    // bytes of a formula
	maxDepth         = 60        // groups, arguments and environments, one inside another
	maxGrowth        = 50_000    // tokens that macros and results add to a formula
	maxChapterGrowth = 2_000_000 // and to a chapter
	maxTag           = 200       // symbols in a tag or label
	maxHints         = 100       // faults in a chapter that get the nearest name, which takes time to find
	maxColumns       = 100
	maxEms           = 100 // of any length
)

// A node is part of a formula. It prints as exactly one MathML element, and as
// TeX spelt by this package: of what an author wrote, only escaped text gets there.
type node interface {
	mathML(w *writer)
	tex(w *texWriter)
}

// An atom is a node with what decides the space round it and the place of its scripts.
type atom struct {
	node   node // nil for a command that shows nothing
	class  class
	limits limits
}

// A parser reads the formulas of one chapter, one after another.
type parser struct {
	options      Options
	words        *vocabulary
	macros       map[string]*macro
	chapterGrown int
	hints        int

	source   string
	input    []token // the next token is last
	formula  *formula
	equation *equation // what \tag and \label apply to; nil inline
	font     font
	depth    int
	grown    int
}

// parse reads one formula. On a fault, what it returns still lists the labels met so far.
func (p *parser) parse(source string, display bool) (f *formula) {
	f = &formula{display: display}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case fault:
			f.fault = &r
		default:
			panic(r)
		}
	}()
	p.source, p.formula, p.equation, p.font, p.depth, p.grown = source, f, nil, "", 0, 0
	if len(source) > maxLength {
		p.fail(token{}, "the formula is %d bytes long; the limit is %d", len(source), maxLength)
	}
	p.input = lex(p.input[:0], source)
	slices.Reverse(p.input)
	p.wholeFormula()
	return f
}

// endsRow reports whether a token closes whatever is being read.
func endsRow(t token) bool {
	switch t.text {
	case "", "}", "&", "$", `\)`, `\\`, `\cr`, `\newline`, `\right`, `\middle`, `\end`:
		return true
	}
	return false
}

// unexpected reports a token that ended a row where another was due.
func (p *parser) unexpected(t token) {
	switch t.text {
	case "}":
		p.fail(t, "this } closes nothing")
	case "&":
		p.fail(t, `& belongs between the columns of an environment such as aligned; write \& for the sign`)
	case "$", `\)`:
		p.fail(t, `%s cannot stand inside a formula; write \$ for a dollar sign`, t.text)
	case `\right`, `\middle`:
		p.fail(t, `%s has no \left in its group`, t.text)
	case `\end`:
		p.fail(t, `\end has no \begin in its group`)
	}
	p.fail(t, "%s ends a line only in an environment, or outside all groups of a display", t.text)
}

// close takes the token that must end what open began.
func (p *parser) close(open token, closer string) {
	switch t := p.next(); t.text {
	case closer:
	case "", `\end`:
		p.fail(open, "this %s is never closed", open.text)
	default:
		p.unexpected(t)
	}
}

// descend goes deeper by some levels, and returns the depth to come back to.
func (p *parser) descend(t token, levels int) int {
	if p.depth += levels; p.depth > maxDepth {
		p.fail(t, "the formula is nested too deeply; the limit is %d levels", maxDepth)
	}
	return p.depth - levels
}

// row reads up to the next token that endsRow. A font switch lasts that long.
func (p *parser) row() row {
	font := p.font
	r := p.atoms()
	if isInfix(p.peek()) {
		infix := p.next()
		r = row{infixFraction(infix, r, p.atoms())}
		if t := p.peek(); isInfix(t) {
			p.fail(t, "%s follows %s in the same group; add braces", t.text, infix.text)
		}
	}
	p.font = font
	return r
}

func (p *parser) atoms() row {
	r := make(row, 0, min(len(p.input), 8>>min(p.depth, 2))) // inner rows are mostly short
	for t := p.peek(); !endsRow(t) && !isInfix(t); t = p.peek() {
		if isScript(t) {
			r = p.attach(r)
			continue
		}
		a := p.atom(p.next(), true)
		if v, ok := a.node.(run); ok && !isScript(p.peek()) {
			r = append(r, v.row...)
		} else if a.node != nil {
			r = append(r, a)
		}
	}
	return r
}

// atom reads what starts with t. If greedy, a digit takes the rest of its number.
func (p *parser) atom(t token, greedy bool) atom {
	if s, ok := p.words.symbols[t.text]; ok {
		return p.symbolAtom(s)
	}
	if t.text != "{" && !t.isCommand() {
		return p.character(t, greedy)
	}
	depth := p.descend(t, 1)
	var a atom
	if t.text == "{" {
		a = p.group(t)
	} else if command, ok := p.words.commands[t.text]; ok {
		a = command(p, t)
	} else {
		p.unknown(t)
	}
	p.depth = depth
	return a
}

func (p *parser) group(open token) atom {
	r := p.row()
	p.close(open, "}")
	if len(r) == 2 {
		if _, coloured := r[0].node.(colour); coloured && r[1].class != spacing {
			return atom{node: classed{r[1].class, r}, class: r[1].class}
		}
	}
	return atom{node: r}
}

func (p *parser) unknown(t token) {
	if p.hints++; p.hints > maxHints || !t.isWord() {
		p.fail(t, "unknown TeX command %s", strings.ToValidUTF8(t.text, "?"))
	}
	names := p.words.names()
	names = slices.AppendSeq(names, maps.Keys(p.macros))
	for name := range p.options.Macros {
		names = append(names, `\`+name)
	}
	for i, name := range names {
		names[i] = name[1:]
	}
	if meant, ok := nearest.Find(t.text[1:], names); ok {
		p.fail(t, `unknown TeX command %s (did you mean \%s?)`, t.text, meant)
	}
	p.fail(t, "unknown TeX command %s", t.text)
}

// argument reads a group, or else one symbol, command or macro.
func (p *parser) argument(command token) row {
	if m := p.macro(p.peekSolid()); m != nil {
		use := p.nextRaw()
		p.pushGroup(use, p.expand(use, m))
	}
	t := p.next()
	if endsRow(t) || isInfix(t) || isScript(t) {
		p.fail(command, "%s is missing an argument", command.text)
	}
	if t.text == "{" {
		r := p.row()
		p.close(t, "}")
		return r
	}
	font := p.font
	a := p.atom(t, false)
	p.font = font
	if a.node == nil {
		return nil
	}
	return row{a}
}

// option reads maths in square brackets, if one comes next.
func (p *parser) option(command token) row {
	tokens, given := p.rawOption()
	if !given {
		return nil
	}
	p.pushGroup(command, tokens)
	return p.argument(command)
}

// costlyLevels is the depth charged for what TeX sets four times over, once in
// each size. It keeps an exported formula from taking TeX exponential time.
const costlyLevels = 7

// costly is argument for such a command.
func (p *parser) costly(command token) row {
	depth := p.descend(command, costlyLevels)
	r := p.argument(command)
	p.depth = depth
	return r
}
