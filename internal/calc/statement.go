package calc

import (
	"fmt"

	"github.com/recount/recount/internal/strs"
)

// A Statement is a chain of relations, or several statements joined by one connective.
// A lone value is a chain with one side.
type Statement struct {
	chain      *chain
	connective string // ∧ ∨ ⇒ ⇔
	parts      []*Statement
	text       string
}

// Parse reads a line: a value, a phrase such as "more than 50%", or relations joined by "and" or "or".
func Parse(line string, options Options) (*Statement, error) {
	return parse(line, options, func(p *parser) *Statement {
		if c := p.phrase(); c != nil {
			return &Statement{chain: c, text: line}
		}
		s := p.statement()
		if c := p.hedgedAfter(s); c != nil {
			return &Statement{chain: c, text: line}
		}
		return s
	})
}

// String spells the statement for a reader.
func (s *Statement) String() string { return Show(s.text) }

// chains lists the chains of the statement, in order.
func (s *Statement) chains() []*chain {
	if s.chain != nil {
		return []*chain{s.chain}
	}
	var all []*chain
	for _, part := range s.parts {
		all = append(all, part.chains()...)
	}
	return all
}

// IsRelation reports whether the statement is true or false by itself, and does not only describe a value.
func (s *Statement) IsRelation() bool {
	return s.chain == nil || len(s.chain.sides) > 1 && !s.chain.phrased
}

func connectiveOf(t token) string {
	switch {
	case t.is("∧"), t.word() == "and", t.is(","), t.is(";"), t.is(nextLine):
		return "∧"
	case t.is("∨"), t.word() == "or":
		return "∨"
	case t.is("⇒"), t.word() == "implies":
		return "⇒"
	case t.is("⇔"), t.word() == "iff":
		return "⇔"
	}
	return ""
}

// statement reads "and" and "or" as tighter than ⇒ and ⇔. It does not choose between two of one rank.
func (p *parser) statement() *Statement {
	p.descend()
	defer p.ascend()
	s := p.joined("⇒ ⇔", func() *Statement { return p.joined("∧ ∨", p.clause) })
	p.shareModulus(s.chains())
	return s
}

func (p *parser) joined(connectives string, part func() *Statement) *Statement {
	from := p.at
	s := &Statement{parts: []*Statement{part()}}
	for !p.seesHedge() {
		connective := p.connective(connectives)
		if connective == "" {
			break
		}
		s.parts = append(s.parts, part())
		if s.connective != "" && (s.connective != connective || connective == "⇒") {
			p.ambiguous(from, "add brackets")
		}
		s.connective = connective
	}
	if len(s.parts) == 1 {
		return s.parts[0]
	}
	for _, part := range s.parts {
		if !part.IsRelation() {
			p.failf("it is not one value, and %q is no relation", clip(part.text))
		}
	}
	s.text = p.since(from)
	return s
}

// connective takes one of the connectives. A comma before a word counts as that word.
func (p *parser) connective(connectives string) string {
	length := 1
	if p.sees(",") && connectiveOf(p.ahead(1)) != "" {
		length = 2
	}
	connective := connectiveOf(p.ahead(length - 1))
	if connective == "" || !strs.Among(connective, connectives) {
		return ""
	}
	p.at += length
	return connective
}

// clause reads a chain, or a statement in brackets.
func (p *parser) clause() *Statement {
	from := p.at
	if p.sees("(") && p.relationAhead(p.at+1, func(token) bool { return false }) {
		p.next()
		s := p.statement()
		p.expect(")")
		return s
	}
	c := p.chain()
	return &Statement{chain: c, text: p.since(from)}
}

// Refute returns nil if the statement is true, and otherwise what makes it false.
func (s *Statement) Refute(env *Env) (*Falsehood, error) {
	if s.chain != nil {
		return s.chain.refute(env)
	}
	var first *Falsehood
	held := 0
	for i, part := range s.parts {
		falsehood, err := part.Refute(env)
		switch {
		case err != nil:
			return nil, err
		case falsehood != nil && len(env.bindings) == 0 && (s.connective == "⇔" || s.connective == "⇒" && i == 0):
			return nil, fmt.Errorf(`%v, so its %s %w; claim each step alone`, falsehood, s.connective, ErrAmbiguous)
		case falsehood == nil && s.connective == "∨", falsehood != nil && s.connective == "⇒" && i == 0:
			return nil, nil
		case falsehood == nil:
			held++
		case s.connective == "∧":
			return falsehood, nil
		case first == nil:
			first = falsehood
		}
	}
	if s.connective == "⇔" && held == 0 {
		return nil, nil
	}
	return first, nil
}
