package program

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
)

// A loan is an import or a declaration that a used chapter offers. Each borrower takes a copy of its piece.
type loan struct {
	piece    piece
	order    int      // among its chapter's loans
	declares []string // the names that it adds to a scope
	mentions []string // each once
	// voucher is set, by the time that its chapter is assembled, for a declaration that need not be checked again.
	voucher *voucher
}

func (a *Assembler) gatherLoans() map[string][]*loan {
	byName := map[string][]*loan{}
	for _, f := range a.files {
		if !f.isUsed {
			continue
		}
		f.lent = map[origin]*loan{}
		for i, p := range f.lendable() {
			l := newLoan(p, i)
			f.lent[p.origin()] = l
			if p.kind == importing {
				f.imports = append(f.imports, l)
			}
			for _, name := range append(slices.Clip(l.declares), p.receiver()) {
				byName[name] = append(byName[name], l)
			}
		}
	}
	return byName
}

func newLoan(p *piece, order int) *loan {
	l := &loan{piece: *p, order: order, declares: p.declares(), mentions: slices.Compact(slices.Sorted(p.mentions()))}
	if p.unparsed {
		l.declares = append(l.declares, p.mightDeclare()...)
	}
	for _, v := range p.variables() {
		l.declares = append(l.declares, v.name.Name)
	}
	head := p.block.pieces[0]
	l.piece.faults = slices.Concat(p.faults, head.faults)
	return l
}

// copyFor returns the piece in a block of its own, so that no variable brings in its neighbours. The rank is that of
// its chapter among those that the borrower uses.
func (l *loan) copyFor(rank int) *piece {
	p := l.piece
	b := *p.block
	b.rank = rank
	b.lends = b.lends || p.kind == statements
	b.pieces = []*piece{&p}
	p.block = &b
	p.faults = slices.Clip(p.faults)
	p.loan = l
	return &p
}

// lendable returns the chapter's imports and declarations, in order.
func (f *file) lendable() (lent []*piece) {
	l := lender{functions: map[string]ast.Decl{}, vars: map[string]*piece{}, private: map[string]bool{}}
	var pieces []*piece
	for _, b := range f.split() {
		if !b.whole {
			pieces = append(pieces, b.pieces[1:]...)
		}
	}
	for _, p := range pieces {
		if fn, ok := p.decl.(*ast.FuncDecl); ok && fn.Recv == nil {
			l.functions[fn.Name.Name] = fn
		}
	}
	for _, p := range pieces {
		runs := p.kind == statements && !p.unparsed
		if runs {
			l.read(p)
		}
		if !runs || p.isVar() {
			lent = append(lent, p)
		}
	}
	return lent
}

// A lender is a used chapter, read up to some point. It goes by the syntax alone, and so serves even where the chapter
// has faults; stale.go finds what that misses.
type lender struct {
	functions map[string]ast.Decl
	vars      map[string]*piece // the var that each name means
	private   map[string]bool   // names that mean a variable made with :=
}

// read takes in the next statements. Only var declarations run for a borrower, so a var whose value rests on the
// others is refused: it would not be the value on the lender's page.
func (l lender) read(p *piece) {
	if p.isVar() {
		l.refusePrivate(p)
	} else {
		for _, stmt := range p.stmts {
			l.refuseChanged(stmt, p.block.at(p.offset(stmt.Pos())).Line, map[string]bool{})
		}
	}
	for _, v := range p.variables() {
		l.private[v.name.Name] = v.spec == nil
		if v.spec != nil {
			l.vars[v.name.Name] = p
		}
	}
}

func (l lender) refusePrivate(p *piece) {
	own := p.variables()
	for name := range p.mentions() {
		if l.private[name] && !slices.ContainsFunc(own, func(v variable) bool { return v.name.Name == name }) {
			p.fail(p.start, "this var cannot be used by another chapter, "+
				"as it needs %s, which is declared with := and so is not shared", name)
			return
		}
	}
}

// changedByLender is filled with the name of a var, and the place of a statement.
const changedByLender = "%s cannot be used by another chapter, as the statement at %s may change it " +
	"and only declarations are shared; compute it in its initialiser"

// refuseChanged refuses the vars that the code assigns to or hands to a call
// made for its effect, following such calls into the lender's functions.
func (l lender) refuseChanged(code ast.Node, line int, followed map[string]bool) {
	for _, name := range slices.Concat(slices.Collect(assigned(code)), slices.Collect(handedOver(code))) {
		if p := l.vars[name.Name]; p != nil && !l.private[name.Name] {
			p.fail(p.start, changedByLender, name.Name, fmt.Sprint("line ", line))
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
