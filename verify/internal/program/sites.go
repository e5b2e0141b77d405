package program

import (
	"fmt"
	"go/ast"
	"go/constant"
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

	start, end int // of its first argument, in its block's text
}

func (c *checked) noteCall(p *piece, g giving) {
	if !needsConstantName(g.function) || g.name == "" {
		return
	}
	// A case that is false whenever it runs is there for a counterexample, and the hope is that it will not run.
	holds := c.info.Types[g.value()].Value
	if g.function == "Case" && holds != nil && holds.Kind() == constant.Bool && !constant.BoolVal(holds) {
		return
	}
	_, at := c.origin(g.Pos())
	_, start := c.origin(g.Args[0].Pos())
	_, last := c.origin(g.Args[0].End() - 1)
	call := &Call{Function: g.function, Name: g.name, Pos: p.block.at(at), start: start, end: last + 1}
	call.InFunction = p.kind == declaration || p.inLiteral(at)
	if p.kind == declaration && !c.whole {
		call.ID = fmt.Sprint(p.declarationName(), ".", len(p.calls))
	}
	p.calls = append(p.calls, call)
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
			_, isLiteral := n.(*ast.FuncLit)
			found = found || around && isLiteral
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
func (u *Unit) Sites() []protocol.Site {
	sites := make([]protocol.Site, len(u.Calls))
	for i, call := range u.Calls {
		sites[i] = call.Site
	}
	return sites
}

// marks returns the edits that put the marks in.
func (p *piece) marks() (edits []edit) {
	for _, call := range p.calls {
		mark := strconv.Quote(protocol.SiteMark + call.ID)
		edits = append(edits, edit{call.start, call.start, "("}, edit{call.end, call.end, ")+" + mark})
	}
	return edits
}
