package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

func (l *lowerer) declaration(decl *ast.GenDecl) {
	if decl.Tok != token.VAR {
		return // constants are folded, and types are erased
	}
	for _, spec := range decl.Specs {
		spec := spec.(*ast.ValueSpec)
		l.statement(spec, func() {
			if spec.Values == nil {
				for _, name := range spec.Names {
					v := l.info.Defs[name].(*types.Var)
					if declared := l.declare(v); !l.shared[v] {
						l.store(declared, l.zero(declared.typ))
					}
				}
				return
			}
			var targets []ast.Expr
			for _, name := range spec.Names {
				targets = append(targets, name)
			}
			l.assignExpressions(targets, spec.Values)
		})
	}
}

func (l *lowerer) assignment(s *ast.AssignStmt) {
	if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
		l.assignExpressions(s.Lhs, s.Rhs)
		return
	}
	op := s.Tok - token.ADD_ASSIGN + token.ADD // the two lists of tokens are in one order
	l.update(s.Lhs[0], op, s.TokPos, func() lazy { return l.rightOperand(op, s.Rhs[0]) })
}

func (l *lowerer) increment(s *ast.IncDecStmt) {
	op := token.ADD
	if s.Tok == token.DEC {
		op = token.SUB
	}
	l.update(s.X, op, s.TokPos, func() lazy { return ready(l.number(1, l.typeOf(s.X))) })
}

// update writes target op= operand.
func (l *lowerer) update(target ast.Expr, op token.Token, pos token.Pos, operand func() lazy) {
	prepared := l.destinationOf(target)
	right := operand()
	to := prepared(l.atom)()
	x := to.get()
	if x.class == temporary || has(x.typ, types.IsComplex) { // the first is an entry of a map
		to.put(l.arithmetic(x, op, right(), pos))
		return
	}
	l.emit("%s %s= %s", x.code, op, l.checkOperand(op, right(), pos).code)
	l.forget(x)
}

func (l *lowerer) assignExpressions(targets, sources []ast.Expr) {
	l.assign(targets, func(to []types.Type) func() []value { return l.operands(sources, to) })
	if len(sources) == 1 && ast.Unparen(sources[0]) == l.appended.call {
		for _, check := range l.appended.checks {
			check()
		}
	}
}

// assign writes an assignment in Go's two phases: first all operands on both
// sides, then the stores from left to right. A blank target has a nil type.
func (l *lowerer) assign(targets []ast.Expr, prepare func(to []types.Type) func() []value) {
	to := make([]types.Type, len(targets))
	prepared := make([]func(holder) func() destination, len(targets))
	for i, target := range targets {
		if !isBlank(target) {
			to[i], prepared[i] = l.typeOf(target), l.destinationOf(target)
		} else if name := ast.Unparen(target).(*ast.Ident); l.info.Defs[name] != nil {
			to[i] = l.typeOf(name)
		}
	}
	values := prepare(to)()
	hold := l.atom
	if len(targets) > 1 {
		hold = l.holderAmong(targets)
	}
	located := make([]func() destination, len(targets))
	for i, v := range values {
		if prepared[i] == nil {
			continue
		}
		values[i] = l.convert(v, to[i])
		if len(targets) > 1 {
			values[i] = hold(values[i])
		}
		located[i] = prepared[i](hold)
	}
	for i, v := range values {
		if located[i] != nil {
			located[i]().put(v)
		}
	}
}

// holderAmong returns a holder that guards operands from the stores to targets.
func (l *lowerer) holderAmong(targets []ast.Expr) holder {
	var assigned []string
	for _, target := range targets {
		if v := l.rootVariable(target); v != nil && !isGlobal(v) {
			assigned = append(assigned, l.locals[v].code)
		}
	}
	return func(v value) value {
		if v.class == local && !slices.Contains(assigned, v.code) {
			return v
		}
		return l.snapshot(v)
	}
}

// A destination is a place that is assigned to, its operands all evaluated.
type destination struct {
	get lazy
	put func(value) // the value has no other use
}

// destinationOf prepares the target of an assignment, in the three stages of locate.
func (l *lowerer) destinationOf(target ast.Expr) func(holder) func() destination {
	target = ast.Unparen(target)
	if e := l.mapIndex(target); e != nil {
		return l.mapEntry(e)
	}
	l.checkWritable(target)
	var prepared location
	if name, ok := target.(*ast.Ident); ok && l.info.Defs[name] != nil {
		v := l.info.Defs[name].(*types.Var)
		prepared = func(holder) lazy { return func() value { return l.declare(v) } }
	} else {
		prepared = l.locate(target)
	}
	return func(hold holder) func() destination {
		located := prepared(hold)
		return func() destination {
			place := located()
			return destination{get: ready(place), put: func(v value) { l.move(place, v) }}
		}
	}
}

// mapIndex returns e if it indexes a map, and otherwise nil.
func (l *lowerer) mapIndex(e ast.Expr) *ast.IndexExpr {
	if e, ok := ast.Unparen(e).(*ast.IndexExpr); ok && is[*types.Map](l.typeOf(e.X)) {
		return e
	}
	return nil
}

func (l *lowerer) mapEntry(e *ast.IndexExpr) func(holder) func() destination {
	table, key := l.expr(e.X), l.mapKey(e)
	return func(hold holder) func() destination {
		m, k := hold(table()), hold(key())
		return func() destination {
			return destination{
				get: func() value {
					l.checkNil(m, e.Lbrack)
					return l.lookup(m, k)
				},
				put: func(v value) {
					l.checkNil(m, e.Lbrack)
					l.emit("%s[%s] = %s", m.code, k.code, v.code)
				},
			}
		}
	}
}

func isBlank(e ast.Expr) bool {
	name, ok := ast.Unparen(e).(*ast.Ident)
	return e == nil || ok && name.Name == "_"
}
