package lower

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// A closure that captures variables can be guessed at too. As it is made, the machine notes
// its literal and where those variables are; a copy of the literal reaches them by pointers:
//
//	f = func(n int) int { return n * k }          f = func…; Enclose(f, k)
//	…                                        ⇒    …
//	x = g(x)                                      isRight, p = Disclose(g)
//	                                              if isRight { x = x * (*p) } else { x = g(x) }

// enclosing returns the lines that tell the machine of the closure just made in f, if it could be guessed at.
func (l *lowerer) enclosing(f value) string {
	literal, isLiteral := f.known.node.(*ast.FuncLit)
	if !isLiteral || !f.known.mayBeGuessed {
		return ""
	}
	l.noteValue(f.known)
	op := operation{lowered.Operation, fmt.Sprint("Enclose ", literal.Pos()), []value{f}}
	text := "\n" + l.handOver(f)
	for _, v := range l.user.captured(literal) {
		held := f.known.scope.locals[v]
		op.operands = append(op.operands, held)
		text += "Through(&" + held.code + ")\n"
	}
	return text + helper("Do", l.operationSymbol(op))
}

// guessClosure is for a call of the function value f, and a literal that captures variables.
func (l *lowerer) guessClosure(literal *ast.FuncLit, f value, args []value) guess {
	r := l.staticLiteral(literal)
	r.key = r // no other copy has the same variables around it
	outputs := []value{l.temporary(boolType())}
	for _, v := range l.user.captured(literal) {
		address := l.temporary(types.NewPointer(v.Type()))
		r.scope.locals[v] = pointee(address)
		outputs = append(outputs, address)
	}
	l.do(fmt.Sprint("Disclose ", literal.Pos()), []value{f}, outputs...)
	f.known = r
	return guess{outputs[0], callee{fn: f, kind: functionValue}, args}
}

// captured returns the variables, of the functions around it, that a literal uses.
func (s *source) captured(e *ast.FuncLit) (list []*types.Var) {
	for n := range ast.Preorder(e) {
		name, _ := n.(*ast.Ident)
		v, ok := s.info.Uses[name].(*types.Var)
		if ok && !isGlobal(v) && !v.IsField() && !isWithin(v.Pos(), e) && !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}
