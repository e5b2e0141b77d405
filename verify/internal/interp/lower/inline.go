package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/recount/recount/verify/internal/interp/listing"
	"github.com/recount/recount/verify/internal/interp/lowered"
)

// A call costs yaegi as much as thirty other steps. So where the callee is known,
// a hasty program gets a copy of its statements in place of the call:
//
//	total += abs(x)      if x >= 0 { goto L1 }
//	                     v1 = -x; goto L2
//	               L1:   v1 = x
//	               L2:   total += v1
//
// A function value is known if it is a literal or a declared function, and stays
// known in variables and parameters that are never assigned. That takes in most
// callbacks and iterators. recursion.go has the calls that come back to a copy.

// Limits on copying, in nodes of syntax, since yaegi has to compile every copy.
const (
	tinyRoutine       = 60 // is copied even outside loops
	maxCopiedHere     = 8_000
	maxCopiedInAll    = 30_000
	maxCopiesOutside  = 3 // of one larger routine, outside loops
	maxDepthOfCopying = 16
)

// A routine is code that can be written as a function, or copied in place of a call.
type routine struct {
	key   any      // equal for the same code with the same variables around it
	node  ast.Node // a FuncDecl, a FuncLit, the RangeStmt whose body it is, or nil
	scope *instance
	pos   token.Pos
	sig   *types.Signature // with any receiver as its first parameter
	write func(params []value)

	mayBeGuessed bool // for a closure: see enclosure.go
}

// An activation is one writing of a routine.
type activation struct {
	loop *loopBody // set if this is the body of a loop over a function

	// The rest is for a copy.
	caller      *activation
	routine     *routine
	args        []value
	call        callKey
	outputs     []value // take what it returns
	end         *label  // where it returns to; nil if it returns only at its end
	hasReturned bool
	returned    computation // of its one output, if that is its last line
	subroutine  *subroutine // set if it may call itself
	portion
}

// A callKey is the same in each attempt at lowering a program.
type callKey struct {
	callee ast.Node
	pos    token.Pos
}

func (l *lowerer) writeRoutine(r *routine, params []value) {
	inst, pos := l.instance, l.pos
	l.instance = r.scope.fork()
	l.pos = r.pos
	r.write(params)
	l.instance = inst
	l.pos = pos
}

// mustNotBeCopied is for a copy that turns out to make a closure. yaegi gives a
// closure its whole frame, so that is best small; and the variables in it could not
// be saved around a recursive call. The program is lowered again with a real call here.
func (l *lowerer) mustNotBeCopied(a *activation) {
	if a.caller != nil {
		l.realCalls[a.call] = true
		l.mustRedo = true
	}
}

// copyCall writes a call of r without calling it, if that can be done and is worth it.
// into is nil, or else temporaries that the results may be put in.
func (l *lowerer) copyCall(r *routine, args, into []value) (results []value, ok bool) {
	if r == nil || !l.hasty || l.realCalls == nil {
		return nil, false
	}
	shape, depth := r.scope.shapeOf(r.node), 0
	for a := l.fn.activation; a.caller != nil; a = a.caller {
		isRepeat := a.routine.key == r.key && slices.EqualFunc(a.args, args, sameIfKnown)
		switch {
		case isRepeat && a.subroutine != nil:
			results = l.outputsFor(r, into)
			l.tryBaseCases(a, args, results, l.recur)
			return results, true
		case a.routine.key == r.key && (isRepeat && r.key == r || shape.recursive):
			return nil, false
		}
		depth++
	}
	call := callKey{r.node, l.pos}
	isGuarded := shape.defers && !l.plansDefers(r.scope.source, shape.body)
	if isGuarded || l.realCalls[call] || depth == maxDepthOfCopying || !l.worthCopying(r, shape, args) {
		return nil, false
	}
	l.fn.copies[r.key]++
	l.fn.copied += shape.size
	l.copiedSize += shape.size
	for i, arg := range args {
		args[i] = l.atom(arg)
	}
	a := &activation{caller: l.fn.activation, routine: r, args: args, call: call}
	results = l.outputsFor(r, into)
	if shape.recursive {
		a.baseCases = shape.baseCases
		l.tryBaseCases(a, args, results, l.copySubroutine)
		return results, true
	}
	a.outputs = results
	l.writeCopy(a, args, shape.returnsOnlyAtEnd)
	if a.returned.line != nil && a.returned.line == l.fn.lines[len(l.fn.lines)-1] {
		l.fn.last = a.returned
	}
	return a.outputs, true
}

func (l *lowerer) outputsFor(r *routine, into []value) []value {
	if into != nil {
		return slices.Clone(into)
	}
	return l.temporaries(typesOf(r.sig.Results()))
}

// sameIfKnown reports whether a copy that was written for the argument first will do for next.
func sameIfKnown(first, next value) bool {
	return first.known == nil || next.known != nil && next.known.key == first.known.key
}

func (l *lowerer) worthCopying(r *routine, shape routineShape, args []value) bool {
	if l.fn.copied+shape.size > maxCopiedHere || l.copiedSize+shape.size > maxCopiedInAll {
		return false
	}
	if l.fn.loops > 0 || shape.size <= tinyRoutine {
		return true
	}
	isClosure := r.key == r
	takesClosure := slices.ContainsFunc(args, func(v value) bool { return v.known != nil })
	givesClosure := slices.ContainsFunc(typesOf(r.sig.Results()), is[*types.Signature])
	return (isClosure || takesClosure || givesClosure || shape.recursive) && l.fn.copies[r.key] < maxCopiesOutside
}

func (l *lowerer) writeCopy(a *activation, params []value, returnsOnlyAtEnd bool) {
	l.fn.activation = a
	if !returnsOnlyAtEnd {
		a.end = l.newLabel()
	}
	l.scoped(func() { l.writeRoutine(a.routine, params) })
	if a.end != nil {
		l.leaveCopy()
		l.mark(a.end)
	}
	l.fn.activation = a.caller
}

// returnFromCopy is the return statement of a copy.
func (l *lowerer) returnFromCopy(values []value) {
	a := l.fn.activation
	a.hasReturned = true
	for i, v := range values {
		truth, isConstant := l.truthValue(v)
		switch {
		case a.end == nil && (v.known != nil || v.class == local && !l.fn.isInUse(v)):
			a.outputs[i] = v
		case isConstant:
			l.answer(a.outputs[i], truth)
		default:
			l.move(a.outputs[i], v)
		}
	}
	if a.end != nil {
		l.leaveCopy()
	} else if len(values) == 1 && l.fn.last.temporary == a.outputs[0].code {
		a.returned = l.fn.last
		a.returned.precedence = 0 // it cannot wait as a nested operand, since its temporaries will be free
	}
}

// leaveCopy goes to the end of a copy, whose outputs have their values.
func (l *lowerer) leaveCopy() {
	if l.fn.subroutine != nil && l.fn.fallsThrough() {
		l.fn.operations[l.add(listing.Line{Text: "Return"})] = operation{kind: lowered.Operation, name: "Return"}
	}
	l.jump(l.fn.end)
}

// isInUse reports whether v is a temporary under another name.
func (fn *function) isInUse(v value) bool {
	return slices.ContainsFunc(fn.inUse, func(used value) bool { return used.code == v.code })
}

// bindParameter makes v, a parameter of the function being written, stand for arg.
func (l *lowerer) bindParameter(v *types.Var, arg value) {
	a := l.fn.activation
	isStable := arg.class != volatile && arg.class != path
	switch {
	case a.caller == nil:
		l.bind(v, arg)
	case arg.known != nil && !l.changed[v]:
		l.locals[v] = arg
	case a.subroutine != nil && arg.known == nil && !l.pointedAt[v]:
		a.subroutine.varies[arg.code] = a.subroutine.varies[arg.code] || l.changed[v]
		l.bind(v, arg)
	case a.proceed != nil, isStable && !l.changed[v] && !l.shared[v]: // base cases change no parameter
		l.bind(v, l.variableOf(arg))
	case arg.class == temporary && !l.shared[v]:
		l.bind(v, value{code: arg.code, typ: arg.typ})
	default:
		l.move(l.declare(v), arg)
	}
	l.keepLength(v)
}
