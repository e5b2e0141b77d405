package program

import (
	"go/ast"
	"slices"
)

// A borrowed function has been checked in its own chapter, and checking it again for each borrower would make a chain
// of uses cost the square of its length. So its chapter vouches for it. With
//
//	a.md: func a() int { return 1 }     b.md: func b() int { return a() }     c.md: nb.Result("n", b())
//
// the type checker is shown, for c.md, only the signature of b, and nothing of a. That is right so long as every name
// in them means what it did. If one may not, or if anything is at fault, the chapter is checked again in full.

// A voucher is what a function's own chapter found out about it.
type voucher struct {
	checked *piece
	needs   []*loan
	// free are the names in it that mean a package, or one of Go's own such as len.
	free []string
}

// vouch gives a voucher to each of the chapter's functions that touches no variable outside itself.
func (c *checked) vouch() {
	if !c.file.isUsed || c.anyFault() || c.lacksAny() {
		return
	}
	c.file.assembler.loans()
	free := map[*piece][]string{}
	for p, name := range c.freeNames() {
		free[p] = append(free[p], name.Name)
	}
	isState := func(p *piece) bool { return p.kind != declaration }
	for p := range c.pieces() {
		fn, isFunction := p.decl.(*ast.FuncDecl)
		if !isFunction || fn.Recv != nil || p.block.borrowed() || p.tasks || slices.ContainsFunc(p.needs, isState) {
			continue
		}
		v := &voucher{checked: p, free: slices.Compact(slices.Sorted(slices.Values(free[p])))}
		for _, needed := range p.needs {
			v.needs = append(v.needs, needed.block.file.lent[needed.origin()])
		}
		c.file.lent[p.origin()].voucher = v
	}
}

// trust sets aside the borrowed pieces that have vouchers, and returns those that the type checker must see: the
// others, and the signatures of those that any such code names.
func (s *scope) trust(borrowed []*piece) (shown []*piece) {
	named := map[string]bool{}
	for p := range s.pieces() {
		for name := range p.mentions() {
			named[name] = true
		}
	}
	for _, p := range borrowed {
		if p.loan.voucher == nil {
			for _, name := range p.loan.mentions {
				named[name] = true
			}
		}
	}
	for _, p := range borrowed {
		if p.loan.voucher != nil {
			p.trusted = true
			s.trusted = append(s.trusted, p)
		}
		if !p.trusted || named[p.loan.declares[0]] {
			shown = append(shown, p)
		}
	}
	return shown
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
	// What a task may change is looked for in the bodies of all that it calls.
	if !unique || s.anyFault() || slices.ContainsFunc(s.all, func(p *piece) bool { return p.tasks }) {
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

// declaredNames returns those that may stand at package level, and whether no function's name is among them twice.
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
		name := p.loan.declares[0]
		if declared[name] || s.imports[name] != "" {
			return nil, false
		}
		declared[name] = true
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
