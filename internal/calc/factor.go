package calc

import (
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
)

// juxtaposed reads factors with no sign between them: 2πr², (n − 1)2ⁿ.
func (p *parser) juxtaposed() *expr {
	from := p.at
	e := p.postfix()
	for e.op != dotsOp && p.startsFactor() {
		number := p.peek().kind == numberToken
		if number && p.ahead(-1).kind == numberToken {
			p.unexpected()
		}
		factor := p.postfix()
		if number && factor.op == literalOp {
			p.ambiguous(from, "write × before the number")
		}
		e = node(multiplyOp, e, factor)
	}
	return e
}

// startsFactor reports whether the next token can carry on a product with no sign.
func (p *parser) startsFactor() bool {
	t := p.peek()
	switch {
	case t.kind == numberToken:
		return p.Unit == nil || p.ahead(1).is("^") || p.ahead(1).is("!")
	case t.kind == wordToken && p.isUnknown(t.text):
		return true
	case t.kind == wordToken && p.unitLength() > 0:
		return false
	case t.isLetter():
		unfinishedExponent := t.text == "e" && t.glued && p.ahead(-1).kind == numberToken && !p.ahead(1).is("^")
		return !p.isTimesLetter() && !unfinishedExponent
	case t.kind == wordToken:
		return p.seesFunction() || t.word() == "pi"
	case t.is("|"):
		return p.bars == 0
	case t.is("("):
		return !p.sees("(", "mod")
	}
	return t.kind == signToken && (closerOf(t.text) != "" && t.text != Open || strs.Among(t.text, factorSigns))
}

const factorSigns = "√ ∛ ∜ ∑ ∏ " + fractionMark + " " + binomialMark + " " + rootMark + " " + barsMark + " " + casesMark

// postfix reads a primary with its powers, factorials and degrees.
func (p *parser) postfix() *expr {
	from := p.at
	e := p.primary()
	for raised := false; ; {
		switch {
		case p.accept("^"):
			exponent := p.script()
			if raised {
				p.ambiguous(from, "bracket one of the powers")
			}
			if one := unsigned(exponent); one.isWhole() && one.literal.value == reals.Int(1) && p.sees("/") {
				p.at = p.after(p.at + 1)
				p.ambiguous(from, "bracket the exponent") // 27^1/3
			}
			e = node(powerOp, e, exponent)
			raised = true
		case p.accept("squared"):
			e = node(powerOp, e, constant(reals.Int(2)))
		case p.accept("cubed"):
			e = node(powerOp, e, constant(reals.Int(3)))
		case p.accept("!"), p.accept("factorial"):
			e = p.factorial(from, e, raised)
		case p.accept("choose"):
			e = call("binom", e, p.primary())
		case p.accept("%"):
			e = node(divideOp, e, constant(reals.Int(100)))
			e.bracketed = true
		case p.unitLength() == 0 && p.accept("°"):
			e = node(degreesOp, e)
		default:
			return e
		}
	}
}

func (p *parser) factorial(from int, e *expr, raised bool) *expr {
	double := p.accept("!")
	if raised || p.sees("!") {
		p.ambiguous(from, "add brackets")
	}
	if double {
		return call("!!", e)
	}
	return call("!", e)
}

// script reads what follows ^ or _: an argument, or in plain text one primary with perhaps a sign.
func (p *parser) script() *expr {
	if p.sees(Open) {
		return p.argument()
	}
	p.descend()
	defer p.ascend()
	return p.signed(func() *expr {
		if p.peek().kind == numberToken {
			return p.digits()
		}
		return p.primary()
	})
}

// argument reads what stands between Open and Close.
func (p *parser) argument() *expr {
	p.expect(Open)
	return p.inside(Close)
}

// inside reads an expression and the bracket that ends it.
func (p *parser) inside(closer string) *expr {
	bars := p.bars
	p.bars = 0
	e := p.expression()
	p.bars = bars
	p.expect(closer)
	e.bracketed = true
	return e
}
