package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (l *lowerer) binary(e *ast.BinaryExpr) lazy {
	switch e.Op {
	case token.LAND, token.LOR:
		result, fails, done := l.temporary(l.typeOf(e)), l.newLabel(), l.newLabel()
		l.jumpIf(e, false, fails)
		l.answer(result, true)
		l.jump(done)
		l.mark(fails)
		l.answer(result, false)
		l.mark(done)
		return ready(result)
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		return l.comparison(e)
	}
	x, y := l.expr(e.X), l.rightOperand(e.Op, e.Y)
	return func() value {
		before := len(l.fn.lines)
		left := x()
		isScratch := len(l.fn.lines) > before && left.class == temporary && l.fn.last.temporary == left.code
		result := l.arithmetic(left, e.Op, l.nested(y(), e.Op.Precedence()), e.OpPos)
		if !isScratch || !l.fn.last.arithmetic {
			return result
		}
		l.move(left, result) // nothing else needs left, and yaegi is quicker to update it
		return value{code: left.code, typ: result.typ, class: temporary}
	}
}

func (l *lowerer) rightOperand(op token.Token, e ast.Expr) lazy {
	if c := l.info.Types[e].Value; c != nil && isShift(op) {
		return ready(l.constant(c, types.Typ[types.Uint64]))
	}
	return l.expr(e)
}

func isShift(op token.Token) bool { return op == token.SHL || op == token.SHR }

// leftOperand returns x in the form that is quickest beside y. yaegi would try to fold two constants.
func (l *lowerer) leftOperand(x, y value) value {
	if y.class == symbol {
		return l.variableOf(x)
	}
	return constantOf(x)
}

// checkOperand returns y as a right operand that op will not fail on.
func (l *lowerer) checkOperand(op token.Token, y value, pos token.Pos) value {
	switch op {
	case token.SHL, token.SHR:
		y = l.atom(y)
		l.checkNatural(y, l.fail("BadShift", pos))
	case token.QUO, token.REM:
		if n, isConstant := l.integerValue(y); has(y.typ, types.IsInteger) && (!isConstant || n == 0) {
			y = l.variableOf(l.atom(y))
			if !l.known(notZero, y, y) {
				isZero := y.code + " == " + l.number(0, y.typ).code
				l.failUnlessImplied(isZero, l.fail("BadDivisor", pos), op.String()+" "+y.code)
			}
		}
	}
	return y
}

func (l *lowerer) arithmetic(x value, op token.Token, y value, pos token.Pos) value {
	if !isShift(op) {
		y = constantOf(y)
	}
	y = l.checkOperand(op, y, pos)
	x = l.leftOperand(x, y)
	if op == token.MUL && has(x.typ, types.IsComplex) { // on some processors yaegi's own is fused
		return l.operation(x.typ, "Multiply", x, y)
	}
	result := l.compute(x.typ, "%s %s %s", x.code, op, y.code)
	l.fn.last.arithmetic = true
	l.fn.last.precedence = op.Precedence()
	l.fn.last.left = x.code
	l.fn.last.update = op.String() + "= " + y.code
	return result
}

func (l *lowerer) comparison(e *ast.BinaryExpr) lazy {
	mixed := types.IsInterface(l.typeOf(e.X)) != types.IsInterface(l.typeOf(e.Y))
	side := func(operand ast.Expr) lazy {
		x := l.expr(operand)
		if t := l.typeOf(operand); mixed || is[*types.Struct](t) || is[*types.Array](t) {
			return l.earlyOrLate(operand, x)
		}
		return func() value { return l.nested(x(), e.Op.Precedence()) }
	}
	x, y := side(e.X), side(e.Y)
	return func() (result value) {
		if e.Op == token.EQL || e.Op == token.NEQ {
			result = l.equality(x(), e.Op, y())
		} else {
			result = l.compare(x(), e.Op, y())
		}
		return l.convertBasic(result, l.typeOf(e))
	}
}

// equality compares two values, one of which may be assigned to the other's type.
func (l *lowerer) equality(x value, op token.Token, y value) value {
	if isUntypedNil(x) {
		x, y = y, x
	}
	switch {
	case isUntypedNil(y):
		return l.compare(l.variableOf(x), op, y)
	case isPointer(x.typ) && sizes().Sizeof(elem(x.typ)) == 0:
		l.refuse("a comparison of pointers to values of no size")
	case types.IsInterface(y.typ):
		x = l.convert(x, y.typ)
	default:
		y = l.convert(y, x.typ)
	}
	return l.compare(x, op, y)
}

// compare compares two values of one type.
func (l *lowerer) compare(x value, op token.Token, y value) value {
	y = constantOf(y)
	x = l.leftOperand(x, y)
	if l.fn.loops > 0 && !is[*types.Basic](x.typ) && isPlainMemory(x.typ) { // yaegi would allocate copies
		return l.operation(boolType(), "Equal "+op.String(), x, y)
	}
	result := l.compute(boolType(), "%s %s %s", x.code, op, y.code)
	if !has(x.typ, types.IsFloat) {
		l.fn.last.opposite = x.code + " " + opposite(op).String() + " " + y.code
	}
	return result
}

// isPlainMemory reports whether t is made of integers, with no gaps or blank fields among them.
func isPlainMemory(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Array:
		return isPlainMemory(t.Elem())
	case *types.Struct:
		var size int64
		for field := range t.Fields() {
			if field.Name() == "_" || !isPlainMemory(field.Type()) {
				return false
			}
			size += sizes().Sizeof(field.Type())
		}
		return size == sizes().Sizeof(t)
	}
	return has(t, types.IsInteger|types.IsBoolean)
}

func isUntypedNil(v value) bool { return v.typ == types.Typ[types.UntypedNil] }
