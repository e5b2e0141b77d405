package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A target is a loop or switch that break and continue can name.
type target struct {
	name       types.Object // its label, or nil
	done, next *label       // next is nil for a switch
}

func (l *lowerer) block(list []ast.Stmt) {
	for _, s := range list {
		for labelled, ok := s.(*ast.LabeledStmt); ok; labelled, ok = labelled.Stmt.(*ast.LabeledStmt) {
			l.labels[l.info.Defs[labelled.Label]] = l.newLabel()
		}
	}
	for len(list) > 0 {
		done := l.nameClosures(list)
		if done == 0 {
			l.stmt(list[0], nil)
			done = 1
		}
		list = list[done:]
	}
}

// stmt lowers s, which may be nil. name is its label, if it has one.
func (l *lowerer) stmt(s ast.Stmt, name types.Object) {
	if s == nil {
		return
	}
	l.statement(s, func() {
		switch s := s.(type) {
		case *ast.EmptyStmt:
		case *ast.BlockStmt:
			l.block(s.List)
		case *ast.ExprStmt:
			l.values(s.X)
		case *ast.DeclStmt:
			l.declaration(s.Decl.(*ast.GenDecl))
		case *ast.AssignStmt:
			l.assignment(s)
		case *ast.IncDecStmt:
			l.increment(s)
		case *ast.ReturnStmt:
			l.returnStmt(s)
		case *ast.DeferStmt:
			l.deferStmt(s)
		case *ast.IfStmt:
			l.ifStmt(s)
		case *ast.ForStmt:
			l.forStmt(s, name)
		case *ast.RangeStmt:
			l.rangeStmt(s, name)
		case *ast.SwitchStmt:
			l.switchStmt(s, name)
		case *ast.TypeSwitchStmt:
			l.typeSwitch(s, name)
		case *ast.LabeledStmt:
			l.markLoop(l.labels[l.info.Defs[s.Label]])
			l.stmt(s.Stmt, l.info.Defs[s.Label])
		case *ast.BranchStmt:
			l.branch(s)
		case *ast.GoStmt:
			l.refuse("a go statement")
		case *ast.SelectStmt:
			l.refuse("a select statement")
		case *ast.SendStmt:
			l.refuse("a channel")
		default:
			l.refuse("a statement of this kind")
		}
	})
}

func (l *lowerer) branch(s *ast.BranchStmt) {
	if s.Tok != token.FALLTHROUGH { // the clauses of a switch are laid out in order
		l.jump(l.destination(s))
	}
}

// destination returns where a break, continue or goto leads.
func (l *lowerer) destination(s *ast.BranchStmt) *label {
	name := l.info.Uses[s.Label]
	if s.Tok == token.GOTO {
		return l.labels[name]
	}
	for _, t := range slices.Backward(l.targets) {
		switch {
		case name != nil && name != t.name:
		case s.Tok == token.BREAK:
			return t.done
		case t.next != nil:
			return t.next
		}
	}
	panic("a branch leads nowhere")
}

// within lowers the statements of a loop or of a switch's clause.
func (l *lowerer) within(t target, list []ast.Stmt) {
	l.targets = append(l.targets, t)
	l.block(list)
	l.targets = l.targets[:len(l.targets)-1]
}

func (l *lowerer) ifStmt(s *ast.IfStmt) {
	l.stmt(s.Init, nil)
	if len(s.Body.List) == 1 && s.Else == nil {
		if only, ok := s.Body.List[0].(*ast.BranchStmt); ok {
			l.jumpIf(s.Cond, true, l.destination(only))
			return
		}
	}
	otherwise := l.newLabel()
	l.jumpIf(s.Cond, false, otherwise)
	l.block(s.Body.List)
	if s.Else == nil {
		l.mark(otherwise)
		return
	}
	done := l.newLabel()
	l.jump(done)
	l.mark(otherwise)
	l.stmt(s.Else, nil)
	l.mark(done)
}

// jumpIf goes to a label if the condition is as wanted.
func (l *lowerer) jumpIf(cond ast.Expr, want bool, to *label) {
	if l.info.Types[cond].Value == nil {
		switch e := ast.Unparen(cond).(type) {
		case *ast.UnaryExpr:
			if e.Op == token.NOT {
				l.jumpIf(e.X, !want, to)
				return
			}
		case *ast.BinaryExpr:
			if e.Op == token.LAND || e.Op == token.LOR {
				l.jumpIfLogical(e, want, to)
				return
			}
		}
	}
	l.scoped(func() { l.jumpWhen(l.expr(cond)(), want, to) })
	l.learn(cond, !want)
}

func (l *lowerer) jumpIfLogical(e *ast.BinaryExpr, want bool, to *label) {
	decisive := e.Op == token.LOR // the value of e.X that settles it
	if want == decisive {
		l.jumpIf(e.X, want, to)
		l.jumpIf(e.Y, want, to)
		return
	}
	stay := l.newLabel()
	l.jumpIf(e.X, decisive, stay)
	l.jumpIf(e.Y, want, to)
	l.mark(stay)
}
