package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (l *lowerer) rangeStmt(s *ast.RangeStmt, name types.Object) {
	loop := target{name: name, done: l.newLabel(), next: l.newLabel()}
	t := l.typeOf(s.X)
	if !is[*types.Signature](t) {
		defer l.hoist(s, s.Body)()
	}
	switch {
	case is[*types.Signature](t):
		l.rangeFunction(s, loop)
	case is[*types.Map](t):
		l.rangeMap(s, loop)
	case has(t, types.IsString):
		l.rangeString(s, loop)
	case has(t, types.IsInteger):
		l.count(s, loop, l.ranged(s.X), nil)
	case is[*types.Chan](t):
		l.refuse("a channel")
	default:
		l.rangeList(s, loop)
	}
	l.mark(loop.done)
}

// rangeBody gives the loop's variables their values, and runs its body. key or item is nil if it is there already.
func (l *lowerer) rangeBody(s *ast.RangeStmt, loop target, key, item lazy) {
	l.scoped(func() {
		var targets []ast.Expr
		var items []lazy
		if !isBlank(s.Key) && key != nil {
			targets, items = append(targets, s.Key), append(items, key)
		}
		if !isBlank(s.Value) && item != nil {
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

// ranged returns the operand of range, as it is when the loop starts.
func (l *lowerer) ranged(e ast.Expr) value {
	x := l.expr(e)()
	if v := l.rootVariable(e); isName(e) && x.class == local && !l.changed[v] && v.Kind() != types.ResultVar {
		return x
	}
	return l.snapshot(x)
}

// eachTurn returns what a loop assigns to target, its key or its value, from the temporary x.
// It is nil if target has been made another name for x, since nothing could tell the two apart.
func (l *lowerer) eachTurn(target ast.Expr, x value) lazy {
	name, _ := target.(*ast.Ident)
	v, declares := l.info.Defs[name].(*types.Var)
	if !declares || l.changed[v] || l.shared[v] {
		return ready(x)
	}
	l.bind(v, x)
	return nil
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
	if turns, _ := l.integerValue(constantOf(n)); turns <= 0 {
		l.scoped(func() { l.jumpWhen(l.compare(n, token.LEQ, l.number(0, n.typ)), true, loop.done) })
	}
	l.markLoop(top)
	l.rangeBody(s, loop, l.eachTurn(s.Key, i), func() value { return item(i) })
	l.emit("%s++", i.code)
	l.scoped(func() { l.jumpWhen(l.compare(i, token.LSS, n), true, top) })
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
	list := l.ranged(s.X)
	if isPointer(list.typ) {
		l.scoped(func() { l.when(l.isNil(list), true, l.refusal(s.Pos(), "a loop over a nil pointer to an array")) })
		list = pointee(list)
	}
	if l.hasty && !isBlank(s.Value) && !l.large(elem(list.typ)) {
		i, item := l.copyOf(l.integer(-1)), l.temporary(elem(list.typ))
		i.natural = true // wherever the program can see it
		l.step(s, loop, i, item, func(more value) { l.do("Next", []value{list, i}, item, more) })
		return
	}
	l.count(s, loop, l.length(list), func(i value) value { return l.index(list, i) })
}

// step writes a loop in which the machine fetches each key and item, by the operation that next writes.
func (l *lowerer) step(s *ast.RangeStmt, loop target, key, item value, next func(more value)) {
	advance := func(wanted bool, to *label) {
		l.scoped(func() {
			more := l.temporary(boolType())
			next(more)
			l.jumpWhen(more, wanted, to)
		})
	}
	top := l.newLabel()
	l.fn.loops++
	advance(false, loop.done)
	l.markLoop(top)
	l.rangeBody(s, loop, l.eachTurn(s.Key, key), l.eachTurn(s.Value, item))
	advance(true, top)
	l.fn.loops--
}

func (l *lowerer) rangeString(s *ast.RangeStmt, loop target) {
	text, after := l.ranged(s.X), l.copyOf(l.integer(0))
	i, char := l.temporary(intType()), l.temporary(types.Typ[types.Rune])
	i.natural = true
	l.step(s, loop, i, char, func(more value) { l.do("NextRune", []value{text, after}, i, char, more) })
}

func (l *lowerer) rangeMap(s *ast.RangeStmt, loop target) {
	m := l.expr(s.X)()
	key, item := l.temporary(m.typ.Underlying().(*types.Map).Key()), l.temporary(elem(m.typ))
	entries := l.operation(anyType(), "Entries", m)
	l.step(s, loop, key, item, func(more value) { l.do("NextEntry", []value{entries}, key, item, more) })
}
