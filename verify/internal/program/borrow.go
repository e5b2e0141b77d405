package program

import (
	"go/ast"
	"go/token"
	"slices"
)

// borrow puts ahead of the chapter's blocks the declarations that it may need
// from the chapters it uses. It goes by names, which may take more than is
// needed but never less. The chapter's own names win.
func (s *scope) borrow() {
	if len(s.files) == 1 {
		return
	}
	settled := map[string]bool{}
	var wanted []string
	for p := range s.pieces() {
		for _, name := range p.declares() {
			settled[name] = true
		}
		wanted = slices.AppendSeq(wanted, p.mentions())
	}
	lent, byName := s.lendable()
	taken := map[*piece]bool{}
	for len(wanted) > 0 {
		name := wanted[len(wanted)-1]
		if wanted = wanted[:len(wanted)-1]; settled[name] {
			continue
		}
		settled[name] = true
		for _, p := range byName[name] {
			taken[p] = true
			wanted = slices.AppendSeq(wanted, p.mentions())
		}
	}
	var blocks []*block
	for _, p := range lent {
		if taken[p] || p.kind == importing {
			// A block for each piece, so that no variable brings in its neighbours.
			alone := *p.block
			if head := alone.pieces[0]; p != head {
				p.faults = append(p.faults, head.faults...)
			}
			alone.pieces, p.block = []*piece{p}, &alone
			blocks = append(blocks, &alone)
		}
	}
	s.blocks = append(blocks, s.blocks...)
}

// lendable returns the imports and declarations of the used chapters, in order and by name.
func (s *scope) lendable() (lent []*piece, byName map[string][]*piece) {
	byName = map[string][]*piece{}
	for file := 1; file < len(s.files); file++ {
		vars := map[string]*piece{}
		for _, code := range s.files[file].Code {
			b := split(code, file)
			if code.NoRun || b.whole {
				continue
			}
			for _, p := range b.pieces[1:] {
				names := append(p.declares(), p.receiver())
				switch {
				case p.unparsed:
					names = append(names, p.mightDeclare()...)
				case p.kind == statements && p.tokens[0].tok != token.VAR:
					p.refuseAssigned(vars)
					continue
				}
				for _, v := range p.variables() {
					names, vars[v.name.Name] = append(names, v.name.Name), p
				}
				lent = append(lent, p)
				for _, name := range names {
					byName[name] = append(byName[name], p)
				}
			}
		}
	}
	return lent, byName
}

// refuseAssigned keeps from being lent any of vars that the piece's statements
// assign to: they do not run for the borrower, who would get another value.
func (p *piece) refuseAssigned(vars map[string]*piece) {
	refuse := func(target ast.Expr) {
		ast.Inspect(target, func(n ast.Node) bool {
			if name, ok := n.(*ast.Ident); ok && n.Pos() == target.Pos() && vars[name.Name] != nil {
				lender := vars[name.Name]
				lender.fail(lender.start, "%s cannot be used by another chapter, as the statement at line %d sets it and only declarations are shared; compute it in its initialiser",
					name.Name, p.block.at(p.offset(n.Pos())).Line)
				delete(vars, name.Name)
			}
			return true
		})
	}
	for _, stmt := range p.stmts {
		ast.Inspect(stmt, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.IncDecStmt:
				refuse(n.X)
			case *ast.AssignStmt:
				for _, target := range n.Lhs {
					if n.Tok != token.DEFINE {
						refuse(target)
					}
				}
			}
			return true
		})
	}
}

// mightDeclare guesses, generously, the names that a piece which does not parse was meant to declare.
func (p *piece) mightDeclare() []string {
	var names []string
	for i := 1; i < len(p.tokens); i++ {
		switch before := p.tokens[i-1].tok; {
		case p.tokens[i].tok != token.IDENT:
		case before == token.FUNC, before == token.TYPE, before == token.CONST, before == token.VAR:
			names = append(names, p.tokens[i].text)
		}
	}
	return names
}
