package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Most calls of a recursive routine end in one of the if statements that it begins with. So
// those, its base cases, are copied in place of each call, and its subroutine has only the rest:
//
//	a = fib(n-1)          t = n - 1
//	                      if t < 2 { a = t; goto L1 }
//	                      Call: save n; n = t
//	                      …
//	                L1:

// maxBaseCases bounds them, in nodes of syntax.
const maxBaseCases = 60

// countBaseCases returns how many statements at the head of a recursive routine can be parted from the rest.
func (s *source) countBaseCases(node ast.Node, body *ast.BlockStmt) (count int) {
	size := 0
	for _, stmt := range body.List {
		test, isIf := stmt.(*ast.IfStmt)
		if !isIf {
			break
		}
		shape := s.surveyStatement(test)
		size += shape.size
		if size > maxBaseCases || s.leadsTo(shape.mentions, node) || !s.standsAlone(test, node, body) {
			break
		}
		count++
	}
	return count
}

// standsAlone reports whether test may return, and shares nothing with the rest of the routine but its arguments.
func (s *source) standsAlone(test *ast.IfStmt, routine ast.Node, body *ast.BlockStmt) bool {
	returns := false
	for n := range ast.Preorder(test) {
		switch n := n.(type) {
		case *ast.ReturnStmt:
			returns = true
		case *ast.DeferStmt, *ast.FuncLit:
			return false
		case *ast.BranchStmt:
			if n.Tok == token.GOTO {
				return false
			}
		case *ast.Ident:
			v, ok := s.info.Uses[n].(*types.Var)
			isParameter := ok && routine.Pos() <= v.Pos() && v.Pos() < body.Pos() // or a receiver or result
			if isParameter && s.changed[v] && s.changes[v][0] < test.End() {
				return false
			}
		}
	}
	return returns
}

// A portion is the statements of a routine that an activation has.
type portion struct {
	baseCases int    // how many the routine has, if they are parted from the rest
	proceed   *label // if it has only those, where it goes when none has returned
}

func (p portion) portionOf(body *ast.BlockStmt) *ast.BlockStmt {
	part := *body
	part.List = body.List[p.baseCases:]
	if p.proceed != nil {
		part.List = body.List[:p.baseCases]
	}
	return &part
}

// tryBaseCases writes a call of the subroutine sub. enter writes what is left of it after the base cases.
func (l *lowerer) tryBaseCases(sub *activation, args, results []value, enter func(*activation, []value, []value)) {
	if sub.baseCases == 0 {
		enter(sub, args, results)
		return
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if arg.class == volatile || arg.class == path {
			arg = l.snapshot(arg)
		}
		args[i] = reusable(arg)
	}
	a := &activation{caller: l.fn.activation, routine: sub.routine, args: args, call: sub.call, outputs: results}
	l.fn.activation = a
	a.portion = portion{sub.baseCases, l.newLabel()}
	a.end = l.newLabel()
	l.scoped(func() { l.writeRoutine(a.routine, args) })
	l.jump(a.end)
	l.fn.activation = a.caller
	l.mark(a.proceed)
	l.scoped(func() { enter(sub, args, results) })
	l.mark(a.end)
}
