package mutation

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

func (a *analysis) findFunctions(file *ast.File) {
	for n := range ast.Preorder(file) {
		if signature := a.signatureOf(n); signature != nil {
			a.functions = append(a.functions, signature)
		}
	}
}

// signatureOf returns that of a declared function or a literal, and nil for any other node.
func (a *analysis) signatureOf(n ast.Node) (signature *types.Signature) {
	switch n := n.(type) {
	case *ast.FuncDecl:
		signature, _ = a.typeOf(n.Name).(*types.Signature)
	case *ast.FuncLit:
		signature, _ = a.typeOf(n).(*types.Signature)
	}
	return signature
}

// propagate takes each reference one step further, or more.
func (a *analysis) propagate(file *ast.File) {
	ast.PreorderStack(file, nil, func(n ast.Node, around []ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for i, target := range n.Lhs {
				a.store(target, a.refers(n.Rhs[min(i, len(n.Rhs)-1)]))
			}
		case *ast.ValueSpec:
			for i, name := range n.Names {
				a.store(name, len(n.Values) > 0 && a.refers(n.Values[min(i, len(n.Values)-1)]))
			}
		case *ast.RangeStmt:
			a.store(n.Key, a.refersByItem(n.X))
			a.store(n.Value, a.refersByItem(n.X))
		case *ast.SendStmt:
			a.store(&ast.StarExpr{X: n.Chan}, a.refers(n.Value))
		case *ast.TypeSwitchStmt:
			a.propagateSwitch(n)
		case *ast.CompositeLit:
			a.propagateFields(n)
		case *ast.ReturnStmt:
			a.propagateReturn(n, around)
		case *ast.CallExpr:
			a.propagateCall(n)
		case *ast.SelectorExpr:
			a.propagateReceiver(n)
		}
		return true
	})
}

// store notes an assignment to a place, if what is assigned refers into the variable.
func (a *analysis) store(place ast.Expr, refers bool) {
	if !refers {
		return
	}
	switch place := ast.Unparen(place).(type) {
	case *ast.Ident:
		a.reach(a.variableOf(place))
	case *ast.SelectorExpr:
		a.reach(a.variableOf(place.Sel))
	case *ast.IndexExpr:
		a.reached[a.itemsHolder(place.X)] = true
	case *ast.StarExpr:
		a.reached[a.itemsHolder(place.X)] = true
	}
}

func (a *analysis) reach(v *types.Var) {
	if v != nil {
		a.reached[variableHolder(v)] = true
	}
}

// propagateSwitch serves "switch x := y.(type)", which declares a variable of its own in each clause.
func (a *analysis) propagateSwitch(stmt *ast.TypeSwitchStmt) {
	assign, ok := stmt.Assign.(*ast.AssignStmt)
	if !ok || !a.refers(assign.Rhs[0].(*ast.TypeAssertExpr).X) {
		return
	}
	for n := range ast.Preorder(stmt.Body) {
		name, _ := n.(*ast.Ident)
		if v := a.variableOf(name); v != nil && v.Pos() == assign.Lhs[0].Pos() {
			a.reach(v)
		}
	}
}

func (a *analysis) propagateFields(literal *ast.CompositeLit) {
	fields, ok := a.structOf(literal).Underlying().(*types.Struct)
	if !ok {
		return
	}
	for i, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			a.store(pair.Key, a.refers(pair.Value))
		} else if i < fields.NumFields() && a.refers(element) {
			a.reach(fields.Field(i))
		}
	}
}

func (a *analysis) propagateReturn(stmt *ast.ReturnStmt, around []ast.Node) {
	if !a.anyRefers(stmt.Results) {
		return
	}
	for _, n := range slices.Backward(around) {
		if signature := a.signatureOf(n); signature != nil {
			for result := range signature.Results().Variables() {
				a.reach(result)
			}
			return
		}
	}
}

func (a *analysis) propagateCall(call *ast.CallExpr) {
	for _, callee := range a.callees(call) {
		params := callee.Params()
		for i, arg := range call.Args {
			_, spreads := a.typeOf(arg).(*types.Tuple)
			for j := range params.Len() {
				if (spreads || j == min(i, params.Len()-1)) && a.refers(arg) {
					a.reach(params.At(j))
				}
			}
		}
	}
	if a.isLibrary(call) && a.anyRefers(call.Args) { // which may hand the items of one argument to another
		for _, arg := range call.Args {
			for _, callback := range a.functionsLike(a.typeOf(arg)) {
				for param := range callback.Params().Variables() {
					a.reach(param)
				}
			}
		}
	}
}

// propagateReceiver serves x.m, whether it is called there or kept for later.
func (a *analysis) propagateReceiver(selector *ast.SelectorExpr) {
	method, ok := a.info.Uses[selector.Sel].(*types.Func)
	if !ok || method.Signature().Recv() == nil {
		return
	}
	receivers := []*types.Signature{method.Origin().Signature()}
	if types.IsInterface(method.Signature().Recv().Type()) {
		receivers = a.functionsLike(method.Type())
	}
	for _, signature := range receivers {
		if signature.Recv() != nil && a.refersByAddress(selector.X) {
			a.reach(signature.Recv())
		}
	}
}

// callees returns the functions of the file that a call may be of.
func (a *analysis) callees(call *ast.CallExpr) []*types.Signature {
	fn := typeutil.StaticCallee(a.info, call)
	switch {
	case fn == nil:
		return a.functionsLike(a.typeOf(call.Fun))
	case fn.Pkg() != a.pkg:
		return nil
	}
	return []*types.Signature{fn.Origin().Signature()}
}

func (a *analysis) functionsLike(t types.Type) (found []*types.Signature) {
	for _, signature := range a.functions {
		if MayBeOneFunction(signature, t) {
			found = append(found, signature)
		}
	}
	return found
}

func (a *analysis) resultRefers(call *ast.CallExpr) bool {
	if a.info.Types[call.Fun].IsType() {
		return a.anyRefers(call.Args)
	}
	if a.isLibrary(call) {
		return a.libraryResultRefers(call)
	}
	for _, callee := range a.callees(call) {
		for result := range callee.Results().Variables() {
			if a.reached[variableHolder(result)] {
				return true
			}
		}
	}
	return false
}
