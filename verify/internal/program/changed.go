package program

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/recount/recount/verify/internal/program/mutation"
	"github.com/recount/recount/verify/result"
)

// A borrower runs none of the lender's statements, so it must not read a var that they change:
//
//	var primes []int
//	func sieve() int { primes = …; return len(primes) }
//	n := sieve()
//
// Here primes is refused. A memo is not, nor anything else that is read only by way of the code that fills it.

// A change is a statement of a used chapter that may change a var.
type change struct {
	name      string
	statement *piece
	at        int    // its offset
	writer    *piece // that holds the write itself: the statement, or something that it calls
}

// changedLoans finds fault with each borrowed var whose value here may not be the one on the lender's page.
func (u *Unit) changedLoans() (problems []result.Problem) {
	for _, p := range u.reached {
		if !p.block.borrowed() || !p.isVar() {
			continue
		}
		for _, ch := range u.changesTo(p) {
			if !u.repeats(ch, p) {
				where := ch.statement.block.lineOf(ch.at, p.block)
				problems = append(problems, p.block.problem(p.start, changedByLender, ch.name, where))
				break
			}
		}
	}
	return problems
}

// changesTo gathers those of the var's own chapter, and of the used chapters that borrow it in their turn.
func (u *Unit) changesTo(p *piece) (changes []change) {
	for _, used := range u.scope.file.Uses[p.block.rank:] {
		f := u.scope.file.assembler.byChapter[used]
		if f == p.block.file || f.borrows[p.loan] {
			changes = append(changes, f.changesTo(p.origin())...)
		}
	}
	return changes
}

// changesTo works out those of one chapter once, for all its borrowers.
func (f *file) changesTo(declaration origin) []change {
	f.mu.Lock()
	defer f.mu.Unlock()
	changes, known := f.changes[declaration]
	if !known {
		changes = f.checkedInFull().changesTo(declaration)
		f.changes[declaration] = changes
	}
	return changes
}

// repeats reports whether the unit makes the change for itself: it runs that statement, being a var too, or it sees
// the variable only through functions that lead to the write.
func (u *Unit) repeats(ch change, declared *piece) bool {
	has := func(pieces []*piece, wanted *piece) bool {
		return slices.ContainsFunc(pieces, func(p *piece) bool { return p.origin() == wanted.origin() })
	}
	if has(u.reached, ch.statement) {
		return true
	}
	isVariable := func(p *piece) bool {
		return p == declared || p.kind == global && p.needs[0] == declared && p.name == ch.name
	}
	for _, reader := range u.reached {
		if reader == declared || reader.kind == global || !slices.ContainsFunc(reader.needs, isVariable) {
			continue
		}
		if !slices.Contains(slices.Collect(reader.mentions()), ch.name) { // it uses a neighbour in the same var
			continue
		}
		if !reader.block.borrowed() || reader.kind != declaration || !has(u.scope.closure(reader), ch.writer) {
			return false
		}
	}
	return true
}

// changesTo finds the chapter's own statements that may change a variable that the piece of that origin declares.
func (c *checked) changesTo(declaration origin) (changes []change) {
	i := slices.IndexFunc(c.all, func(p *piece) bool { return p.isVar() && p.origin() == declaration })
	if i < 0 {
		return nil
	}
	declared := c.all[i]
	defined := c.definitions()
	for _, v := range declared.variables() {
		obj := defined[v.origin()]
		if obj == nil {
			continue
		}
		writers := c.writersOf(obj)
		if len(writers) == 0 {
			continue
		}
		for _, statement := range c.all {
			if statement.kind != statements || statement == declared || statement.block.borrowed() {
				continue
			}
			for p, at := range c.mayRun(statement, defined) {
				if own, writes := writers[p]; writes && p == statement {
					changes = append(changes, change{v.name.Name, statement, own, p})
				} else if writes {
					changes = append(changes, change{v.name.Name, statement, at, p})
				}
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int {
		return cmp.Or(a.statement.index-b.statement.index, a.at-b.at, a.writer.index-b.writer.index)
	})
	return changes
}

// writersOf returns the pieces that may write to the variable, each with the offset of its first such write.
func (c *checked) writersOf(obj *types.Var) map[*piece]int {
	writers := map[*piece]int{}
	for _, pos := range mutation.Writes(c.syntax, c.info, obj) {
		p, offset := c.origin(pos)
		if _, known := writers[p]; !known && c.authored(pos) {
			writers[p] = offset
		}
	}
	return writers
}

// mayRun returns the pieces whose code the statements may run, each with the offset in them that leads there. Those
// are the declarations that they reach, and the statements that gave a function to a variable which they use.
func (c *checked) mayRun(statement *piece, defined map[origin]*types.Var) map[*piece]int {
	holdsCode := func(v variable) bool { return mutation.HoldsFunction(v.typeIn(defined)) }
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
