package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

// A fact is a check that need not be made again, because it holds on every way to this line.
type fact struct {
	check check
	a, b  value
}

type check int

const (
	notNil      check = iota // a
	notZero                  // a
	notNegative              // a
	belowLength              // b is less than the length of a, or than a if that is a number
)

const maxFacts = 24

func (f fact) same(g fact) bool {
	return f.check == g.check && f.a.code == g.a.code && f.b.code == g.b.code
}

// known reports whether a fact is known, and notes that it is from now on.
func (l *lowerer) known(c check, a, b value) bool {
	for _, v := range []value{a, b} {
		if v.class == temporary || v.class == path {
			return false
		}
	}
	f := fact{c, a, b}
	if slices.ContainsFunc(l.fn.facts, f.same) {
		return true
	}
	if len(l.fn.facts) < maxFacts {
		l.fn.facts = append(slices.Clip(l.fn.facts), f)
	}
	return false
}

// forget drops the facts that a store to v may have made false.
func (l *lowerer) forget(v value) {
	stale := func(f fact) bool {
		mayAlias := v.class == path && (f.a.class == volatile || f.b.class == volatile)
		return f.a.code == v.code || f.b.code == v.code || mayAlias
	}
	if slices.ContainsFunc(l.fn.facts, stale) {
		l.fn.facts = slices.DeleteFunc(slices.Clone(l.fn.facts), stale)
	}
}

// called drops the facts that a call may have made false.
func (l *lowerer) called() {
	l.forget(value{class: path})
	l.calls++
}

// learn notes what follows from a comparison of a variable having come out as it has.
func (l *lowerer) learn(cond ast.Expr, outcome bool) {
	e, ok := ast.Unparen(cond).(*ast.BinaryExpr)
	if !ok {
		return
	}
	x, isVariable := l.named(e.X)
	op, c := e.Op, l.info.Types[e.Y].Value
	if !outcome {
		op = opposite(op)
	}
	switch {
	case !isVariable:
	case op == token.NEQ && l.info.Types[e.Y].IsNil():
		l.known(notNil, x, x)
	case !has(x.typ, types.IsInteger):
	case (op == token.GTR || op == token.GEQ) && c != nil && constant.Sign(c) >= 0:
		l.known(notNegative, x, x)
	case op == token.LSS && c != nil:
		l.known(belowLength, l.constant(c, x.typ), x)
	case op == token.LSS:
		if list, ok := l.named(l.measured(e.Y)); ok {
			l.known(belowLength, list, x)
		}
	}
}

// named returns the variable that e is, if it is one.
func (l *lowerer) named(e ast.Expr) (value, bool) {
	name, _ := ast.Unparen(e).(*ast.Ident)
	if v, ok := l.info.Uses[name].(*types.Var); ok {
		return l.variable(v), true
	}
	return value{}, false
}

// measured returns x if e is len(x), and otherwise nil.
func (s *source) measured(e ast.Expr) ast.Expr {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && s.builtinName(call) == "len" {
		return call.Args[0]
	}
	return nil
}

// opposite returns the comparison that fails when op holds, NaN aside; or ILLEGAL.
func opposite(op token.Token) token.Token {
	for _, pair := range [][2]token.Token{{token.EQL, token.NEQ}, {token.LSS, token.GEQ}, {token.GTR, token.LEQ}} {
		if i := slices.Index(pair[:], op); i >= 0 {
			return pair[1-i]
		}
	}
	return token.ILLEGAL
}
