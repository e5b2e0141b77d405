package judge

import (
	"slices"

	"github.com/recount/recount/internal/book"
)

// inPageOrder sorts the verdicts on cells in among the others. Those in footnotes stay after those of the body.
func (j *judge) inPageOrder() {
	ranks := ranking{}
	j.chapter.Walk(ranks.visit)
	indices := make([]int, len(j.claims))
	for i := range indices {
		indices[i] = i
	}
	rank := func(i int) int { return ranks[j.covers[i].Claim.Pos] }
	slices.SortStableFunc(indices, func(a, b int) int { return rank(a) - rank(b) })
	claims := slices.Clone(j.claims)
	covers := slices.Clone(j.covers)
	for to, from := range indices {
		j.claims[to] = claims[from]
		j.covers[to] = covers[from]
	}
}

// A ranking numbers the places where a claim may stand.
type ranking map[book.Pos]int

func (r ranking) add(pos book.Pos) {
	if _, ranked := r[pos]; !ranked {
		next := len(r)
		r[pos] = next
	}
}

func (r ranking) visit(node book.Node) bool {
	if claim, ok := node.(*book.Claim); ok {
		r.add(claim.Pos)
	}
	table, ok := node.(*book.Table)
	if !ok || table.Claim == nil {
		return true
	}
	for _, cell := range slices.Concat(table.Header, slices.Concat(table.Rows...)) {
		r.add(cell.Pos)
		if cell.Claim != nil {
			r.add(cell.Claim.Pos)
		}
		book.Walk(cell.Content, r.visit)
	}
	r.add(table.Claim.Pos)
	return true
}
