package program

import (
	"go/ast"
	"go/token"
	"iter"
)

// assigned yields each variable that the code assigns to, in whole or in part.
func assigned(code ast.Node) iter.Seq[*ast.Ident] {
	return func(yield func(*ast.Ident) bool) {
		for n := range ast.Preorder(code) {
			var targets []ast.Expr
			switch n := n.(type) {
			case *ast.IncDecStmt:
				targets = []ast.Expr{n.X}
			case *ast.AssignStmt:
				if n.Tok != token.DEFINE {
					targets = n.Lhs
				}
			case *ast.RangeStmt:
				if n.Tok == token.ASSIGN {
					targets = []ast.Expr{n.Key, n.Value}
				}
			}
			for _, target := range targets {
				if name := root(target); name != nil && !yield(name) {
					return
				}
			}
		}
	}
}

// handedOver yields each name in a call that is made only for its effect: the
// function or receiver, and the arguments. Calls of fmt and nb change nothing.
func handedOver(code ast.Node) iter.Seq[*ast.Ident] {
	return func(yield func(*ast.Ident) bool) {
		for n := range ast.Preorder(code) {
			stmt, ok := n.(*ast.ExprStmt)
			if !ok {
				continue
			}
			call, ok := ast.Unparen(stmt.X).(*ast.CallExpr)
			if !ok {
				continue
			}
			callee := root(call.Fun)
			if callee != nil && (callee.Name == "fmt" || callee.Name == "nb" || callee.Name == "panic") {
				continue
			}
			for _, e := range append([]ast.Expr{call.Fun}, call.Args...) {
				if name := root(e); name != nil && !yield(name) {
					return
				}
			}
		}
	}
}

// root returns the x of x, x.f, x[i], x[i:j], *x and &x, or nil.
func root(e ast.Expr) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		return root(e.X)
	case *ast.IndexExpr:
		return root(e.X)
	case *ast.SliceExpr:
		return root(e.X)
	case *ast.StarExpr:
		return root(e.X)
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			return root(e.X)
		}
	}
	return nil
}
