package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// How much room []byte(s) and []rune(s) leave is the optimiser's choice, so
//
//	b := []byte(s)
//	x, y := append(b, 'x'), append(b, 'y')
//
// may give two slices or one. The machine marks such a slice, and refuses to
// let it grow, unless nothing else can see its array: see soleOwners.

// mayBeMarked reports whether a slice of type t could come from such a conversion.
func (l *lowerer) mayBeMarked(t types.Type) bool {
	if !l.user.convertsText || !is[*types.Slice](t) {
		return false
	}
	item, ok := elem(t).Underlying().(*types.Basic)
	return ok && (item.Kind() == types.Byte || item.Kind() == types.Rune)
}

// marked returns list with a mark that says that its room is unknown.
func (l *lowerer) marked(list value) value {
	marked := l.copyOf(list)
	l.do("MarkRoom", []value{marked})
	return marked
}

// checkRoom refuses the program if list is marked, and is not sure to have room for n elements.
func (l *lowerer) checkRoom(list, n value, pos token.Pos) {
	l.do("NeedRoom", []value{l.integer(l.site(pos)), list, n})
}

// growing writes, by call, the call e. If that may append to its first operand, list, it sees to the mark.
func (l *lowerer) growing(e *ast.CallExpr, args []value, call func() []value) []value {
	l.checkBuffer(e)
	if !l.grows(e) || !l.mayBeMarked(args[0].typ) {
		return call()
	}
	if !l.soleOwner[e] {
		l.checkRoom(args[0], l.roomNeeded(e, args), e.Lparen)
		return call()
	}
	l.do("UnmarkRoom", args[:1])
	results := call()
	if l.mayBeMarked(results[0].typ) {
		results[0] = l.marked(results[0])
	}
	return results
}

// checkBuffer refuses a look at the array of a bytes.Buffer that may have been made from a string, and bears no mark.
func (l *lowerer) checkBuffer(e *ast.CallExpr) {
	fn := typeutil.StaticCallee(l.info, e)
	if fn == nil {
		return
	}
	method, ofBuffer := strings.CutPrefix(fn.FullName(), "(*bytes.Buffer).")
	showsArray := slices.Contains([]string{"Bytes", "Next", "Peek", "Cap", "Available", "AvailableBuffer"}, method)
	if ofBuffer && showsArray && l.user.mayBufferText() {
		l.refuse("%s of a bytes.Buffer that may be made from a string", method)
	}
}

func (s *source) mayBufferText() bool {
	for _, obj := range s.info.Uses {
		fn, ok := obj.(*types.Func)
		if ok && (fn.FullName() == "bytes.NewBufferString" || fn.FullName() == "bytes.NewBuffer" && s.convertsText) {
			return true
		}
	}
	return false
}

// roomNeeded returns the length that the call e gives its first operand, or -1 if only the library knows.
func (l *lowerer) roomNeeded(e *ast.CallExpr, args []value) value {
	if l.builtinName(e) != "append" {
		return l.integer(-1)
	}
	added := l.integer(len(args) - 1)
	if e.Ellipsis.IsValid() {
		added = l.length(args[1])
	}
	return l.arithmetic(l.length(args[0]), token.ADD, added, e.Lparen)
}

// grows reports whether a call is of append, or of a library's function that may append to its first operand.
func (s *source) grows(call *ast.CallExpr) bool {
	fun := ast.Unparen(call.Fun)
	switch generic := fun.(type) {
	case *ast.IndexExpr:
		fun = generic.X
	case *ast.IndexListExpr:
		fun = generic.X
	}
	var fn *types.Func
	if sel, ok := fun.(*ast.SelectorExpr); ok {
		fn, _ = s.info.Uses[sel.Sel].(*types.Func)
	}
	if len(call.Args) == 0 || fn == nil || fn.Pkg() == s.pkg {
		return s.builtinName(call) == "append"
	}
	growers := []string{"Insert", "Grow", "Replace", "Sum", "NewBuffer", "Expand", "ExpandString"}
	copies := fn.FullName() == "bytes.Replace" || fn.FullName() == "crypto/md5.Sum"
	return strings.HasPrefix(fn.Name(), "Append") || slices.Contains(growers, fn.Name()) && !copies
}

// fromText reports whether e may convert a string, which is not a constant, to a slice.
func (s *source) fromText(e ast.Node) bool {
	call := s.asConversion(e)
	if call == nil || s.info.Types[call.Args[0]].Value != nil {
		return false
	}
	from, to := s.info.TypeOf(call.Args[0]), s.info.TypeOf(call)
	return (has(from, types.IsString) || isTypeParameter(from)) && (is[*types.Slice](to) || isTypeParameter(to))
}

func isTypeParameter(t types.Type) bool {
	_, ok := types.Unalias(t).(*types.TypeParam)
	return ok
}
