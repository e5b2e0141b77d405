package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (l *lowerer) slice(e *ast.SliceExpr) value {
	base := l.expr(e.X)
	if is[*types.Array](l.typeOf(e.X)) {
		l.checkWritable(e.X)
	}
	var prepared [3]lazy
	var bounds [3]value
	for i, bound := range []ast.Expr{e.Low, e.High, e.Max} {
		if bound != nil {
			prepared[i] = l.expr(bound)
			if !isName(bound) { // the compiler evaluates it before the next bound's calls
				prepared[i] = ready(l.atom(prepared[i]()))
			}
		}
	}
	list := base()
	if isPointer(list.typ) {
		list = l.dereference(list, e.Lbrack)
	} else if !is[*types.Array](list.typ) {
		list = l.variableOf(l.atom(list))
	}
	for i, bound := range prepared {
		if bound != nil {
			bounds[i] = l.sliceBound(bound(), e.Lbrack)
		}
	}
	if e.Low == nil {
		bounds[0] = l.integer(0)
	}
	if e.High == nil {
		bounds[1] = l.length(list)
	}
	used := bounds[:2]
	if e.Slice3 {
		used = bounds[:]
	}
	if e.High != nil && l.mayBeMarked(list.typ) {
		top := used[len(used)-1]
		l.checkRoom(list, top, e.Lbrack)
	}
	if !l.hasty { // the operation panics by itself
		l.checkBounds(list, used, e.High != nil, e.Lbrack)
	}
	return l.operation(l.typeOf(e), "Slice", append([]value{list}, used...)...)
}

func (l *lowerer) sliceBound(v value, pos token.Pos) value {
	bound := l.atom(l.toInt(v))
	if has(v.typ, types.IsUnsigned) {
		l.checkNatural(bound, l.refusal(pos, "a slice bound too large for an int"))
	}
	return bound
}

// checkBounds fails unless 0 ≤ low ≤ high ≤ max ≤ the capacity.
func (l *lowerer) checkBounds(list value, bounds []value, checkTop bool, pos token.Pos) {
	l.scoped(func() {
		isSlice, top := is[*types.Slice](list.typ), bounds[len(bounds)-1]
		limit := top
		if checkTop && isSlice {
			limit = l.compute(intType(), "cap(%s)", list.code)
		} else if checkTop {
			limit = l.length(list)
		}
		failure := l.fail("BadSlice", pos, append([]value{l.boolean(isSlice), limit}, bounds...)...)
		if checkTop {
			l.failIf(top, token.GTR, limit, failure)
		}
		for i := range bounds[1:] {
			l.failIf(bounds[i], token.GTR, bounds[i+1], failure)
		}
		l.checkNatural(bounds[0], failure)
	})
}

func isName(e ast.Expr) bool {
	_, ok := ast.Unparen(e).(*ast.Ident)
	return ok
}
