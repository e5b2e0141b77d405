package tex

import "sync"

// A room is memory that one formula leaves to the next. A book has thousands of small formulas, so the symbols
// and rows of their trees are cut from larger blocks. What has been cut off is never used again.
type room struct {
	input   []token // the next token is last
	pending []Node  // of the rows under way, the innermost last

	spareSymbols []Symbol
	spareNodes   []Node
}

var rooms = sync.Pool{New: func() any { return new(room) }}

func (r *room) newSymbol() *Symbol { return &cut(&r.spareSymbols, 1)[0] }

// keep returns a row of the nodes, which is not nil.
func (r *room) keep(nodes ...Node) Row {
	row := cut(&r.spareNodes, len(nodes))
	copy(row, nodes)
	return row
}

// cut takes n elements off a block, or off a new one. Appending to them cannot reach the rest.
func cut[T any](block *[]T, n int) []T {
	const blockSize = 128
	if len(*block) <= n {
		*block = make([]T, max(n, blockSize))
	}
	taken := (*block)[:n:n]
	*block = (*block)[n:]
	return taken
}
