package tex

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a command with its backslash, a parameter such as "#1", " " for
// any run of blanks, or one character. Its text is empty at the end of input.
type token struct {
	text string
	Span
	made      bool // supplied by a macro
	primitive bool // by \let it keeps its standard meaning, whatever macro takes its name later
}

func (t token) isCommand() bool { return len(t.text) > 1 && t.text[0] == '\\' }

// isWord reports whether the token is a command made of letters.
func (t token) isWord() bool { return t.isCommand() && isLetter(t.text[1]) }

// respelt returns another token for the same place.
func (t token) respelt(text string) token { return token{text: text, Span: t.Span, made: t.made} }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

// lex appends the tokens of source to tokens. In a formula of several lines, a % is a comment where it cannot be
// meant as a per cent sign: at the start of a line, and after \\ or an opening brace. The parser refuses any other.
func lex(tokens []token, source string) []token {
	several := strings.Contains(source, "\n")
	mayComment := several
	for at := 0; at < len(source); {
		text, size := firstToken(source[at:])
		t := token{text: text, Span: Span{at, at + size}}
		switch {
		case text == "%" && mayComment:
			comment, _, _ := strings.Cut(source[at:], "\n")
			size = len(comment)
		case text == " ":
			mayComment = mayComment || source[at] == '\n'
			if n := len(tokens); n == 0 || tokens[n-1].text != " " && !tokens[n-1].isWord() {
				tokens = append(tokens, t)
			}
		default:
			mayComment = several && (text == `\\` || text == "{" && strings.HasPrefix(source[at:], "{%\n"))
			tokens = append(tokens, t)
		}
		at += size
	}
	return tokens
}

// firstToken returns the text of the token that s starts with, and its length in s.
func firstToken(s string) (text string, size int) {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case r == '\u00a0':
		return "~", size
	case unicode.IsSpace(r):
		return " ", size
	case r == '#' && len(s) > 1 && isDigit(s[1]):
		size = 2
	case r == '\\' && len(s) > 1 && isLetter(s[1]):
		for size < len(s) && isLetter(s[size]) {
			size++
		}
	case r == '\\':
		next, n := utf8.DecodeRuneInString(s[1:])
		size += n
		if n == 0 || unicode.IsSpace(next) {
			return `\ `, size
		}
	}
	return s[:size], size
}

// fail stops the reading of a formula, by a panic that parse recovers.
func (p *parser) fail(t token, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if t.made {
		use, _ := firstToken(p.source[t.Start:])
		message += " (in the macro " + use + ")"
	}
	panic(&Fault{t.Span, message})
}

// ahead returns the token that follows n others, with no macro expanded and no blank skipped.
func (p *parser) ahead(n int) token {
	if n >= len(p.input) {
		return token{Span: Span{len(p.source), len(p.source)}}
	}
	return p.input[len(p.input)-1-n]
}

func (p *parser) peekRaw() token { return p.ahead(0) }

func (p *parser) nextRaw() token {
	t := p.peekRaw()
	if t.text != "" {
		p.input = p.input[:len(p.input)-1]
		p.taken = p.taken.union(t.Span)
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
