package lower

import (
	"fmt"
	"go/types"
	"slices"

	"github.com/recount/recount/verify/internal/interp/listing"
)

// A computation is the last line, if it only fills a temporary.
type computation struct {
	line                  *listing.Line
	temporary, expression string
	opposite              string         // of a comparison that has one
	left, update          string         // of arithmetic: its left operand, and the rest as in += y
	precedence            int            // of that operator
	arithmetic            bool           // yaegi can put it straight into a field or an element
	redo                  func(to value) // in place of an expression: writes the line again, for another variable
}

// slot returns a variable that is made once for each call.
func (l *lowerer) slot(t types.Type) value {
	v := l.introduce(value{code: l.name("v"), typ: t, class: local})
	l.typeID(t)
	l.fn.slots = append(l.fn.slots, v)
	return v
}

// fresh returns a variable that is made anew, as zero, each time control passes here.
func (l *lowerer) fresh(t types.Type) value {
	v := l.introduce(value{code: l.name("v"), typ: t, class: volatile})
	l.emit("var %s %s", v.code, l.spell(t))
	l.fn.renewed[v.code] = true
	return v
}

func (l *lowerer) temporary(t types.Type) value {
	v := value{typ: t, class: temporary}
	id := l.typeID(t)
	if spare := l.fn.spare[id]; len(spare) > 0 {
		v.code = spare[len(spare)-1]
		l.fn.spare[id] = slices.Clip(spare[:len(spare)-1])
	} else {
		v.code = l.slot(t).code
	}
	l.fn.inUse = append(l.fn.inUse, v)
	l.forget(v) // it may have stood for a variable before
	return v
}

func (l *lowerer) temporaries(list []types.Type) (values []value) {
	for _, t := range list {
		values = append(values, l.temporary(t))
	}
	return values
}

// adopt keeps a temporary of the current scope for good, to be a variable. It reports whether v is one.
func (l *lowerer) adopt(v value) bool {
	i := slices.IndexFunc(l.fn.inUse, func(used value) bool { return used.code == v.code })
	if v.class != temporary || i < l.fn.scopeStart {
		return false
	}
	l.fn.inUse = slices.Delete(l.fn.inUse, i, i+1)
	return true
}

// scoped runs write, and then frees the temporaries that it took.
func (l *lowerer) scoped(write func()) {
	mark, outer := len(l.fn.inUse), l.fn.scopeStart
	l.fn.scopeStart = mark
	write()
	l.fn.scopeStart = outer
	for _, v := range l.fn.inUse[mark:] {
		id := l.typeID(v.typ)
		l.fn.spare[id] = append(l.fn.spare[id], v.code)
	}
	l.fn.inUse = l.fn.inUse[:mark]
	l.fn.last = computation{}
	l.fn.needless = nil
}

// compute puts one operation in a temporary.
func (l *lowerer) compute(t types.Type, format string, args ...any) value {
	v, expression := l.temporary(t), fmt.Sprintf(format, args...)
	ln := l.emit("%s = %s", v.code, expression)
	l.fn.last = computation{line: ln, temporary: v.code, expression: expression}
	return v
}

// withdraw returns the computation of v, which has one use to come, if that can
// take its place. Its line is then gone.
func (l *lowerer) withdraw(v value, wanted func(computation) bool) (computation, bool) {
	last := l.fn.last
	if last.temporary != v.code || v.class != temporary || !wanted(last) {
		return computation{}, false
	}
	*last.line = listing.Line{}
	l.fn.last = computation{}
	return last, true
}

// take returns v for its only use: the operation itself, if v has just been computed.
func (l *lowerer) take(v value) computation {
	if c, ok := l.withdraw(v, func(c computation) bool { return c.redo == nil }); ok {
		return c
	}
	return computation{expression: v.code}
}

// nested returns the number v for its only use, as an operand of an operator with the given precedence. If it
// has just been computed, that is the operation itself, which saves yaegi a step but takes a variable for each call.
func (l *lowerer) nested(v value, precedence int) value {
	isTighter := func(c computation) bool { return c.precedence > precedence && c.left != v.code }
	if !l.hasty || l.fn.loops == 0 || !has(v.typ, types.IsInteger|types.IsFloat) {
		return v
	}
	if c, ok := l.withdraw(v, isTighter); ok {
		return value{code: c.expression, typ: v.typ, class: path}
	}
	return v
}

func (l *lowerer) store(to, v value) {
	truth, isConstant := l.truthValue(v)
	switch {
	case !isConstant || l.fn.loops == 0 || types.IsInterface(to.typ):
		l.emit("%s = %s", to.code, l.copied(to.typ, v))
	case truth:
		l.add(listing.Line{Text: helper("Raise", to), Effect: effectOf(nil, []value{to}), IsConversion: true})
	default:
		l.add(listing.Line{Text: helper("Drop", to), Effect: effectOf(nil, []value{to}), IsConversion: true})
	}
	l.forget(to)
}

// copied returns the expression that is quickest to assign v to a t. yaegi adds integers faster than it copies them.
func (l *lowerer) copied(t types.Type, v value) string {
	switch {
	case !has(t, types.IsInteger):
		return v.code
	case v.class == symbol:
		return l.zero(t).code + " + " + v.code
	}
	return v.code + " + " + l.number(0, t).code
}

// move is store for a value that has no other use.
func (l *lowerer) move(to, v value) {
	c, ok := l.withdraw(v, func(c computation) bool { return to.class != path || c.arithmetic })
	switch {
	case !ok:
		l.store(to, v)
	case c.redo != nil:
		c.redo(to)
	default:
		c.line = l.emit("%s = %s", to.code, c.expression)
		if c.left == to.code {
			c.line.Text = to.code + " " + c.update
		}
		c.temporary = to.code
		l.fn.last = c
	}
	l.forget(to)
}
