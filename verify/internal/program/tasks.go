package program

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// inspectTask finds fault with a task that counts on sharing state. Each task
// has a process of its own, so what it changes outside itself is lost.
// This finds the plain cases before anything runs; package guard finds the rest as the tasks do.
func (c *checked) inspectTask(call *ast.CallExpr) {
	bodies := c.bodiesBehind(call.Args[1])
	inTask := func(pos token.Pos) bool {
		return slices.ContainsFunc(bodies, func(body ast.Node) bool { return body.Pos() <= pos && pos < body.End() })
	}
	outer := func(name *ast.Ident) *types.Var {
		if v, ok := c.info.Uses[name].(*types.Var); ok && !v.IsField() && v.Pkg() == c.pkg && !inTask(v.Pos()) {
			return v
		}
		return nil
	}
	usedAfter := map[*types.Var]bool{}
	for name := range c.info.Uses {
		if v := outer(name); v != nil && !inTask(name.Pos()) {
			p, _ := c.origin(name.Pos())
			usedAfter[v] = usedAfter[v] || c.authored(name.Pos()) && (name.Pos() > call.End() || p.kind == declaration)
		}
	}
	const lost = "each task runs in a process of its own, so any change it makes to %s is lost; " +
		"return it from the task instead"
	for _, body := range bodies {
		for name := range assigned(body) {
			if usedAfter[outer(name)] {
				c.failAt(name, lost, name.Name)
			}
		}
		for name := range handedOver(body) {
			if v := outer(name); usedAfter[v] && canBeChangedByCall(v.Type()) {
				c.warnAt(name, lost, name.Name)
			}
		}
		for n := range ast.Preorder(body) {
			name, _ := n.(*ast.Ident)
			if v := outer(name); v != nil && strings.HasPrefix(v.Type().String(), "*math/rand") {
				c.warnAt(name, "every task gets the same numbers from %s; "+
					"make a generator inside the task, seeded with the task's number", name.Name)
			}
		}
	}
}

func canBeChangedByCall(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Basic, *types.Signature:
		return false
	}
	return true
}

// bodiesBehind returns the expression and every function that it refers to,
// directly or not: declared ones, and literals assigned to variables.
func (c *checked) bodiesBehind(task ast.Expr) []ast.Node {
	functions := map[types.Object][]ast.Node{}
	bind := func(target, value ast.Expr) {
		if literal, ok := ast.Unparen(value).(*ast.FuncLit); ok && root(target) != nil {
			obj := c.info.ObjectOf(root(target))
			if name, _, hoisted := strings.Cut(root(target).Name, reserved); hoisted {
				obj = c.pkg.Scope().Lookup(name)
			}
			functions[obj] = append(functions[obj], literal)
		}
	}
	for n := range ast.Preorder(c.syntax) {
		switch n := n.(type) {
		case *ast.FuncDecl:
			functions[c.info.Defs[n.Name]] = []ast.Node{n}
		case *ast.AssignStmt:
			for i := range min(len(n.Lhs), len(n.Rhs)) {
				bind(n.Lhs[i], n.Rhs[i])
			}
		case *ast.ValueSpec:
			for i := range min(len(n.Names), len(n.Values)) {
				bind(n.Names[i], n.Values[i])
			}
		}
	}
	bodies := []ast.Node{task}
	for i := 0; i < len(bodies); i++ {
		for n := range ast.Preorder(bodies[i]) {
			name, _ := n.(*ast.Ident)
			obj := c.info.Uses[name]
			if fn, ok := obj.(*types.Func); ok {
				obj = fn.Origin()
			}
			if obj != nil {
				bodies = append(bodies, functions[obj]...)
				delete(functions, obj)
			}
		}
	}
	return bodies
}
