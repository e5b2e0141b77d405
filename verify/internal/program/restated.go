package program

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"

	"github.com/recount/recount/verify/internal/allowlist"
)

// warnOfRestated points out each result that repeats an answer written in the code, and so can check nothing.
func (c *checked) warnOfRestated(givings []giving) {
	const advice = "so a claim about it checks nothing; compute it from the problem"
	claimed := c.file.claimed()
	canFail := map[string]bool{}
	var cases []giving
	for _, g := range givings {
		switch value := g.value(); {
		case g.function == "Observe":
		case g.function == "Case":
			cases = append(cases, g)
			canFail[g.name] = canFail[g.name] || !claimed[g.name] || !c.isRestated(value) || c.usage().mayNotRun(g)
		case c.isConstant(value) && g.name == "":
			c.warnAt(value, "this result is a compile-time constant, %s", advice)
		case c.isConstant(value):
			c.warnAt(value, "result %s is a compile-time constant, %s", strconv.Quote(g.name), advice)
		case !claimed[g.name] && g.function != "Cell": // it may be there to be printed
		case c.isRestated(value) && !c.usage().inBranch[g.CallExpr]:
			c.warnAt(value, "result %q only repeats a constant that is written in the code, %s", g.name, advice)
		}
	}
	for _, g := range cases {
		if !canFail[g.name] {
			c.warnAt(g.value(), "every case of %q is a constant, %s", g.name, advice)
		}
	}
}

// claimed marks the results that a claim is to be checked by.
func (f *file) claimed() map[string]bool {
	names := map[string]bool{}
	for _, claim := range f.Claims {
		names[claim.Of] = claim.Unchecked == "" || names[claim.Of]
	}
	return names
}

// isConstant reports whether the expression is a constant, or a list, set or big number made of nothing else.
func (c *checked) isConstant(e ast.Expr) bool {
	all := func(list []ast.Expr) bool {
		return len(list) > 0 && !slices.ContainsFunc(list, func(e ast.Expr) bool { return !c.isConstant(e) })
	}
	if c.info.Types[e].Value != nil {
		return true
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.CompositeLit:
		return all(e.Elts)
	case *ast.CallExpr:
		wrappers := []string{allowlist.NB + ".Set", "math/big.NewInt", "math/big.NewRat"}
		return slices.Contains(wrappers, c.calleeName(e)) && all(e.Args)
	}
	return false
}

func (c *checked) isRestated(value ast.Expr) bool {
	if _, isOperation := ast.Unparen(value).(*ast.BinaryExpr); isOperation {
		return c.info.Types[value].Value != nil
	}
	t := c.newTrace()
	return t.copied(value) && t.servesNothingElse()
}

// onlyRestates reports whether the piece is a function that does nothing but return constants.
func (c *checked) onlyRestates(p *piece) bool {
	for _, name := range p.declares() {
		if fn := c.usage().functions[c.pkg.Scope().Lookup(name)]; fn != nil {
			return c.newTrace().copiedBy(fn.Body)
		}
	}
	return false
}

// mayNotRun reports whether reaching a call of nb.Case may itself be the test, as in "if !ok { panic(…) }" before it.
func (u *usage) mayNotRun(g giving) bool {
	path := u.paths[g.CallExpr]
	if len(path) < 2 || u.inBranch[g.CallExpr] {
		return true
	}
	for i, n := range path {
		if isLiteral(n) && u.isHandedOn(n, path[i-1]) {
			return true
		}
	}
	fn, ok := path[1].(*ast.FuncDecl)
	if !ok || fn.Recv != nil {
		return true
	}
	// A function that holds it must be called just as plainly.
	for _, name := range u.active[u.info.Defs[fn.Name]] {
		if p, offset := u.origin(name.Pos()); p.kind != statements || p.hasTestBefore(offset) {
			return true
		}
	}
	p, offset := u.origin(g.Pos())
	return p.hasTestBefore(offset)
}

func isLiteral(n ast.Node) bool {
	_, is := n.(*ast.FuncLit)
	return is
}

// isHandedOn reports whether a function literal is left for other code to call, or not, as that sees fit.
func (u *usage) isHandedOn(literal, parent ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.CallExpr:
		return parent.Fun != literal && u.calleeName(parent) != "(*sync.WaitGroup).Go"
	case *ast.AssignStmt:
		name, ok := parent.Lhs[0].(*ast.Ident)
		return !ok || len(parent.Lhs) > 1 || len(u.active[u.info.ObjectOf(name)]) > 0
	}
	return true
}

// hasTestBefore reports whether the piece, before an offset, branches, panics or calls a function for its effect.
func (p *piece) hasTestBefore(offset int) bool {
	for i, t := range p.tokens {
		if t.offset >= offset {
			break
		}
		startsStatement := i == 0 || p.tokens[i-1].tok == token.SEMICOLON || p.tokens[i-1].tok == token.LBRACE
		calls := startsStatement && t.tok == token.IDENT && p.tokens[i+1].tok == token.LPAREN
		if calls || t.tok == token.IF || t.tok == token.SWITCH || t.tok == token.SELECT {
			return true
		}
	}
	return false
}
