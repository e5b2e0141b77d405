package tex

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Unicode's raised and lowered characters are read as scripts.
const (
	raised   = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱ"
	lowered  = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢ"
	unraised = "0123456789+-=()ni"
)

func among(characters string, t token) bool {
	return len(t.text) > 1 && t.text[0] != '\\' && strings.Contains(characters, t.text)
}

func isPrime(t token) bool { return t.text == "'" || t.text == "′" || t.text == "’" }

func isScript(t token) bool {
	switch t.text {
	case "^", "_", `\limits`, `\nolimits`:
		return true
	}
	return isPrime(t) || among(raised, t) || among(lowered, t)
}

// attach reads all the scripts of the last node, or of an empty one, in the pending row that starts at first.
func (p *parser) attach(first int) {
	if len(p.pending) == first || ClassOf(p.pending[len(p.pending)-1]) == Spacing {
		start := p.peek().span().Start
		p.pending = append(p.pending, &Group{Span: Span{start, start}})
	}
	last := len(p.pending) - 1
	base := p.pending[last]
	s, resumed := base.(*Scripts) // after a command that shows nothing
	if !resumed {
		s = &Scripts{Base: base, Limits: limitsOf(base)}
	}
	outer := p.begin(base.Pos())
	depth := p.descend(p.peek(), 1)
	for t := p.peek(); isScript(t); t = p.peek() {
		switch {
		case t.text == `\limits` || t.text == `\nolimits`:
			s.Limits = p.limits(s.Base)
		case t.text == "_" || among(lowered, t):
			if s.Sub != nil {
				p.fail(t, "a second subscript needs braces: write a_{i_j} or {a_i}_j")
			}
			s.Sub = p.script(lowered)
		default:
			if s.Sup != nil {
				p.fail(t, "a second superscript needs braces: write a^{b^c} or {a^b}^c")
			}
			s.Sup = p.superscript()
		}
	}
	p.depth = depth
	p.finish(s, outer)
	if s.Sub != nil || s.Sup != nil {
		p.pending[last] = s
	}
}

// limits reads \limits or \nolimits.
func (p *parser) limits(base Node) Limits {
	t := p.next()
	if ClassOf(base) != Operator {
		p.fail(t, `%s must follow an operator such as \sum`, t.text)
	}
	if t.text == `\limits` {
		return AlwaysLimits
	}
	return NoLimits
}

// superscript reads primes, a script, or primes and then a script.
func (p *parser) superscript() Row {
	if !isPrime(p.peekRaw()) {
		return p.script(raised)
	}
	var r Row
	for isPrime(p.peekRaw()) {
		r = append(r, p.named(`\prime`, p.nextRaw()))
	}
	if t := p.peek(); t.text == "^" || among(raised, t) {
		return append(r, p.script(raised)...)
	}
	return r
}

// script reads the argument of ^ or _, or a run of Unicode's small characters.
func (p *parser) script(small string) Row {
	first := p.peek()
	if !among(small, first) {
		return p.argument(p.next())
	}
	var plain []token
	for among(small, p.peekRaw()) {
		t := p.nextRaw()
		before, _, _ := strings.Cut(small, t.text)
		i := utf8.RuneCountInString(before)
		plain = append(plain, t.respelt(unraised[i:i+1]))
	}
	return p.reread(first, plain)
}

func (p *parser) stack(command token) Node {
	s := &Stack{Under: command.text == `\underset`}
	s.Mark = p.argument(command)
	s.Base = p.argument(command)
	return s
}

// sideSet reads \sideset{before}{after}\sum: scripts at the corners of an operator that still takes limits.
// It is read as \vphantom{\sum}before \sum\nolimits after.
func (p *parser) sideSet(command token) Node {
	before := p.rawArgument(command)
	after := p.rawArgument(command)
	base := p.rawArgument(command)
	var tokens []token
	if len(before) > 0 {
		opening := []token{command.respelt(`\vphantom`), command.respelt("{")}
		tokens = slices.Concat(opening, base, []token{command.respelt("}")}, before)
	}
	tokens = slices.Concat(tokens, base, []token{command.respelt(`\nolimits`)}, after)
	p.spend(command, len(tokens))
	return &Group{Command: command.text, Class: Operator, Limits: LimitsInDisplay, Body: p.reread(command, tokens)}
}

func (p *parser) choice(command token) Node {
	c := new(Choice)
	for i := range c.Rows {
		c.Rows[i] = p.argument(command)
	}
	return c
}
