package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// expr makes the calls in e, which has one value, and returns the rest of its work.
func (l *lowerer) expr(e ast.Expr) lazy {
	l.at(e.Pos())
	tv := l.info.Types[e]
	switch {
	case tv.Value != nil:
		return ready(l.constant(tv.Value, l.typeOf(e)))
	case tv.IsNil():
		return ready(value{code: "nil", typ: types.Typ[types.UntypedNil], class: symbol})
	}
	if l.body != nil && l.hoisted[e].code != "" {
		return ready(l.hoisted[e])
	}
	if name := l.functionName(e); name != nil {
		return ready(l.namedFunctionValue(name, l.typeOf(e)))
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return l.expr(e.X)
	case *ast.Ident:
		return ready(l.variable(l.info.Uses[e].(*types.Var)))
	case *ast.SelectorExpr:
		return l.selector(e)
	case *ast.StarExpr:
		return l.read(l.locate(e))
	case *ast.IndexExpr:
		if !is[*types.Map](l.typeOf(e.X)) {
			return l.read(l.locate(e))
		}
		m, key := l.expr(e.X), l.mapKey(e)
		if l.convertsToString(e.Index) {
			return l.earlyOrLate(e, func() value { return l.lookup(l.atom(m()), l.atom(key())) })
		}
		return func() value { return l.lookup(l.atom(m()), l.atom(key())) }
	case *ast.SliceExpr:
		return ready(l.slice(e))
	case *ast.FuncLit:
		return ready(l.functionLiteral(e, ""))
	case *ast.CompositeLit:
		return l.composite(e)
	case *ast.UnaryExpr:
		return l.unary(e)
	case *ast.BinaryExpr:
		return l.binary(e)
	case *ast.TypeAssertExpr:
		return l.assertion(e)
	case *ast.CallExpr:
		if l.info.Types[e.Fun].IsType() {
			return l.conversion(e)
		}
		return ready(l.values(e)[0])
	}
	l.refuse("an expression of this kind")
	return nil
}

// convertsToString reports whether a map key has a conversion in it that makes the compiler look it up early.
func (l *lowerer) convertsToString(key ast.Expr) (found bool) {
	ast.Inspect(key, func(n ast.Node) bool {
		if call := l.asConversion(n); call != nil {
			found = found || has(l.typeOf(call), types.IsString) && is[*types.Slice](l.typeOf(call.Args[0]))
		}
		return !found
	})
	return found
}

// asConversion returns n if it is a conversion, and otherwise nil.
func (s *source) asConversion(n ast.Node) *ast.CallExpr {
	if call, ok := n.(*ast.CallExpr); ok && s.info.Types[call.Fun].IsType() {
		return call
	}
	return nil
}

// builtinName returns the built-in function that call calls, or "".
func (s *source) builtinName(call *ast.CallExpr) string {
	if !s.info.Types[call.Fun].IsBuiltin() {
		return ""
	}
	return ast.Unparen(call.Fun).(*ast.Ident).Name
}

func (l *lowerer) selector(e *ast.SelectorExpr) lazy {
	sel := l.info.Selections[e]
	switch {
	case sel == nil:
		return ready(l.variable(l.info.Uses[e.Sel].(*types.Var)))
	case sel.Kind() == types.FieldVal:
		return l.read(l.locate(e))
	case sel.Kind() == types.MethodExpr:
		return ready(l.functionAsValue(l.methodFunction(l.typeOf(e.X), sel.Obj()), l.typeOf(e)))
	}
	l.checkBinding(e)
	method := l.method(l.boundReceiver(e), l.typeOf(e.X), sel.Obj(), e.Sel.Pos())
	return func() value { return l.forward(l.keepCallee(method(), e.Sel.Pos()), l.typeOf(e), e.Sel.Pos()) }
}

// values evaluates a call, or an expression in its form with a second value that says ok.
func (l *lowerer) values(e ast.Expr) []value {
	switch e := ast.Unparen(e).(type) {
	case *ast.CallExpr:
		if l.info.Types[e.Fun].IsBuiltin() {
			return l.builtin(e)
		}
		if results, ok := l.withoutCallbacks(e); ok {
			return results
		}
		prepared, arguments := l.callee(e), l.callArguments(e)
		target, args := prepared(), arguments()
		return l.growing(e, args, func() []value { return l.call(target, args, e.Lparen) })
	case *ast.IndexExpr:
		m, key := l.expr(e.X), l.mapKey(e)
		return l.lookupOK(l.atom(m()), l.atom(key()))
	case *ast.TypeAssertExpr:
		v, ok := l.assert(l.expr(e.X)(), l.typeOf(e.Type))
		return []value{v, ok}
	}
	l.refuse("a channel")
	return nil
}

// operand is expr for a value that is assigned to type t, which may be nil for its own.
func (l *lowerer) operand(e ast.Expr, t types.Type) lazy {
	x := l.expr(e)
	if t == nil {
		return x
	}
	if l.initialising {
		x = l.earlyOrLate(e, x)
	} else if types.IsInterface(t) {
		x = l.forBoxing(e, x)
	}
	return func() value { return l.convert(x(), t) }
}

// operands is operand for a list, which may be one expression with several values.
func (l *lowerer) operands(list []ast.Expr, to []types.Type) func() []value {
	prepared := make([]lazy, len(to))
	if len(list) == len(to) {
		for i, e := range list {
			prepared[i] = l.operand(e, to[i])
		}
		return func() []value { return force(prepared) }
	}
	for i, v := range l.values(list[0]) {
		prepared[i] = func() value {
			if to[i] == nil {
				return v
			}
			return l.convert(v, to[i])
		}
	}
	return func() []value { return force(prepared) }
}

func force(prepared []lazy) []value {
	values := make([]value, len(prepared))
	for i, x := range prepared {
		values[i] = x()
	}
	return values
}

func (l *lowerer) unary(e *ast.UnaryExpr) lazy {
	switch e.Op {
	case token.ARROW:
		l.refuse("a channel")
	case token.ADD:
		return l.expr(e.X)
	case token.AND:
		x := l.expr(e.X)
		if _, ok := ast.Unparen(e.X).(*ast.CompositeLit); ok {
			return func() value { return l.allocate(x()) }
		}
		l.checkWritable(e.X)
		return func() value { return l.addressOf(x()) }
	}
	x := l.expr(e.X)
	return func() value { return l.compute(l.typeOf(e), "%s%s", e.Op, l.variableOf(x()).code) }
}

func (l *lowerer) assertion(e *ast.TypeAssertExpr) lazy {
	x, t := l.expr(e.X), l.typeOf(e.Type)
	asserted := func() value {
		held := l.atom(x())
		v, ok := l.assert(held, t)
		l.when(ok, false, l.fail("BadAssertion", e.Lparen, held, l.typeNumber(held.typ), l.typeNumber(t)))
		return v
	}
	switch {
	case l.hasGenericType(e) || l.hasGenericType(e.X):
		return l.earlyOrLate(e, asserted)
	case isPointerShaped(t): // the compiler leaves these until after the calls
		return asserted
	}
	return ready(asserted())
}

// assert is v, ok := x.(t).
func (l *lowerer) assert(x value, t types.Type) (v, ok value) {
	v, ok = l.temporary(t), l.temporary(boolType())
	l.do("Assert", []value{x}, v, ok)
	return v, ok
}

func (l *lowerer) typeNumber(t types.Type) value { return l.integer(l.typeID(t)) }
