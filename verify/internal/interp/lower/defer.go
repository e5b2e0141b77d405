package lower

import (
	"go/ast"
	"go/token"
	"slices"
)

// A function with defer statements runs its body as a closure, under the machine's Guard.
//
// If a program never calls recover, its deferred calls matter to a panic only in what
// they print, and a hasty run can leave that to the run with checks. There, a function
// whose defer statements cannot repeat makes those calls itself, at its end.

// A plannedCall is such a call, and the variable that says whether its defer statement was reached.
type plannedCall struct{ call, isDue value }

// plansDefers reports whether the deferred calls of a function's body are made in that way.
func (l *lowerer) plansDefers(from *source, block *ast.BlockStmt) bool {
	isDefer := func(*ast.DeferStmt) bool { return true }
	mayRepeat := func(s ast.Stmt) bool {
		switch s := s.(type) {
		case *ast.ForStmt:
			return contains(s.Body, isDefer)
		case *ast.RangeStmt:
			return contains(s.Body, isDefer)
		}
		return from.isGotoTarget(s)
	}
	return l.hasty && !l.user.usesRecover && !contains(block, mayRepeat)
}

// lowerDeferring is lowerToExit for a body that has defer statements.
func (l *lowerer) lowerDeferring(block *ast.BlockStmt) {
	if !l.plansDefers(l.source, block) {
		l.deferred = l.slot(anyType())
		l.emit("%s = NewDeferred()", l.deferred.code)
		guarded := l.closure(signature(nil, nil), nil, func([]value) { l.lowerToExit(block) })
		l.emit("%s", helper("Guard", l.deferred, guarded))
		return
	}
	l.program.Unguarded = true
	contains(block, func(*ast.DeferStmt) bool {
		isDue := l.slot(boolType())
		l.store(isDue, l.boolean(false))
		l.dueFlags = append(l.dueFlags, isDue)
		return false
	})
	l.lowerToExit(block)
	for _, planned := range slices.Backward(l.planned) {
		skip := l.newLabel()
		l.jumpWhen(planned.isDue, false, skip)
		l.scoped(func() { l.call(callee{fn: planned.call, kind: functionValue}, nil, block.Rbrace) })
		l.mark(skip)
	}
}

func (l *lowerer) deferStmt(s *ast.DeferStmt) {
	fun := ast.Unparen(s.Call.Fun)
	if l.info.Types[fun].IsBuiltin() {
		l.deferBuiltin(fun.(*ast.Ident).Name, s.Call)
		return
	}
	var prepared func() callee
	if literal, ok := fun.(*ast.FuncLit); ok {
		f := l.functionLiteral(literal, l.deferred.code)
		prepared = func() callee { return callee{fn: f, kind: functionValue} }
	} else {
		l.checkBinding(fun)
		prepared = l.callee(s.Call)
	}
	arguments := l.callArguments(s.Call)
	c := l.keepCallee(prepared(), s.Call.Lparen)
	l.deferCall(arguments(), s.Pos(), func(args []value) { l.call(c, args, s.Pos()) })
}

func (l *lowerer) deferBuiltin(name string, e *ast.CallExpr) {
	if name == "panic" || name == "recover" {
		l.refuse("a deferred call of %s itself", name)
	}
	l.deferCall(l.builtinArguments(e), e.Pos(), func(args []value) { l.simpleBuiltin(name, args, e) })
}

// deferCall defers what write writes, with the values that args have now.
func (l *lowerer) deferCall(args []value, pos token.Pos, write func(args []value)) {
	for i, v := range args {
		if !isUntypedNil(v) {
			args[i] = l.keep(v)
		}
	}
	call := l.closure(signature(nil, nil), nil, func([]value) { l.refusingPanics(pos, func() { write(args) }) })
	if l.dueFlags == nil {
		l.emit("%s", helper("Defer", l.deferred, call))
		return
	}
	isDue := l.dueFlags[len(l.planned)]
	l.store(isDue, l.boolean(true))
	l.planned = append(l.planned, plannedCall{call, isDue})
}
