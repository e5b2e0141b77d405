package calc

import (
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
)

// seesFunction tells a function from a unit or a plain word of the same name, such as min or root.
func (p *parser) seesFunction() bool {
	t := p.peek()
	bracketed := p.ahead(1).is("(") || p.ahead(1).is("{")
	if t.text == "C" {
		isComma := func(t token) bool { return t.is(",") }
		return bracketed && !p.isUnknown("C") && isComma(p.tokens[p.find(p.at+2, isComma)])
	}
	f, known := functions[t.word()]
	switch {
	case p.at > 0 && p.ahead(1).kind == endToken: // one floor, no log
		return false
	case t.word() == "lg" || t.word() == "log":
		return true
	case f.many != nil:
		return bracketed && t.word() != "root"
	}
	return known && (t.word() != "sec" || p.ahead(1).kind != endToken && !p.ahead(1).is("."))
}

// function reads a function's name, its scripts and its arguments.
func (p *parser) function() *expr {
	from := p.at
	name := p.next().word()
	if name == "c" {
		name = "binom"
	}
	if functions[name].many != nil && name != "log" {
		return p.arguments(name)
	}
	var base, power *expr
	if name == "log" && p.accept("_") {
		base = p.script()
	} else if t := p.peek(); name == "log" && t.glued && strs.Among(t.text, "2 10") && p.ahead(1).is("(") {
		base = p.digits()
	}
	if name == "lg" || name == "log" && base == nil {
		p.ambiguous(from, `give its base, as in \log_{10} or \ln`)
	}
	if p.accept("^") {
		name, power = p.functionPower(from, name)
	}
	e := call(name, p.operand(from))
	if base != nil {
		e.args = append(e.args, base)
	}
	if power != nil {
		return node(powerOp, e, power)
	}
	return e
}

// functionPower reads the 2 of sin² x, or turns sin⁻¹ into arcsin.
func (p *parser) functionPower(from int, name string) (string, *expr) {
	power := p.script()
	value, err := new(Env).evaluate(power)
	p.check(err)
	if value == reals.Int(-1) && functions[name].inverse != "" {
		return functions[name].inverse, nil
	}
	if sign, _ := value.Sign(); sign < 0 || !value.IsInt() {
		p.ambiguous(from, "put the power after brackets round the function")
	}
	return name, power
}

// operand reads the argument of a function. Without brackets it is a factor and the letters after it, as in sin 2πx,
// and it is refused if what follows might belong to it.
func (p *parser) operand(from int) *expr {
	if p.accept("(") {
		e := p.inside(")")
		inDegrees := p.sees("°") && functions[p.tokens[from].word()].angle
		if p.sees("^") && !strs.Among(p.tokens[from].word(), "sqrt abs floor ceil") || p.sees("!") || inDegrees {
			p.next()
			p.ambiguous(from, "bracket the function, or its whole argument")
		}
		return e
	}
	e := p.signed(p.postfix)
	for (p.peek().isLetter() || p.sees("pi")) && p.startsFactor() {
		e = node(multiplyOp, e, p.postfix())
	}
	overFunction := p.sees("/") && strs.Among(p.ahead(1).word(), "sin cos tan ln log")
	if p.sees("/") && !overFunction || p.startsFactor() && !p.seesFunction() {
		p.next()
		p.ambiguous(from, "bracket the function's argument")
	}
	return e
}

func (p *parser) arguments(name string) *expr {
	closer := closerOf(p.next().text)
	e := call(name, p.expression())
	for p.accept(",") {
		e.args = append(e.args, p.expression())
	}
	p.expect(closer)
	if len(e.args) < 2 || functions[name].pair && len(e.args) > 2 {
		p.failf("%s has the wrong number of arguments", name)
	}
	return e
}
