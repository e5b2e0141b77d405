package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (l *lowerer) forStmt(s *ast.ForStmt, name types.Object) {
	loop := target{name: name, done: l.newLabel(), next: l.newLabel()}
	top := l.newLabel()
	l.stmt(s.Init, nil)
	shared := l.sharedLoopVariables(s)
	if len(shared) > 0 {
		l.renewEachTurn(s, shared, top, loop)
		return
	}
	l.noteNaturalCounter(s)
	l.fn.loops++
	l.markLoop(top)
	l.turn(s, loop)
	l.stmt(s.Post, nil)
	l.jump(top)
	l.fn.loops--
	l.mark(loop.done)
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
