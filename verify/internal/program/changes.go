package program

import (
	"cmp"
	"go/types"
	"slices"
	"sync"

	"github.com/recount/recount/verify/internal/program/mutation"
)

// A change is a statement of a used chapter that may change a var.
type change struct {
	name      string
	statement *piece
	at        int    // its offset
	writer    *piece // that holds the write itself: the statement, or something that it calls
}

// A changeFinder says what a used chapter's statements change. It works out each answer once, for all who borrow.
type changeFinder struct {
	*checked // in full
	defined  map[origin]*types.Var
	vars     []*types.Var      // all that a var declares, borrowed or not
	pieces   map[origin]*piece // that declare them

	mu      sync.Mutex
	changes map[origin][]change
	writers map[[2]int]map[*piece]int // of each stretch of vars that has been looked at
}

func (f *file) newChangeFinder() *changeFinder {
	c := f.checkShared(f.split(), false)
	finder := &changeFinder{
		checked: c, defined: c.definitions(), pieces: map[origin]*piece{},
		changes: map[origin][]change{}, writers: map[[2]int]map[*piece]int{},
	}
	for _, p := range c.all {
		if !p.isVar() {
			continue
		}
		finder.pieces[p.origin()] = p
		for _, v := range p.variables() {
			if obj := finder.defined[v.origin()]; obj != nil {
				finder.vars = append(finder.vars, obj)
			}
		}
	}
	if len(finder.vars) == 0 || len(finder.writersOfAny(0, len(finder.vars))) == 0 {
		return &changeFinder{} // which finds none, and lets the syntax go
	}
	return finder
}

// to returns the changes to the variables that the piece of that origin declares, in page order.
func (f *changeFinder) to(declaration origin) []change {
	f.mu.Lock()
	defer f.mu.Unlock()
	changes, known := f.changes[declaration]
	declared := f.pieces[declaration]
	if known || declared == nil {
		return changes
	}
	for _, v := range declared.variables() {
		changes = append(changes, f.toVariable(v)...)
	}
	slices.SortStableFunc(changes, func(a, b change) int {
		return cmp.Or(a.statement.index-b.statement.index, a.at-b.at, a.writer.index-b.writer.index)
	})
	f.changes[declaration] = changes
	return changes
}

func (f *changeFinder) toVariable(v variable) (changes []change) {
	writers := f.writersOf(f.defined[v.origin()])
	if len(writers) == 0 {
		return nil
	}
	for _, statement := range f.all {
		if statement.kind != statements || statement == v.piece || statement.block.borrowed() {
			continue
		}
		for p, at := range f.mayRun(statement) {
			own, writes := writers[p]
			if p == statement {
				at = own
			}
			if writes {
				changes = append(changes, change{v.name.Name, statement, at, p})
			}
		}
	}
	return changes
}

// writersOf returns the pieces that may write to a variable, each with the offset of its first such write.
//
// Each search reads all the code, and most vars are never written. So it searches for all at once, then for the half
// that holds this one, and so on for as long as it finds a write.
func (f *changeFinder) writersOf(v *types.Var) map[*piece]int {
	i := slices.Index(f.vars, v)
	if i < 0 {
		return nil
	}
	from, to := 0, len(f.vars)
	for to-from > 1 && len(f.writersOfAny(from, to)) > 0 {
		if middle := (from + to) / 2; i < middle {
			to = middle
		} else {
			from = middle
		}
	}
	return f.writersOfAny(from, to)
}

func (f *changeFinder) writersOfAny(from, to int) map[*piece]int {
	stretch := [2]int{from, to}
	if writers, known := f.writers[stretch]; known {
		return writers
	}
	writers := map[*piece]int{}
	for _, pos := range mutation.Writes(f.syntax, f.info, f.vars[from:to]) {
		p, offset := f.origin(pos)
		if _, known := writers[p]; !known && f.authored(pos) {
			writers[p] = offset
		}
	}
	f.writers[stretch] = writers
	return writers
}

// mayRun returns the pieces whose code the statements may run, each with the offset in them that leads there. Those
// are the declarations that they reach, and the statements that gave a function to a variable which they use.
func (f *changeFinder) mayRun(statement *piece) map[*piece]int {
	holdsCode := func(v variable) bool { return mutation.HoldsFunction(v.typeIn(f.defined)) }
	found := map[*piece]int{statement: statement.start}
	var follow func(p *piece, at int)
	follow = func(p *piece, at int) {
		if _, seen := found[p]; seen {
			return
		}
		found[p] = at
		for _, needed := range p.needs {
			// A function that uses a global does not run its initialiser again.
			if p.kind != global || slices.ContainsFunc(needed.variables(), holdsCode) {
				follow(needed, at)
			}
		}
	}
	for _, needed := range statement.needs {
		if needed.kind != statements || slices.ContainsFunc(needed.variables(), holdsCode) {
			follow(needed, cmp.Or(statement.firstUse[needed], statement.start))
		}
	}
	return found
}
