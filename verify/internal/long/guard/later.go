package guard

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// calledByLibraries are the methods that may be called where no code names them.
var calledByLibraries = []string{
	"String", "GoString", "Error", "Format", "Unwrap", "Is", "As", "Len", "Less", "Swap", "Push", "Pop",
	"Read", "Write", "Uint64", "Int63", "MarshalJSON", "MarshalText", "UnmarshalJSON", "UnmarshalText",
}

// watchLaterCode puts a Watch before each statement, at every depth, that holds a hosting call. Each names what its own
// list of statements goes on to use, so that together they cover all that is left of every host.
func (g *guard) watchLaterCode() error {
	watched := map[ast.Stmt]map[*types.Var]bool{}
	for _, call := range g.hostingCalls() {
		var inner []ast.Stmt
		fn := g.functionAround(call)
		for n := ast.Node(call); fn != nil && n != fn; n = g.parents[n] {
			list := g.listAround(n)
			if list == nil {
				continue
			}
			stmt := n.(ast.Stmt)
			variables, err := g.usedAfter(call, stmt, inner)
			if err != nil {
				return err
			}
			maps.Copy(variables, watched[stmt])
			watched[stmt] = variables
			inner = list
		}
	}
	byPlace := func(a, b ast.Stmt) int { return int(a.Pos() - b.Pos()) }
	for site, stmt := range slices.SortedFunc(maps.Keys(watched), byPlace) {
		forget := fmt.Sprintf("; %s.Forget(%d)", snapshot, site)
		if list := g.listAround(stmt); g.hasGoto(stmt) || stmt == list[len(list)-1] && g.results(stmt).Len() > 0 {
			forget = "" // the function must end in this statement, or may come back to it
		}
		g.wrap(stmt, fmt.Sprintf("%s.Watch(%d%s); ", snapshot, site, g.arguments(watched[stmt])), forget)
	}
	return nil
}

// listAround returns the list of statements that the node is one of, or nil.
func (g *guard) listAround(n ast.Node) (list []ast.Stmt) {
	switch parent := g.parents[n].(type) {
	case *ast.BlockStmt:
		list = parent.List
	case *ast.CaseClause:
		list = parent.Body
	case *ast.CommClause:
		list = parent.Body
	}
	stmt, _ := n.(ast.Stmt)
	if is[*ast.CaseClause](n) || is[*ast.CommClause](n) || !slices.Contains(list, stmt) {
		return nil
	}
	return list
}

// usedAfter returns the variables, from before a statement, that its list may use once a call in it has returned.
// inner is the next list on the way to the call, if there is one, which has a Watch of its own.
func (g *guard) usedAfter(call *ast.CallExpr, stmt ast.Stmt, inner []ast.Stmt) (map[*types.Var]bool, error) {
	named := g.newNaming()
	jumps := g.hasGoto(stmt)
	if !jumps && !g.mayRepeat(call, stmt) {
		named.skip = append(named.skip, call)
	}
	if !isLoop(stmt) && !jumps {
		for _, s := range inner {
			named.skip = append(named.skip, s)
		}
	}
	for _, s := range g.listAround(stmt) {
		if s.Pos() >= stmt.Pos() || jumps {
			named.add(s)
		} else {
			named.addPostponed(s)
		}
	}
	named.addUnnamed()
	if g.parents[g.parents[stmt]] == g.functionAround(stmt) {
		for result := range g.results(stmt).Variables() {
			named.variables[result] = true
		}
	}
	for v := range named.variables {
		_, meant := g.pkg.Scope().Innermost(call.Pos()).LookupParent(v.Name(), call.Pos())
		if inner == nil && within(v.Pos(), stmt) && meant == v && g.canChange(v) {
			const format = "a task could change %s unnoticed: declare it before the statement that leads to nb.Tasks"
			return nil, &Error{g.fset.Position(v.Pos()), fmt.Sprintf(format, v.Name())}
		}
		if v.Name() == "" || v.Name() == "_" || !g.isGlobal(v) && !g.isVisible(v, stmt) {
			delete(named.variables, v)
		}
	}
	return named.variables, nil
}

// mayRepeat reports whether one run of a statement may reach a search by way of the call more than once. The search
// is then its own later code.
func (g *guard) mayRepeat(call *ast.CallExpr, stmt ast.Stmt) bool {
	callee := typeutil.StaticCallee(g.info, call)
	if callee != nil && callee.Pkg() != g.pkg && !isTasks(callee) { // which may call back as often as it likes
		return true
	}
	for n := ast.Node(call); n != stmt; n = g.parents[n] {
		switch loop := g.parents[n].(type) {
		case *ast.ForStmt:
			if n != loop.Init {
				return true
			}
		case *ast.RangeStmt:
			if n != loop.X {
				return true
			}
		}
	}
	return false
}

// addUnnamed takes in what may run after a search although no statement of its hosts names it.
func (m *naming) addUnnamed() {
	m.addMethods(calledByLibraries...)
	for fn, declared := range m.bodies {
		if fn.Signature().TypeParams() != nil && slices.ContainsFunc(m.uses[fn], m.isStored) { // no Keep can wrap it
			m.enter(declared)
		}
	}
	if m.beforeMain {
		for _, v := range m.globals() {
			m.variables[v] = true
		}
	}
}

// isStored reports whether a mention of a function neither calls it nor makes it a task.
func (g *guard) isStored(name *ast.Ident) bool {
	value := g.valueAt(name)
	return !g.isCalled(value) && !g.isTask(value)
}

func (g *guard) isVisible(v *types.Var, at ast.Stmt) bool {
	for scope := g.pkg.Scope().Innermost(at.Pos()); scope != nil; scope = scope.Parent() {
		if scope == v.Parent() {
			return v.Pos() < at.Pos()
		}
	}
	return false
}

func isLoop(stmt ast.Stmt) bool {
	if labeled, ok := stmt.(*ast.LabeledStmt); ok {
		return isLoop(labeled.Stmt)
	}
	return is[*ast.ForStmt](stmt) || is[*ast.RangeStmt](stmt)
}

// addPostponed takes in what an earlier statement has deferred, or left to a goroutine.
func (m *naming) addPostponed(stmt ast.Stmt) {
	for n := range ast.Preorder(stmt) {
		if (is[*ast.DeferStmt](n) || is[*ast.GoStmt](n)) && m.functionAround(n) == m.functionAround(stmt) {
			m.add(n)
		}
	}
}

func (g *guard) hasGoto(stmt ast.Stmt) bool {
	fn := g.functionAround(stmt)
	for n := range ast.Preorder(fn) {
		if branch, ok := n.(*ast.BranchStmt); ok && branch.Tok == token.GOTO && g.functionAround(n) == fn {
			return true
		}
	}
	return false
}

// results returns those of the function that holds a node.
func (g *guard) results(n ast.Node) *types.Tuple { return g.signature(g.functionAround(n)).Results() }

func (g *guard) signature(fn ast.Node) *types.Signature {
	if declared, ok := fn.(*ast.FuncDecl); ok {
		return g.info.TypeOf(declared.Name).(*types.Signature)
	}
	return g.info.TypeOf(fn.(*ast.FuncLit)).(*types.Signature)
}
