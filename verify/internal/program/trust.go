package program

import (
	"go/ast"
	"slices"
)

// A borrowed declaration has been checked in its own chapter, and checking it again for each borrower would make a
// chain of uses cost the square of its length. So its chapter vouches for it. With
//
//	a.md: func a() int { return … }     b.md: type T int; func f() T { return T(a()) }     c.md: n := f()
//
// the type checker is shown, for c.md, only the signature of f and the type in that, and nothing of a. That is right so
// long as every name in them means what it did. If one may not, or if anything is at fault or in doubt, the chapter is
// checked again in full.

// A voucher is what a declaration's own chapter found out about it.
type voucher struct {
	checked *piece
	needs   []*loan
	// exposed are those of its needs that must be shown with it: all but those of a function's body.
	exposed []*loan
	// free are the names in it that mean a package, or one of Go's own such as len.
	free []string
}

// vouch gives a voucher to each of the chapter's declarations that can have one.
func (c *checked) vouch() {
	if !c.file.isUsed || c.anyFault() || c.lacksAny() {
		return
	}
	c.file.assembler.loans()
	free := map[*piece][]string{}
	for p, name := range c.freeNames() {
		free[p] = append(free[p], name.Name)
	}
	for p := range c.pieces() {
		if !p.standsAlone() || c.onlyRestates(p) { // a borrower must see such a body, to be warned of it
			continue
		}
		v := &voucher{checked: p, free: slices.Compact(slices.Sorted(slices.Values(free[p])))}
		for _, needed := range p.needs {
			lent := needed.block.file.lent[needed.origin()]
			v.needs = append(v.needs, lent)
			if body := p.body(); body == nil || p.firstUse[needed] < p.offset(body.Pos()) {
				v.exposed = append(v.exposed, lent)
			}
		}
		c.file.lent[p.origin()].voucher = v
	}
}

// standsAlone reports whether the piece is one of the chapter's own declarations that names no variable outside
// itself. The type of a method must be such too.
func (p *piece) standsAlone() bool {
	isState := func(p *piece) bool { return p.kind != declaration }
	if isState(p) || p.block.borrowed() || p.tasks || slices.ContainsFunc(p.needs, isState) {
		return false
	}
	return p.methodOf == nil || p.methodOf.standsAlone()
}

// body returns that of the function or method that the piece declares, or nil.
func (p *piece) body() *ast.BlockStmt {
	if fn, ok := p.decl.(*ast.FuncDecl); ok {
		return fn.Body
	}
	return nil
}

// trust sets aside the borrowed pieces that have vouchers, and returns those that the type checker must see: the
// others, those that any such code names, and what those expose.
func (s *scope) trust(borrowed []*piece) []*piece {
	named := map[string]bool{}
	for p := range s.pieces() {
		for name := range p.mentions() {
			named[name] = true
		}
	}
	for _, p := range borrowed {
		p.trusted = p.loan.voucher != nil
		if p.trusted {
			s.trusted = append(s.trusted, p)
			continue
		}
		for _, name := range p.loan.mentions {
			named[name] = true
		}
	}
	shown := map[*loan]bool{}
	for _, p := range s.trusted {
		if slices.ContainsFunc(p.loan.declares, func(name string) bool { return named[name] }) {
			p.loan.show(shown)
		}
	}
	return slices.DeleteFunc(borrowed, func(p *piece) bool { return p.trusted && !shown[p.loan] })
}

func (l *loan) show(shown map[*loan]bool) {
	if shown[l] || l.voucher == nil {
		return
	}
	shown[l] = true
	for _, needed := range l.voucher.exposed {
		needed.show(shown)
	}
}

// redeem gives each trusted piece what its voucher says, in place of what its signature showed.
func (s *scope) redeem() {
	for _, p := range s.trusted {
		v := p.loan.voucher
		p.facts = v.checked.facts
		p.imports = v.checked.imports
		p.needs = make([]*piece, 0, len(v.needs))
		for _, needed := range v.needs {
			p.need(s.borrowed[needed])
		}
	}
}

// trustHolds reports whether a check in full would have found just the same.
func (s *scope) trustHolds() bool {
	if len(s.trusted) == 0 {
		return true
	}
	declared, unique := s.declaredNames()
	if !unique || s.anyFault() || len(s.warnings) > 0 || slices.ContainsFunc(s.all, (*piece).defeatsTrust) {
		return false
	}
	for _, p := range s.trusted {
		v := p.loan.voucher
		if len(p.needs) != len(v.needs) || p.broken() {
			return false
		}
		for _, name := range v.free {
			if declared[name] || !s.importsAlike(name, p.imports[name]) {
				return false
			}
		}
	}
	return true
}

// defeatsTrust reports whether the piece calls nb.Tasks, as what a task may change is looked for in the bodies of all
// that it calls; or adds a method to a type that another chapter vouched for without it.
func (p *piece) defeatsTrust() bool {
	return p.tasks || p.methodOf != nil && p.methodOf.trusted && p.methodOf.block.file != p.block.file
}

// declaredNames returns those that may stand at package level, and whether no trusted name is among them twice.
func (s *scope) declaredNames() (declared map[string]bool, unique bool) {
	declared = make(map[string]bool, len(s.all))
	for _, p := range s.all {
		if p.trusted {
			continue
		}
		for _, name := range p.declares() {
			declared[name] = true
		}
		for _, v := range p.variables() {
			declared[v.name.Name] = declared[v.name.Name] || v.spec != nil
		}
	}
	for _, p := range s.trusted {
		for _, name := range p.loan.declares {
			if name != "_" && (declared[name] || s.imports[name] != "") {
				return nil, false
			}
			declared[name] = true
		}
	}
	return declared, true
}

// importsAlike reports whether a name means the package of that path here or, for an empty path, no package.
func (s *scope) importsAlike(name, path string) bool {
	here := s.imports[name]
	if here == "" && path != "" {
		here, _ = s.bareName(name)
	}
	return here == path
}
