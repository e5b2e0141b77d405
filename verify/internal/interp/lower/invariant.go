package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A hasty program works out before a loop the numbers that are the same on every turn, and that cannot fail:
//
//	for j := range n {                      v1 = i * n
//		sum += cells[i*n+j]       ⇒     top:   … cells[v1 + j] …
//	}

// hoist works out the invariants in the parts of a loop that repeat. It returns what must be called after the loop.
func (l *lowerer) hoist(loop ast.Stmt, repeated ...ast.Node) (done func()) {
	var found []ast.Expr
	visit := func(n ast.Node) bool {
		e, _ := n.(ast.Expr)
		if _, isHoisted := l.hoisted[e]; isHoisted || l.mayBecomeClosure(n) || l.info.Types[e].Value != nil {
			return false
		}
		isWorthIt := l.info.Types[e].IsValue() && !isName(e) && l.isInvariantNumber(e, loop)
		if isWorthIt {
			found = append(found, e)
		}
		return !isWorthIt
	}
	for _, part := range repeated {
		if part != nil && l.hasty {
			ast.Inspect(part, visit)
		}
	}
	for _, e := range found {
		l.hoisted[e] = l.inVariable(e)
	}
	return func() {
		for _, e := range found {
			delete(l.hoisted, e)
		}
	}
}

func (l *lowerer) inVariable(e ast.Expr) value {
	v := l.slot(l.typeOf(e))
	l.scoped(func() {
		x := l.expr(e)()
		v.natural = x.natural
		l.move(v, x)
	})
	return v
}

func (l *lowerer) mayBecomeClosure(n ast.Node) bool {
	_, isLiteral := n.(*ast.FuncLit)
	loop, isRange := n.(*ast.RangeStmt)
	return isLiteral || isRange && is[*types.Signature](l.typeOf(loop.X))
}

func (l *lowerer) isInvariantNumber(e ast.Expr, loop ast.Stmt) bool {
	if !has(l.typeOf(e), types.IsInteger|types.IsFloat) {
		return false
	}
	if l.info.Types[e].Value != nil {
		return true
	}
	if list := l.measured(e); list != nil {
		return hasLengthWord(l.typeOf(list)) && l.isInvariantPart(list, loop)
	}
	if call := l.asConversion(ast.Unparen(e)); call != nil {
		return has(l.typeOf(call.Args[0]), types.IsInteger) && l.isInvariantNumber(call.Args[0], loop)
	}
	if e, ok := ast.Unparen(e).(*ast.BinaryExpr); ok {
		return !l.canFail(e) && l.isInvariantNumber(e.X, loop) && l.isInvariantNumber(e.Y, loop)
	}
	return l.isInvariantPart(e, loop)
}

// isInvariantPart reports whether e is a variable that the loop leaves alone, or a fixed part of one.
func (l *lowerer) isInvariantPart(e ast.Expr, loop ast.Stmt) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		v, ok := l.info.Uses[e].(*types.Var)
		isInLoop := func(pos token.Pos) bool { return isWithin(pos, loop) }
		return ok && !isInLoop(v.Pos()) && l.locals[v].class == local && !slices.ContainsFunc(l.changes[v], isInLoop)
	case *ast.SelectorExpr:
		sel := l.info.Selections[e]
		return sel != nil && sel.Kind() == types.FieldVal && !sel.Indirect() && l.isInvariantPart(e.X, loop)
	case *ast.IndexExpr:
		isFixed := is[*types.Array](l.info.TypeOf(e.X)) && l.info.Types[e.Index].Value != nil
		return isFixed && l.isInvariantPart(e.X, loop)
	}
	return false
}
