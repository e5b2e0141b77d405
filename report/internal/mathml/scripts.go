package mathml

import (
	"slices"
	"strings"
)

// limits says when scripts go above and below their base.
type limits uint8

const (
	noLimits limits = iota
	limitsInDisplay
	alwaysLimits
)

// scripts is a base with a subscript, a superscript or both; a missing one is nil.
type scripts struct {
	base     atom
	sub, sup row
}

// Unicode's raised and lowered characters are read as scripts.
const (
	raised   = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱ"
	lowered  = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢ"
	unraised = "0123456789+-=()ni"
)

func among(characters string, t token) bool {
	return len(t.text) > 1 && t.text[0] != '\\' && strings.Contains(characters, t.text)
}

func isScript(t token) bool {
	switch t.text {
	case "^", "_", "'", "′", "’", `\limits`, `\nolimits`:
		return true
	}
	return among(raised, t) || among(lowered, t)
}

// attach reads all the scripts of a row's last atom, or of an empty one.
func (p *parser) attach(r row) row {
	if len(r) == 0 || r[len(r)-1].class == spacing {
		r = append(r, atom{node: row{}})
	}
	last := &r[len(r)-1]
	s, resumed := last.node.(*scripts) // after a command that shows nothing
	if !resumed {
		s = &scripts{base: *last}
	}
	if v, ok := last.node.(run); ok {
		s.base.node = v.asBase()
	}
	depth := p.descend(p.peek(), 1)
	for t := p.peek(); isScript(t); t = p.peek() {
		switch {
		case t.text == `\limits` || t.text == `\nolimits`:
			if s.base.class != operator {
				p.fail(t, `%s must follow an operator such as \sum`, t.text)
			}
			if s.base.limits = noLimits; p.next().text == `\limits` {
				s.base.limits = alwaysLimits
			}
		case t.text == "_" || among(lowered, t):
			if s.sub != nil {
				p.fail(t, "a second subscript needs braces: write a_{i_j} or {a_i}_j")
			}
			s.sub = p.script(row{}, lowered)
		default:
			if s.sup != nil {
				p.fail(t, "a second superscript needs braces: write a^{b^c} or {a^b}^c")
			}
			s.sup = p.superscript()
		}
	}
	p.depth = depth
	if s.sub != nil || s.sup != nil {
		last.node = s
	}
	return r
}

// superscript reads primes, a script, or primes and then a script.
func (p *parser) superscript() row {
	r := row{}
	for p.accept("'") || p.accept("′") || p.accept("’") {
		r = append(r, p.words.symbols[`\prime`].atom())
	}
	if t := p.peek(); t.text == "^" || among(raised, t) {
		return p.script(r, raised)
	}
	return r
}

// script appends the argument of ^ or _, or a run of Unicode's small characters.
func (p *parser) script(r row, small string) row {
	t := p.peek()
	if !among(small, t) {
		return append(r, p.argument(p.next())...)
	}
	var plain []token
	for among(small, p.peekRaw()) {
		next := p.nextRaw()
		before, _, _ := strings.Cut(small, next.text)
		i := len([]rune(before))
		next.text = unraised[i : i+1]
		plain = append(plain, next)
	}
	p.pushGroup(t, plain)
	return append(r, p.argument(t)...)
}

func (s *scripts) mathML(w *writer) {
	elements := [...]string{"msub", "msup", "msubsup"}
	if s.base.limits == alwaysLimits || s.base.limits == limitsInDisplay && w.style == displayStyle {
		elements = [...]string{"munder", "mover", "munderover"}
	}
	element := elements[2]
	if s.sup == nil {
		element = elements[0]
	} else if s.sub == nil {
		element = elements[1]
	}
	w.write("<", element, ">")
	_, letter := s.base.node.(*symbol)
	w.subscripted = letter && s.sup == nil
	s.base.node.mathML(w)
	w.subscripted = false
	for _, script := range [...]row{s.sub, s.sup} {
		if script != nil {
			w.in(w.style.script(), script)
		}
	}
	w.write("</", element, ">")
}

func (s *scripts) tex(w *texWriter) {
	if s.base.class == ordinary && hasScripts(s.base) {
		// TeX drops the braces round a lone accent, and would then find its scripts doubled.
		row{s.base, {node: row{}}}.tex(w)
	} else {
		s.base.node.tex(w)
	}
	if usual, ok := s.base.node.(*symbol); s.base.class == operator && (!ok || usual.limits != s.base.limits) {
		w.write([...]string{`\nolimits`, `\displaylimits`, `\limits`}[s.base.limits])
	}
	if s.sub != nil {
		w.command("_", s.sub)
	}
	if s.sup != nil {
		w.command("^", s.sup)
	}
}

func hasScripts(a atom) bool {
	switch n := a.node.(type) {
	case row:
		return slices.ContainsFunc(n, hasScripts)
	case classed:
		return slices.ContainsFunc(n.body, hasScripts)
	}
	_, scripted := a.node.(*scripts)
	return scripted
}

// stack reads \overset or \underset, which keep the spacing of their base.
func (p *parser) stack(command token) atom {
	mark := append(row{}, p.argument(command)...)
	base := p.argument(command)
	c := base.sole()
	s := &scripts{base: atom{classed{operator, append(base, space(0).atom())}, operator, alwaysLimits}}
	if command.text == `\overset` {
		s.sup = mark
	} else {
		s.sub = mark
	}
	return atom{node: classed{c, row{{node: s, class: operator}}}, class: c}
}

// sideSet reads \sideset{before}{after}\sum: scripts at the corners of an operator that still takes limits.
func (p *parser) sideSet(command token) atom {
	before, after := p.rawArgument(command), p.rawArgument(command)
	base := p.rawArgument(command)
	spelt := func(text string) token { return token{text, command.at, command.made} }
	var tokens []token
	if len(before) > 0 {
		tokens = append(append(tokens, spelt(`\vphantom`), spelt("{")), base...)
		tokens = append(append(tokens, spelt("}")), before...)
	}
	tokens = append(append(append(tokens, base...), spelt(`\nolimits`)), after...)
	p.spend(command, len(tokens))
	p.pushGroup(command, tokens)
	return atom{classed{operator, p.argument(command)}, operator, limitsInDisplay}
}

// A choice has a row for each style.
type choice [4]row

func (p *parser) choice(command token) atom {
	var c choice
	a := atom{node: &c, class: spacing}
	for i := range c {
		c[i] = p.argument(command)
		if _, visible := c[i].nextClass(); visible {
			a.class = ordinary
		}
	}
	return a
}

func (c *choice) mathML(w *writer) { c[w.style].mathML(w) }
func (c *choice) tex(w *texWriter) { w.command(`\mathchoice`, c[:]...) }
