package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (l *lowerer) forStmt(s *ast.ForStmt, name types.Object) {
	loop := target{name: name, done: l.newLabel(), next: l.newLabel()}
	top := l.newLabel()
	l.stmt(s.Init, nil)
	shared := l.sharedLoopVariables(s)
	if len(shared) > 0 {
		l.renewEachTurn(s, shared, top, loop)
		return
	}
	l.fn.loops++
	l.markLoop(top)
	l.turn(s, loop)
	l.stmt(s.Post, nil)
	l.jump(top)
	l.fn.loops--
	l.mark(loop.done)
}

func (l *lowerer) turn(s *ast.ForStmt, loop target) {
	if s.Cond != nil {
		l.jumpIf(s.Cond, false, loop.done)
	}
	l.within(loop, s.Body.List)
	l.mark(loop.next)
}

func (l *lowerer) sharedLoopVariables(s *ast.ForStmt) (shared []*types.Var) {
	if init, ok := s.Init.(*ast.AssignStmt); ok && init.Tok == token.DEFINE {
		for _, e := range init.Lhs {
			if v, ok := l.info.Defs[e.(*ast.Ident)].(*types.Var); ok && l.shared[v] {
				shared = append(shared, v)
			}
		}
	}
	return shared
}

// renewEachTurn writes a loop, already initialised, that gives each turn its
// own copy of the variables that a closure or pointer could tell apart.
func (l *lowerer) renewEachTurn(s *ast.ForStmt, shared []*types.Var, top *label, loop target) {
	carried := make([]value, len(shared))
	for i, v := range shared {
		carried[i] = l.copyOf(l.variable(v))
	}
	first, test := l.copyOf(l.boolean(true)), l.newLabel()
	l.fn.loops++
	l.markLoop(top)
	for i, v := range shared {
		l.store(l.declare(v), carried[i])
	}
	l.jumpWhen(first, true, test)
	l.stmt(s.Post, nil)
	l.mark(test)
	l.store(first, l.boolean(false))
	l.turn(s, loop)
	for i, v := range shared {
		l.store(carried[i], l.variable(v))
	}
	l.jump(top)
	l.fn.loops--
	l.mark(loop.done)
}

func (l *lowerer) rangeStmt(s *ast.RangeStmt, name types.Object) {
	loop := target{name: name, done: l.newLabel(), next: l.newLabel()}
	switch t := l.typeOf(s.X); {
	case is[*types.Signature](t):
		l.rangeFunction(s, loop)
	case is[*types.Map](t):
		l.rangeMap(s, loop)
	case has(t, types.IsString):
		l.rangeString(s, loop)
	case has(t, types.IsInteger):
		l.count(s, loop, l.snapshot(l.expr(s.X)()), nil)
	case is[*types.Chan](t):
		l.refuse("a channel")
	default:
		l.rangeList(s, loop)
	}
	l.mark(loop.done)
}

// rangeBody gives the loop's variables their values, and runs its body.
func (l *lowerer) rangeBody(s *ast.RangeStmt, loop target, key, item lazy) {
	l.scoped(func() {
		var targets []ast.Expr
		var items []lazy
		if !isBlank(s.Key) {
			targets, items = append(targets, s.Key), append(items, key)
		}
		if !isBlank(s.Value) {
			targets, items = append(targets, s.Value), append(items, item)
		}
		l.assign(targets, func([]types.Type) func() []value {
			return func() []value { return force(items) }
		})
	})
	l.learnKey(s)
	l.within(loop, s.Body.List)
	l.mark(loop.next)
}

// learnKey notes that the key of a loop over a slice or array is an index of it.
func (l *lowerer) learnKey(s *ast.RangeStmt) {
	name, _ := s.Key.(*ast.Ident)
	v, ok := l.info.Defs[name].(*types.Var)
	if !ok || isBlank(name) {
		return
	}
	if t := l.typeOf(s.X); is[*types.Array](t) {
		l.known(belowLength, l.length(value{typ: t}), l.variable(v))
		return
	}
	list, ok := l.named(s.X)
	if ok && list.class == local && is[*types.Slice](list.typ) && !l.changed[l.rootVariable(s.X)] {
		l.known(belowLength, list, l.variable(v))
	}
}

// count writes a loop from 0 up to n. item, if not nil, gives the second value for each turn.
func (l *lowerer) count(s *ast.RangeStmt, loop target, n value, item func(i value) value) {
	i, top := l.copyOf(l.number(0, n.typ)), l.newLabel()
	l.fn.loops++
	l.markLoop(top)
	l.scoped(func() { l.jumpWhen(l.compare(i, token.GEQ, n), true, loop.done) })
	l.rangeBody(s, loop, ready(i), func() value { return item(i) })
	l.emit("%s++", i.code)
	l.jump(top)
	l.fn.loops--
}

func (l *lowerer) rangeList(s *ast.RangeStmt, loop target) {
	t := l.typeOf(s.X)
	if isPointer(t) {
		t = elem(t)
	}
	if array, ok := t.Underlying().(*types.Array); ok && isBlank(s.Value) {
		if l.hasCall(s.X) { // otherwise Go does not evaluate it
			l.expr(s.X)()
		}
		l.count(s, loop, l.integer(int(array.Len())), nil)
		return
	}
	list := l.snapshot(l.expr(s.X)())
	if isPointer(list.typ) {
		l.scoped(func() { l.when(l.isNil(list), true, l.refusal(s.Pos(), "a loop over a nil pointer to an array")) })
		list = pointee(list)
	}
	l.count(s, loop, l.length(list), func(i value) value { return l.index(list, i) })
}

func (l *lowerer) rangeString(s *ast.RangeStmt, loop target) {
	text := l.snapshot(l.expr(s.X)())
	n, i, top := l.length(text), l.copyOf(l.integer(0)), l.newLabel()
	char, after := l.temporary(types.Typ[types.Rune]), l.temporary(intType())
	l.fn.loops++
	l.markLoop(top)
	l.scoped(func() { l.jumpWhen(l.compare(i, token.GEQ, n), true, loop.done) })
	l.emit("%s, %s = %s", char.code, after.code, helper("NextRune", text, i))
	l.rangeBody(s, loop, ready(i), ready(char))
	l.store(i, after)
	l.jump(top)
	l.fn.loops--
}

// rangeMap writes the core's only loop that is not made of gotos.
func (l *lowerer) rangeMap(s *ast.RangeStmt, loop target) {
	m := l.snapshot(l.expr(s.X)())
	key := value{code: l.name("v"), typ: m.typ.Underlying().(*types.Map).Key()}
	item := value{code: l.name("v"), typ: elem(m.typ)}
	l.emit("for %s, %s := range %s {", key.code, item.code, m.code)
	l.fn.facts = nil
	l.fn.loops++
	l.rangeBody(s, loop, ready(key), ready(item))
	l.fn.loops--
	l.emit("}")
	l.fn.facts = nil
}
