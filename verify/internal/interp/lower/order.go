package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// Go orders the calls in a statement, but not the reading of variables among
// them. The compiler makes the calls first, together with slicing, && and ||,
// and most built-in functions, and reads the rest afterwards; lazy values do
// the same. For a few operands its choice hangs on sizes and escape analysis.
// Those are read at both times, and the program is refused if that matters.

// eitherTime returns an operand that the compiler may read before the calls that follow e, or after.
func (l *lowerer) eitherTime(e ast.Expr, operand lazy) lazy {
	if l.lastCall < e.End() || !l.mayChange(e) {
		return operand
	}
	early, calls := l.pin(operand()), l.calls
	return func() value {
		if l.calls != calls {
			l.emit("%s", l.fail("Unchanged", e.Pos(), early, operand()))
		}
		return early
	}
}

// noteCalls records where the last call is that n makes itself, as against in the statements within it.
func (l *lowerer) noteCalls(root ast.Node) {
	l.lastCall = token.NoPos
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CallExpr:
			if l.hasEffects(n) {
				l.lastCall = max(l.lastCall, n.Lparen)
			}
		case ast.Stmt:
			return n == root
		}
		return true
	})
}

// hasEffects reports whether a call may change memory that the program can already reach.
func (l *lowerer) hasEffects(call *ast.CallExpr) bool {
	fun := l.info.Types[call.Fun]
	if fun.IsBuiltin() {
		name := ast.Unparen(call.Fun).(*ast.Ident).Name
		return name == "append" || name == "copy"
	}
	return !fun.IsType()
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

// boxedLate reports whether the compiler is sure to read a value of type t late when putting it in an interface.
func boxedLate(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Basic:
		return has(t, types.IsUntyped) || !has(t, types.IsComplex) && sizes().Sizeof(t) > 1
	case *types.Struct, *types.Array:
		return false
	}
	return true
}

// assertedLate reports whether the compiler leaves an assertion to t until after the calls.
func assertedLate(t types.Type) bool {
	return isPointer(t) || is[*types.Map](t) || is[*types.Signature](t)
}
