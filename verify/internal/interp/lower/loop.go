package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

func (l *lowerer) forStmt(s *ast.ForStmt, name types.Object) {
	loop := target{name: name, done: l.newLabel(), next: l.newLabel()}
	top := l.newLabel()
	l.stmt(s.Init, nil)
	defer l.hoist(s, s.Cond, s.Post, s.Body)()
	shared := l.sharedLoopVariables(s)
	if len(shared) > 0 {
		l.renewEachTurn(s, shared, top, loop)
		return
	}
	l.noteNaturalCounter(s)
	l.fn.loops++
	l.markLoop(top)
	if l.entersAtOnce(s) {
		l.within(loop, s.Body.List)
		l.mark(loop.next)
		l.stmt(s.Post, nil)
		l.jumpIf(s.Cond, true, top)
	} else {
		l.turn(s, loop)
		l.stmt(s.Post, nil)
		l.jump(top)
	}
	l.fn.loops--
	l.mark(loop.done)
}

// entersAtOnce reports whether a hasty program can leave out a loop's first test, as in for i := 0; i < 9; i++.
func (l *lowerer) entersAtOnce(s *ast.ForStmt) bool {
	init, _ := s.Init.(*ast.AssignStmt)
	cond, _ := s.Cond.(*ast.BinaryExpr)
	if !l.hasty || init == nil || init.Tok != token.DEFINE || cond == nil || opposite(cond.Op) == token.ILLEGAL {
		return false
	}
	v, declares := l.info.Defs[init.Lhs[0].(*ast.Ident)].(*types.Var)
	first, bound := l.info.Types[init.Rhs[0]].Value, l.info.Types[cond.Y].Value
	isCounted := declares && has(v.Type(), types.IsInteger) && l.isVariable(cond.X, v)
	return isCounted && first != nil && bound != nil && constant.Compare(first, cond.Op, bound)
}

func (l *lowerer) turn(s *ast.ForStmt, loop target) {
	if s.Cond != nil {
		l.jumpIf(s.Cond, false, loop.done)
	}
	l.within(loop, s.Body.List)
	l.mark(loop.next)
}

func (l *lowerer) sharedLoopVariables(s *ast.ForStmt) (shared []*types.Var) {
	if init, ok := s.Init.(*ast.AssignStmt); ok && init.Tok == token.DEFINE {
		for _, e := range init.Lhs {
			if v, ok := l.info.Defs[e.(*ast.Ident)].(*types.Var); ok && l.shared[v] {
				shared = append(shared, v)
			}
		}
	}
	return shared
}

// renewEachTurn writes a loop, already initialised, that gives each turn its
// own copy of the variables that a closure or pointer could tell apart.
func (l *lowerer) renewEachTurn(s *ast.ForStmt, shared []*types.Var, top *label, loop target) {
	carried := make([]value, len(shared))
	for i, v := range shared {
		carried[i] = l.copyOf(l.variable(v))
	}
	first, test := l.copyOf(l.boolean(true)), l.newLabel()
	l.fn.loops++
	l.markLoop(top)
	for i, v := range shared {
		l.store(l.declare(v), carried[i])
	}
	l.jumpWhen(first, true, test)
	l.stmt(s.Post, nil)
	l.mark(test)
	l.store(first, l.boolean(false))
	l.turn(s, loop)
	for i, v := range shared {
		l.store(carried[i], l.variable(v))
	}
	l.jump(top)
	l.fn.loops--
	l.mark(loop.done)
}
