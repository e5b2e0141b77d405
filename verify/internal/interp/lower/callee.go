package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// A callee is something that can be called.
type callee struct {
	fn       value // of a declared function, only the type and what it is known to be
	kind     calleeKind
	receiver []value     // the first argument, if this is a method
	method   *types.Func // of an interface
}

type calleeKind int

const (
	declared      calleeKind = iota // a function of the core, by name
	functionValue                   // which may be nil
	library                         // compiled code, which may panic
	harmless                        // compiled code that neither panics nor calls back
	dynamic                         // a method of an interface
)

// functionName returns the identifier in e if e names a function, with or without package and type arguments.
func (l *lowerer) functionName(e ast.Expr) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if _, ok := l.info.Uses[e].(*types.Func); ok {
			return e
		}
	case *ast.SelectorExpr:
		if l.info.Selections[e] == nil {
			return l.functionName(e.Sel)
		}
	case *ast.IndexExpr:
		return l.functionName(e.X)
	case *ast.IndexListExpr:
		return l.functionName(e.X)
	}
	return nil
}

func (l *lowerer) namedFunction(name *ast.Ident, site func(token.Pos) int) callee {
	fn, t := l.info.Uses[name].(*types.Func), l.info.Uses[name].Type()
	instance, isGeneric := l.info.Instances[name]
	if isGeneric {
		t = l.concrete(instance.Type)
	}
	arguments := l.concreteAll(typeArguments(instance.TypeArgs))
	if fn.Pkg() != l.pkg {
		l.at(name.Pos())
		return l.libraryFunction(fn, t, arguments, site(name.Pos()))
	}
	return declaredCallee(l.instantiate(l.source, fn, arguments, l.librarySite()), t)
}

func declaredCallee(r *routine, t types.Type) callee {
	return callee{fn: value{typ: t, known: r}, kind: declared}
}

// librarySite is the site to blame for a function of the source being lowered: its own, if it is the user's.
func (l *lowerer) librarySite() int {
	if l.source == l.user {
		return 0
	}
	return l.blamed
}

func (l *lowerer) namedFunctionValue(name *ast.Ident, t types.Type) value {
	c := l.namedFunction(name, l.refusingSite)
	if c.kind == declared {
		return l.functionAsValue(c.fn.known, c.fn.typ)
	}
	return l.forward(c, t, name.Pos())
}

// forward returns a closure that calls c.
func (l *lowerer) forward(c callee, t types.Type, pos token.Pos) value {
	return l.closure(t, nil, func(params []value) {
		l.refusingPanics(pos, func() { l.returnValues(l.call(c, params, pos)) })
	})
}

// refusingPanics writes code whose panics compiled Go would report at some other line.
func (l *lowerer) refusingPanics(pos token.Pos, write func()) {
	outer := l.blamed
	l.blamed = l.refusingSite(pos)
	write()
	l.blamed = outer
}

// keepCallee returns c as it is now, for a closure to call.
func (l *lowerer) keepCallee(c callee, pos token.Pos) callee {
	if c.kind == functionValue && c.fn.known == nil {
		c.fn = l.keep(c.fn)
	}
	if c.receiver != nil {
		c.receiver = []value{l.keep(c.receiver[0])}
	}
	if c.kind == dynamic {
		l.checkNil(c.receiver[0], "", pos)
	}
	return c
}

// callee makes the calls in the operand that e calls.
func (l *lowerer) callee(e *ast.CallExpr) func() callee {
	if name := l.functionName(e.Fun); name != nil {
		c := l.errorsAs(name, e)
		if c.fn.known == nil {
			c = l.namedFunction(name, l.site)
		}
		return func() callee { return c }
	}
	if fun, ok := ast.Unparen(e.Fun).(*ast.SelectorExpr); ok {
		if sel := l.info.Selections[fun]; sel != nil && sel.Kind() == types.MethodVal {
			return l.method(l.receiver(fun, e.Args), l.typeOf(fun.X), sel.Obj(), fun.Sel.Pos())
		}
	}
	fn := l.expr(e.Fun)
	return func() callee { return callee{fn: l.atom(fn()), kind: functionValue} }
}

// callArguments prepares a call's arguments, the variadic ones gathered in a slice.
func (l *lowerer) callArguments(e *ast.CallExpr) func() []value {
	sig := l.typeOf(e.Fun).Underlying().(*types.Signature)
	params := typesOf(sig.Params())
	if !sig.Variadic() || e.Ellipsis.IsValid() {
		return l.operands(e.Args, params)
	}
	fixed := len(params) - 1
	to := params[:fixed:fixed]
	for range l.countValues(e.Args) - fixed {
		to = append(to, elem(params[fixed]))
	}
	prepared := l.operands(e.Args, to)
	return func() []value {
		args := prepared()
		if len(args) == fixed {
			return append(args, l.zero(params[fixed]))
		}
		return append(args[:fixed], l.literal(params[fixed], nil, args[fixed:]))
	}
}

func (l *lowerer) countValues(list []ast.Expr) int {
	if len(list) == 1 {
		if several, ok := l.info.TypeOf(list[0]).(*types.Tuple); ok {
			return several.Len()
		}
	}
	return len(list)
}
