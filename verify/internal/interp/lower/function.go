package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A body is what is known of the function, as the user wrote it, that is being
// lowered. It may span several functions of the core.
type body struct {
	resultTypes []types.Type
	results     []value // variables for the results, if they have names or a return may have to pass through exit
	home        *function
	exit        *label // where a return goes that cannot leave at once
	labels      map[types.Object]*label
	targets     []target // the loops and switches that are open
	deferred    value    // the calls that it has deferred, if it has a defer statement
	recovers    string   // if it is itself deferred, the deferred calls of the function that did so
}

// lowerBody writes a function's statements. params begin with the receiver, if there is one.
func (l *lowerer) lowerBody(sig *types.Signature, params []value, block *ast.BlockStmt, recovers string) {
	outer, initialising := l.body, l.initialising
	defer func() { l.body, l.initialising = outer, initialising }()
	l.initialising = false
	l.body = &body{
		resultTypes: l.concreteAll(typesOf(sig.Results())),
		home:        l.fn,
		labels:      map[types.Object]*label{},
		recovers:    recovers,
	}
	if sig.Recv() != nil {
		l.bind(sig.Recv(), params[0])
		params = params[1:]
	}
	for i, p := range params {
		l.bind(sig.Params().At(i), p)
	}
	defers := contains(block, func(*ast.DeferStmt) bool { return true })
	yields := contains(block, func(s *ast.RangeStmt) bool { return is[*types.Signature](l.typeOf(s.X)) })
	if defers || yields || sig.Results().Len() > 0 && sig.Results().At(0).Name() != "" {
		for i, t := range l.resultTypes {
			l.results = append(l.results, l.bind(sig.Results().At(i), l.slot(t)))
		}
	}
	if defers {
		l.deferred = l.slot(anyType())
		l.emit("%s = NewDeferred()", l.deferred.code)
		guarded := l.closure(signature(nil, nil), func([]value) { l.lowerToExit(block) })
		l.emit("%s", helper("Guard", l.deferred, guarded))
	} else {
		l.lowerToExit(block)
	}
	l.returnValues(l.results)
}

func (l *lowerer) lowerToExit(block *ast.BlockStmt) {
	l.exit = l.newLabel()
	l.block(block.List)
	l.mark(l.exit)
}

// contains reports whether a function's body has such an N, outside its function literals.
func contains[N ast.Node](block *ast.BlockStmt, that func(N) bool) (found bool) {
	ast.Inspect(block, func(n ast.Node) bool {
		if n, ok := n.(N); ok && that(n) {
			found = true
		}
		_, isLiteral := n.(*ast.FuncLit)
		return !found && !isLiteral
	})
	return found
}

func (l *lowerer) returnStmt(s *ast.ReturnStmt) {
	values := l.results
	if len(s.Results) > 0 {
		values = l.operands(s.Results, l.resultTypes)()
	}
	observed := slices.ContainsFunc(l.results, func(v value) bool { return v.class == volatile })
	if l.fn == l.home && !observed && len(values) > 0 {
		l.returnValues(values)
		return
	}
	if len(s.Results) > 0 {
		for i, v := range values {
			values[i] = l.snapshot(v)
		}
		for i, v := range values {
			l.store(l.results[i], v)
		}
	}
	l.jump(l.exit)
}

func (l *lowerer) returnValues(values []value) {
	if len(values) == 1 {
		l.emit("return %s", l.take(values[0]))
	} else if len(values) > 1 {
		l.emit("return %s", codes(values))
	}
}

func (l *lowerer) functionLiteral(e *ast.FuncLit, recovers string) value {
	return l.closure(l.typeOf(e), func(params []value) {
		l.lowerBody(l.info.TypeOf(e).(*types.Signature), params, e.Body, recovers)
	})
}

func (l *lowerer) deferStmt(s *ast.DeferStmt) {
	fun := ast.Unparen(s.Call.Fun)
	if l.info.Types[fun].IsBuiltin() {
		l.deferBuiltin(fun.(*ast.Ident).Name, s.Call)
		return
	}
	var prepared func() callee
	if literal, ok := fun.(*ast.FuncLit); ok {
		f := l.functionLiteral(literal, l.deferred.code)
		prepared = func() callee { return callee{fn: f, kind: functionValue} }
	} else {
		l.checkBinding(fun)
		prepared = l.callee(s.Call)
	}
	arguments := l.callArguments(s.Call)
	c := l.keepCallee(prepared(), s.Call.Lparen)
	l.deferCall(arguments(), s.Pos(), func(args []value) { l.call(c, args, s.Pos()) })
}

func (l *lowerer) deferBuiltin(name string, e *ast.CallExpr) {
	if name == "panic" || name == "recover" {
		l.refuse("a deferred call of %s itself", name)
	}
	l.deferCall(l.builtinArguments(e), e.Pos(), func(args []value) { l.simpleBuiltin(name, args, e) })
}

// deferCall defers what write writes, with the values that args have now.
func (l *lowerer) deferCall(args []value, pos token.Pos, write func(args []value)) {
	for i, v := range args {
		if !isUntypedNil(v) {
			args[i] = l.keep(v)
		}
	}
	call := l.closure(signature(nil, nil), func([]value) { l.refusingPanics(pos, func() { write(args) }) })
	l.emit("%s", helper("Defer", l.deferred, call))
}

type valueKey string

// functionAsValue returns a declared function of the core as a value of type t.
func (l *lowerer) functionAsValue(name string, t types.Type) value {
	held, isNew := l.global(valueKey(name), t)
	if isNew {
		fmt.Fprintf(&l.prologue, "Hold(&%s, %s)\n", held, name)
	}
	return value{code: held, typ: t, class: local}
}
