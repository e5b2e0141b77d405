package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// keysOfType returns the keys of t, a slice or a pointer to one, if its Len and Swap are the usual ones; or "".
func (s *source) keysOfType(t types.Type) string {
	list := t
	if isPointer(t) {
		list = elem(t)
	}
	if !is[*types.Slice](list) || reaches(elem(list), list.Underlying(), true, map[types.Type]bool{}) {
		return "" // in the second case, a swap could change the very slice that t points to
	}
	readers, bodies := map[string]keyReader{}, map[string]*ast.BlockStmt{}
	for _, name := range []string{"Len", "Less", "Swap"} {
		found, _, _ := types.LookupFieldOrMethod(t, false, s.pkg, name)
		fn := found.(*types.Func).Origin()
		if s.funcs[fn] == nil || s.funcs[fn].Body == nil {
			return ""
		}
		readers[name] = keyReader{s, fn.Signature().Recv(), fn.Signature().Params()}
		bodies[name] = s.funcs[fn].Body
	}
	measured := s.measured(onlyResult(bodies["Len"].List...))
	swap := bodies["Swap"].List
	if measured == nil || !readers["Len"].isList(measured) || len(swap) == 0 || !readers["Swap"].swaps(swap[0]) {
		return ""
	}
	keys := []string{readers["Less"].keys(bodies["Less"])}
	for _, stmt := range swap[1:] {
		keys = append(keys, readers["Swap"].placeNote(stmt))
	}
	return joinKeys(keys)
}

// swaps reports whether stmt is list[i], list[j] = list[j], list[i].
func (r keyReader) swaps(stmt ast.Stmt) bool {
	s, ok := stmt.(*ast.AssignStmt)
	if !ok || s.Tok != token.ASSIGN || len(s.Lhs) != 2 || len(s.Rhs) != 2 {
		return false
	}
	first, second := r.element(s.Lhs[0]), r.element(s.Lhs[1])
	return first+second == 1 && r.element(s.Rhs[0]) == second && r.element(s.Rhs[1]) == first
}

// placeNote reads list[i].index = i, by which an element keeps its own place.
func (r keyReader) placeNote(stmt ast.Stmt) string {
	s, ok := stmt.(*ast.AssignStmt)
	if !ok || s.Tok != token.ASSIGN || len(s.Lhs) != len(s.Rhs) {
		return ""
	}
	var notes []string
	for i, target := range s.Lhs {
		part := r.part(target)
		if part == nil || !r.isVariable(s.Rhs[i], r.params.At(part.side)) || r.info.TypeOf(target) != intType() {
			return ""
		}
		notes = append(notes, fmt.Sprint(lowered.KeepsPlace, " ", part.side, part.path))
	}
	return joinKeys(notes)
}
