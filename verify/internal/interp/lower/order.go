package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Go orders the calls in a statement, but not the reading of variables among
// them. The compiler makes the calls first, together with slicing, && and ||,
// and most built-in functions, and reads the rest afterwards; lazy values do
// the same. For a few operands its choice hangs on sizes and escape analysis.
// Those are read at both times, and the program is refused if that matters.
//
// Nor does Go order the run-time checks of a statement, and the compiler's order
// is irregular. Where it could differ from ours the checks are doubtful: one
// that fails may end the program, but if the program could live on, it is refused.

// An outline is what is known of a statement before it is lowered.
type outline struct {
	lastCall token.Pos
	checks   int // how many of its run-time checks wait for no other
	doubtful bool
}

// earlyOrLate returns an operand that the compiler may evaluate before the calls that follow e, or after.
func (l *lowerer) earlyOrLate(e ast.Expr, operand lazy) lazy {
	if l.outline.lastCall < e.End() {
		return operand
	}
	changes := l.mayChange(e)
	if !changes && l.outlineOf(e).checks == 0 {
		return operand
	}
	var early value
	l.refusingPanics(e.Pos(), func() { early = l.snapshot(operand()) })
	calls := l.calls
	return func() value {
		if changes && l.calls != calls {
			l.refusingPanics(e.Pos(), func() { l.checkUnchanged(early, operand(), e.Pos()) })
		}
		return early
	}
}

func (l *lowerer) checkUnchanged(early, late value, pos token.Pos) {
	check := l.callAt("Unchanged", pos, early, late)
	if isPointer(early.typ) { // a test is much quicker than the call
		l.failIf(early, token.NEQ, late, check)
	} else {
		l.emit("%s", check)
	}
}

// receiver prepares the operand of a method call. If it is an interface whose
// type the compiler can guess, it is read and checked before the arguments' calls.
func (l *lowerer) receiver(method *ast.SelectorExpr, args []ast.Expr) location {
	base := l.locate(method.X)
	if !types.IsInterface(l.typeOf(method.X)) || !slices.ContainsFunc(args, l.hasCall) {
		return base
	}
	checked := l.earlyOrLate(method, func() value {
		v := l.atom(l.read(base)())
		l.checkNil(v, "", method.Sel.Pos())
		return v
	})
	return func(holder) lazy { return checked }
}

// boundReceiver prepares the operand of a method value. The compiler may read that of a type parameter early.
func (l *lowerer) boundReceiver(method *ast.SelectorExpr) location {
	base := l.locate(method.X)
	if !l.hasParameterType(method.X) {
		return base
	}
	operand := l.earlyOrLate(method, l.read(base))
	return func(holder) lazy { return operand }
}

// outlineOf looks at what root does itself, as against in the statements within it.
func (l *lowerer) outlineOf(root ast.Node) (o outline) {
	var open token.Pos // the end of the last operation found to have a check
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case ast.Stmt:
			return n == root
		case ast.Expr:
			if call, ok := n.(*ast.CallExpr); ok && l.hasEffects(call) {
				o.lastCall = max(o.lastCall, call.Lparen)
			}
			if l.canFail(n) {
				if n.Pos() >= open {
					o.checks++
				}
				open = n.End()
			}
		}
		return true
	})
	o.doubtful = o.checks > 1 || l.storesEarly(root)
	return o
}

// storesEarly reports whether the compiler may store part of a statement's work
// before it has made all the checks. It adds one of several keys to a map that
// early, and builds a struct or an array right in the function's result.
func (l *lowerer) storesEarly(s ast.Node) bool {
	builtInPlace := func(e ast.Expr) bool {
		e = ast.Unparen(e)
		for l.asConversion(e) != nil {
			e = ast.Unparen(l.asConversion(e).Args[0])
		}
		_, isLiteral := e.(*ast.CompositeLit)
		return isLiteral && l.holdsInPlace(e)
	}
	switch s := s.(type) {
	case *ast.ReturnStmt:
		return slices.ContainsFunc(s.Results, builtInPlace)
	case *ast.AssignStmt:
		return slices.ContainsFunc(s.Lhs, func(target ast.Expr) bool {
			if v := l.rootVariable(target); v != nil && v.Kind() == types.ResultVar {
				return slices.ContainsFunc(s.Rhs, builtInPlace)
			}
			return len(s.Lhs) > 1 && l.mapIndex(target) != nil
		})
	}
	return false
}

// canFail reports whether the outermost operation of e has a run-time check.
func (l *lowerer) canFail(e ast.Expr) bool {
	if tv := l.info.Types[e]; !tv.IsValue() || tv.Value != nil {
		return false
	}
	switch e := e.(type) {
	case *ast.IndexExpr:
		return l.functionName(e) == nil && !is[*types.Map](l.typeOf(e.X))
	case *ast.SelectorExpr:
		sel := l.info.Selections[e]
		return sel != nil && (sel.Indirect() || types.IsInterface(sel.Recv()))
	case *ast.BinaryExpr:
		checked := []token.Token{token.QUO, token.REM, token.SHL, token.SHR}
		return slices.Contains(checked, e.Op) && l.info.Types[e.Y].Value == nil
	case *ast.CallExpr:
		fun := l.info.Types[e.Fun]
		return fun.IsType() && is[*types.Slice](l.typeOf(e.Args[0])) && !is[*types.Basic](l.typeOf(e)) ||
			l.builtinName(e) == "make"
	case *ast.StarExpr, *ast.SliceExpr, *ast.TypeAssertExpr:
		return true
	}
	return false
}

// hasEffects reports whether a call may change memory that the program can already reach.
func (l *lowerer) hasEffects(call *ast.CallExpr) bool {
	if name := l.builtinName(call); name != "" {
		return name == "append" || name == "copy"
	}
	return l.asConversion(call) == nil
}

// hasCall reports whether evaluating e makes a call that is not a conversion or a constant.
func (l *lowerer) hasCall(e ast.Expr) (found bool) {
	ast.Inspect(e, func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok && !l.info.Types[call.Fun].IsType() && l.info.Types[call].Value == nil {
			found = true
		}
		_, isLiteral := n.(*ast.FuncLit)
		return !isLiteral
	})
	return found
}

// mayChange reports whether a call could change the value of e, its own calls aside.
func (l *lowerer) mayChange(e ast.Expr) (found bool) {
	ast.Inspect(e, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			return false
		case *ast.CallExpr:
			isConversion := l.info.Types[n.Fun].IsType()
			found = found || isConversion && is[*types.Slice](l.typeOf(n.Args[0]))
			return isConversion
		case *ast.Ident:
			v, ok := l.info.Uses[n].(*types.Var)
			found = found || ok && l.volatile(v)
		case *ast.StarExpr:
			found = true
		case *ast.IndexExpr:
			found = found || l.info.Types[n].IsValue() && !is[*types.Array](l.typeOf(n.X))
		case *ast.SelectorExpr:
			found = found || l.info.Selections[n] != nil && l.info.Selections[n].Indirect()
		}
		return !found
	})
	return found
}

// forBoxing returns an operand that is to be put in an interface. The compiler is sure to
// read some types late, and to take an address early; for the rest it may do either.
func (l *lowerer) forBoxing(e ast.Expr, operand lazy) lazy {
	unary, _ := ast.Unparen(e).(*ast.UnaryExpr)
	switch {
	case boxedLate(l.typeOf(e)) || l.outline.lastCall < e.End():
		return operand
	case unary != nil && unary.Op == token.AND:
		var early value
		l.refusingPanics(e.Pos(), func() { early = l.snapshot(operand()) })
		return ready(early)
	}
	return l.earlyOrLate(e, operand)
}

func boxedLate(t types.Type) bool {
	if is[*types.Basic](t) {
		return has(t, types.IsUntyped) || !has(t, types.IsComplex) && sizes().Sizeof(t) > 1
	}
	return is[*types.Slice](t) || types.IsInterface(t)
}

// isPointerShaped reports whether a value of type t is one pointer and nothing more.
func isPointerShaped(t types.Type) bool {
	if sizes().Sizeof(t) != sizes().Sizeof(intType()) {
		return false
	}
	switch t := t.Underlying().(type) {
	case *types.Array:
		return isPointerShaped(t.Elem())
	case *types.Struct:
		isPointerField := func(field *types.Var) bool { return isPointerShaped(field.Type()) }
		return slices.ContainsFunc(slices.Collect(t.Fields()), isPointerField)
	}
	return !has(t, types.IsNumeric)
}
