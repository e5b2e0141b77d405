package tex

import (
	"slices"
	"strings"
)

// ahead returns the token that follows n others, with no macro expanded and no blank skipped.
func (p *parser) ahead(n int) token {
	if n >= len(p.input) {
		return token{at: pack(Span{len(p.source), len(p.source)})}
	}
	return p.input[len(p.input)-1-n]
}

func (p *parser) peekRaw() token { return p.ahead(0) }

func (p *parser) nextRaw() token {
	t := p.peekRaw()
	if t.text != "" {
		p.input = p.input[:len(p.input)-1]
		p.taken = p.taken.union(t.span())
	}
	return t
}

// push makes tokens the next to be read.
func (p *parser) push(tokens ...token) {
	for i := len(tokens) - 1; i >= 0; i-- {
		p.input = append(p.input, tokens[i])
	}
}

// pushGroup is push, with braces round the tokens.
func (p *parser) pushGroup(at token, tokens []token) {
	p.push(at.respelt("}"))
	p.push(tokens...)
	p.push(at.respelt("{"))
}

// peekSolid skips blanks and returns the next token, unexpanded.
func (p *parser) peekSolid() token {
	for p.peekRaw().text == " " {
		p.input = p.input[:len(p.input)-1]
	}
	return p.peekRaw()
}

// peek skips blanks and expands macros, and returns the token that then comes next.
func (p *parser) peek() token {
	for {
		t := p.peekSolid()
		if !t.isCommand() {
			return t
		}
		m := p.macro(t)
		if m == nil {
			return t
		}
		taken := p.taken // the macro may lie beyond the node under way
		p.push(p.expand(p.nextRaw(), m)...)
		p.taken = taken
	}
}

func (p *parser) next() token {
	p.peek()
	return p.nextRaw()
}

// accept takes the very next token if it has this text.
func (p *parser) accept(text string) bool {
	if p.peekRaw().text != text {
		return false
	}
	p.nextRaw()
	return true
}

// rawArgument reads one token, or the tokens between a pair of braces.
func (p *parser) rawArgument(command token) []token {
	switch p.peekSolid().text {
	case "", "}", "&", `\\`, `\end`:
		p.fail(command, "%s is missing an argument", command.text)
	case "{":
		return p.rawUntil(p.nextRaw(), "}")
	}
	return []token{p.nextRaw()}
}

// rawOption reads the tokens between square brackets, if one comes next.
func (p *parser) rawOption() (tokens []token, given bool) {
	if p.peekSolid().text != "[" {
		return nil, false
	}
	return p.rawUntil(p.nextRaw(), "]"), true
}

// rawUntil reads past the first closer outside braces, and returns the tokens before it.
func (p *parser) rawUntil(open token, closer string) []token {
	var tokens []token
	for depth := 0; ; {
		t := p.nextRaw()
		switch {
		case t.text == closer && depth == 0:
			return tokens
		case t.text == "" || t.text == "}" && depth == 0:
			p.fail(open, "this %s is never closed", open.text)
		case t.text == "{":
			depth++
		case t.text == "}":
			depth--
		}
		tokens = append(tokens, t)
	}
}

// rawUnit reads one token, or a group with its braces.
func (p *parser) rawUnit() []token {
	t := p.nextRaw()
	if t.text != "{" {
		return []token{t}
	}
	return slices.Concat([]token{t}, p.rawUntil(t, "}"), []token{t.respelt("}")})
}

// word reads an argument that is a name or a length rather than maths.
func (p *parser) word(command token) string { return spell(p.rawArgument(command)) }

func spell(tokens []token) string {
	var s strings.Builder
	for _, t := range tokens {
		s.WriteString(t.text)
	}
	return strings.TrimSpace(s.String())
}
