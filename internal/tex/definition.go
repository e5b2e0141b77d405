package tex

import (
	"slices"
	"strconv"
)

// macroName reads the name that a definition gives, with or without braces.
func (p *parser) macroName(command token) token {
	name := p.rawArgument(command)
	if len(name) != 1 {
		p.fail(command, `%s needs a name of letters, such as \name, not %q`, command.text, spell(name))
	}
	return name[0]
}

// newCommand reads \newcommand{\name}[arguments][fallback]{body} and its kin.
func (p *parser) newCommand(command token) Node {
	p.accept("*")
	name := p.macroName(command)
	m := new(macro)
	if count, given := p.rawOption(); given {
		n, err := strconv.Atoi(spell(count))
		if err != nil || n < 0 || n > 9 {
			p.fail(command, "a macro takes 0 to 9 arguments, not %q", spell(count))
		}
		m.arguments = n
		m.fallback, m.optional = p.rawOption()
	}
	m.body = p.rawArgument(command)
	if command.text != `\providecommand` || p.macro(name) == nil && !p.words.has(name.text) {
		p.define(command, name, m)
	}
	return nil
}

// def reads \def\name#1#2{body}.
func (p *parser) def(command token) Node {
	name := p.macroName(command)
	m := new(macro)
	for parameter(p.peekSolid()) == m.arguments+1 {
		p.nextRaw()
		m.arguments++
	}
	if p.peekSolid().text != "{" {
		p.fail(command, `%s must have the form %[1]s\name#1#2{…}`, command.text)
	}
	m.body = p.rawArgument(command)
	p.define(command, name, m)
	return nil
}

func (p *parser) declareOperator(command token) Node {
	opening := `\operatorname{`
	if p.accept("*") {
		opening = `\operatorname*{`
	}
	name := p.macroName(command)
	body := slices.Concat(lex(nil, opening), p.rawArgument(command), lex(nil, "}"))
	p.define(command, name, &macro{body: body})
	return nil
}

// let reads \let\name=\other, which gives the name the meaning that the other has now.
func (p *parser) let(command token) Node {
	name := p.macroName(command)
	if p.peekSolid().text == "=" {
		p.nextRaw()
	}
	other := p.macroName(command)
	m := p.macro(other)
	if m == nil {
		other.primitive = true
		m = &macro{body: []token{other}}
	}
	p.define(command, name, m)
	return nil
}

// declarePair reads \DeclarePairedDelimiter\name{left}{right}. Its brackets always grow.
func (p *parser) declarePair(command token) Node {
	name := p.macroName(command)
	left := p.rawArgument(command)
	right := p.rawArgument(command)
	body := slices.Concat(lex(nil, `\left`), left, lex(nil, `#1\right`), right)
	p.define(command, name, &macro{body: body, arguments: 1, decorated: true})
	return nil
}
