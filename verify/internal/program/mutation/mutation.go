// Package mutation finds the code that may change a variable, or anything that it holds.
//
//	var grid = [][]int{{1}, {2}}
//	func first(rows [][]int) []int { return rows[0] }
//	row := first(grid)
//	row[0] = 7
//
// A reference into grid flows to rows, to the result of first, and to row; so the last line is a write. The order of
// statements plays no part, and all calls of one function are taken together. So it errs towards finding a write
// that never happens.
package mutation

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Writes returns the places in a file that may change one of its variables or what that refers to, in order. Several
// are taken as one, so their places include those of each alone. Drawing from a random generator does not count: any
// state of one is as good as another.
func Writes(file *ast.File, info *types.Info, variables []*types.Var) (places []token.Pos) {
	a := &analysis{
		info: info, pkg: variables[0].Pkg(), variables: map[*types.Var]bool{},
		inside: &typeSet{}, reached: map[holder]bool{},
	}
	for _, v := range variables {
		a.variables[v] = true
		a.inside.add(v.Type())
	}
	a.findFunctions(file)
	for before := -1; before != len(a.reached); {
		before = len(a.reached)
		a.propagate(file)
	}
	a.shortened = a.isShortened(file)
	for n := range ast.Preorder(file) {
		for _, target := range targets(n) {
			if a.isPart(target) {
				places = append(places, target.Pos())
			}
		}
		if call, ok := n.(*ast.CallExpr); ok && a.changedByLibrary(call) {
			places = append(places, call.Pos())
		}
	}
	return places
}

type analysis struct {
	info      *types.Info
	pkg       *types.Package
	variables map[*types.Var]bool // which the rest calls "the variable"
	inside    *typeSet            // the types of its parts
	functions []*types.Signature
	// reached holds what may hold a reference into the variable.
	reached map[holder]bool
	// shortened says that some slice of it may stop short, so that to append to a slice may overwrite a part of it.
	shortened bool
}

// A holder is a variable, a result or a field; or else the items of every slice, map or pointer of one type.
type holder struct {
	variable  *types.Var
	container string
}

func variableHolder(v *types.Var) holder { return holder{variable: v.Origin()} }

func (a *analysis) itemsHolder(container ast.Expr) holder {
	return holder{container: a.typeOf(container).Underlying().String()}
}

func (a *analysis) typeOf(e ast.Expr) types.Type {
	if t := a.info.TypeOf(e); t != nil {
		return t
	}
	return types.Typ[types.Invalid]
}

func (a *analysis) variableOf(name *ast.Ident) *types.Var {
	v, _ := a.info.ObjectOf(name).(*types.Var)
	return v
}

func (a *analysis) isShortened(file *ast.File) bool {
	for n := range ast.Preorder(file) {
		if part, ok := n.(*ast.SliceExpr); ok && part.High != nil && a.pointsInside(part) {
			return true
		}
	}
	return false
}

// targets returns what a statement assigns to.
func targets(n ast.Node) []ast.Expr {
	switch n := n.(type) {
	case *ast.IncDecStmt:
		return []ast.Expr{n.X}
	case *ast.AssignStmt:
		return n.Lhs
	case *ast.SendStmt:
		return []ast.Expr{&ast.StarExpr{Star: n.Pos(), X: n.Chan}}
	case *ast.UnaryExpr:
		if n.Op == token.ARROW {
			return []ast.Expr{&ast.StarExpr{Star: n.Pos(), X: n.X}}
		}
	case *ast.RangeStmt:
		return []ast.Expr{n.Key, n.Value}
	}
	return nil
}

// isPart reports whether a place in memory may be the variable, or lie in what it refers to.
func (a *analysis) isPart(place ast.Expr) bool {
	var whole ast.Expr
	switch place := ast.Unparen(place).(type) {
	case *ast.Ident:
		return a.variables[a.variableOf(place)]
	case *ast.SelectorExpr:
		whole = place.X
	case *ast.IndexExpr:
		whole = place.X
	case *ast.StarExpr:
		whole = place.X
	default:
		return false
	}
	switch a.typeOf(whole).Underlying().(type) {
	case *types.Struct: // which may have the field by way of an embedded pointer
		return a.isPart(whole) || a.embedsPointer(whole) && a.refers(whole)
	case *types.Array:
		return a.isPart(whole)
	}
	return a.pointsInside(whole)
}

func (a *analysis) embedsPointer(e ast.Expr) bool {
	for field := range a.typeOf(e).Underlying().(*types.Struct).Fields() {
		if field.Embedded() && hasReferences(field.Type()) && a.inside.has(pointee(field.Type())) {
			return true
		}
	}
	return false
}

// pointsInside reports whether a pointer, slice or map may itself refer to a part of the variable, and not merely hold
// others that do.
func (a *analysis) pointsInside(e ast.Expr) bool {
	return a.refers(e) && a.inside.has(pointee(a.typeOf(e)))
}

// refers reports whether the value of an expression may hold a reference into the variable.
func (a *analysis) refers(e ast.Expr) bool {
	if e == nil || !hasReferences(a.typeOf(e)) {
		return false
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		v := a.variableOf(e)
		return v != nil && (a.variables[v] || a.reached[variableHolder(v)])
	case *ast.SelectorExpr:
		field := a.variableOf(e.Sel)
		if field == nil { // a method, bound to its receiver
			return a.refersByAddress(e.X)
		}
		return a.reached[variableHolder(field)] || a.refers(e.X) && a.inside.has(a.structOf(e.X))
	case *ast.IndexExpr:
		return a.refersByItem(e.X)
	case *ast.StarExpr:
		return a.refersByItem(e.X)
	case *ast.SliceExpr:
		return a.refersByAddress(e.X)
	case *ast.UnaryExpr:
		return a.refersByAddress(e.X) || a.refersByItem(e.X)
	case *ast.TypeAssertExpr:
		return a.refers(e.X)
	case *ast.CompositeLit:
		return a.anyRefers(keysAndValues(e))
	case *ast.FuncLit:
		return a.captures(e)
	case *ast.CallExpr:
		return a.resultRefers(e)
	}
	return false
}

func (a *analysis) structOf(e ast.Expr) types.Type {
	if pointer, ok := a.typeOf(e).Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return a.typeOf(e)
}

func (a *analysis) refersByAddress(e ast.Expr) bool {
	return a.refers(e) || a.isPart(e)
}

func (a *analysis) refersByItem(container ast.Expr) bool {
	return a.refers(container) || a.reached[a.itemsHolder(container)]
}

func (a *analysis) anyRefers(list []ast.Expr) bool { return slices.ContainsFunc(list, a.refers) }

func keysAndValues(literal *ast.CompositeLit) (all []ast.Expr) {
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			all = append(all, pair.Key, pair.Value)
		} else {
			all = append(all, element)
		}
	}
	return all
}

// captures reports whether a function may hand out a reference, as an iterator does.
func (a *analysis) captures(literal *ast.FuncLit) bool {
	for n := range ast.Preorder(literal.Body) {
		if name, ok := n.(*ast.Ident); ok && a.refers(name) {
			return true
		}
	}
	return false
}
