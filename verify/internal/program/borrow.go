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
	ownVars := map[string]bool{}
	var wanted []string
	for p := range s.pieces() {
		for _, name := range p.declares() {
			settled[name] = true
		}
		for _, v := range p.variables() {
			ownVars[v.name.Name] = ownVars[v.name.Name] || v.spec != nil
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
			if p.kind != statements || !ownVars[name] {
				taken[p] = true
				wanted = slices.AppendSeq(wanted, p.mentions())
			}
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
			alone.lends = alone.lends || p.kind == statements
			alone.pieces, p.block = []*piece{p}, &alone
			blocks = append(blocks, &alone)
		}
	}
	s.blocks = append(blocks, s.blocks...)
}

// A lender is a used chapter, read up to some point.
type lender struct {
	functions map[string]ast.Decl
	vars      map[string]*piece // the var that each name means
	private   map[string]bool   // names that mean a variable made with :=
}

// lendable returns the imports and declarations of the used chapters, in order and by name.
func (s *scope) lendable() (lent []*piece, byName map[string][]*piece) {
	byName = map[string][]*piece{}
	for file := 1; file < len(s.files); file++ {
		l := lender{map[string]ast.Decl{}, map[string]*piece{}, map[string]bool{}}
		var pieces []*piece
		for _, code := range s.files[file].Code {
			if b := split(code, file); !code.NoRun && !b.whole {
				pieces = append(pieces, b.pieces[1:]...)
			}
		}
		for _, p := range pieces {
			if fn, ok := p.decl.(*ast.FuncDecl); ok && fn.Recv == nil {
				l.functions[fn.Name.Name] = fn
			}
		}
		for _, p := range pieces {
			names := append(p.declares(), p.receiver())
			if p.unparsed {
				names = append(names, p.mightDeclare()...)
			} else if p.kind == statements && !l.read(p) {
				continue
			}
			for _, v := range p.variables() {
				names = append(names, v.name.Name)
			}
			lent = append(lent, p)
			for _, name := range names {
				byName[name] = append(byName[name], p)
			}
		}
	}
	return lent, byName
}

// read takes in the next statements, and reports whether they are a var
// declaration. The others do not run for a borrower, so a var whose value
// rests on them is refused: it would not be the value on the lender's page.
func (l lender) read(p *piece) (isVar bool) {
	if isVar = p.tokens[0].tok == token.VAR; isVar {
		own := p.variables()
		for name := range p.mentions() {
			if l.private[name] && !slices.ContainsFunc(own, func(v variable) bool { return v.name.Name == name }) {
				p.fail(p.start, "this var cannot be used by another chapter, as it needs %s, which is declared with := and so is not shared", name)
				break
			}
		}
	} else {
		for _, stmt := range p.stmts {
			l.refuseChanged(stmt, p.block.at(p.offset(stmt.Pos())).Line, map[string]bool{})
		}
	}
	for _, v := range p.variables() {
		if l.private[v.name.Name] = v.spec == nil; v.spec != nil {
			l.vars[v.name.Name] = p
		}
	}
	return isVar
}

// refuseChanged refuses the vars that the code assigns to or hands to a call
// made for its effect, following such calls into the lender's functions.
func (l lender) refuseChanged(code ast.Node, line int, followed map[string]bool) {
	for _, name := range slices.Concat(slices.Collect(assigned(code)), slices.Collect(handedOver(code))) {
		if p := l.vars[name.Name]; p != nil && !l.private[name.Name] {
			p.fail(p.start, "%s cannot be used by another chapter, as the statement at line %d may change it and only declarations are shared; compute it in its initialiser",
				name.Name, line)
			delete(l.vars, name.Name)
		} else if fn := l.functions[name.Name]; fn != nil && !followed[name.Name] {
			followed[name.Name] = true
			l.refuseChanged(fn, line, followed)
		}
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
