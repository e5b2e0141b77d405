package program

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/internal/protocol"
)

// A Call gives a part of a result: a case, a reading, an observation or a cell. If it never runs, the other parts
// would pass for the whole, so its name is marked, and nb says which marks it has seen:
//
//	nb.Case("all", label, holds)   is run as   nb.Case(("all")+"\x00site 0.1", label, holds)
type Call struct {
	Function, Name string // such as "Case" and "all"
	Pos            book.Pos
	// Site is the mark. Like an outcome, it is the same wherever the code is moved.
	protocol.Site
	// Choice is the place of the if or switch of which it stands in an arm, with no loop or function between; or zero.
	Choice book.Pos

	mark   *edit  // with %s for the mark; nil if it is enough that some unit holds the call
	around []edit // what else that takes
}

// noteCalls gives the pieces their Calls.
func (c *checked) noteCalls(givings []giving) {
	for _, g := range givings {
		if !needsConstantName(g.function) || g.name == "" {
			continue
		}
		p, at := c.origin(g.Pos())
		call := &Call{Function: g.function, Name: g.name, Pos: p.block.at(at)}
		call.Choice = c.choiceAround(g)
		call.InFunction = p.kind == declaration || p.inLiteral(at)
		if p.kind == declaration && !c.whole {
			call.ID = fmt.Sprint(p.declarationName(), ".", len(p.calls))
		}
		if c.isAlwaysFalse(g) && c.usage().mayNotRun(g) {
			c.markLoop(call, g, c.usage().paths[g.CallExpr])
		} else {
			c.markName(call, g)
		}
		p.calls = append(p.calls, call)
	}
}

func (c *checked) choiceAround(g giving) book.Pos {
	path := c.usage().paths[g.CallExpr]
	for i, n := range slices.Backward(path) {
		if loopBody(n) != nil || isLiteral(n) {
			break
		}
		if isBranch(n) && !isElseIf(n, path[i-1]) {
			p, at := c.origin(n.Pos())
			return p.block.at(at)
		}
	}
	return book.Pos{}
}

func isElseIf(n, parent ast.Node) bool {
	first, ok := parent.(*ast.IfStmt)
	return ok && first.Else == n
}

func (c *checked) isAlwaysFalse(g giving) bool {
	holds := c.info.Types[g.value()].Value
	return g.function == "Case" && holds != nil && holds.Kind() == constant.Bool && !constant.BoolVal(holds)
}

// bounds returns the offsets, in its block's text, at which a node starts and ends.
func (c *checked) bounds(n ast.Node) (start, end int) {
	_, start = c.origin(n.Pos())
	_, last := c.origin(n.End() - 1)
	return start, last + 1
}

func (c *checked) markName(call *Call, g giving) {
	start, end := c.bounds(g.Args[0])
	call.around = []edit{{start, start, "("}}
	call.mark = &edit{end, end, ")+%s"}
}

// markLoop serves a case that reports a counterexample, as in "if bad { nb.Case(name, label, false) }". The hope is
// that it will not run, but the search for one must. So the mark is on the first turn of the loop around it, if any:
//
//	{ turned := false; for … { if !turned { turned = true; nb.Case("\x00site 0.1", "", true) }; … } }
func (c *checked) markLoop(call *Call, g giving, path []ast.Node) {
	p, _ := c.origin(g.Pos())
	i := slices.IndexFunc(path, func(n ast.Node) bool { return isBranch(n) || loopBody(n) != nil })
	jumps := slices.ContainsFunc(p.tokens, func(t lexeme) bool { return t.tok == token.GOTO })
	if i < 0 || loopBody(path[i]) == nil || jumps || slices.ContainsFunc(path[:i], isLiteral) {
		return
	}
	if _, isLabeled := path[i-1].(*ast.LabeledStmt); isLabeled {
		return
	}
	start, end := c.bounds(path[i])
	body, _ := c.bounds(loopBody(path[i]))
	turned := fmt.Sprint(reserved, "Turned", len(p.calls))
	call.around = []edit{{start, start, "{ " + turned + " := false; "}, {end, end, "}"}}
	const firstTurn = `if !%s { %[1]s = true; %s(%%s, "", true) }; `
	call.mark = &edit{body + 1, body + 1, fmt.Sprintf(firstTurn, turned, types.ExprString(g.Fun))}
}

func loopBody(n ast.Node) *ast.BlockStmt {
	switch loop := n.(type) {
	case *ast.ForStmt:
		return loop.Body
	case *ast.RangeStmt:
		return loop.Body
	}
	return nil
}

func (p *piece) declarationName() string {
	if fn, ok := p.decl.(*ast.FuncDecl); ok {
		return p.receiver() + "." + fn.Name.Name
	}
	return fmt.Sprint(p.declares())
}

// inLiteral reports whether an offset lies in a function literal among the piece's statements.
func (p *piece) inLiteral(offset int) (found bool) {
	for _, stmt := range p.stmts {
		ast.Inspect(stmt, func(n ast.Node) bool {
			around := n != nil && p.offset(n.Pos()) <= offset && offset < p.offset(n.End())
			found = found || around && isLiteral(n)
			return around
		})
	}
	return found
}

// nameCalls marks those in the unit's statements by their order, which its digest covers.
func (u *Unit) nameCalls() {
	for i, b := range u.blocks {
		n := 0
		for _, p := range b.pieces {
			if p.kind != statements && !b.whole {
				continue
			}
			for _, call := range p.calls {
				call.ID = fmt.Sprint(i, ".", n)
				n++
			}
		}
	}
}

// Sites returns the marks of the unit's Calls.
func (u *Unit) Sites() (sites []protocol.Site) {
	for _, call := range u.Calls {
		if call.mark != nil {
			sites = append(sites, call.Site)
		}
	}
	return sites
}

// marks returns the edits that put the marks in.
func (p *piece) marks() (edits []edit) {
	for _, call := range p.calls {
		if call.mark != nil {
			mark := *call.mark
			mark.text = fmt.Sprintf(mark.text, strconv.Quote(protocol.SiteMark+call.ID))
			edits = append(append(edits, call.around...), mark)
		}
	}
	return edits
}
