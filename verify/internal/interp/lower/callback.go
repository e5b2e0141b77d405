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
	case "container/heap.Init", "container/heap.Push", "container/heap.Pop", "container/heap.Fix",
		"container/heap.Remove":
		return l.heapCall(fn, e)
	case "sort.Slice", "sort.SliceStable", "slices.SortFunc", "slices.SortStableFunc":
		return nil, l.sortByKeys(fn, e) || l.sortCall(fn, e)
	case "sort.Search", "strings.Map":
		return l.callStandIn(fn, e), true
	case "(*math/rand.Rand).Shuffle", "(*math/rand/v2.Rand).Shuffle":
		return nil, l.shuffle(e)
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

// callStandIn writes e as a call of the stand-in for fn.
func (l *lowerer) callStandIn(fn *types.Func, e *ast.CallExpr) []value {
	c := l.standIn(fn, fn.Signature(), nil, l.refusingSite(e.Pos()))
	return l.call(c, l.operands(e.Args, typesOf(fn.Signature().Params()))(), e.Lparen)
}

// shuffle is for a call of the method Shuffle whose literal does nothing but swap two elements of a slice.
func (l *lowerer) shuffle(e *ast.CallExpr) bool {
	swap, isLiteral := e.Args[1].(*ast.FuncLit)
	method, isMethod := e.Fun.(*ast.SelectorExpr)
	if !isLiteral || !isMethod || len(swap.Body.List) != 1 {
		return false
	}
	for _, list := range l.captured(swap) {
		reader := keyReader{l.source, list, l.info.TypeOf(swap).(*types.Signature).Params()}
		if is[*types.Slice](list.Type()) && l.variable(list).class != path && reader.swaps(swap.Body.List[0]) {
			args := l.operands([]ast.Expr{method.X, e.Args[0]}, []types.Type{nil, intType()})()
			l.do("Shuffle", append(args, l.variable(list)))
			l.called()
			return true
		}
	}
	return false
}

// heapCall calls a stand-in that is written for the heap's own type.
func (l *lowerer) heapCall(fn *types.Func, e *ast.CallExpr) ([]value, bool) {
	t := l.typeOf(e.Args[0])
	if !isPointer(t) || l.initialisesEarly {
		return nil, false
	}
	params := typesOf(fn.Signature().Params())
	params[0] = t
	heap := l.forBoxing(e.Args[0], l.expr(e.Args[0])) // as it is for the library's own function
	rest := l.operands(e.Args[1:], params[1:])
	args := append([]value{heap()}, rest()...)
	if keys := l.user.keysOfType(t); keys != "" {
		return l.keyedHeapCall(fn, args, keys, e.Lparen), true
	}
	sig := signature(params, typesOf(fn.Signature().Results()))
	return l.call(l.standIn(fn, sig, []types.Type{t}, l.refusingSite(e.Pos())), args, e.Lparen), true
}

// keyedHeapCall leaves only the heap's own Push or Pop to lowered code.
func (l *lowerer) keyedHeapCall(fn *types.Func, args []value, keys string, pos token.Pos) []value {
	heap := reusable(l.snapshot(args[0]))
	args[0] = heap
	own := func(name string, args ...value) []value {
		r := l.methodFunction(heap.typ, types.NewFunc(token.NoPos, l.user.pkg, name, nil))
		return l.call(declaredCallee(r, r.sig), args, pos)
	}
	if fn.Name() == "Push" {
		own("Push", args...)
		args = args[:1]
	}
	l.arrange(fn, keys, pos, args...)
	if fn.Signature().Results().Len() > 0 {
		return own("Pop", heap)
	}
	return nil
}

// arrange has the machine do what fn does to args[0], a slice or a pointer to one.
func (l *lowerer) arrange(fn *types.Func, keys string, pos token.Pos, args ...value) {
	if isPointer(args[0].typ) {
		args[0] = l.dereference(args[0], pos)
	}
	l.do("Arrange "+fn.Name()+" "+keys, args)
	l.called()
}

// sortByMethods is for sort.Sort or sort.Stable of a type that has keys.
func (l *lowerer) sortByMethods(fn *types.Func, e *ast.CallExpr) bool {
	keys := l.user.keysOfType(l.typeOf(e.Args[0]))
	if keys == "" || l.initialisesEarly {
		return false
	}
	l.arrange(fn, keys, e.Lparen, l.expr(e.Args[0])())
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
		l.arrange(fn, keys, e.Lparen, l.expr(e.Args[0])())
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
