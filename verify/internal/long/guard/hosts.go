package guard

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/program/mutation"
)

func isTasks(obj types.Object) bool {
	fn, ok := obj.(*types.Func)
	return ok && fn.FullName() == allowlist.NB+".Tasks"
}

// isTask reports whether a function value is handed straight to nb.Tasks.
func (g *guard) isTask(e ast.Expr) bool {
	call, ok := g.parents[e].(*ast.CallExpr)
	return ok && isTasks(typeutil.Callee(g.info, call))
}

// findHosts finds the functions that may be running, or waiting for a call to return, when nb.Tasks is called.
func (g *guard) findHosts() {
	for obj, uses := range g.uses {
		if isTasks(obj) {
			g.addHostValues(uses)
		}
	}
	for before := -1; before != len(g.hosts); {
		before = len(g.hosts)
		for _, call := range g.hostingCalls() {
			g.addHosts(call)
		}
	}
}

func (g *guard) addHosts(call *ast.CallExpr) {
	fn := g.functionAround(call)
	for n := g.parents[call]; n != fn; n = g.parents[n] {
		// The body of a loop over a function is called by that function.
		if loop, ok := n.(*ast.RangeStmt); ok && within(call.Pos(), loop.Body) && !g.hosts[loop] {
			g.hosts[loop] = true
			if iterator, ok := g.info.TypeOf(loop.X).Underlying().(*types.Signature); ok {
				g.hostSignatures = append(g.hostSignatures, iterator.Params().At(0).Type())
			}
		}
	}
	g.beforeMain = g.beforeMain || fn == nil
	if fn == nil || g.hosts[fn] {
		return
	}
	g.hosts[fn] = true
	switch fn := fn.(type) {
	case *ast.FuncLit:
		g.hostSignatures = append(g.hostSignatures, g.info.TypeOf(fn))
	case *ast.FuncDecl:
		g.beforeMain = g.beforeMain || fn.Recv == nil && fn.Name.Name == "init"
		g.addHostValues(g.uses[g.info.Defs[fn.Name]])
		if fn.Recv != nil { // an interface may call it
			g.hostSignatures = append(g.hostSignatures, g.info.TypeOf(fn.Name))
		}
	}
}

// addHostValues notes the signature of each mention of a host that does not call it.
func (g *guard) addHostValues(uses []*ast.Ident) {
	for _, name := range uses {
		if value := g.valueAt(name); !g.isCalled(value) {
			g.hostSignatures = append(g.hostSignatures, g.info.TypeOf(value))
		}
	}
}

// valueAt returns the name of a function with its package or receiver, and its type arguments.
func (g *guard) valueAt(name ast.Expr) ast.Expr {
	switch parent := g.parents[name].(type) {
	case *ast.SelectorExpr, *ast.IndexExpr, *ast.IndexListExpr:
		return g.valueAt(parent.(ast.Expr))
	}
	return name
}

func (g *guard) isCalled(e ast.Expr) bool {
	e, parent := g.outermost(e)
	call, ok := parent.(*ast.CallExpr)
	return ok && call.Fun == e
}

func (g *guard) hostingCalls() (calls []*ast.CallExpr) {
	mayBeHost := func(e ast.Expr) bool {
		alike := func(t types.Type) bool { return mutation.MayBeOneFunction(t, g.info.TypeOf(e)) }
		return g.info.TypeOf(e) != nil && slices.ContainsFunc(g.hostSignatures, alike)
	}
	for n := range ast.Preorder(g.file) {
		call, ok := n.(*ast.CallExpr)
		if !ok || !g.info.Types[call.Fun].IsValue() {
			continue
		}
		var hosting bool
		switch callee := typeutil.StaticCallee(g.info, call); {
		case callee == nil:
			hosting = mayBeHost(call.Fun)
		case callee.Pkg() == g.pkg:
			hosting = g.hosts[g.bodies[callee.Origin()]]
		default:
			hosting = isTasks(callee) || slices.ContainsFunc(call.Args, mayBeHost)
		}
		if hosting {
			calls = append(calls, call)
		}
	}
	return calls
}
