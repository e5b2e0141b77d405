package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// A call from a library back into lowered code costs yaegi a hundred steps. A
// hasty program avoids the commonest: those of heaps, sorting, searching and shuffling.

// withoutCallbacks lowers e in such a way, if it can.
func (l *lowerer) withoutCallbacks(e *ast.CallExpr) (results []value, ok bool) {
	name := l.functionName(e.Fun)
	if method, ok := e.Fun.(*ast.SelectorExpr); ok && l.isDirectMethod(method) {
		name = method.Sel
	}
	if !l.hasty || name == nil || l.countValues(e.Args) != len(e.Args) {
		return nil, false
	}
	fn := l.info.Uses[name].(*types.Func)
	switch fn.FullName() {
	case "container/heap.Init", "container/heap.Push", "container/heap.Pop":
		return l.heapCall(fn, e)
	case "sort.Slice", "sort.SliceStable", "slices.SortFunc", "slices.SortStableFunc":
		return nil, l.sortByKeys(fn, e) || l.sortCall(fn, e)
	case "sort.Search":
		return l.callStandIn(fn, fn.Signature(), nil, e.Args, e), true
	case "(*math/rand/v2.Rand).Shuffle":
		sig := withReceiver(fn.Signature().Recv().Type(), fn.Signature())
		return l.callStandIn(fn, sig, nil, append([]ast.Expr{e.Fun.(*ast.SelectorExpr).X}, e.Args...), e), true
	case "sort.Sort", "sort.Stable":
		return nil, l.sortByMethods(fn, e)
	}
	return nil, false
}

// isDirectMethod reports whether e is a method whose receiver is its operand as it stands.
func (l *lowerer) isDirectMethod(e *ast.SelectorExpr) bool {
	sel := l.info.Selections[e]
	return sel != nil && sel.Kind() == types.MethodVal &&
		types.Identical(sel.Recv(), sel.Obj().(*types.Func).Signature().Recv().Type())
}

// callStandIn writes e as a call of the stand-in for fn, whose type is sig, with the given operands.
func (l *lowerer) callStandIn(
	fn *types.Func, sig *types.Signature, typeArguments []types.Type, operands []ast.Expr, e *ast.CallExpr,
) []value {
	c := l.standIn(fn, sig, typeArguments, l.refusingSite(e.Pos()))
	return l.call(c, l.operands(operands, typesOf(sig.Params()))(), e.Lparen)
}

// heapCall calls a stand-in that is written for the heap's own type.
func (l *lowerer) heapCall(fn *types.Func, e *ast.CallExpr) ([]value, bool) {
	t := l.typeOf(e.Args[0])
	if !isPointer(t) || l.initialisesEarly {
		return nil, false
	}
	params := typesOf(fn.Signature().Params())
	params[0] = t
	if keys := l.user.keysOfType(t); keys != "" {
		return l.keyedHeapCall(fn, l.operands(e.Args, params)(), keys, e.Lparen), true
	}
	sig := signature(params, typesOf(fn.Signature().Results()))
	return l.callStandIn(fn, sig, []types.Type{t}, e.Args, e), true
}

// keyedHeapCall leaves only the heap's own Push or Pop to lowered code.
func (l *lowerer) keyedHeapCall(fn *types.Func, args []value, keys string, pos token.Pos) []value {
	heap := reusable(l.snapshot(args[0]))
	args[0] = heap
	own := func() []value {
		r := l.methodFunction(heap.typ, types.NewFunc(token.NoPos, l.user.pkg, fn.Name(), nil))
		return l.call(declaredCallee(r, r.sig), args, pos)
	}
	if fn.Name() == "Push" {
		own()
	}
	l.arrange(fn, heap, keys, pos)
	if fn.Name() == "Pop" {
		return own()
	}
	return nil
}

// arrange has the machine do what fn does to a slice, or to the one that list points to.
func (l *lowerer) arrange(fn *types.Func, list value, keys string, pos token.Pos) {
	if isPointer(list.typ) {
		list = l.dereference(list, pos)
	}
	l.do("Arrange "+fn.Name()+" "+keys, []value{list})
	l.called()
}

// sortByMethods is for sort.Sort or sort.Stable of a type that has keys.
func (l *lowerer) sortByMethods(fn *types.Func, e *ast.CallExpr) bool {
	keys := l.user.keysOfType(l.typeOf(e.Args[0]))
	if keys == "" || l.initialisesEarly {
		return false
	}
	l.arrange(fn, l.expr(e.Args[0])(), keys, e.Lparen)
	return true
}

// sortByKeys is for a sort whose order is a literal that has keys.
func (l *lowerer) sortByKeys(fn *types.Func, e *ast.CallExpr) bool {
	order, isLiteral := ast.Unparen(e.Args[1]).(*ast.FuncLit)
	if !isLiteral || !is[*types.Slice](l.typeOf(e.Args[0])) {
		return false
	}
	reader := keyReader{source: l.source, params: l.info.TypeOf(order).(*types.Signature).Params()}
	if fn.Pkg().Name() == "sort" {
		if !isName(e.Args[0]) {
			return false
		}
		reader.list = l.rootVariable(e.Args[0])
	}
	keys := reader.keys(order.Body)
	if keys != "" {
		l.arrange(fn, l.expr(e.Args[0])(), keys, e.Lparen)
	}
	return keys != ""
}

// sortCall turns a sort inside out. The library runs as a coroutine, and a loop here answers its questions:
//
//	       sorter = Sorter(list)
//	top:   i, j, more = Ask(sorter, isLess)
//	       if !more { goto done }
//	       isLess = less(i, j)
//	       goto top
func (l *lowerer) sortCall(fn *types.Func, e *ast.CallExpr) bool {
	_, isLiteral := ast.Unparen(e.Args[1]).(*ast.FuncLit)
	named, _ := l.named(e.Args[1])
	isKnown := isLiteral || named.known != nil || l.functionName(e.Args[1]) != nil
	if !is[*types.Slice](l.typeOf(e.Args[0])) || !isKnown {
		return false
	}
	args := l.operands(e.Args, make([]types.Type, 2))()
	list, order := l.snapshot(args[0]), callee{fn: args[1], kind: functionValue}
	sorter := l.operation(anyType(), "Sorter "+fn.Name(), list)
	isLess, top, done := l.copyOf(l.boolean(false)), l.newLabel(), l.newLabel()
	l.fn.loops++
	l.markLoop(top)
	l.scoped(func() {
		i, j, more := l.temporary(intType()), l.temporary(intType()), l.temporary(boolType())
		l.do("Ask", []value{sorter, isLess}, i, j, more)
		l.jumpWhen(more, false, done)
		if fn.Pkg().Name() == "sort" {
			l.move(isLess, l.call(order, []value{i, j}, e.Lparen)[0])
			return
		}
		sign := l.call(order, []value{l.index(list, i), l.index(list, j)}, e.Lparen)[0]
		l.move(isLess, l.compare(sign, token.LSS, l.integer(0)))
	})
	l.jump(top)
	l.fn.loops--
	l.mark(done)
	l.called()
	return true
}
