package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A loop over a function becomes a call of it, with the loop's body as a
// closure. A state variable tells the two sides of that call where they stand.
const (
	waiting   = iota // for the next value
	running          // the body has begun and not ended
	finished         // the function has returned
	firstExit        // firstExit+i: the body has left for its ith exit
)

type loopBody struct {
	state value
	exits []*label
}

func (l *lowerer) rangeFunction(s *ast.RangeStmt, loop target) {
	iterator := l.snapshot(l.expr(s.X)())
	firstLine := len(l.fn.lines)
	body := &loopBody{state: l.capturable(intType(), true)}
	misuse := l.refusal(s.Pos(), "an iterator that carries on after its loop has ended or panicked")
	yield := l.closure(iterator.typ.Underlying().(*types.Signature).Params().At(0).Type(), s, func(params []value) {
		l.fn.loop = body
		l.fn.facts = nil // another writing of the body may have assigned any variable
		loop := loop
		loop.next = l.newLabel()
		l.failIf(body.state, token.NEQ, l.integer(waiting), misuse)
		l.store(body.state, l.integer(running))
		l.rangeBody(s, loop, func() value { return params[0] }, func() value { return params[1] })
		l.store(body.state, l.integer(waiting))
		l.returnValues([]value{l.boolean(true)})
	})
	l.fn.loops++ // so that it is copied
	l.call(callee{fn: iterator, kind: functionValue}, []value{yield}, s.For)
	l.fn.loops--
	l.makeClosures(firstLine) // now, to learn the body's exits
	l.fn.facts = nil          // the body may have assigned any variable
	l.failIf(body.state, token.EQL, l.integer(running), misuse)
	state := l.copyOf(body.state)
	l.store(body.state, l.integer(finished))
	for i, exit := range body.exits {
		l.jumpWhen(l.compare(state, token.EQL, l.integer(firstExit+i)), true, exit)
	}
}

// leaveBody stops the loop whose body this is, and has its caller go on to a label.
func (l *lowerer) leaveBody(to *label) {
	body := l.fn.loop
	if !slices.Contains(body.exits, to) {
		body.exits = append(body.exits, to)
	}
	l.store(body.state, l.integer(firstExit+slices.Index(body.exits, to)))
	l.returnValues([]value{l.boolean(false)})
}
