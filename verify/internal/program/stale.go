package program

import (
	"slices"

	"github.com/recount/recount/verify/result"
)

// A borrower runs none of the lender's statements, so it must not read a var that they change:
//
//	var primes []int
//	func sieve() int { primes = …; return len(primes) }
//	n := sieve()
//
// Here primes is refused. A memo is not, nor anything else that is read only by way of the code that fills it.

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
			changes = append(changes, f.changes().to(p.origin())...)
		}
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
