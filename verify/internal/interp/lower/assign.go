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
					l.declareZero(l.info.Defs[name].(*types.Var))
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
	if l.assignsInTurn(s) {
		for i := range s.Lhs {
			l.assignExpressions(s.Lhs[i:i+1], s.Rhs[i:i+1])
		}
		return
	}
	if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
		l.assignExpressions(s.Lhs, s.Rhs)
		return
	}
	op := s.Tok - token.ADD_ASSIGN + token.ADD // the two lists of tokens are in one order
	l.update(s.Lhs[0], op, s.TokPos, func() lazy { return l.rightOperand(op, s.Rhs[0]) })
}

// assignsInTurn reports whether a hasty program can make one assignment after another, as for i, j = i+1, j-1.
func (l *lowerer) assignsInTurn(s *ast.AssignStmt) bool {
	if !l.hasty || s.Tok != token.ASSIGN || len(s.Rhs) < 2 || l.outline.lastCall.IsValid() {
		return false
	}
	for i, target := range s.Lhs {
		v := l.rootVariable(target)
		readsIt := func(e ast.Expr) bool { return l.mentions(e, v) }
		if v == nil || !isName(target) || l.shared[v] || slices.ContainsFunc(s.Rhs[i+1:], readsIt) {
			return false
		}
	}
	return true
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
	to := prepared(l.holdBriefly)()
	x := to.get()
	isEntry := x.class == temporary               // of a map
	divides := op == token.QUO || op == token.REM // the check of a divisor can be dropped only in the long form
	if isEntry || divides || has(x.typ, types.IsComplex) {
		to.put(l.arithmetic(x, op, right(), pos))
		return
	}
	y := l.checkOperand(op, right(), pos)
	if !isShift(op) {
		y = constantOf(l.nested(y, token.LowestPrec))
	}
	if n, _ := l.integerValue(y); n == 1 && op == token.ADD && x.typ == intType() {
		l.emit("%s++", x.code)
	} else {
		l.emit("%s %s= %s", x.code, op, y.code)
	}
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
	hold := l.holdBriefly
	if len(targets) > 1 {
		hold = l.holderAmong(targets)
	}
	located := make([]func() destination, len(targets))
	for i, v := range values {
		if prepared[i] == nil {
			continue
		}
		values[i] = l.convert(v, to[i])
		if l.standsFor(targets[i], values[i]) {
			continue
		}
		if i > 0 { // the first is stored before anything can change it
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

// standsFor saves the assignment of x to target, if that declares a variable that can be another name for x.
// That is so for a known function or an integer constant that stays so, and for a temporary that nothing else needs.
func (l *lowerer) standsFor(target ast.Expr, x value) bool {
	name, _ := target.(*ast.Ident)
	v, declares := l.info.Defs[name].(*types.Var)
	switch {
	case declares && x.known != nil && !l.changed[v]:
		l.locals[v] = x
	case declares && x.class == symbol && has(x.typ, types.IsInteger) && !l.changed[v]:
		l.locals[v] = l.variableOf(x)
	case declares && !l.shared[v] && l.adopt(x):
		l.bind(v, value{code: x.code, typ: x.typ})
		l.keepLength(v)
	default:
		return false
	}
	return true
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
			return destination{get: ready(place), put: func(v value) {
				l.move(place, v)
				if name, ok := target.(*ast.Ident); ok && l.info.Defs[name] != nil {
					l.keepLength(l.info.Defs[name].(*types.Var))
				}
			}}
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
					l.checkMap(m, e.Lbrack)
					return l.lookup(m, k)
				},
				put: func(v value) {
					l.checkMap(m, e.Lbrack)
					l.do("Store", []value{m, k, v})
				},
			}
		}
	}
}

// checkMap fails if m, which is about to be stored in, is nil.
func (l *lowerer) checkMap(m value, pos token.Pos) {
	if !l.hasty { // the operation panics by itself
		l.checkNil(m, "", pos)
	}
}

func isBlank(e ast.Expr) bool {
	name, ok := ast.Unparen(e).(*ast.Ident)
	return e == nil || ok && name.Name == "_"
}
