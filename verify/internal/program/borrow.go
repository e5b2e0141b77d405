package program

import (
	"cmp"
	"slices"
)

// borrow puts ahead of the chapter's blocks the declarations that it may need from the chapters it uses. It goes by
// names, which may take more than is needed but never less. The chapter's own names win. If trusting, it leaves out
// what trust.go says that it may.
func (s *scope) borrow(trusting bool) {
	if len(s.file.Uses) == 0 {
		return
	}
	ranks := make(map[*file]int, len(s.file.Uses))
	for i, used := range s.file.Uses {
		f := s.file.assembler.byChapter[used]
		f.assembled() // which gives its vouchers
		ranks[f] = i
	}
	loans := s.wantedLoans(ranks)
	slices.SortFunc(loans, func(a, b rankedLoan) int { return cmp.Or(a.rank-b.rank, a.order-b.order) })

	s.borrowed = make(map[*loan]*piece, len(loans))
	pieces := make([]*piece, len(loans))
	for i, l := range loans {
		pieces[i] = l.copyFor(l.rank)
		s.borrowed[l.loan] = pieces[i]
	}
	if trusting {
		pieces = s.trust(pieces)
	}
	blocks := make([]*block, len(pieces))
	for i, p := range pieces {
		blocks[i] = p.block
	}
	s.blocks = append(blocks, s.blocks...)
}

type rankedLoan struct {
	*loan
	rank int
}

// wantedLoans returns the imports of the used chapters, and whatever is named by the scope or by what is so taken.
func (s *scope) wantedLoans(ranks map[*file]int) (loans []rankedLoan) {
	byName := s.file.assembler.loans()
	for f, rank := range ranks {
		for _, l := range f.imports {
			loans = append(loans, rankedLoan{l, rank})
		}
	}
	settled := make(map[string]bool, len(ranks))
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
	taken := make(map[*loan]bool, len(ranks))
	for len(wanted) > 0 {
		name := wanted[len(wanted)-1]
		wanted = wanted[:len(wanted)-1]
		if settled[name] {
			continue
		}
		settled[name] = true
		for _, l := range byName[name] {
			rank, isUsed := ranks[l.piece.block.file]
			overridden := l.piece.kind == statements && ownVars[name]
			if isUsed && !overridden && !taken[l] && l.piece.kind != importing {
				taken[l] = true
				loans = append(loans, rankedLoan{l, rank})
				wanted = append(wanted, l.mentions...)
			}
		}
	}
	return loans
}
