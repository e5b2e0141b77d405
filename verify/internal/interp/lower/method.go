package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// method resolves a method of the operand at base, whose type is t. It is
// looked up again, because t may have been a type parameter.
func (l *lowerer) method(base location, t types.Type, name types.Object, pos token.Pos) func() callee {
	found, indices, _ := types.LookupFieldOrMethod(t, true, name.Pkg(), name.Name())
	fn := found.(*types.Func)
	operand := l.read(l.fields(base, t, indices[:len(indices)-1], pos))
	return func() callee {
		v := operand()
		if types.IsInterface(v.typ) {
			symbol := l.symbol(lowered.InterfaceMethod, withReceiver(v.typ, fn.Signature()), fn.Name())
			return callee{fn: symbol, kind: dynamic, receiver: []value{l.atom(v)}, method: fn}
		}
		switch byPointer := isPointer(fn.Signature().Recv().Type()); {
		case byPointer && !isPointer(v.typ):
			v = l.addressOf(v)
		case !byPointer && isPointer(v.typ):
			v = l.dereference(v, pos)
		}
		c := l.concreteMethod(v.typ, fn)
		c.receiver = []value{v}
		return c
	}
}

// checkBinding refuses to keep a method of a type parameter for later if its
// receiver lies behind a pointer, which the compiler follows only at the call.
func (l *lowerer) checkBinding(e ast.Expr) {
	method, ok := e.(*ast.SelectorExpr)
	if !ok || l.info.Selections[method] == nil || !l.hasParameterType(method.X) {
		return
	}
	t := l.typeOf(method.X)
	found, indices, _ := types.LookupFieldOrMethod(t, true, l.pkg, method.Sel.Name)
	if len(indices) > 1 || isPointer(t) && !isPointer(found.(*types.Func).Signature().Recv().Type()) {
		l.refuse("a method of a type parameter that is kept for later and reached through a pointer or a field")
	}
}

// concreteMethod returns a method whose receiver has exactly the type t.
func (l *lowerer) concreteMethod(t types.Type, fn *types.Func) callee {
	sig, owner := withReceiver(t, fn.Signature()), t
	if isPointer(t) {
		owner = elem(t)
	}
	if fn.Pkg() != l.user.pkg {
		l.checkLibraryCall(fn)
		return callee{fn: l.symbol(lowered.LibraryMethod, sig, fn.Name()), kind: library}
	}
	arguments := typeArguments(types.Unalias(owner).(*types.Named).TypeArgs())
	return declaredCallee(l.instantiate(l.user, fn, arguments, 0), sig)
}

type methodKey struct {
	receiver int
	name     string
}

// methodFunction returns a function that calls a method on its first argument, a t.
func (l *lowerer) methodFunction(t types.Type, name types.Object) *routine {
	found, indices, _ := types.LookupFieldOrMethod(t, false, name.Pkg(), name.Name())
	fn := found.(*types.Func)
	isOwn := len(indices) == 1 && fn.Pkg() == l.user.pkg && !types.IsInterface(t)
	if isOwn && isPointer(t) == isPointer(fn.Signature().Recv().Type()) {
		return l.concreteMethod(t, fn).fn.known
	}
	inst := newInstance(l.user)
	inst.blamed = l.refusingSite(l.pos)
	key, sig := methodKey{l.typeID(t), fn.Name()}, withReceiver(t, fn.Signature())
	return &routine{key: key, scope: inst, pos: l.pos, sig: sig, write: func(params []value) {
		receiver := func(holder) lazy { return ready(params[0]) }
		l.returnValues(l.call(l.method(receiver, t, fn, token.NoPos)(), params[1:], token.NoPos))
	}}
}

// bindMethods makes the methods of t available through any interface that
// holds one, and those of its parts, which fmt may call.
func (l *lowerer) bindMethods(t types.Type) {
	id := l.typeID(t)
	if l.program.Types[id].Methods != nil || isNative(t) {
		return
	}
	methods := map[string]int{}
	l.program.Types[id].Methods = methods
	for sel := range types.NewMethodSet(t).Methods() {
		fn := sel.Obj().(*types.Func)
		if fn.Pkg() != nil && fn.Pkg() != l.user.pkg && !fn.Exported() {
			continue // promoted from a library's type, and out of the program's reach
		}
		methods[fn.Name()] = l.typeID(withoutReceiver(fn.Signature()))
		fmt.Fprintf(&l.prologue, "Bind(%s, %s, %s)\n",
			l.integer(id).code, l.text(fn.Name()).code, l.functionFor(l.methodFunction(t, fn)))
	}
	if is[*types.Signature](t) {
		return
	}
	for _, part := range parts(t.Underlying(), true) {
		l.bindMethods(part)
	}
}
