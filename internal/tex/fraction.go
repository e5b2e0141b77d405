package tex

import (
	"strconv"
	"strings"
)

func (p *parser) fraction(command token) Node {
	f := &Fraction{Command: command.text}
	switch command.text {
	case `\cfrac`:
		p.rawOption()
		f.Styled = true
	case `\dfrac`, `\dbinom`:
		f.Styled = true
	case `\tfrac`, `\tbinom`:
		f.Styled = true
		f.Style = TextStyle
	case `\nicefrac`, `\sfrac`:
		f.Slanted = true
	}
	if strings.HasSuffix(command.text, "binom") {
		p.bracket(f, "(", ")", command)
	}
	f.Over = p.argument(command)
	f.Under = p.argument(command)
	return f
}

// bracket gives a fraction brackets in place of its bar.
func (p *parser) bracket(f *Fraction, left, right string, command token) {
	f.NoBar = true
	f.Left = p.named(left, command)
	f.Right = p.named(right, command)
}

// generalFraction reads \genfrac{left}{right}{bar}{style}{over}{under}.
func (p *parser) generalFraction(command token) Node {
	f := &Fraction{Command: command.text}
	f.Left = p.optionalDelimiter(command)
	f.Right = p.optionalDelimiter(command)
	if bar := p.word(command); bar != "" {
		f.Bar = max(0, p.length(command, bar))
		f.NoBar = f.Bar == 0
	}
	if word := p.word(command); word != "" {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > 3 {
			p.fail(command, `the style of \genfrac is 0, 1, 2, 3 or empty, not %q`, word)
		}
		f.Styled = true
		f.Style = Style(n)
	}
	f.Over = p.argument(command)
	f.Under = p.argument(command)
	return f
}

func (p *parser) optionalDelimiter(command token) *Symbol {
	tokens := p.rawArgument(command)
	if len(tokens) == 0 {
		return nil
	}
	if len(tokens) > 1 {
		p.fail(command, `\genfrac needs a bracket, not %q`, spell(tokens))
	}
	p.push(tokens...)
	return p.delimiter(command)
}

func isInfix(t token) bool {
	switch t.text {
	case `\over`, `\atop`, `\choose`, `\brace`, `\brack`:
		return true
	}
	return false
}

// infixFraction reads \over or one of its kin, and the rest of the row.
func (p *parser) infixFraction(over Row) Node {
	infix := p.next()
	at := infix.span()
	for _, node := range over {
		at = at.union(node.Pos())
	}
	outer := p.begin(at)
	f := &Fraction{Command: infix.text, Over: over, Under: p.nodes()}
	p.finish(f, outer)
	if t := p.peek(); isInfix(t) {
		p.fail(t, "%s follows %s in the same group; add braces", t.text, infix.text)
	}
	switch infix.text {
	case `\atop`:
		f.NoBar = true
	case `\choose`:
		p.bracket(f, "(", ")", infix)
	case `\brace`:
		p.bracket(f, `\{`, `\}`, infix)
	case `\brack`:
		p.bracket(f, "[", "]", infix)
	}
	return f
}

func (p *parser) root(command token) Node {
	if index := p.option(command); len(index) > 0 {
		return &Root{Index: index, Body: p.costly(command)}
	}
	return &Root{Body: p.argument(command)}
}
