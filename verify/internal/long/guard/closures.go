package guard

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/recount/recount/verify/internal/program/mutation"
)

// keepClosures wraps in a Keep each function value that may be about when a task begins. Those that are only called
// where they are made are left alone, as is the code of a task itself: they are most of what a search spends its time
// in, and a Keep would move their variables to the heap.
func (g *guard) keepClosures() {
	ast.Inspect(g.file, func(n ast.Node) bool {
		e, ok := n.(ast.Expr)
		if !ok || !g.makesFunction(e) {
			return true
		}
		if g.leaks(e) {
			g.keep(e)
		}
		return !is[*ast.FuncLit](e) || !g.isTask(e)
	})
}

// makesFunction reports whether an expression gives a function value that no other place in the file could wrap.
func (g *guard) makesFunction(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncLit:
		return true
	case *ast.SelectorExpr:
		selection := g.info.Selections[e]
		return selection != nil && selection.Kind() != types.FieldVal
	case *ast.Ident:
		fn, ok := g.info.Uses[e].(*types.Func)
		return ok && g.bodies[fn] != nil && fn.Signature().Recv() == nil && fn.Signature().TypeParams() == nil
	case *ast.CallExpr: // such as slices.Values(s)
		callee := typeutil.StaticCallee(g.info, e)
		_, givesFunction := g.info.TypeOf(e).Underlying().(*types.Signature)
		return givesFunction && callee != nil && callee.Pkg() != g.pkg
	}
	return false
}

func (g *guard) keep(e ast.Expr) {
	named := g.newNaming()
	method, _ := e.(*ast.SelectorExpr)
	if method != nil {
		named.add(method.Sel)
	} else {
		named.add(e)
	}
	maps.DeleteFunc(named.variables, func(v *types.Var, _ bool) bool { return within(v.Pos(), e) })
	g.wrap(e, snapshot+".Keep(", g.arguments(named.variables)+")")
	if method == nil || g.info.Selections[method].Kind() != types.MethodVal {
		return
	}
	receiver := g.info.Types[method.X]
	_, isPointer := receiver.Type.Underlying().(*types.Pointer)
	if receiver.Addressable() && !isPointer && !types.IsInterface(receiver.Type) {
		g.wrap(method.X, snapshot+".Hold(&(", "))")
	} else {
		g.wrap(method.X, snapshot+".Hold(", ")")
	}
}

// leaks reports whether a function value may outlive the call that makes it, or be about in a host.
func (g *guard) leaks(value ast.Expr) bool {
	e, parent := g.outermost(value)
	switch parent := parent.(type) {
	case *ast.RangeStmt, *ast.BinaryExpr:
		return false
	case *ast.CallExpr:
		return parent.Fun != e && g.argumentLeaks(parent, slices.Index(parent.Args, e))
	case *ast.AssignStmt:
		i := slices.Index(parent.Rhs, e)
		if i < 0 { // a variable that is being given another value
			return false
		}
		name, isVariable := parent.Lhs[i].(*ast.Ident)
		return !isVariable || g.variableLeaks(g.info.ObjectOf(name), name)
	case *ast.ValueSpec:
		name := parent.Names[slices.Index(parent.Values, e)]
		return g.variableLeaks(g.info.ObjectOf(name), name)
	}
	return true
}

func (g *guard) argumentLeaks(call *ast.CallExpr, i int) bool {
	callee := typeutil.StaticCallee(g.info, call)
	if callee == nil || isTasks(callee) {
		return true
	}
	signature := callee.Origin().Signature()
	if signature.Variadic() && i >= signature.Params().Len()-1 || i >= signature.Params().Len() {
		return true
	}
	param := signature.Params().At(i)
	if fn := g.bodies[callee.Origin()]; fn != nil {
		return g.variableLeaks(param, fn.Body)
	}
	return types.IsInterface(param.Type()) || mutation.HoldsFunction(g.info.TypeOf(call))
}

// variableLeaks is leaks for whatever a variable is given at some place.
func (g *guard) variableLeaks(obj types.Object, at ast.Node) bool {
	v, ok := obj.(*types.Var)
	home := g.functionAround(at)
	if !ok {
		return false
	}
	if home == nil || g.hosts[home] || !within(v.Pos(), home) || v.Kind() == types.ResultVar {
		return true
	}
	if leaks, met := g.leaking[v]; met {
		return leaks
	}
	g.leaking[v] = false // for a function that calls itself
	leaks := slices.ContainsFunc(g.uses[v], func(name *ast.Ident) bool {
		for fn := g.functionAround(name); fn != home; fn = g.functionAround(fn) {
			if literal, ok := fn.(*ast.FuncLit); !ok || g.leaks(literal) {
				return true
			}
		}
		return g.leaks(name)
	})
	g.leaking[v] = leaks
	return leaks
}
