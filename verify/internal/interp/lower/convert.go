package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
)

// convert returns v as a value of a type that it can be assigned to.
func (l *lowerer) convert(v value, to types.Type) value {
	switch {
	case isUntypedNil(v):
		return l.zero(to)
	case types.IsInterface(to) && !types.IsInterface(v.typ):
		return l.box(v, to)
	case (isLibrary(v.typ) || isLibrary(to)) && !types.Identical(v.typ, to):
		return l.cast(v, to)
	}
	v.typ = to // erasure has made them one type
	return v
}

// cast has yaegi convert v: by the machine's code for numbers, and otherwise by package reflect.
func (l *lowerer) cast(v value, to types.Type) value {
	return l.compute(to, "%s(%s)", l.spell(to), l.variableOf(v).code)
}

func (l *lowerer) box(v value, to types.Type) value {
	if isNative(v.typ) && l.fn.loops == 0 {
		boxed := l.temporary(to)
		l.store(boxed, v)
		return boxed
	}
	if !isNative(v.typ) {
		l.bindMethods(v.typ)
		l.noteBoxed(v.typ)
	}
	return l.operation(to, "Box", v)
}

func (l *lowerer) conversion(e *ast.CallExpr) lazy {
	arg, to := e.Args[0], l.typeOf(e)
	from := l.typeOf(arg)
	if c := l.info.Types[arg].Value; c != nil && has(to, types.IsNumeric) {
		return ready(l.constant(c, to)) // to a type parameter
	}
	if types.IsInterface(to) || l.info.Types[arg].IsNil() {
		return l.operand(arg, to)
	}
	x := l.expr(arg)
	switch {
	case has(from, types.IsString) && is[*types.Slice](to):
		l.checkText(to)
		l.noteGrowth(to)
		list := l.cast(x(), to)
		if l.info.Types[arg].Value == nil {
			return ready(l.marked(list))
		}
		// The compiler leaves no room after a constant.
		return ready(l.compute(to, "%s[:%s:%[2]s]", list.code, l.length(list).code))
	case is[*types.Slice](from) && has(to, types.IsString):
		l.checkText(from)
		return func() value { return l.cast(x(), to) }
	case is[*types.Slice](from) && !is[*types.Slice](to):
		return l.earlyOrLate(e, func() value { return l.sliceToArray(l.atom(x()), to, e.Lparen) })
	case has(from, types.IsFloat) && has(to, types.IsInteger):
		return func() value { return l.truncate(l.atom(x()), to, e.Lparen) }
	case is[*types.Basic](to):
		return func() value { return l.convertBasic(x(), to) }
	case isPointer(to) && (isLibrary(elem(from)) || isLibrary(elem(to))) && !types.Identical(elem(from), elem(to)):
		l.refuse("a conversion between pointers to a library's type and to another")
	}
	return func() value { return l.convert(x(), to) }
}

// checkText refuses a slice of bytes or runes that reflect would not convert.
func (l *lowerer) checkText(slice types.Type) {
	if isLibrary(elem(slice)) {
		l.refuse("a conversion between a string and a slice of a library's type")
	}
}

func (l *lowerer) convertBasic(v value, to types.Type) value {
	from, kind := v.typ.Underlying().(*types.Basic).Kind(), to.Underlying().(*types.Basic).Kind()
	if from == kind {
		return l.convert(v, to)
	}
	if has(to, types.IsInteger|types.IsFloat) {
		return value{code: helper(l.spell(to), l.variableOf(v)), typ: to, class: path}
	}
	return l.cast(v, to)
}

// truncate converts a float to an integer. Out of range, Go leaves the result to the processor and the optimiser.
func (l *lowerer) truncate(v value, to types.Type, pos token.Pos) value {
	bits, wide := 8*int(sizes().Sizeof(to)), types.Typ[types.Float64]
	above, below := math.Ldexp(1, bits), -1.0
	if !has(to, types.IsUnsigned) {
		above /= 2
		below = min(-above-1, math.Nextafter(-above, math.Inf(-1)))
	}
	v = l.atom(l.convertBasic(v, wide))
	refusal := l.refusal(pos, "a conversion of a float that the integer type cannot hold")
	l.when(l.compare(v, token.LSS, l.constant(constant.MakeFloat64(above), wide)), false, refusal)
	l.when(l.compare(v, token.GTR, l.constant(constant.MakeFloat64(below), wide)), false, refusal)
	return l.convertBasic(v, to)
}

func (l *lowerer) sliceToArray(v value, to types.Type, pos token.Pos) value {
	array := to
	if isPointer(to) {
		array = elem(to)
	}
	have, need := l.length(v), l.length(value{typ: array})
	l.failIf(have, token.LSS, need, l.fail("ShortSlice", pos, have, need))
	return l.cast(v, to)
}
