package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (l *lowerer) builtin(e *ast.CallExpr) []value {
	switch name := l.builtinName(e); name {
	case "make":
		return []value{l.makeCall(e)}
	case "new":
		t := elem(l.typeOf(e))
		if l.info.Types[e.Args[0]].IsType() {
			return []value{l.addressOf(l.fresh(t))}
		}
		return []value{l.allocate(l.operand(e.Args[0], t)())}
	case "append":
		return []value{l.appendCall(e)}
	case "recover":
		if l.recovers == "" || l.fn.loop != nil {
			l.refuse("recover other than directly in a deferred function literal")
		}
		return []value{l.compute(anyType(), "Recover(%s)", l.recovers)}
	case "panic":
		l.emit("%s", helper("Throw", l.integer(l.site(e.Lparen)), l.operand(e.Args[0], anyType())()))
		return nil
	default:
		return l.simpleBuiltin(name, l.builtinArguments(e), e)
	}
}

func (l *lowerer) builtinArguments(e *ast.CallExpr) []value {
	return l.operands(e.Args, make([]types.Type, l.countValues(e.Args)))()
}

// simpleBuiltin writes a call of a built-in function whose arguments are values of their own types.
func (l *lowerer) simpleBuiltin(name string, args []value, e *ast.CallExpr) []value {
	switch name {
	case "len", "cap":
		return []value{l.measure(name, args[0], e.Lparen)}
	case "min", "max":
		return []value{l.extreme(name, args, l.typeOf(e))}
	case "copy":
		if !has(args[1].typ, types.IsString) {
			args[1] = l.convert(args[1], args[0].typ)
		}
		defer l.called()
		return []value{l.operation(intType(), "Copy", args...)}
	case "delete":
		key := l.convert(args[1], args[0].typ.Underlying().(*types.Map).Key())
		l.do("Delete", []value{args[0], key})
	case "clear":
		l.do("Clear", args)
		l.called()
	case "complex":
		return []value{l.operation(l.typeOf(e), "Complex", args...)}
	case "real":
		return []value{l.operation(l.typeOf(e), "Real", args...)}
	case "imag":
		return []value{l.operation(l.typeOf(e), "Imag", args...)}
	case "print", "println":
		for _, arg := range args {
			if !is[*types.Basic](arg.typ) || isLibrary(arg.typ) {
				l.refuse("%s of anything but numbers, strings and bools", name)
			}
		}
		l.emit("%s", helper("Print", append([]value{l.boolean(name == "println")}, args...)...))
	default:
		l.refuse("the built-in function %s", name)
	}
	return nil
}

func (l *lowerer) measure(name string, v value, pos token.Pos) value {
	switch {
	case isPointer(v.typ):
		return l.length(value{typ: elem(v.typ)})
	case name == "len" || !is[*types.Slice](v.typ):
		return l.length(v)
	case l.source == l.user:
		l.when(l.grown(v.typ), true, l.refusal(pos, "cap of a slice whose capacity the compiler may have chosen"))
	case l.mayBeMarked(v.typ):
		l.checkRoom(v, l.integer(-1), pos)
	}
	return l.compute(intType(), "cap(%s)", v.code)
}

func (l *lowerer) makeCall(e *ast.CallExpr) value {
	t := l.typeOf(e)
	if is[*types.Chan](t) {
		l.refuse("a channel")
	}
	sizes := l.operands(e.Args[1:], make([]types.Type, len(e.Args)-1))()
	if is[*types.Map](t) {
		return l.compute(t, "make(%s)", l.spell(t)) // the size is only a hint
	}
	for i, size := range sizes {
		sizes[i] = l.atom(l.toInt(size))
	}
	length, capacity := sizes[0], sizes[len(sizes)-1]
	failure := l.fail("BadMake", e.Lparen, length, capacity)
	l.checkNatural(length, failure)
	if len(sizes) > 1 {
		l.failIf(length, token.GTR, capacity, failure)
	}
	return l.operation(t, "Make", length, capacity)
}

// extreme writes min or max.
func (l *lowerer) extreme(name string, args []value, t types.Type) value {
	beats, ofFloats := token.LSS, "Min"
	if name == "max" {
		beats, ofFloats = token.GTR, "Max"
	}
	if has(t, types.IsFloat) { // NaN and -0 have rules of their own
		wide := types.Typ[types.Float64]
		best := l.convertBasic(args[0], wide)
		for _, arg := range args[1:] {
			best = l.operation(wide, ofFloats, best, l.convertBasic(arg, wide))
		}
		return l.snapshot(l.convertBasic(best, t))
	}
	for i, arg := range args[1:] {
		args[1+i] = l.atom(arg)
	}
	best := l.temporary(t)
	l.store(best, args[0])
	for _, arg := range args[1:] {
		l.when(l.compare(arg, beats, best), true, best.code+" = "+l.copied(t, arg))
	}
	return best
}
