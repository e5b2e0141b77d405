package program

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// reach returns what running the blocks takes, in page order: their
// statements and the declarations behind them, but no other block's statements.
func reach(blocks []*block) []*piece {
	var roots []*piece
	for _, b := range blocks {
		for _, p := range b.pieces {
			if b.whole || p.kind == importing || p.meantToRun() {
				roots = append(roots, p)
			}
		}
	}
	reached := closure(roots)
	slices.SortStableFunc(reached, func(p, q *piece) int { return cmp.Or(compareBlocks(p.block, q.block), p.start-q.start) })
	return reached
}

func closure(roots []*piece) []*piece {
	seen := map[*piece]bool{}
	var reached []*piece
	add := func(p *piece) {
		if !seen[p] {
			seen[p], reached = true, append(reached, p)
		}
	}
	for _, p := range roots {
		add(p)
	}
	for i := 0; i < len(reached); i++ {
		for _, p := range reached[i].needs {
			if p.kind != statements {
				add(p)
			}
		}
	}
	return reached
}

// compareBlocks orders borrowed blocks first, and then by page.
func compareBlocks(a, b *block) int {
	file := func(b *block) uint { return uint(b.file - 1) } // the chapter's own, 0, wraps round to be last
	return cmp.Or(cmp.Compare(file(a), file(b)), a.code.Pos.Line-b.code.Pos.Line)
}

// units groups the blocks that variables tie together, directly or through functions and methods.
func (s *scope) units() []*Unit {
	leader := map[*block]*block{}
	var find func(*block) *block
	find = func(b *block) *block {
		if leader[b] == nil {
			return b
		}
		leader[b] = find(leader[b])
		return leader[b]
	}
	for _, b := range s.blocks {
		for _, p := range reach([]*block{b}) {
			for _, needed := range p.needs {
				if x, y := find(b), find(needed.block); x != y && needed.meantToRun() {
					leader[y] = x
				}
			}
		}
	}
	var units []*Unit
	byLeader := map[*block]*Unit{}
	for _, b := range s.blocks {
		if !b.runs() {
			continue
		}
		u := byLeader[find(b)]
		if u == nil {
			u = &Unit{scope: s, Alone: s.whole}
			byLeader[find(b)], units = u, append(units, u)
		}
		if u.blocks = append(u.blocks, b); !b.borrowed() {
			u.Blocks = append(u.Blocks, b.code)
		}
	}
	return slices.DeleteFunc(units, func(u *Unit) bool { return len(u.Blocks) == 0 })
}

func sortUnits(units []*Unit) {
	slices.SortFunc(units, func(u, v *Unit) int { return u.Blocks[0].Pos.Line - v.Blocks[0].Pos.Line })
}

// report completes the scope's units, and adds them and its problems to the chapter.
// A fault in borrowed code is this chapter's problem only if a unit reaches it.
func (s *scope) report(out *Chapter, units []*Unit) {
	for _, u := range units {
		out.Problems = append(out.Problems, u.complete()...)
		u.warnOfEarlyUse()
	}
	for p := range s.pieces() {
		if p.block.borrowed() {
			continue
		}
		out.Problems = append(out.Problems, p.faults...)
		if code := p.block.code; p.broken() && out.Faults[code] == "" {
			out.Faults[code] = faultOf(closure([]*piece{p}), code)
		}
	}
	out.Units = append(out.Units, units...)
	out.Problems = append(out.Problems, s.warnings...)
}

// complete fills in what follows from the pieces that the unit reaches, and returns problems that only it can see.
func (u *Unit) complete() (problems []result.Problem) {
	reached := reach(u.blocks)
	for _, p := range reached {
		b := p.block
		u.Names, u.ComputesNames = append(u.Names, p.results...), u.ComputesNames || p.computesNames
		u.Tasks, u.Alone = u.Tasks || p.tasks, u.Alone || p.alone
		u.NamesPackage, u.FaultHidesNames = u.NamesPackage || p.namesPackage, u.FaultHidesNames || p.faultHidesNames || p.unparsed
		if b.borrowed() {
			problems = append(problems, p.faults...)
		} else if !b.runs() && !slices.Contains(u.Reaches, b.code) {
			u.Reaches = append(u.Reaches, b.code)
		}
		// A block's options are about its statements, if it has any.
		if b.lends || !b.borrowed() && slices.Contains(u.blocks, b) {
			u.Compiled, u.Long = u.Compiled || b.code.Compiled, u.Long || b.code.Long
			u.Timeout = max(u.Timeout, b.code.Timeout)
		}
	}
	slices.Sort(u.Names)
	u.Names = slices.Compact(u.Names)
	if u.Fault = faultOf(reached, u.Blocks[0]); u.Fault == "" && u.Tasks && !u.Long {
		u.Fault = "nb.Tasks needs a block marked long"
		problems = append(problems, u.Blocks[0].Pos.Problem(result.Error, u.Fault))
	}
	return problems
}

// faultOf describes the first fault among the pieces to a reader of the given block.
func faultOf(pieces []*piece, from *book.Code) string {
	fault := ""
	for _, p := range pieces {
		// The head of a block holds faults that spoil all of it.
		for _, problem := range slices.Concat(p.faults, p.block.pieces[0].faults) {
			if problem.File != from.Pos.File {
				return fmt.Sprintf("%s:%d: %s", problem.File, problem.Line, problem.Message)
			}
			return fmt.Sprintf("line %d: %s", problem.Line, problem.Message)
		}
		if p.broken() && fault == "" {
			fault = fmt.Sprintf("the block at line %d is in error", p.block.code.Pos.Line)
		}
	}
	return fault
}

// warnOfEarlyUse points out statements that reach a global before its initialiser has run, and so see zero.
func (u *Unit) warnOfEarlyUse() {
	ran := map[*piece]bool{}
	for _, b := range u.blocks {
		for _, p := range b.pieces {
			if p.kind != statements {
				continue
			}
			for needed, at := range p.firstUse {
				if needed.kind == statements {
					continue
				}
				for _, g := range closure([]*piece{needed}) {
					if g.kind == global && g.initialised && !ran[g.needs[0]] && (g.needs[0] != p || at < g.start) {
						u.scope.warn(p, at, "this can use %s before its initialiser at %s has run, and would see zero; move the var above it",
							g.name, g.block.lineOf(g.start, b))
					}
				}
			}
			ran[p] = true
		}
	}
}
