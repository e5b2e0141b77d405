package calc

import "github.com/recount/recount/internal/reals"

// lastDigits finds the one literal that an expression is written to, and what it is multiplied by: a sign, a power of
// ten, or a unit. It returns nil for a calculation.
func (env *Env) lastDigits(e *expr) (l *literal, factor number) {
	switch {
	case e.op == literalOp:
		return e.literal, reals.Int(1)
	case e.op == negateOp:
		return env.lastDigits(e.args[0])
	case e.op == degreesOp:
		l, factor = env.lastDigits(e.args[0])
		return l, factor.Mul(env.degree())
	case e.op == measureOp:
		last := e.args[len(e.args)-1]
		l, factor = env.lastDigits(last.args[0])
		return l, factor.Mul(last.args[1].literal.value)
	case isScientific(e):
		l, _ = env.lastDigits(e.args[0])
		scientific := *l
		scientific.rounded = true
		return &scientific, env.value(e.args[1])
	}
	return nil, reals.Int(1)
}

// isScientific reports whether an expression is a number times a whole power of ten: 3.6 × 10⁶.
func isScientific(e *expr) bool {
	if e.op != multiplyOp || !e.args[1].bare(powerOp) {
		return false
	}
	mantissa := unsigned(e.args[0])
	base := e.args[1].args[0]
	exponent := unsigned(e.args[1].args[1])
	if mantissa.op != literalOp || exponent.op != literalOp || !base.isWhole() {
		return false
	}
	inDigits := mantissa.literal.step != reals.Int(0) && mantissa.literal.scale == reals.Int(1)
	return inDigits && base.literal.value == reals.Int(10) && exponent.literal.value.IsInt()
}

func unsigned(e *expr) *expr {
	if e.op == negateOp {
		return e.args[0]
	}
	return e
}

// toDigits widens an amount to what its last digit stands for.
func (a Amount) toDigits(l *literal, factor number, approximate bool) Amount {
	a.written = true
	a.Percent = l.percent
	a.Decimal = l.rounded
	a.step = l.step.Mul(factor)
	switch {
	case l.step == reals.Int(0):
		a.unsettled = approximate
		return a
	case approximate && !l.pointed:
		a.step = a.step.Mul(reals.PowerOfTen(l.zeros))
	case !l.rounded:
		return a
	}
	a = a.Within(a.step.Div(reals.Int(2)))
	if sign, _ := a.Value.Sign(); l.dotted && sign < 0 {
		a.Low = a.Value.Sub(a.step)
	} else if l.dotted {
		a.High = a.Value.Add(a.step)
	}
	a.cutShort = l.dotted
	return a
}

func spellLiteral(e *expr, a Amount) string {
	switch {
	case e.op == literalOp:
		return e.literal.spelt
	case e.op == degreesOp:
		return spellLiteral(e.args[0], a)
	case e.op == negateOp && a.Value != reals.Int(0) && e.args[0].op != measureOp:
		return "-" + spellLiteral(e.args[0], a)
	case isScientific(e):
		return spellLiteral(e.args[0], a) + "e" + spellLiteral(e.args[1].args[1], Exact(reals.Int(1)))
	case a.Decimal:
		return a.Value.Decimal(15)
	}
	return a.Value.String()
}

// ratioAmount rounds the 6.5 of "1 in 6.5", and the 3 of "about 3 to 1".
func (env *Env) ratioAmount(a Amount, e *expr, approximate bool) Amount {
	isOne := func(e *expr) bool { return e.op == literalOp && e.literal.value == reals.Int(1) }
	a.written = e.args[0].op == literalOp && e.args[1].op == literalOp
	rounded, other := e.args[0], e.args[1]
	if !isOne(other) {
		rounded, other = other, rounded
	}
	if !isOne(other) || !a.written {
		a.unsettled = approximate
		return a
	}
	band := Exact(rounded.literal.value).toDigits(rounded.literal, reals.Int(1), approximate)
	a.Low, a.High = band.Low, band.High
	if rounded == e.args[1] {
		a.Low, a.High = reals.Int(1).Div(band.High), reals.Int(1).Div(band.Low)
	}
	a.Rounded = band.Rounded
	a.unsettled = band.unsettled
	return a
}
