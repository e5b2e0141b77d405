package calc

import (
	"strings"

	"github.com/recount/recount/internal/reals"
)

type number = reals.Number

// A function has one argument, or else several, which it takes two at a time.
type function struct {
	one     func(number) number
	many    func(number, number) number
	pair    bool   // it takes just two
	angle   bool   // degrees in its argument are turned into radians
	inverse string // what a power of −1 on its name means
}

var functions = map[string]function{
	"sin": {one: number.Sin, angle: true, inverse: "arcsin"},
	"cos": {one: number.Cos, angle: true, inverse: "arccos"},
	"tan": {one: tan, angle: true, inverse: "arctan"},
	"cot": {one: cot, angle: true},
	"sec": {one: sec, angle: true},
	"csc": {one: csc, angle: true},

	"arcsin": {one: number.Arcsin},
	"arccos": {one: number.Arccos},
	"arctan": {one: number.Arctan},
	"asin":   {one: number.Arcsin},
	"acos":   {one: number.Arccos},
	"atan":   {one: number.Arctan},
	"sinh":   {one: sinh},
	"cosh":   {one: cosh},
	"tanh":   {one: tanh},

	"exp":   {one: number.Exp},
	"ln":    {one: number.Ln},
	"log":   {many: number.Log, pair: true},
	"sqrt":  {one: sqrt},
	"abs":   {one: number.Abs},
	"floor": {one: number.Floor},
	"ceil":  {one: number.Ceil},
	"!":     {one: number.Factorial},
	"!!":    {one: number.DoubleFactorial},

	"root":  {many: number.Root, pair: true},
	"binom": {many: number.Choose, pair: true},
	"pow":   {many: number.Pow, pair: true},
	"gcd":   {many: number.GCD},
	"lcm":   {many: number.LCM},
	"max":   {many: greater},
	"min":   {many: lesser},
}

func tan(x number) number  { return x.Sin().Div(x.Cos()) }
func cot(x number) number  { return x.Cos().Div(x.Sin()) }
func sec(x number) number  { return reals.Int(1).Div(x.Cos()) }
func csc(x number) number  { return reals.Int(1).Div(x.Sin()) }
func sinh(x number) number { return x.Exp().Sub(x.Neg().Exp()).Div(reals.Int(2)) }
func cosh(x number) number { return x.Exp().Add(x.Neg().Exp()).Div(reals.Int(2)) }
func tanh(x number) number { return sinh(x).Div(cosh(x)) }
func sqrt(x number) number { return x.Root(reals.Int(2)) }

func greater(x, y number) number {
	side, err := x.Compare(y)
	switch {
	case err != nil:
		return reals.Refuse(err)
	case side < 0:
		return y
	}
	return x
}

func lesser(x, y number) number { return greater(x.Neg(), y.Neg()).Neg() }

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
	} else if t := p.peek(); name == "log" && t.glued && among(t.text, "2 10") && p.ahead(1).is("(") {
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
		if p.sees("^") && !among(p.tokens[from].word(), "sqrt abs floor ceil") || p.sees("!") {
			p.next()
			p.ambiguous(from, "bracket the function, or its whole argument")
		}
		return e
	}
	e := p.signed(p.postfix)
	for (p.peek().isLetter() || p.sees("pi")) && p.startsFactor() {
		e = node(multiplyOp, e, p.postfix())
	}
	overFunction := p.sees("/") && strings.Contains(" sin cos tan ln log ", " "+p.ahead(1).word()+" ")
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

// iterated reads a sum or a product after its sign: over k = a up to b, over a ≤ k ≤ b, or over the divisors d ∣ n.
// Its body is one term.
func (p *parser) iterated(o op) *expr {
	e := node(o)
	p.expect("_")
	closer := closerOf(p.next().text)
	switch sign := p.tokens[p.find(p.at, func(t token) bool { return isRelation(t) || t.is("|") })]; {
	case closer == "":
		p.failf("a sum needs its limits")
	case sign.is("="):
		e.name = p.name()
		p.expect("=")
		e.args = append(e.args, p.inside(closer))
		p.expect("^")
		e.args = append(e.args, p.script())
	case o == sumOp && (sign.is("∣") || sign.is("|")):
		e.op = divisorsOp
		e.name = p.name()
		p.next()
		e.args = append(e.args, p.inside(closer))
	default:
		low := p.expression()
		low = node(addOp, low, p.strictness())
		e.name = p.name()
		short := p.strictness()
		e.args = append(e.args, low, node(subtractOp, p.inside(closer), short))
	}
	p.Unknowns = append(p.Unknowns, e.name)
	e.args = append(e.args, p.product())
	p.Unknowns = p.Unknowns[:len(p.Unknowns)-1]
	return e
}

// strictness reads < as 1 and ≤ as 0: how far inside a limit the first or last term lies.
func (p *parser) strictness() *expr {
	if p.accept("<") {
		return constant(reals.Int(1))
	}
	p.expect("≤")
	return constant(reals.Int(0))
}
