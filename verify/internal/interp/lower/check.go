package lower

import (
	"go/token"
	"go/types"
)

// The core makes Go's run-time checks itself, so that a panic has Go's words
// and its own line, and any panic that yaegi raises is known to be a fault.

// fail returns the call of a helper that reports a failed check at pos.
func (l *lowerer) fail(name string, pos token.Pos, args ...value) string {
	return helper(name, append([]value{l.integer(l.siteOf(siteKey{pos, l.outline.doubtful}))}, args...)...)
}

// failIf makes the given call if a op b.
func (l *lowerer) failIf(a value, op token.Token, b value, failure string) {
	l.scoped(func() { l.when(l.compare(a, op, b), true, failure) })
}

// refusal returns a call that refuses the program while it runs.
func (l *lowerer) refusal(pos token.Pos, construct string) string {
	return l.fail("Refuse", pos, l.text(construct))
}

func (l *lowerer) isNil(v value) value { return l.compute(boolType(), "%s == nil", v.code) }

// checkNil fails if v is nil: as a store to a map, or else as a dereference.
func (l *lowerer) checkNil(v value, pos token.Pos) {
	if l.known(notNil, v, v) {
		return
	}
	failure := "NilPointer"
	if is[*types.Map](v.typ) {
		failure = "NilMap"
	}
	l.scoped(func() { l.when(l.isNil(l.variableOf(v)), true, l.fail(failure, pos)) })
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

// checkIndex returns i as an int within the bounds of list.
func (l *lowerer) checkIndex(list, i value, counted bool, pos token.Pos) value {
	index, bound := l.toInt(i), list
	if is[*types.Array](list.typ) {
		bound = l.length(list)
		if n, ok := l.integerValue(index); ok && n >= 0 && int64(n) < list.typ.Underlying().(*types.Array).Len() {
			return index
		}
	}
	index = l.usableIndex(list, index)
	l.scoped(func() {
		if !l.known(belowLength, bound, index) {
			length := l.length(list)
			l.failIf(index, token.GEQ, length, l.fail("BadIndex", pos, i, bound))
		}
		if !counted && !index.natural && !l.known(notNegative, index, index) {
			l.failIf(index, token.LSS, l.integer(0), l.fail("BadIndex", pos, i, bound))
		}
	})
	return index
}

// usableIndex keeps yaegi from judging a constant index that the program may never reach.
func (l *lowerer) usableIndex(list, index value) value {
	if is[*types.Slice](list.typ) && index.natural {
		return index
	}
	return l.variableOf(index)
}
