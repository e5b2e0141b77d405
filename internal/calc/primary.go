package calc

import (
	"strings"

	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
)

// primary reads a number, a name, a function with its argument, or anything in brackets.
func (p *parser) primary() *expr {
	p.descend()
	defer p.ascend()
	if e := p.inOtherBase(); e != nil {
		return e
	}
	t := p.peek()
	switch {
	case t.kind == numberToken:
		return p.number()
	case t.kind == wordToken:
		return p.word()
	case isCurrency(t) && p.Unit == nil:
		p.counts(p.next().text)
		if p.at > 1 && p.ahead(-2).is("-") && p.sees("-") || isCurrency(p.peek()) {
			p.unexpected()
		}
		return p.signed(p.primary)
	case t.kind == signToken:
		if e := p.structure(); e != nil {
			return e
		}
	}
	p.unexpected()
	return nil
}

// structure reads what a sign opens, or returns nil.
func (p *parser) structure() *expr {
	from := p.at
	switch sign := p.next().text; sign {
	case "(":
		return p.inside(")")
	case "[", "{":
		return p.bracket(from, closerOf(sign))
	case "⌊":
		return call("floor", p.inside("⌋"))
	case "⌈":
		return call("ceil", p.inside("⌉"))
	case barsMark:
		return call("abs", p.argument())
	case "|":
		p.bars++
		inner := p.expression()
		p.bars--
		p.expect("|")
		return call("abs", inner)
	case fractionMark:
		return p.fraction()
	case binomialMark:
		return call("binom", p.argument(), p.argument())
	case rootMark:
		degree := constant(reals.Int(2))
		if !p.accept(Open, Close) {
			degree = p.argument()
		}
		return call("root", p.argument(), degree)
	case "√", "∛", "∜":
		return p.radical(from, int64(2+strings.Index("√∛∜", sign)/len("√")))
	case "∑":
		return p.iterated(sumOp)
	case "∏":
		return p.iterated(productOp)
	case casesMark:
		return p.cases()
	case "…":
		return node(dotsOp)
	}
	p.at = from
	return nil
}

// bracket reads square brackets or braces. Round a lone quotient, they may mean its whole or its fractional part.
func (p *parser) bracket(from int, closer string) *expr {
	e := p.inside(closer)
	inner := p.since(from)
	isLone := e.op == divideOp || e.op == callOp || e.op == literalOp && !e.literal.value.IsInt() || e.op == nameOp
	isScript := from > 0 && (p.tokens[from-1].is("^") || p.tokens[from-1].is("_"))
	if isLone && !isScript && !strings.Contains(inner, "(") {
		p.ambiguous(from, "write round brackets for a group, and ⌊ ⌋ for a whole part")
	}
	return e
}

// fraction reads a built-up fraction. One of whole numbers is a literal, and so may be a percentage.
func (p *parser) fraction() *expr {
	above := p.argument()
	below := p.argument()
	quotient := node(divideOp, above, below)
	quotient.bracketed = true
	if p.seesScale() || p.sees("of") {
		value, err := new(Env).evaluate(quotient)
		p.check(err)
		return &expr{literal: p.scaled(exactLiteral(value))}
	}
	return quotient
}

// radical reads what follows a root sign that has no bar to show how far it reaches.
func (p *parser) radical(from int, degree int64) *expr {
	body := p.primary()
	runsOn := p.startsFactor() && !strs.Among(p.peek().text, "√ ∛ ∜ (") || p.sees("!")
	if runsOn && !body.bracketed {
		p.next()
		p.ambiguous(from, "bracket what is under the root")
	}
	return call("root", body, constant(reals.Int(degree)))
}

// word reads an unknown, a constant, a function or a number in words.
func (p *parser) word() *expr {
	t := p.peek()
	if !p.isUnknown(t.text) {
		switch {
		case p.seesFunction():
			return p.function()
		case t.text == "C" && isBinomial(p.tokens[p.at:p.afterScripts(p.at+1)]):
			from := p.at
			p.at = p.afterScripts(p.at + 1)
			p.ambiguous(from, `write \binom for a binomial coefficient`)
		case p.accept("pi"):
			return &expr{op: nameOp, name: "π"}
		}
		if e := p.inWords(); e != nil {
			return e
		}
	}
	if !t.isLetter() && !p.isUnknown(t.text) && !p.ahead(1).is("_") {
		p.failf("%q %w", clip(t.text), ErrUnknown)
	}
	return &expr{op: nameOp, name: p.name()}
}
