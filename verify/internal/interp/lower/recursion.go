package lower

import (
	"fmt"
	"slices"

	"github.com/recount/recount/verify/internal/interp/listing"
	"github.com/recount/recount/verify/internal/interp/lowered"
)

// The copy of a recursive routine is a subroutine: a call of it is a jump to its
// start, with the variables that are still needed saved on the machine's stack.
//
//	func walk(n int) int {              Call: n = 5
//		…                        start: …
//		return n * walk(n-1)            t = n - 1
//	}                                   Call: save n; n = t
//	                                    goto start
//	                             L1:    out = n * r
//	                                    Return: r = out; restore n; raise that call's flag
//	                                    if flag { goto L1 }
//
// basecase.go has the calls that need go no further than the routine's first lines.
type subroutine struct {
	start  *label
	params []value
	varies map[string]bool // the parameters that may differ from one call to the next
	calls  []*subroutineCall
}

type subroutineCall struct {
	enter, resumed *listing.Line
	flag           value
	arguments      []value // pairs: a parameter and its value
	results        []value
}

// inSubroutine reports whether the lines being written may be run again before they are done.
func (fn *function) inSubroutine() bool {
	for a := fn.activation; a != nil; a = a.caller {
		if a.subroutine != nil {
			return true
		}
	}
	return false
}

// copySubroutine writes the subroutine a, and its first call.
func (l *lowerer) copySubroutine(a *activation, args, results []value) {
	fn := l.fn
	first := &subroutineCall{flag: l.slot(boolType()), results: results}
	firstSlot := len(fn.slots)
	sub := &subroutine{start: l.newLabel(), varies: map[string]bool{}}
	a.subroutine = sub
	for i, arg := range args {
		if arg.known == nil {
			param := l.slot(a.routine.sig.Params().At(i).Type())
			l.store(param, arg)
			arg = param
		}
		sub.params = append(sub.params, arg)
	}
	for _, result := range first.results {
		a.outputs = append(a.outputs, l.slot(result.typ))
	}
	first.enter = l.add(listing.Line{Effect: &listing.Effect{}})

	firstLine, spare := len(fn.lines), fn.spare
	fn.spare = map[int][]string{} // its temporaries are its own
	fn.loops++
	l.markLoop(sub.start)
	l.writeCopy(a, sub.params, false)
	fn.loops--
	fn.spare = spare
	fn.facts = nil

	l.saveAroundCalls(a, fn.lines[firstLine:], fn.slots[firstSlot:])
	l.finishCall(a, first, nil)
	for _, call := range slices.Backward(sub.calls) {
		raised := listing.Condition{Test: call.flag.code}
		l.add(listing.Line{If: raised, Goto: call.resumed.Label, Effect: &listing.Effect{}})
	}
	l.add(listing.Line{Effect: effectOf(nil, first.results)})
}

// recur writes a call of the subroutine a from within it.
func (l *lowerer) recur(a *activation, args, results []value) {
	sub, call := a.subroutine, &subroutineCall{flag: l.slot(boolType()), results: results}
	var reads, assigned []string
	for i, param := range sub.params {
		arg := args[i]
		if param.known == nil && arg.code != param.code {
			// The machine needs a variable that stays where it is, and that this call does not assign first.
			if arg.class == path || l.fn.mayBeRenewed(arg) || slices.Contains(assigned, arg.code) {
				arg = l.copyOf(arg)
			}
			sub.varies[param.code] = true
			assigned = append(assigned, param.code)
			call.arguments = append(call.arguments, param, arg)
		}
		reads = append(reads, arg.code)
	}
	resume := l.name("L")
	call.enter = l.add(listing.Line{Effect: &listing.Effect{Reads: reads}})
	l.add(listing.Line{Goto: sub.start.name, Resume: resume})
	l.fn.facts = nil
	call.resumed = l.add(listing.Line{Label: resume, Effect: effectOf(nil, call.results)})
	sub.calls = append(sub.calls, call)
}

// mayBeRenewed reports whether v may turn out to be made anew on each turn of a loop.
func (fn *function) mayBeRenewed(v value) bool {
	isIt := func(c *capturable) bool { return c.variable.code == v.code }
	return fn.renewed[v.code] || slices.ContainsFunc(fn.capturable, isIt)
}

// saveAroundCalls finishes the calls from within a, now that all its lines and slots are known.
func (l *lowerer) saveAroundCalls(a *activation, lines []*listing.Line, slots []value) {
	sub := a.subroutine
	var own []string
	for _, v := range slots {
		isParam := slices.ContainsFunc(sub.params, func(param value) bool { return param.code == v.code })
		if !isParam || sub.varies[v.code] {
			own = append(own, v.code)
		}
	}
	isLive := listing.Liveness(lines, own)
	for _, call := range sub.calls {
		isDead := func(v value) bool { return !isLive(call.resumed.Label, v.code) }
		l.finishCall(a, call, slices.DeleteFunc(slices.Clone(slots), isDead))
	}
}

func (l *lowerer) finishCall(a *activation, call *subroutineCall, saved []value) {
	operands := slices.Concat([]value{call.flag}, saved, call.arguments)
	for i, result := range call.results {
		operands = append(operands, result, a.outputs[i])
	}
	name := fmt.Sprint("Call ", len(saved), len(call.arguments))
	call.enter.Text = codes(operands) // for now, only so that it mentions them
	l.fn.operations[call.enter] = operation{lowered.Operation, name, operands}
}
