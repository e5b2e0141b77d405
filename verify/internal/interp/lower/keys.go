package lower

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// Most orders do nothing but compare the same parts of two elements, their keys:
//
//	if list[i].rank != list[j].rank {             return cmp.Or(
//		return list[i].rank > list[j].rank            b.rank - a.rank,
//	}                                                 cmp.Compare(a.name, b.name),
//	return list[i].name < list[j].name            )
//
// The machine can sort by such an order, or keep a heap in it, with no call of lowered code.

// A keyReader reads the body of an order.
type keyReader struct {
	*source
	list   *types.Var // what the two parameters index, or points to that; nil if they are elements
	params *types.Tuple
}

// A keyPart is a key of one of the two elements.
type keyPart struct {
	side int
	path string // see [lowered.ByLess]
}

// keys returns the keys as the machine takes them, or "" if the order does anything else.
func (r keyReader) keys(body *ast.BlockStmt) string {
	var keys []string
	for i, stmt := range body.List {
		if i < len(body.List)-1 {
			keys = append(keys, r.tieBreak(stmt))
		} else {
			keys = append(keys, r.comparisons(onlyResult(stmt))...)
		}
	}
	return joinKeys(keys)
}

func joinKeys(keys []string) string {
	if slices.Contains(keys, "") {
		return ""
	}
	return strings.Join(keys, ";")
}

func onlyResult(list ...ast.Stmt) ast.Expr {
	if len(list) != 1 {
		return nil
	}
	if s, ok := list[0].(*ast.ReturnStmt); ok && len(s.Results) == 1 {
		return ast.Unparen(s.Results[0])
	}
	return nil
}

// tieBreak reads if x != y { return x < y }.
func (r keyReader) tieBreak(stmt ast.Stmt) string {
	s, ok := stmt.(*ast.IfStmt)
	if !ok || s.Init != nil || s.Else != nil {
		return ""
	}
	differ, ok := s.Cond.(*ast.BinaryExpr)
	if !ok || differ.Op != token.NEQ {
		return ""
	}
	key := r.comparison(onlyResult(s.Body.List...))
	how, _, _ := strings.Cut(key, " ")
	disagrees := how == lowered.ByCompare && has(r.info.TypeOf(differ.X), types.IsFloat) // about two NaNs
	if disagrees || key != r.key(how, differ.X, differ.Y) && key != r.key(how, differ.Y, differ.X) {
		return ""
	}
	return key
}

// comparisons reads one comparison, or several in a call of cmp.Or.
func (r keyReader) comparisons(e ast.Expr) (keys []string) {
	call, ok := e.(*ast.CallExpr)
	if !ok || r.calledName(call) != "cmp.Or" {
		return []string{r.comparison(e)}
	}
	for _, arg := range call.Args {
		key := r.comparison(arg)
		if r.mayFail(arg) { // Go would evaluate it even after a key that decides
			key = ""
		}
		keys = append(keys, key)
	}
	if keys == nil {
		return []string{""}
	}
	return keys
}

func (r keyReader) mayFail(e ast.Expr) bool {
	for n := range ast.Preorder(e) {
		if sel, ok := n.(*ast.SelectorExpr); ok && r.info.Selections[sel] != nil && r.info.Selections[sel].Indirect() {
			return true
		}
		if index, ok := n.(*ast.IndexExpr); ok && !is[*types.Array](r.info.TypeOf(index.X)) {
			return true
		}
	}
	return false
}

func (r keyReader) comparison(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BinaryExpr:
		switch e.Op {
		case token.LSS:
			return r.key(lowered.ByLess, e.X, e.Y)
		case token.GTR:
			return r.key(lowered.ByLess, e.Y, e.X)
		case token.SUB:
			return r.key(lowered.ByDifference, e.X, e.Y)
		}
	case *ast.CallExpr:
		if name := r.calledName(e); len(e.Args) == 2 && (name == "cmp.Compare" || name == "strings.Compare") {
			return r.key(lowered.ByCompare, e.Args[0], e.Args[1])
		}
	}
	return ""
}

func (r keyReader) calledName(call *ast.CallExpr) string {
	if sel, ok := call.Fun.(*ast.SelectorExpr); ok {
		if fn, ok := r.info.Uses[sel.Sel].(*types.Func); ok {
			return fn.FullName()
		}
	}
	return ""
}

// key returns the key of which x and y are the two sides, or "".
func (r keyReader) key(how string, x, y ast.Expr) string {
	left, right := r.part(x), r.part(y)
	if left == nil || right == nil || left.side == right.side || left.path != right.path {
		return ""
	}
	if !has(r.info.TypeOf(x), types.IsOrdered) {
		return ""
	}
	return fmt.Sprint(how, " ", left.side, left.path)
}

func (r keyReader) part(e ast.Expr) *keyPart {
	if side := r.element(e); side >= 0 {
		return &keyPart{side: side}
	}
	whole, steps := r.measured(e), []int{lowered.LengthKey}
	switch e := ast.Unparen(e).(type) {
	case *ast.SelectorExpr:
		if sel := r.info.Selections[e]; sel != nil && sel.Kind() == types.FieldVal {
			whole, steps = e.X, sel.Index()
		}
	case *ast.IndexExpr:
		if c := r.info.Types[e.Index].Value; c != nil && isIndexable(r.info.TypeOf(e.X)) {
			i, _ := constant.Int64Val(constant.ToInt(c))
			whole, steps = e.X, []int{int(i)}
		}
	}
	if whole == nil || steps[0] == lowered.LengthKey && !hasLengthWord(r.info.TypeOf(whole)) {
		return nil
	}
	part := r.part(whole)
	if part != nil {
		part.path += " " + numberList(steps)
	}
	return part
}

// element returns which of the two elements e is, or -1.
func (r keyReader) element(e ast.Expr) int {
	if r.list != nil {
		index, ok := ast.Unparen(e).(*ast.IndexExpr)
		if !ok || !r.isList(index.X) {
			return -1
		}
		e = index.Index
	}
	return slices.IndexFunc(slices.Collect(r.params.Variables()), func(v *types.Var) bool { return r.isVariable(e, v) })
}

func (r keyReader) isList(e ast.Expr) bool {
	if star, ok := ast.Unparen(e).(*ast.StarExpr); ok {
		e = star.X
	}
	return r.isVariable(e, r.list)
}
