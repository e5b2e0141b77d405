package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

// A counter is a variable that only overflow can make negative. An index made
// of counters is not checked for its sign. If it has overflowed after all,
// yaegi itself panics, and the program is refused.

// findCounters fills in s.counters. It needs to know which variables are shared.
func (s *source) findCounters(file *ast.File) {
	feeds := map[*types.Var][]*types.Var{} // the variables that are counters only if this one is
	var disproved []*types.Var
	assign := func(target, from ast.Expr) {
		name, _ := ast.Unparen(target).(*ast.Ident)
		v, ok := s.info.ObjectOf(name).(*types.Var)
		if !ok {
			return
		}
		if s.info.Defs[name] != nil {
			s.counters[v] = true
		}
		feedsV := func(part *types.Var) bool {
			feeds[part] = append(feeds[part], v)
			return true
		}
		if from == nil || s.pointedAt[v] || !s.counts(from, feedsV) {
			disproved = append(disproved, v)
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			grows := n.Tok == token.ASSIGN || n.Tok == token.DEFINE || keepsSign(n.Tok-token.ADD_ASSIGN+token.ADD)
			for i, target := range n.Lhs {
				if grows && len(n.Lhs) == len(n.Rhs) {
					assign(target, n.Rhs[i])
				} else {
					assign(target, nil)
				}
			}
		case *ast.IncDecStmt:
			if n.Tok == token.DEC {
				assign(n.X, nil)
			}
		case *ast.RangeStmt:
			assign(n.Value, nil)
			name, _ := n.Key.(*ast.Ident)
			if v, ok := s.info.Defs[name].(*types.Var); ok && !s.pointedAt[v] && countsUp(s.info.TypeOf(n.X)) {
				s.counters[v] = true
			} else {
				assign(n.Key, nil)
			}
		}
		return true
	})
	for part := range feeds {
		if !s.counters[part] {
			disproved = append(disproved, part)
		}
	}
	for len(disproved) > 0 {
		v := disproved[0]
		disproved = append(disproved[1:], feeds[v]...)
		delete(feeds, v)
		delete(s.counters, v)
	}
}

// counts reports whether e is made of lengths, natural constants and variables that isCounter accepts.
func (s *source) counts(e ast.Expr, isCounter func(*types.Var) bool) bool {
	if c := s.info.Types[e].Value; c != nil {
		return c.Kind() == constant.Int && constant.Sign(c) >= 0
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		v, ok := s.info.Uses[e].(*types.Var)
		return ok && types.Identical(v.Type(), intType()) && isCounter(v)
	case *ast.BinaryExpr:
		return keepsSign(e.Op) && s.counts(e.X, isCounter) && s.counts(e.Y, isCounter)
	}
	return s.measured(e) != nil
}

func keepsSign(op token.Token) bool {
	switch op {
	case token.ADD, token.MUL, token.QUO, token.REM, token.AND, token.OR, token.XOR, token.SHR:
		return true
	}
	return false
}

// countsUp reports whether a loop over a value of type t has keys from 0 up.
func countsUp(t types.Type) bool {
	return !is[*types.Map](t) && !is[*types.Signature](t) && !is[*types.Chan](t) && !types.IsInterface(t)
}

// noteNaturalCounter notes that i is never negative in `for i := 0; i < n; i++`, if nothing else assigns it.
func (l *lowerer) noteNaturalCounter(s *ast.ForStmt) {
	init, _ := s.Init.(*ast.AssignStmt)
	cond, _ := s.Cond.(*ast.BinaryExpr)
	post, _ := s.Post.(*ast.IncDecStmt)
	if init == nil || cond == nil || post == nil || cond.Op != token.LSS || post.Tok != token.INC {
		return
	}
	name, _ := init.Lhs[0].(*ast.Ident)
	v, declares := l.info.Defs[name].(*types.Var)
	start := l.info.Types[init.Rhs[0]].Value
	if !declares || start == nil || start.Kind() != constant.Int || constant.Sign(start) < 0 {
		return
	}
	counter := l.locals[v]
	isCounted := l.isVariable(cond.X, v) && l.isVariable(post.X, v)
	if isCounted && l.assignments[v] == 1 && has(counter.typ, types.IsInteger) {
		counter.natural = true
		l.locals[v] = counter
	}
}
