package program

import (
	"fmt"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// ties sorts blocks into sets. Each block leads to another of its set, up to the one that stands for all.
type ties map[*block]*block

func (t ties) leader(b *block) *block {
	if t[b] == nil {
		return b
	}
	t[b] = t.leader(t[b])
	return t[b]
}

func (t ties) join(a, b *block) {
	if x, y := t.leader(a), t.leader(b); x != y {
		t[y] = x
	}
}

// tie joins the blocks that variables tie together, directly or through functions and methods.
func (s *scope) tie() ties {
	tied := ties{}
	firstUser := map[*piece]*block{} // which has been tied to all that the piece leads to
	var follow func(p *piece, user *block)
	follow = func(p *piece, user *block) {
		if !p.leadsToState {
			return
		}
		if first := firstUser[p]; first != nil {
			tied.join(user, first)
			return
		}
		firstUser[p] = user
		for _, needed := range p.needs {
			if needed.meantToRun() {
				tied.join(user, needed.block)
			}
			if needed.kind != statements {
				follow(needed, user)
			}
		}
	}
	for _, b := range s.blocks {
		for _, p := range roots(b) {
			follow(p, b)
		}
	}
	return tied
}

// units makes one of each set of tied blocks that holds any of the chapter's own.
func (s *scope) units() []*Unit {
	tied := s.tie()
	var units []*Unit
	byLeader := map[*block]*Unit{}
	for _, b := range s.blocks {
		if !b.runs() {
			continue
		}
		u := byLeader[tied.leader(b)]
		if u == nil {
			u = &Unit{scope: s}
			u.Alone = s.whole
			byLeader[tied.leader(b)] = u
			units = append(units, u)
		}
		b.unit = u
		u.blocks = append(u.blocks, b)
		if !b.borrowed() {
			u.Blocks = append(u.Blocks, b.code)
		}
	}
	return slices.DeleteFunc(units, func(u *Unit) bool { return len(u.Blocks) == 0 })
}

// report completes the scope's units, and adds them and its problems to the chapter.
// A fault in borrowed code is this chapter's problem only if a unit reaches it.
func (s *scope) report(out *Chapter) {
	units := s.units()
	for _, u := range units {
		u.nameCalls()
		out.Problems = append(out.Problems, u.complete()...)
		u.CacheKey = u.cacheKey()
		u.warnOfEarlyUse()
	}
	for p := range s.pieces() {
		if p.block.borrowed() {
			continue
		}
		out.Problems = append(out.Problems, p.faults...)
		out.Calls = append(out.Calls, p.calls...)
		if code := p.block.code; p.broken() && out.Faults[code] == "" {
			out.Faults[code] = faultOf(append([]*piece{p}, s.closure(p)...), code)
		}
	}
	out.Units = append(out.Units, units...)
	out.Problems = append(out.Problems, s.warnings...)
}

// complete fills in what follows from the pieces that the unit reaches, and returns problems that only it can see.
func (u *Unit) complete() (problems []result.Problem) {
	u.reached = u.scope.reach(u.blocks)
	for _, p := range u.reached {
		u.takeFacts(p)
		if p.block.borrowed() {
			problems = append(problems, p.faults...)
		}
	}
	u.noteImports()
	slices.Sort(u.Names)
	u.Names = slices.Compact(u.Names)
	u.Fault = faultOf(u.reached, u.Blocks[0])
	if u.Fault != "" {
		return problems
	}
	if changed := u.changedLoans(); len(changed) > 0 {
		u.Fault = describeFault(changed[0], u.Blocks[0])
		return changed
	}
	if u.Tasks && !u.Long {
		u.Fault = "nb.Tasks needs a block marked long"
		return []result.Problem{u.Blocks[0].Pos.Problem(result.Error, u.Fault)}
	}
	return nil
}

func (u *Unit) takeFacts(p *piece) {
	u.Names = append(u.Names, p.results...)
	u.Calls = append(u.Calls, p.calls...)
	u.ComputesNames = u.ComputesNames || p.computesNames
	u.FaultHidesNames = u.FaultHidesNames || p.faultHidesNames || p.unparsed
	u.Tasks = u.Tasks || p.tasks
	u.Alone = u.Alone || p.alone
	u.NamesPackage = u.NamesPackage || p.namesPackage

	b := p.block
	listed := len(u.Reaches) > 0 && u.Reaches[len(u.Reaches)-1] == b.code
	if !b.borrowed() && b.unit == nil && !listed {
		u.Reaches = append(u.Reaches, b.code)
	}
	// A block's options are about its statements, if it has any.
	if b.lends || !b.borrowed() && b.unit == u {
		u.Compiled = u.Compiled || b.code.Compiled
		u.Long = u.Long || b.code.Long
		u.Timeout = max(u.Timeout, b.code.Timeout)
	}
}

// faultOf describes the first fault among the pieces to a reader of the given block.
func faultOf(pieces []*piece, from *book.Code) string {
	fault := ""
	for _, p := range pieces {
		head := p.block.pieces[0] // which holds faults that spoil all of its block
		switch {
		case len(p.faults) > 0:
			return describeFault(p.faults[0], from)
		case len(head.faults) > 0:
			return describeFault(head.faults[0], from)
		case p.broken() && fault == "":
			fault = fmt.Sprintf("the block at line %d is in error", p.block.code.Pos.Line)
		}
	}
	return fault
}

func describeFault(problem result.Problem, from *book.Code) string {
	if problem.File != from.Pos.File {
		return fmt.Sprintf("%s:%d: %s", problem.File, problem.Line, problem.Message)
	}
	return fmt.Sprintf("line %d: %s", problem.Line, problem.Message)
}
