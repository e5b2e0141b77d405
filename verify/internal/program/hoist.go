package program

import (
	"fmt"
	"go/ast"
	"go/types"
	"strings"
)

// A function cannot see the variables of main, where statements stand. So with "func f() int { return n }",
//
//	var n = g()
//
// becomes "var n int" at package level and, where it stood,
//
//	var n_recount4 = g(); n = n_recount4

// hoist gives a package-level declaration to each var that a function uses.
// Its initialiser stays where it stands, to run in page order. Every other
// top-level variable is local, and is marked as used.
func (s *scope) hoist() {
	globals := map[string]variable{}
	if wanted := s.varsNamedInDeclarations(); len(wanted) > 0 {
		probe := s.typeCheck()
		defined := probe.definitions()
		for p, name := range probe.freeNames() {
			if v, ok := wanted[name.Name]; ok && p.kind == declaration {
				globals[name.Name] = v
			}
		}
		for p := range s.pieces() {
			for _, v := range p.variables() {
				if globals[v.name.Name] == v {
					p.block.pieces = append(p.block.pieces, s.declareGlobal(v, v.typeIn(defined)))
				}
			}
		}
	}
	for p := range s.pieces() {
		for _, v := range p.variables() {
			first, isGlobal := globals[v.name.Name]
			switch {
			case !isGlobal:
				p.insert(v.stmt.End(), "; _ = "+v.name.Name)
			case v == first, v.spec == nil && first.piece.block == p.block && first.piece.start < p.start:
				v.assignGlobal()
			default:
				p.fail(p.offset(v.name.Pos()), "%s is also declared at %s, and a function uses it: "+
					"assign to it with =, or choose another name",
					v.name.Name, first.piece.block.lineOf(first.piece.offset(first.name.Pos()), p.block))
				first.piece.needs = append(first.piece.needs, p)
				p.insert(v.stmt.End(), "; _ = "+v.name.Name)
			}
		}
		if len(globals) > 0 && len(p.stmts) > 0 {
			p.ungroup()
		}
	}
}

// varsNamedInDeclarations returns the first var of each name that occurs in a declaration.
func (s *scope) varsNamedInDeclarations() map[string]variable {
	named := map[string]bool{}
	for p := range s.pieces() {
		if p.kind == declaration {
			for name := range p.mentions() {
				named[name] = true
			}
		}
	}
	vars := map[string]variable{}
	for p := range s.pieces() {
		for _, v := range p.variables() {
			if _, seen := vars[v.name.Name]; v.spec != nil && named[v.name.Name] && !seen {
				vars[v.name.Name] = v
			}
		}
	}
	return vars
}

// untyped is an undefined name. A global whose type is unknown is set to it, which silences errors that only
// follow from that.
const untyped = reserved + "Untyped"

func (s *scope) declareGlobal(v variable, t types.Type) *piece {
	p := v.piece
	at := p.offset(v.name.Pos())
	g := &piece{block: p.block, kind: global, start: at, end: at, needs: []*piece{p}}
	g.name = v.name.Name
	g.initialised = len(v.spec.Values) > 0
	delete(s.imports, g.name)
	spelt := types.TypeString(t, func(pkg *types.Package) string {
		if pkg.Path() == "main" {
			return ""
		}
		name := reserved + strings.NewReplacer("/", "_", ".", "_", "-", "_").Replace("/"+pkg.Path())
		s.imports[name] = pkg.Path()
		return name
	})
	switch {
	case !strings.Contains(spelt, "invalid type"):
		g.text = fmt.Sprintf("var %s %s", g.name, spelt)
	case v.spec.Type != nil:
		written := p.block.code.Text[p.offset(v.spec.Type.Pos()):p.offset(v.spec.Type.End())]
		g.text = fmt.Sprintf("var %s %s", g.name, written)
	default:
		g.text = fmt.Sprintf("var %s = %s", g.name, untyped)
	}
	return g
}

// assignGlobal turns a declaration of the variable into an assignment to its global, by way of a temporary.
func (v variable) assignGlobal() {
	p, name := v.piece, v.name.Name
	temporary := fmt.Sprint(name, reserved, p.offset(v.name.Pos()))
	var end ast.Node = v.spec
	switch {
	case v.spec == nil:
		p.insert(v.stmt.Pos(), fmt.Sprintf("var %s = %s; ", temporary, name))
		end = v.stmt
	case len(v.spec.Values) == 0:
		p.replace(v.name, "_")
		return
	}
	p.replace(v.name, temporary)
	p.insert(end.End(), fmt.Sprintf("; %s = %s", name, temporary))
}

// ungroup makes each line of a var ( … ) a statement, so that an assignment can follow it.
func (p *piece) ungroup() {
	for _, stmt := range p.stmts {
		decl := varDecl(unlabeled(stmt))
		if decl == nil || !decl.Lparen.IsValid() {
			continue
		}
		opening := edit{p.offset(decl.Pos()), p.offset(decl.Lparen) + 1, ""}
		closing := edit{p.offset(decl.Rparen), p.offset(decl.End()), ""}
		p.edits = append(p.edits, opening, closing)
		for _, spec := range decl.Specs {
			p.insert(spec.Pos(), "var ")
		}
	}
}

// warnOfEarlyUse points out statements that reach a global before its initialiser has run, and so see zero.
func (u *Unit) warnOfEarlyUse() {
	last := -1 // the index of the last statement that initialises a global
	for _, g := range u.reached {
		if g.kind == global && g.initialised {
			last = max(last, g.needs[0].index)
		}
	}
	for _, p := range u.reached {
		if p.kind != statements || p.index > last {
			continue
		}
		for needed, at := range p.firstUse {
			if needed.kind != statements && needed.leadsToState {
				u.scope.warnIfEarly(p, at, needed)
			}
		}
	}
}

// warnIfEarly looks at the use of a piece at an offset in p.
func (s *scope) warnIfEarly(p *piece, at int, used *piece) {
	const early = "this can use %s before its initialiser at %s has run, and would see zero; move the var above it"
	for _, g := range s.closure(used) {
		if g.kind != global || !g.initialised {
			continue
		}
		if initialiser := g.needs[0]; initialiser.index > p.index || initialiser == p && at < g.start {
			s.warn(p, at, early, g.name, g.block.lineOf(g.start, p.block))
		}
	}
}
