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
func (l *lowerer) read(at location) lazy { return func() value { return at(l.holdBriefly)() } }

// holdBriefly is the holder for operands that are used before anything is stored.
// Checks would evaluate a path again and again, so it is left whole only if they are likely to be dropped.
func (l *lowerer) holdBriefly(v value) value {
	if l.hasty {
		return v
	}
	return l.atom(v)
}

func (l *lowerer) dereference(p value, pos token.Pos) value {
	p = l.variableOf(l.atom(p))
	access := pointee(p).code
	if has(elem(p.typ), types.IsString) {
		access = "" // package reflect would make up a string
	}
	l.checkNil(p, access, pos)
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
					l.checkNil(v, v.code+"."+name, pos)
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
func (l *lowerer) allocate(v value) value {
	if l.fn.loops > 0 && sizes().Sizeof(v.typ) <= maxDirectOperand {
		return l.operation(types.NewPointer(v.typ), "New", v)
	}
	variable := l.fresh(v.typ)
	l.store(variable, v)
	return l.addressOf(variable)
}

func (l *lowerer) mapKey(e *ast.IndexExpr) lazy {
	t := l.typeOf(e.X).Underlying().(*types.Map).Key()
	key := l.operand(e.Index, t)
	if has(t, types.IsString) || has(t, types.IsInteger) && sizes().Sizeof(t) >= 4 {
		return key
	}
	return l.earlyOrLate(e.Index, key)
}

func (l *lowerer) lookup(m, key value) value {
	return l.operation(elem(m.typ), "Lookup", m, key)
}

// lookupOK is v, ok := m[key].
func (l *lowerer) lookupOK(m, key value) []value {
	v, ok := l.temporary(elem(m.typ)), l.temporary(boolType())
	l.do("Lookup", []value{m, key}, v, ok)
	return []value{v, ok}
}
