package program

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/recount/recount/verify/internal/allowlist"
)

// usage says what the code does with its variables and functions.
type usage struct {
	*checked
	functions map[types.Object]*ast.FuncDecl
	values    map[types.Object][]ast.Expr // all that a variable is given
	// varies marks a variable that is given a value in a branch, a loop or another function, or by its caller.
	varies map[types.Object]bool
	// active holds the mentions that do more than give it a value, print it or hand it to nb.
	active map[types.Object][]*ast.Ident
	// inBranch marks the calls that stand in an if, a switch or a select.
	inBranch map[*ast.CallExpr]bool
	// paths holds the nodes around each call that gives a part of a result.
	paths map[*ast.CallExpr][]ast.Node
}

func (c *checked) findUsage() *usage {
	u := &usage{
		checked:   c,
		functions: map[types.Object]*ast.FuncDecl{},
		values:    map[types.Object][]ast.Expr{},
		varies:    map[types.Object]bool{},
		active:    map[types.Object][]*ast.Ident{},
		inBranch:  map[*ast.CallExpr]bool{},
		paths:     map[*ast.CallExpr][]ast.Node{},
	}
	var around []ast.Node // leaving out blocks, of which there is one for each of the unit's
	ast.Inspect(c.syntax, func(n ast.Node) bool { return u.visit(n, &around) })
	return u
}

func (u *usage) visit(n ast.Node, around *[]ast.Node) bool {
	if n == nil {
		*around = (*around)[:len(*around)-1]
		return true
	}
	switch n := n.(type) {
	case *ast.BlockStmt:
		for _, stmt := range n.List {
			ast.Inspect(stmt, func(n ast.Node) bool { return u.visit(n, around) })
		}
		return false
	case *ast.FuncDecl:
		u.functions[u.info.Defs[n.Name]] = n
	case *ast.Ident:
		u.noteName(n, *around)
	case *ast.CallExpr:
		if slices.ContainsFunc(*around, isBranch) {
			u.inBranch[n] = true
		}
		if selector, ok := n.Fun.(*ast.SelectorExpr); ok && needsConstantName(u.nbName(selector.Sel)) {
			u.paths[n] = slices.Clone(*around)
		}
	}
	*around = append(*around, n)
	return true
}

func isBranch(n ast.Node) bool {
	switch n.(type) {
	case *ast.IfStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
		return true
	}
	return false
}

func (u *usage) noteName(name *ast.Ident, around []ast.Node) {
	obj := u.info.ObjectOf(name)
	if obj == nil || obj.Pkg() != u.pkg {
		return
	}
	switch parent := around[len(around)-1].(type) {
	case *ast.ValueSpec:
		if i := slices.Index(parent.Names, name); i >= 0 {
			u.give(obj, parent.Values, i)
			return
		}
	case *ast.AssignStmt:
		if i := slices.Index(parent.Lhs, ast.Expr(name)); i >= 0 {
			u.give(obj, parent.Rhs, i)
			updates := parent.Tok != token.ASSIGN && parent.Tok != token.DEFINE
			u.varies[obj] = u.varies[obj] || updates || u.decidedAtRunTime(obj, around[:len(around)-1])
			return
		}
		if blank, ok := parent.Lhs[0].(*ast.Ident); ok && len(parent.Lhs) == 1 && blank.Name == "_" {
			return
		}
	case *ast.CallExpr:
		callee := u.calleeName(parent)
		if strings.HasPrefix(callee, "fmt.Print") || strings.HasPrefix(callee, allowlist.NB+".Result") {
			return
		}
	}
	if u.info.Defs[name] != nil { // a parameter, or the like
		u.varies[obj] = true
		return
	}
	u.active[obj] = append(u.active[obj], name)
}

func (u *usage) give(obj types.Object, values []ast.Expr, i int) {
	if len(values) > 0 {
		u.values[obj] = append(u.values[obj], values[min(i, len(values)-1)])
	}
}

// decidedAtRunTime reports whether anything but plain blocks lies between a variable and an assignment to it.
func (u *usage) decidedAtRunTime(obj types.Object, around []ast.Node) bool {
	innermost := around[len(around)-1]
	if fn, ok := innermost.(*ast.FuncDecl); ok && fn.Name.Name == bodyName {
		return false
	}
	return obj.Pos() < innermost.Pos() || obj.Pos() >= innermost.End() || isLoopOrBranchOf(obj, innermost)
}

// isLoopOrBranchOf reports whether the statement's own header declares the variable.
func isLoopOrBranchOf(obj types.Object, stmt ast.Node) bool {
	switch stmt := stmt.(type) {
	case *ast.ForStmt:
		return obj.Pos() < stmt.Body.Pos()
	case *ast.IfStmt:
		return obj.Pos() < stmt.Body.Pos()
	}
	return false
}
