package program

import (
	"cmp"
	"math/bits"
	"slices"
)

// order lists the scope's pieces in page order, and marks those that lead to state.
func (s *scope) order() {
	s.all = slices.Clone(s.trusted)
	for p := range s.pieces() {
		if !p.trusted {
			s.all = append(s.all, p)
		}
	}
	slices.SortStableFunc(s.all, func(p, q *piece) int {
		return cmp.Or(compareBlocks(p.block, q.block), p.start-q.start)
	})
	var found []*piece
	for i, p := range s.all {
		p.index = i
		if p.meantToRun() {
			found = append(found, p)
		}
	}
	neededBy := map[*piece][]*piece{}
	if slices.ContainsFunc(s.all, (*piece).needsState) {
		for _, p := range s.all {
			for _, needed := range p.needs {
				neededBy[needed] = append(neededBy[needed], p)
			}
		}
	}
	for i := 0; i < len(found); i++ {
		for _, p := range neededBy[found[i]] {
			if !p.leadsToState {
				p.leadsToState = true
				found = append(found, p)
			}
		}
	}
}

func (p *piece) needsState() bool { return slices.ContainsFunc(p.needs, (*piece).meantToRun) }

// compareBlocks orders borrowed blocks first, and then by page.
func compareBlocks(a, b *block) int { return cmp.Or(a.rank-b.rank, a.code.Pos.Line-b.code.Pos.Line) }

// roots returns the pieces of the blocks that a unit takes whether or not anything needs them.
func roots(blocks ...*block) (pieces []*piece) {
	for _, b := range blocks {
		for _, p := range b.pieces {
			if b.whole || p.kind == importing || p.meantToRun() {
				pieces = append(pieces, p)
			}
		}
	}
	return pieces
}

// reach returns what running the blocks takes, in page order: their
// statements and the declarations behind them, but no other block's statements.
func (s *scope) reach(blocks []*block) []*piece { return s.closure(roots(blocks...)...) }

// closure returns, in page order, the pieces and all but statements that they need, directly or not.
func (s *scope) closure(from ...*piece) []*piece {
	seen := make([]uint64, len(s.all)/64+1) // a bit for each piece
	count := 0
	var waiting []*piece
	add := func(p *piece) {
		word, bit := p.index/64, uint64(1)<<(p.index%64)
		if seen[word]&bit == 0 {
			seen[word] |= bit
			count++
			waiting = append(waiting, p)
		}
	}
	for _, p := range from {
		add(p)
	}
	for len(waiting) > 0 {
		p := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		for _, needed := range p.needs {
			if needed.kind != statements {
				add(needed)
			}
		}
	}
	reached := make([]*piece, 0, count)
	for i, word := range seen {
		for ; word != 0; word &= word - 1 {
			reached = append(reached, s.all[i*64+bits.TrailingZeros64(word)])
		}
	}
	return reached
}
