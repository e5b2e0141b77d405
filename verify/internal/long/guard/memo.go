package guard

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A kind of variable is known by the function of package snapshot that makes one.
type kind string

const (
	ordinary  kind = "Var"
	memo      kind = "Memo"      // whose key is the parameters as they stand
	looseMemo kind = "LooseMemo" // whose key is worked out, and may stand for several calls that differ
)

// kindOf says whether a variable is a map whose entries only save one function from working a value out again, so
// that to lose them changes no result. The function must key it on all its parameters, return at once what it finds
// there, and return what it stores:
//
//	if v, ok := memo[n]; ok { return v }       v, ok := memo[n]
//	v := …                                     if !ok { v = …; memo[n] = v }
//	memo[n] = v                                return v
//	return v
func (g *guard) kindOf(v *types.Var) kind {
	if g.kinds[v] == "" {
		g.kinds[v] = g.classify(v)
	}
	return g.kinds[v]
}

func (g *guard) classify(v *types.Var) kind {
	if _, isMap := v.Type().Underlying().(*types.Map); !isMap || v.Kind() == types.ParamVar {
		return ordinary
	}
	var entries []*ast.IndexExpr
	for _, name := range g.uses[v] {
		entry, ok := g.parents[name].(*ast.IndexExpr)
		if ok && entry.X == name {
			entries = append(entries, entry)
		} else if !g.isGenerated(name) {
			return ordinary
		}
	}
	if len(entries) == 0 || g.functionAround(entries[0]) == nil {
		return ordinary
	}
	fn := g.functionAround(entries[0])
	for _, entry := range entries {
		if g.functionAround(entry) != fn || !same(entry, entries[0]) || !g.isMemoUse(entry) {
			return ordinary
		}
	}
	return g.kindByKey(fn, entries[0].Index)
}

// isGenerated reports whether a use is in "_ = name" or "name = name_recount4", which stand for a declaration.
func (g *guard) isGenerated(name *ast.Ident) bool {
	assign, ok := g.parents[name].(*ast.AssignStmt)
	return ok && len(assign.Lhs) == 1 && (types.ExprString(assign.Lhs[0]) == "_" ||
		assign.Lhs[0] == name && strings.HasPrefix(types.ExprString(assign.Rhs[0]), name.Name+"_recount"))
}

func same(a, b ast.Expr) bool { return types.ExprString(a) == types.ExprString(b) }

func (g *guard) isMemoUse(entry *ast.IndexExpr) bool {
	switch parent := g.parents[entry].(type) {
	case *ast.ReturnStmt:
		return len(parent.Results) == 1
	case *ast.BinaryExpr: // if memo[n] != 0 { return memo[n] }
		test, ok := g.parents[parent].(*ast.IfStmt)
		return ok && (parent.Op == token.NEQ || parent.Op == token.GTR) && onlyReturns(test.Body.List, entry)
	case *ast.AssignStmt:
		if len(parent.Lhs) == 2 && len(parent.Rhs) == 1 && parent.Rhs[0] == entry {
			return g.isLookUp(parent)
		}
		return parent.Tok == token.ASSIGN && len(parent.Lhs) == 1 && parent.Lhs[0] == entry && g.isStore(parent)
	}
	return false
}

// isLookUp judges "v, ok := memo[n]".
func (g *guard) isLookUp(assign *ast.AssignStmt) bool {
	test, isHeader := g.parents[assign].(*ast.IfStmt)
	if rest := g.following(assign); !isHeader && len(rest) > 0 {
		test, _ = rest[0].(*ast.IfStmt)
	}
	if test == nil {
		return false
	}
	value, found := assign.Lhs[0], assign.Lhs[1]
	if missing, ok := test.Cond.(*ast.UnaryExpr); ok && missing.Op == token.NOT && same(missing.X, found) {
		returns := onlyReturns(g.following(test), value) || onlyReturns(g.following(test), assign.Rhs[0])
		return test.Else == nil && returns
	}
	return same(test.Cond, found) && (onlyReturns(test.Body.List, value) || onlyReturns(test.Body.List, assign.Rhs[0]))
}

// isStore judges "memo[n] = v".
func (g *guard) isStore(assign *ast.AssignStmt) bool {
	rest := g.following(assign)
	if test, ok := g.parents[g.parents[assign]].(*ast.IfStmt); ok && len(rest) == 0 {
		rest = g.following(test)
	}
	return onlyReturns(rest, assign.Lhs[0]) || is[*ast.Ident](assign.Rhs[0]) && onlyReturns(rest, assign.Rhs[0])
}

func (g *guard) following(stmt ast.Stmt) []ast.Stmt {
	list := g.listAround(stmt)
	return list[slices.Index(list, stmt)+1:]
}

func onlyReturns(list []ast.Stmt, value ast.Expr) bool {
	if len(list) != 1 {
		return false
	}
	stmt, ok := list[0].(*ast.ReturnStmt)
	return ok && len(stmt.Results) == 1 && same(stmt.Results[0], value)
}

// kindByKey finds a memo if the key is made from every parameter of the function, directly or by way of its variables.
func (g *guard) kindByKey(fn ast.Node, key ast.Expr) kind {
	named := g.newNaming()
	named.add(key)
	loose := worksOut(key)
	var definitions []*ast.AssignStmt
	for n := range ast.Preorder(fn) {
		if assign, ok := n.(*ast.AssignStmt); ok && assign.Pos() < key.Pos() {
			definitions = append(definitions, assign)
		}
	}
	for _, assign := range slices.Backward(definitions) {
		name, _ := assign.Lhs[0].(*ast.Ident)
		if v, ok := g.info.ObjectOf(name).(*types.Var); ok && named.variables[v] {
			named.add(assign)
			loose = loose || worksOut(assign)
		}
	}
	for param := range g.signature(fn).Params().Variables() {
		if !named.variables[param] {
			return ordinary
		}
	}
	if loose {
		return looseMemo
	}
	return memo
}

// worksOut reports whether code does more than put whole values side by side.
func worksOut(code ast.Node) bool {
	for n := range ast.Preorder(code) {
		switch n := n.(type) {
		case *ast.BinaryExpr, *ast.CallExpr, *ast.IndexExpr, *ast.SliceExpr, *ast.SelectorExpr, *ast.StarExpr:
			return true
		case *ast.AssignStmt:
			if n.Tok != token.DEFINE {
				return true
			}
		}
	}
	return false
}
