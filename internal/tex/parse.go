package tex

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/internal/strs"
)

// The limits, far above real use.
const (
	MaxGrowth        = 50_000    // symbols that macros, or results, add to a formula
	MaxChapterGrowth = 2_000_000 // and to a chapter
	MaxDepth         = 60        // groups, arguments and environments, one inside another

	maxLength  = 20_000 // bytes of a formula
	maxTag     = 200    // symbols in a tag or label
	maxHints   = 100    // faults in a chapter that get the nearest name, which takes time to find
	maxColumns = 100
	maxEms     = 100 // of any length
)

// A parser reads formulas by recursive descent, over a stack of tokens. As in TeX, a
// macro is expanded when it comes to the top, by pushing what it stands for:
//
//	\half x+1      with \def\half#1{\frac{#1}2}
//	\frac{x}2+1    is what the function for \frac then finds
//
// Methods with "raw" in their names expand nothing.
type parser struct {
	words        *vocabulary
	bookMacros   map[string]string
	inherited    map[string]*macro // those of a sheet, which this parser must not change
	macros       map[string]*macro
	colours      map[string]Colour // by \definecolor
	chapterGrown int
	hints        int

	*room
	source   string
	taken    Span // covers the tokens read for the node under way
	formula  *Formula
	equation *Equation // what \tag and \label apply to; nil inline
	font     Font
	depth    int
	grown    int
}

// parse reads one formula. On a fault, what it returns still lists the labels and results met so far.
func (p *parser) parse(source string, display bool) (f *Formula) {
	f = &Formula{Display: display}
	p.room = rooms.Get().(*room)
	defer func() {
		rooms.Put(p.room)
		p.room = nil
		thrown := recover()
		if fault, ok := thrown.(*Fault); ok {
			f.fail(fault.Span, fault.Message)
		} else if thrown != nil {
			panic(thrown)
		}
	}()
	p.words = standardWords()
	p.source = source
	p.formula = f
	p.equation = nil
	p.font = Usual
	p.depth = 0
	p.grown = 0
	p.pending = p.pending[:0]
	if len(source) > maxLength {
		p.fail(token{}, "the formula is %d bytes long; the limit is %d", len(source), maxLength)
	}
	p.input = lex(p.input[:0], source)
	slices.Reverse(p.input)
	p.wholeFormula()
	return f
}

// fail stops the reading of a formula, by a panic that parse recovers.
func (p *parser) fail(t token, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if t.made {
		use, _ := firstToken(p.source[t.at.start:])
		message += " (in the macro " + use + ")"
	}
	panic(&Fault{t.span(), message})
}

// begin starts a node at a span, and returns what finish needs to go back to the node round it.
func (p *parser) begin(at Span) (outer Span) {
	outer = p.taken
	p.taken = at
	return outer
}

// finish gives a node, if there is one, the span of all that was read since begin.
func (p *parser) finish(node Node, outer Span) {
	if node != nil {
		node.place(p.taken)
	}
	p.taken = p.taken.union(outer)
}

// endsRow reports whether a token closes whatever is being read.
func endsRow(t token) bool {
	switch t.text {
	case "", "}", "&", "$", `\)`, `\right`, `\middle`, `\end`:
		return true
	}
	return endsLine(t)
}

func endsLine(t token) bool { return t.text == `\\` || t.text == `\cr` || t.text == `\newline` }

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

// closeBrace takes the brace that must end what open began.
func (p *parser) closeBrace(open token) {
	t := p.next()
	if t.text == "" || t.text == `\end` {
		p.fail(open, "this %s is never closed", open.text)
	}
	if t.text != "}" {
		p.unexpected(t)
	}
}

// descend goes deeper by some levels, and returns the depth to come back to.
func (p *parser) descend(t token, levels int) int {
	p.depth += levels
	if p.depth > MaxDepth {
		p.fail(t, "the formula is nested too deeply; the limit is %d levels", MaxDepth)
	}
	return p.depth - levels
}

// row reads up to the next token that endsRow. A font switch lasts that long.
func (p *parser) row() Row {
	font := p.font
	r := p.nodes()
	if isInfix(p.peek()) {
		r = Row{p.infixFraction(r)}
	}
	p.font = font
	return r
}

func (p *parser) nodes() Row {
	first := len(p.pending)
	for t := p.peek(); !endsRow(t) && !isInfix(t); t = p.peek() {
		if isScript(t) {
			p.attach(first)
		} else if t.text == "(" && p.atBookdownLabel() {
			p.bookdownLabel()
		} else if node := p.node(p.nextRaw(), true); node != nil {
			p.pending = append(p.pending, node)
		}
	}
	r := p.keep(p.pending[first:]...)
	p.pending = p.pending[:first]
	return r
}

// node reads what starts with t, or returns nil if that shows nothing.
// If greedy, a digit takes the rest of its number.
func (p *parser) node(t token, greedy bool) Node {
	outer := p.begin(t.span())
	var node Node
	if strs.IsLetter(t.text[0]) || strs.IsDigit(t.text[0]) {
		node = p.alphanumeric(t, greedy)
	} else if model, ok := p.words.symbols[t.text]; ok {
		node = p.symbol(model, t)
	} else if t.text == "{" || t.isCommand() {
		node = p.compound(t)
	} else {
		node = p.character(t)
	}
	p.finish(node, outer)
	return node
}

// compound reads a group, or a command with its arguments.
func (p *parser) compound(t token) Node {
	depth := p.descend(t, 1)
	read, known := p.words.commands[t.text]
	if t.text == "{" {
		read = (*parser).group
	} else if !known {
		p.unknown(t)
	}
	node := read(p, t)
	p.depth = depth
	return node
}

func (p *parser) group(open token) Node {
	g := &Group{Body: p.row()}
	p.closeBrace(open)
	// A coloured sign is still spaced as a sign.
	if len(g.Body) == 2 {
		if _, coloured := g.Body[0].(*ColourSwitch); coloured {
			g.Class = g.Body[1:].soleClass()
		}
	}
	return g
}

func (p *parser) unknown(t token) {
	p.hints++
	if p.hints > maxHints || !t.isWord() {
		p.fail(t, "unknown TeX command %s", strings.ToValidUTF8(t.text, "?"))
	}
	names := slices.AppendSeq(p.words.names(), maps.Keys(p.macros))
	names = slices.AppendSeq(names, maps.Keys(p.inherited))
	for i, name := range names {
		names[i] = name[1:]
	}
	names = slices.AppendSeq(names, maps.Keys(p.bookMacros))
	if meant, ok := nearest.Find(t.text[1:], names); ok {
		p.fail(t, `unknown TeX command %s (did you mean \%s?)`, t.text, meant)
	}
	p.fail(t, "unknown TeX command %s", t.text)
}

// argument reads a group, or else one symbol, command or macro. It never returns nil.
func (p *parser) argument(command token) Row {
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
		p.closeBrace(t)
		return r
	}
	font := p.font
	node := p.node(t, false)
	p.font = font
	if node == nil {
		return Row{}
	}
	return p.keep(node)
}

// reread reads as maths some tokens that were taken raw.
func (p *parser) reread(command token, tokens []token) Row {
	p.pushGroup(command, tokens)
	return p.argument(command)
}

// option reads maths in square brackets, if one comes next.
func (p *parser) option(command token) Row {
	tokens, given := p.rawOption()
	if !given {
		return nil
	}
	return p.reread(command, tokens)
}

// costlyLevels is the depth charged for what TeX sets four times over, once in
// each size. It keeps an exported formula from taking TeX exponential time.
const costlyLevels = 7

// costly is argument for such a command.
func (p *parser) costly(command token) Row {
	depth := p.descend(command, costlyLevels)
	r := p.argument(command)
	p.depth = depth
	return r
}
