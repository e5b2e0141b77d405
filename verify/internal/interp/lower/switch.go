package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (l *lowerer) switchStmt(s *ast.SwitchStmt, name types.Object) {
	l.stmt(s.Init, nil)
	if s.Tag == nil {
		l.clauses(s.Body, name, func(e ast.Expr, to *label) {
			if types.IsInterface(l.typeOf(e)) {
				l.refuse("an interface as a case of a switch without a tag")
			}
			l.jumpIf(e, true, to)
		}, nil)
		return
	}
	tag := l.snapshot(l.expr(s.Tag)())
	l.clauses(s.Body, name, func(e ast.Expr, to *label) {
		l.jumpWhen(l.equality(tag, token.EQL, l.expr(e)()), true, to)
	}, nil)
}

func (l *lowerer) typeSwitch(s *ast.TypeSwitchStmt, name types.Object) {
	l.stmt(s.Init, nil)
	var guard ast.Expr
	switch assign := s.Assign.(type) {
	case *ast.ExprStmt:
		guard = assign.X
	case *ast.AssignStmt:
		guard = assign.Rhs[0]
	}
	x := l.snapshot(l.expr(ast.Unparen(guard).(*ast.TypeAssertExpr).X)())
	l.clauses(s.Body, name, func(e ast.Expr, to *label) {
		if l.info.Types[e].IsNil() {
			l.jumpWhen(l.isNil(x), true, to)
		} else {
			l.jumpWhen(l.operation(boolType(), "Is", x, l.typeNumber(l.typeOf(e))), true, to)
		}
	}, func(clause *ast.CaseClause) {
		if v, ok := l.info.Implicits[clause].(*types.Var); ok {
			held := x
			if t := l.concrete(v.Type()); !types.IsInterface(t) {
				held, _ = l.assert(x, t)
			}
			l.store(l.declare(v), held)
		}
	})
}

// clauses writes every test of a switch, and then its clauses in order. enter, if not nil, begins each clause.
func (l *lowerer) clauses(
	block *ast.BlockStmt, name types.Object, test func(ast.Expr, *label), enter func(*ast.CaseClause),
) {
	done := l.newLabel()
	otherwise := done
	starts := make([]*label, len(block.List))
	for i, s := range block.List {
		starts[i] = l.newLabel()
		clause := s.(*ast.CaseClause)
		if clause.List == nil {
			otherwise = starts[i]
		}
		for _, e := range clause.List {
			l.statement(e, func() { test(e, starts[i]) })
		}
	}
	l.jump(otherwise)
	for i, s := range block.List {
		clause := s.(*ast.CaseClause)
		l.mark(starts[i])
		if enter != nil {
			l.scoped(func() { enter(clause) })
		}
		l.within(target{name: name, done: done}, clause.Body)
		if !fallsThrough(clause.Body) {
			l.jump(done)
		}
	}
	l.mark(done)
}

func fallsThrough(list []ast.Stmt) bool {
	if len(list) == 0 {
		return false
	}
	switch last := list[len(list)-1].(type) {
	case *ast.EmptyStmt:
		return fallsThrough(list[:len(list)-1])
	case *ast.LabeledStmt:
		return fallsThrough([]ast.Stmt{last.Stmt})
	case *ast.BranchStmt:
		return last.Tok == token.FALLTHROUGH
	}
	return false
}
