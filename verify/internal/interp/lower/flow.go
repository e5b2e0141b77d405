package lower

import (
	"slices"

	"github.com/recount/recount/verify/internal/interp/listing"
)

// A label is a place in a core function.
type label struct {
	name    string
	owner   *activation
	reached bool   // by a jump already written
	facts   []fact // that hold at all such jumps
}

func (l *lowerer) newLabel() *label { return &label{name: l.name("L"), owner: l.fn.activation} }

// mark places a label that no later line jumps to.
func (l *lowerer) mark(at *label) {
	if !at.reached {
		return
	}
	if l.fn.fallsThrough() {
		at.arrive(l.fn.facts)
	}
	l.fn.facts = at.facts
	l.add(listing.Line{Label: at.name})
}

// markLoop places a label that later lines may jump back to.
func (l *lowerer) markLoop(at *label) {
	l.fn.facts = nil
	l.add(listing.Line{Label: at.name})
}

func (at *label) arrive(facts []fact) {
	if at.reached {
		fails := func(f fact) bool { return !slices.ContainsFunc(facts, f.same) }
		at.facts = slices.DeleteFunc(slices.Clone(at.facts), fails)
		return
	}
	at.reached = true
	at.facts = slices.Clone(facts)
}

func (fn *function) fallsThrough() bool {
	return len(fn.lines) == 0 || !fn.lines[len(fn.lines)-1].Leaves()
}

// jump goes to a label, which may lie outside the loop body that is being written.
func (l *lowerer) jump(to *label) {
	switch {
	case !l.fn.fallsThrough():
	case to.owner == l.fn.activation:
		to.arrive(l.fn.facts)
		l.add(listing.Line{Goto: to.name})
	default:
		l.leaveBody(to)
	}
}

// jumpWhen goes to a label if cond, which has no other use, is as wanted.
func (l *lowerer) jumpWhen(cond value, want bool, to *label) {
	if to.owner == l.fn.activation {
		to.arrive(l.fn.facts)
		l.add(listing.Line{If: l.condition(cond, want), Goto: to.name})
		return
	}
	stay := l.newLabel()
	l.jumpWhen(cond, !want, stay)
	l.jump(to)
	l.mark(stay)
}

// when runs one statement if cond, which has no other use, is as wanted.
func (l *lowerer) when(cond value, want bool, statement string) {
	l.add(listing.Line{If: l.condition(cond, want), Text: statement})
}

// condition returns the test that cond, which has no other use, is as wanted.
func (l *lowerer) condition(cond value, want bool) listing.Condition {
	test := listing.Condition{Test: l.variableOf(cond).code, LastUse: cond.class == temporary}
	if l.fn.loops > 0 { // fewer steps for each turn, but a variable more for each call
		if c := l.take(cond); c.line != nil {
			test = listing.Condition{Test: c.expression, Opposite: c.opposite}
		}
	}
	if want {
		return test
	}
	return test.Not()
}

// answer gives a variable a constant truth value.
func (l *lowerer) answer(to value, truth bool) {
	l.store(to, l.truth(truth, to.typ))
	l.fn.lines[len(l.fn.lines)-1].Answer = &listing.Answer{Variable: to.code, Value: truth}
}
