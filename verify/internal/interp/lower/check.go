package lower

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/recount/recount/verify/internal/interp/listing"
)

// The core makes Go's run-time checks itself, so that a panic has Go's words
// and its own line, and any panic that yaegi raises is known to be a fault.
//
// A hasty program only has to stop if a check would fail, since it is then run
// again with all of them. So it drops a check when a later line of the same
// statement is seen to hold the very access that would make yaegi itself panic.

// An impliedCheck is a line that is needless if access is evaluated.
type impliedCheck struct {
	line   *listing.Line
	access string
}

// fail returns the call of a helper that reports a failed check at pos.
func (l *lowerer) fail(name string, pos token.Pos, args ...value) string {
	if l.hasty {
		return listing.Stop
	}
	return l.callAt(name, pos, args...)
}

// callAt returns the call of a helper that may have to name the place pos.
func (l *lowerer) callAt(name string, pos token.Pos, args ...value) string {
	return helper(name, append([]value{l.integer(l.siteOf(siteKey{pos, l.outline.doubtful}))}, args...)...)
}

// failIf makes the given call if a op b.
func (l *lowerer) failIf(a value, op token.Token, b value, failure string) {
	l.when(l.compare(a, op, b), true, failure)
}

// failUnlessImplied makes the given call if test is true, in which case yaegi would panic at access.
func (l *lowerer) failUnlessImplied(test, failure, access string) {
	ln := &listing.Line{If: listing.Condition{Test: test}, Text: failure}
	l.fn.lines = append(l.fn.lines, ln)
	if last := l.fn.last.temporary; !l.hasty || last != "" && listing.Has(test, last) {
		l.fn.last = computation{}
	}
	if l.hasty && access != "" {
		l.fn.needless = append(l.fn.needless, impliedCheck{ln, access})
	}
}

func (l *lowerer) dropChecksImpliedBy(ln listing.Line) {
	evaluated := ln.If.Test
	if evaluated == "" {
		evaluated = ln.Text
	}
	l.fn.needless = slices.DeleteFunc(l.fn.needless, func(c impliedCheck) bool {
		if listing.Has(evaluated, c.access) {
			*c.line = listing.Line{}
		}
		return c.line.IsEmpty() || ln.Label != "" || ln.Goto != ""
	})
}

// refusal returns a call that refuses the program while it runs.
func (l *lowerer) refusal(pos token.Pos, construct string) string {
	return l.callAt("Refuse", pos, l.text(construct))
}

func (l *lowerer) isNil(v value) value { return l.compute(boolType(), "%s == nil", v.code) }

// checkNil fails if v is nil: as a store to a map, or else as a dereference. access may be "".
func (l *lowerer) checkNil(v value, access string, pos token.Pos) {
	if v.known != nil || l.known(notNil, v, v) {
		return
	}
	failure := "NilPointer"
	if is[*types.Map](v.typ) {
		failure = "NilMap"
	}
	l.failUnlessImplied(v.code+" == nil", l.fail(failure, pos), access)
}

func (l *lowerer) checkNatural(v value, failure string) {
	if !v.natural && !has(v.typ, types.IsUnsigned) && !l.known(notNegative, v, v) {
		l.failIf(v, token.LSS, l.number(0, v.typ), failure)
	}
}

// length returns the length of a string, slice, array or map.
func (l *lowerer) length(v value) value {
	if array, ok := v.typ.Underlying().(*types.Array); ok {
		return l.integer(int(array.Len()))
	}
	if n, ok := l.keptLengthOf(v); ok {
		return n
	}
	n := l.compute(intType(), "len(%s)", l.variableOf(v).code)
	n.natural = true
	return n
}

// toInt returns an index or size as an int. One too large for that comes out negative.
func (l *lowerer) toInt(v value) value {
	if n, ok := l.integerValue(v); ok {
		return l.integer(n)
	}
	natural := v.natural || has(v.typ, types.IsUnsigned)
	n := l.convertBasic(v, intType())
	n.natural = natural && (sizes().Sizeof(v.typ) < sizes().Sizeof(intType()) || v.typ.Underlying() == intType())
	return n
}

// checkIndex returns i as an index within the bounds of list.
func (l *lowerer) checkIndex(list, i value, counted bool, pos token.Pos) value {
	index, bound := l.toInt(i), list
	if is[*types.Array](list.typ) {
		bound = l.length(list)
		if n, ok := l.integerValue(index); ok && n >= 0 && int64(n) < list.typ.Underlying().(*types.Array).Len() {
			return index
		}
	}
	index = l.usableIndex(list, index)
	used := index
	if i.class != symbol { // yaegi takes an integer of any type
		used = i
	}
	failure, access := l.fail("BadIndex", pos, i, bound), list.code+"["+used.code+"]"
	if !l.known(belowLength, bound, index) {
		length := "len(" + list.code + ")"
		if is[*types.Array](list.typ) {
			length = bound.code
		}
		l.failUnlessImplied(l.variableOf(index).code+" >= "+length, failure, access)
	}
	if !counted && !index.natural && !l.known(notNegative, index, index) {
		l.failUnlessImplied(index.code+" < "+l.integer(0).code, failure, access)
	}
	return used
}

// usableIndex keeps yaegi from judging a constant index that the program may never reach.
func (l *lowerer) usableIndex(list, index value) value {
	if is[*types.Slice](list.typ) && index.natural {
		return index
	}
	return l.variableOf(index)
}
