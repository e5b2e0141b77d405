package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
)

// A holder makes an operand fit to be used later in the statement.
type holder func(value) value

// A location is an expression that has had its calls made. Given a holder it
// evaluates its pointers, slices and indices; what that returns makes the
// checks, and gives the place itself.
type location func(holder) lazy

func (l *lowerer) locate(e ast.Expr) location {
	switch e := ast.Unparen(e).(type) {
	case *ast.StarExpr:
		pointer := l.expr(e.X)
		return func(hold holder) lazy {
			p := hold(pointer())
			return func() value { return l.dereference(p, e.Star) }
		}
	case *ast.IndexExpr:
		if !is[*types.Map](l.typeOf(e.X)) {
			return l.element(e)
		}
	case *ast.SelectorExpr:
		if sel := l.info.Selections[e]; sel != nil && sel.Kind() == types.FieldVal {
			return l.fields(l.locate(e.X), l.typeOf(e.X), sel.Index(), e.Sel.Pos())
		}
	}
	whole := l.expr(e)
	return func(holder) lazy { return ready(whole()) }
}

// read returns a location's value, with all of its work left until it is needed.
func (l *lowerer) read(at location) lazy { return func() value { return at(l.atom)() } }

func (l *lowerer) dereference(p value, pos token.Pos) value {
	p = l.variableOf(l.atom(p))
	l.checkNil(p, pos)
	return pointee(p)
}

// pointee returns what p, which is not nil, points to.
func pointee(p value) value {
	return value{code: "(*" + p.code + ")", typ: elem(p.typ), class: path, pointer: p.code}
}

func (l *lowerer) element(e *ast.IndexExpr) location {
	t := l.typeOf(e.X)
	base, index := l.locate(e.X), l.expr(e.Index)
	counted := l.counts(e.Index, func(v *types.Var) bool { return l.counters[v] })
	return func(hold holder) lazy {
		located := base(hold)
		if !is[*types.Array](t) {
			located = ready(hold(located()))
		}
		i := hold(index())
		return func() value {
			list := located()
			if isPointer(t) {
				list = l.dereference(list, e.Lbrack)
			}
			list = l.variableOf(list)
			return l.index(list, l.checkIndex(list, i, counted, e.Lbrack))
		}
	}
}

func (l *lowerer) index(list, i value) value { return l.part(list, i, "["+i.code+"]", elem(list.typ)) }

// fields follows a path of fields from base, a struct of type t or a pointer to one.
func (l *lowerer) fields(base location, t types.Type, indices []int, pos token.Pos) location {
	for _, i := range indices {
		outer, owner, indirect := base, t, isPointer(t)
		if indirect {
			owner = elem(t)
		}
		field := owner.Underlying().(*types.Struct).Field(i)
		name := l.fieldName(owner, i)
		base = func(hold holder) lazy {
			located := outer(hold)
			if indirect {
				located = ready(l.variableOf(hold(located())))
			}
			return func() value {
				v := located()
				if indirect {
					l.checkNil(v, pos)
				}
				return l.part(v, l.integer(i), "."+name, field.Type())
			}
		}
		t = field.Type()
	}
	return base
}

func (l *lowerer) fieldName(owner types.Type, i int) string {
	if isLibrary(owner) {
		return l.libraryField(owner, i)
	}
	return "F" + strconv.Itoa(i)
}

func (l *lowerer) addressOf(v value) value {
	if v.pointer != "" {
		return value{code: v.pointer, typ: types.NewPointer(v.typ), class: path}
	}
	return l.compute(types.NewPointer(v.typ), "&%s", v.code)
}

// allocate returns a pointer to a new copy of v.
func (l *lowerer) allocate(v value) value { return l.addressOf(l.keep(v)) }

func (l *lowerer) mapKey(e *ast.IndexExpr) lazy {
	t := l.typeOf(e.X).Underlying().(*types.Map).Key()
	key := l.operand(e.Index, t)
	if has(t, types.IsString) || has(t, types.IsInteger) && sizes().Sizeof(t) >= 4 {
		return key
	}
	return l.earlyOrLate(e.Index, key)
}

func (l *lowerer) lookup(m, key value) value {
	return l.compute(elem(m.typ), "%s[%s]", m.code, key.code)
}

// lookupOK is v, ok := m[key].
func (l *lowerer) lookupOK(m, key value) []value {
	v, ok := l.copyOf(l.zero(elem(m.typ))), l.temporary(boolType())
	l.emit("%s, %s = %s[%s]", v.code, ok.code, m.code, key.code)
	return []value{v, ok}
}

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
		l.failIf(top, token.GTR, l.length(list), l.fail("NeedRoom", e.Lbrack, list, top))
	}
	l.checkBounds(list, used, e.High != nil, e.Lbrack)
	code := list.code + "[" + l.variableOf(used[0]).code
	for _, bound := range used[1:] {
		code += ":" + l.variableOf(bound).code
	}
	return l.compute(l.typeOf(e), "%s]", code)
}

func (l *lowerer) sliceBound(v value, pos token.Pos) value {
	bound := l.toInt(l.atom(v))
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
