package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// In a loop, a hasty program guesses at a callee that is not known, so that the call can be copied in place:
//
//	a = s.area()      if c, ok := s.(circle); ok { a = c.area() } else { a = s.area() }
//	x = step(x)       if step is double { x = double(x) } else { x = step(x) }
//
// What there is to guess from is learnt by the first attempt at lowering the program.

// maxGuesses bounds the callees that are tried.
const maxGuesses = 6

// candidates are what an unknown callee may be. They mean the same in each attempt.
type candidates struct {
	boxed     []types.Type // the user's own types that are put in interfaces
	functions []ast.Node   // the declarations and literals that are used as values
}

// A guess is a call to make if the variable isRight says so.
type guess struct {
	isRight value
	callee  callee
	args    []value
}

func (l *lowerer) noteBoxed(t types.Type) {
	owner := t
	if isPointer(t) {
		owner = elem(t)
	}
	named, ok := types.Unalias(owner).(*types.Named)
	if !ok || named.Obj().Parent() != l.user.pkg.Scope() || named.TypeArgs().Len() > 0 {
		return
	}
	if !slices.ContainsFunc(l.found.boxed, func(other types.Type) bool { return types.Identical(t, other) }) {
		l.found.boxed = append(l.found.boxed, t)
	}
}

// noteValue is for a declared function, or a literal, that is used as a value.
func (l *lowerer) noteValue(r *routine) {
	decl, isDeclared := r.node.(*ast.FuncDecl)
	isPlain := r.node != nil && r.scope.source == l.user && len(r.scope.arguments) == 0
	if isPlain && (!isDeclared || decl.Recv == nil) && !slices.Contains(l.found.functions, r.node) {
		l.found.functions = append(l.found.functions, r.node)
	}
}

func (l *lowerer) mayGuess() bool {
	if !l.hasty || l.fn.loops == 0 || l.initialisesEarly || l.realCalls == nil || l.copiedSize > maxCopiedInAll/2 {
		return false
	}
	if l.candidates == nil {
		l.mustRedo = true
	}
	return l.candidates != nil
}

// guessMethods is for a call of a method of the interface args[0].
func (l *lowerer) guessMethods(c callee, args []value) (guesses []guess) {
	var outputs []value
	for _, t := range l.candidates.boxed {
		if !types.AssignableTo(t, args[0].typ) || len(guesses) == maxGuesses {
			continue
		}
		r := l.methodFunction(t, c.method)
		if r.node == nil && l.fn.isWriting(r) {
			continue // a wrapper cannot be a subroutine
		}
		held, isRight := l.temporary(t), l.temporary(boolType())
		method := declaredCallee(r, withReceiver(t, c.method.Signature()))
		guesses = append(guesses, guess{isRight, method, append([]value{held}, args[1:]...)})
		outputs = append(outputs, held, isRight)
	}
	if guesses != nil {
		l.do("Guess", args[:1], outputs...)
	}
	return guesses
}

// guessFunctions is for a call of a function value.
func (l *lowerer) guessFunctions(c callee, args []value) (guesses []guess) {
	for _, node := range l.candidates.functions {
		var r *routine
		literal, isLiteral := node.(*ast.FuncLit)
		if isLiteral {
			r = l.staticLiteral(literal)
		} else {
			r = l.instantiate(l.user, l.user.info.Defs[node.(*ast.FuncDecl).Name].(*types.Func), nil, 0)
		}
		switch {
		case !types.Identical(r.sig, c.fn.typ.Underlying()) || l.fn.isWriting(r) || len(guesses) == maxGuesses:
		case isLiteral && l.user.captured(literal) != nil:
			guesses = append(guesses, l.guessClosure(literal, c.fn, args))
		default: // it is made once, so its address tells it apart
			isRight := l.operation(boolType(), "Equal ==", c.fn, l.functionAsValue(r, r.sig))
			guesses = append(guesses, guess{isRight, declaredCallee(r, r.sig), args})
		}
	}
	return guesses
}

func (fn *function) isWriting(r *routine) bool {
	for a := fn.activation; a.caller != nil; a = a.caller {
		_, isLiteral := r.node.(*ast.FuncLit)
		if a.routine.key == r.key || isLiteral && a.routine.node == r.node {
			return true
		}
	}
	return false
}

// dispatch writes the call of a function value that is not known, or of a method of an interface.
func (l *lowerer) dispatch(c callee, args []value, pos token.Pos) []value {
	if !l.mayGuess() {
		return l.realCall(c, args, pos)
	}
	for i, arg := range args { // the guesses share this list
		args[i] = reusable(l.atom(arg))
	}
	guesses := l.guessFunctions
	if c.kind == dynamic {
		guesses = l.guessMethods
	}
	results, done := l.temporaries(typesOf(c.fn.typ.Underlying().(*types.Signature).Results())), l.newLabel()
	finish := func(values []value) {
		for i, v := range values {
			if v.code != results[i].code {
				l.move(results[i], v)
			}
		}
		l.jump(done)
	}
	for _, g := range guesses(c, args) {
		next := l.newLabel()
		l.jumpWhen(g.isRight, false, next)
		l.scoped(func() { finish(l.callKnown(g.callee, slices.Clone(g.args), results, pos)) })
		l.mark(next)
	}
	l.scoped(func() { finish(l.realCall(c, args, pos)) })
	l.mark(done)
	return results
}
