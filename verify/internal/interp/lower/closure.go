package lower

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"

	"github.com/recount/recount/verify/internal/interp/listing"
)

// A closure whose calls are all copied in place need never exist. So it gets an
// empty line, which is filled in later if any other line has come to mention it.
// Likewise a variable that closures see is only made anew if one of them is made.

type unmadeClosure struct {
	variable value
	line     *listing.Line
	at       int         // where that line is
	within   *activation // which wrote it
}

type capturable struct {
	variable value
	line     *listing.Line
	zeroed   bool
}

// capturable returns a variable that a closure may keep beyond this turn of a loop.
// Unless it is to be zeroed, it must be assigned before it is read.
func (l *lowerer) capturable(t types.Type, zeroed bool) value {
	v := l.slot(t)
	v.class = volatile
	ln := l.add(listing.Line{Effect: &listing.Effect{Sets: []string{v.code}}})
	l.fn.capturable = append(l.fn.capturable, &capturable{v, ln, zeroed})
	return v
}

// placeCapturable fills in the lines that declare such variables, once the closures are made.
func (l *lowerer) placeCapturable() {
	mentioned := map[string]bool{}
	listing.Mentioned(l.fn.lines, mentioned)

	for _, c := range l.fn.capturable {
		switch v := c.variable; {
		case l.fn.captured[v.code]:
			c.line.Text = "var " + v.code + " " + l.spell(v.typ)
			l.fn.renewed[v.code] = true
		case mentioned[v.code] && c.zeroed:
			c.line.Text = v.code + " = " + l.zero(v.typ).code
		}
	}
	l.fn.slots = slices.DeleteFunc(l.fn.slots, func(v value) bool { return l.fn.renewed[v.code] })
}

// closure returns a function of type t, which sees the variables around it. source, if not nil, is its code.
func (l *lowerer) closure(t types.Type, source ast.Node, write func(params []value)) value {
	f := l.capturable(t, false)
	f.class = local
	f.known = l.newClosure(t, source, write)
	l.assignClosure(f)
	return f
}

func (l *lowerer) newClosure(t types.Type, source ast.Node, write func(params []value)) *routine {
	r := &routine{node: source, scope: l.fork(), pos: l.pos, sig: t.Underlying().(*types.Signature), write: write}
	r.key = r
	return r
}

// assignClosure gives the variable f the closure that it is known to hold.
func (l *lowerer) assignClosure(f value) {
	ln := l.add(listing.Line{})
	l.fn.unmade = append(l.fn.unmade, &unmadeClosure{f, ln, len(l.fn.lines) - 1, l.fn.activation})
}

// fork returns a copy of the instance that later declarations leave alone.
func (inst *instance) fork() *instance {
	forked := *inst
	forked.locals = maps.Clone(inst.locals)
	return &forked
}

// makeClosures settles the closures from a line on, whose variables no later line can mention.
func (l *lowerer) makeClosures(from int) {
	fn, mentioned := l.fn, map[string]bool{}
	if len(fn.unmade) > 0 {
		listing.Mentioned(fn.lines[from:], mentioned)
	}
	isNeeded := func(c *unmadeClosure) bool { return c.at >= from && (mentioned[c.variable.code] || !l.hasty) }
	for i := slices.IndexFunc(fn.unmade, isNeeded); i >= 0; i = slices.IndexFunc(fn.unmade, isNeeded) {
		c := fn.unmade[i]
		fn.unmade = slices.Delete(fn.unmade, i, i+1)
		l.mustNotBeCopied(c.within)
		r := c.variable.known
		text := l.writeFunction(r.sig, func(params []value) { l.writeRoutine(r, params) })
		c.line.Text = c.variable.code + " = func" + text + l.enclosing(c.variable)
		for name := range listing.Names(c.line.Text[len(c.variable.code):]) {
			mentioned[name] = true
			fn.captured[name] = true
		}
	}
	fn.unmade = slices.DeleteFunc(fn.unmade, func(c *unmadeClosure) bool { return c.at >= from })
}
