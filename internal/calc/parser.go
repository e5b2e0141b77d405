package calc

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/units"
)

// Limits on one statement.
const (
	maxDepth  = 64
	maxTokens = 20_000
)

// The sorts of refusal that callers tell apart. An error of Parse or of evaluation may wrap one.
var (
	ErrAmbiguous = errors.New("can be read two ways")
	ErrUnknown   = errors.New("has no value")
	ErrNoDigit   = errors.New("is no number in base")
)

// Options say what the names in a line mean.
type Options struct {
	// Unknowns are the names that will have values, as Name spells them.
	Unknowns []string
	// Unit, if not nil, is what measures are turned into. Without it, a unit only says what is counted.
	Unit *units.Target
}

// A parser reads one line. It stops at the first fault by a panic, which attempt recovers.
type parser struct {
	Options
	line   string
	tokens []token
	at     int
	depth  int
	work   int    // spent on writing numbers out
	bars   int    // how many | are open since the last bracket
	isTerm bool   // the line is one side of a relation
	noun   string // what the chain under way counts
}

type refusal struct{ error }

func (p *parser) failf(format string, args ...any) {
	panic(refusal{fmt.Errorf(format, args...)})
}

func (p *parser) check(err error) {
	if err != nil {
		panic(refusal{err})
	}
}

// ambiguous refuses the tokens from one on, as far as they have been read.
func (p *parser) ambiguous(from int, remedy string) {
	p.failf("%q %w; %s", clip(p.since(from)), ErrAmbiguous, remedy)
}

// unexpected refuses the next token.
func (p *parser) unexpected() {
	t := p.peek()
	switch {
	case t.kind == endToken || t.is(Close):
		p.failf("it is unfinished")
	case t.is(opaqueMark):
		name, _ := cutArgument(p.line[t.end:])
		if name == boxAsBrackets {
			p.failf("a box, a brace or a line round part of it %w; add brackets", ErrAmbiguous)
		}
		p.failf("%s %w", clip(name), ErrUnknown)
	case t.is("!="):
		p.failf(`"!=" %w; put a blank before it for ≠, and after the ! for a factorial`, ErrAmbiguous)
	case t.kind == numberToken && p.at > 0 && p.ahead(-1).kind == numberToken:
		p.at++
		p.ambiguous(p.at-2, "part two numbers with a comma, and thousands with a comma or a thin space")
	}
	p.failf("%q is not understood there", clip(p.line[t.start:]))
}

func (p *parser) peek() token { return p.tokens[p.at] }

// ahead returns the token so many after the next, or the last.
func (p *parser) ahead(n int) token { return p.tokens[min(p.at+n, len(p.tokens)-1)] }

func (p *parser) next() token {
	t := p.peek()
	p.at = min(p.at+1, len(p.tokens)-1)
	return t
}

// sees reports whether the next tokens are these signs, or these words in any case.
func (p *parser) sees(texts ...string) bool {
	for i, text := range texts {
		t := &p.tokens[min(p.at+i, len(p.tokens)-1)] // the parser spends much of its time here
		same := t.kind == signToken && t.text == text || t.kind == wordToken && strings.EqualFold(t.text, text)
		if !same {
			return false
		}
	}
	return true
}

// accept takes what it sees.
func (p *parser) accept(texts ...string) bool {
	seen := p.sees(texts...)
	if seen {
		p.at += len(texts)
	}
	return seen
}

func (p *parser) expect(sign string) {
	if !p.accept(sign) {
		p.unexpected()
	}
}

// since is the text from a token up to the last that was read.
func (p *parser) since(from int) string {
	if from >= p.at {
		return ""
	}
	return p.line[p.tokens[from].start:p.tokens[p.at-1].end]
}

func (p *parser) isUnknown(name string) bool { return slices.Contains(p.Unknowns, name) }

// descend counts one more level, until ascend is called.
func (p *parser) descend() {
	p.depth++
	if p.depth > maxDepth {
		p.failf("it is nested more than %d deep, the limit", maxDepth)
	}
}

func (p *parser) ascend() { p.depth-- }

// closerOf returns the sign that ends a bracket, or "" for any other text.
func closerOf(opener string) string {
	switch opener {
	case "(":
		return ")"
	case "[":
		return "]"
	case "{":
		return "}"
	case "⌊":
		return "⌋"
	case "⌈":
		return "⌉"
	case Open:
		return Close
	}
	return ""
}

// after returns the index of the token after the one at i or, if that opens a bracket, after its partner.
func (p *parser) after(i int) int {
	depth := 0
	for ; i < len(p.tokens)-1; i++ {
		t := p.tokens[i]
		switch {
		case t.kind != signToken:
		case closerOf(t.text) != "":
			depth++
		case isCloser(t):
			depth--
		}
		if depth <= 0 {
			return i + 1
		}
	}
	return i
}

func isCloser(t token) bool { return t.kind == signToken && strs.Among(t.text, ") ] } ⌋ ⌉ "+Close) }

// find returns the index of the first token from i on, outside brackets, that passes the test or ends the group.
func (p *parser) find(i int, test func(token) bool) int {
	for p.tokens[i].kind != endToken && !isCloser(p.tokens[i]) && !test(p.tokens[i]) {
		i = p.after(i)
	}
	return i
}

// parsers are kept for the memory of their tokens, which no tree holds.
var parsers = sync.Pool{New: func() any { return new(parser) }}

// parse runs a rule over a whole line.
func parse[T any](line string, options Options, rule func(*parser) T) (T, error) {
	p := parsers.Get().(*parser)
	defer parsers.Put(p)
	*p = parser{Options: options, line: line, tokens: lexInto(p.tokens[:0], line)}
	p.Unknowns = slices.Clip(p.Unknowns)
	return attempt(p, func(p *parser) T {
		if len(p.tokens) > maxTokens {
			p.failf("it has more than %d symbols, the limit", maxTokens)
		}
		tree := rule(p)
		if p.peek().kind != endToken {
			p.unexpected()
		}
		return tree
	})
}

// attempt runs a rule, and returns its refusal as an error.
func attempt[T any](p *parser, rule func(*parser) T) (tree T, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case refusal:
			err = r.error
		default:
			panic(r)
		}
	}()
	return rule(p), nil
}
