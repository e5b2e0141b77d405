package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// soleOwners finds the calls that append to a slice made from a string which nothing else can see:
//
//	b := append([]byte(s), '-')   // nothing has the conversion's result
//	b = append(b[:1], b[2:]...)   // only b has it, and b is replaced
//	keep(b)
//	b = append(b, '!')            // not this one: keep may have it too
type soleOwners struct {
	*source
	converted map[*types.Var]bool      // declared with such a slice
	seenFrom  map[*types.Var]token.Pos // from here on, something else may have its array
	appends   map[*ast.CallExpr]*types.Var
}

// findSoleOwners fills in s.soleOwner and s.convertsText. It needs to know which variables are shared.
func (s *source) findSoleOwners(file *ast.File) {
	o := soleOwners{s, map[*types.Var]bool{}, map[*types.Var]token.Pos{}, map[*ast.CallExpr]*types.Var{}}
	ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
		s.convertsText = s.convertsText || s.fromText(n)
		switch n := n.(type) {
		case *ast.CallExpr:
			if s.grows(n) && o.isNew(n.Args[0]) {
				s.soleOwner[n] = true
			}
		case *ast.Ident:
			if v, ok := s.info.ObjectOf(n).(*types.Var); ok && is[*types.Slice](v.Type()) {
				o.noteUse(v, n, stack)
			}
		}
		return true
	})
	for call, v := range o.appends {
		seenFrom, isSeen := o.seenFrom[v]
		alone := !isSeen || call.End() <= seenFrom && len(s.gotoTargets) == 0
		s.soleOwner[call] = o.converted[v] && !s.shared[v] && alone
	}
}

// isNew reports whether e is a conversion from a string, perhaps appended to.
func (o *soleOwners) isNew(e ast.Expr) bool {
	call, ok := ast.Unparen(e).(*ast.CallExpr)
	if ok && o.fromText(call) {
		return has(o.info.TypeOf(call.Args[0]), types.IsString) // a type parameter might be a slice
	}
	return ok && o.builtinName(call) == "append" && o.isNew(call.Args[0])
}

// noteUse looks at one mention of v. stack has the nodes around it, innermost last.
func (o *soleOwners) noteUse(v *types.Var, use ast.Expr, stack []ast.Node) {
	for isSliceOf(stack[len(stack)-1], use) {
		use = stack[len(stack)-1].(ast.Expr)
		stack = stack[:len(stack)-1]
	}
	switch parent := stack[len(stack)-1].(type) {
	case *ast.AssignStmt:
		if parent.Lhs[0] == use && len(parent.Lhs) == 1 {
			o.noteAssignment(v, parent.Rhs[0], o.info.Defs[use.(*ast.Ident)] != nil)
			return
		}
		if o.assigns(parent, v) {
			return
		}
	case *ast.IndexExpr:
		switch stack[len(stack)-2].(type) {
		case *ast.UnaryExpr, *ast.SelectorExpr, *ast.ParenExpr: // these may take the element's address
		default:
			return
		}
	case *ast.RangeStmt:
		if parent.X == use && parent.Value == nil {
			return
		}
	case *ast.CallExpr:
		if o.grows(parent) && parent.Args[0] == use && o.assigns(stack[len(stack)-2], v) {
			o.appends[parent] = v
			return
		}
		if o.onlyReads(parent, use) {
			return
		}
	}
	o.noteSeen(v, use.Pos(), stack)
}

func isSliceOf(n ast.Node, list ast.Expr) bool {
	e, ok := n.(*ast.SliceExpr)
	return ok && e.X == list
}

func (o *soleOwners) noteAssignment(v *types.Var, from ast.Expr, declares bool) {
	if o.isNew(from) {
		o.converted[v] = o.converted[v] || declares
		return
	}
	if call, ok := from.(*ast.CallExpr); ok && o.grows(call) {
		from = call.Args[0]
	}
	if part, ok := from.(*ast.SliceExpr); ok {
		from = part.X
	}
	if name, ok := from.(*ast.Ident); !ok || o.info.Uses[name] != v {
		o.seenFrom[v] = token.NoPos
	}
}

// assigns reports whether n is an assignment to v alone.
func (o *soleOwners) assigns(n ast.Node, v *types.Var) bool {
	s, ok := n.(*ast.AssignStmt)
	if !ok || len(s.Lhs) != 1 {
		return false
	}
	name, _ := s.Lhs[0].(*ast.Ident)
	return o.info.Uses[name] == v
}

// onlyReads reports whether call keeps nothing of its operand, list.
func (o *soleOwners) onlyReads(call *ast.CallExpr, list ast.Expr) bool {
	switch o.builtinName(call) {
	case "len", "copy":
		return true
	case "append":
		return call.Ellipsis.IsValid() && call.Args[1] == list
	}
	return o.asConversion(call) != nil && has(o.info.TypeOf(call), types.IsString)
}

// noteSeen notes that v is handed on at pos, and so from the start of any loop that comes back to v.
func (o *soleOwners) noteSeen(v *types.Var, pos token.Pos, stack []ast.Node) {
	for _, n := range stack {
		var body *ast.BlockStmt
		switch loop := n.(type) {
		case *ast.ForStmt:
			body = loop.Body
		case *ast.RangeStmt:
			body = loop.Body
		}
		if body != nil && body.Pos() > v.Pos() {
			pos = min(pos, n.Pos())
		}
	}
	if earlier, ok := o.seenFrom[v]; !ok || pos < earlier {
		o.seenFrom[v] = pos
	}
}
