package verify

import (
	"fmt"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/internal/merge"
	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/result"
)

// evidence is what a chapter's units gave, in page order, and where they left gaps.
type evidence struct {
	given    merge.Results
	figures  []result.Figure
	gaps     []judge.Gap
	problems []result.Problem

	figureLines map[string]int // of the block that made each
}

// A ranBlock is a block of a unit that ran.
type ranBlock struct {
	protocol.Block
	pos  book.Pos
	from *settlement
}

// gather joins the results of the units that ran. settled[i] belongs to ch.units[i].
func (ch *chapter) gather(settled []settlement) *evidence {
	e := &evidence{figureLines: map[string]int{}}
	var ran []ranBlock
	for i, u := range ch.units {
		s := &settled[i]
		if s.status != result.Ran {
			e.gaps = append(e.gaps, u.gap(s, settled))
			continue
		}
		for j, code := range u.Blocks {
			ran = append(ran, ranBlock{s.outcome.Blocks[j], code.Pos, s})
		}
	}
	slices.SortFunc(ran, func(a, b ranBlock) int { return a.pos.Line - b.pos.Line })
	for _, block := range ran {
		e.addBlock(block)
	}
	e.explainUnreached(ch)
	e.warnOfUnrunCalls(ch, settled)
	e.warnOfListedCalls(ch)
	return e
}

// results leaves out each name that other code was also to feed, since part of its evidence is missing.
func (e *evidence) results() []result.Result { return e.given.Except(e.incomplete()) }

func (e *evidence) incomplete() map[string]bool {
	names := map[string]bool{}
	for _, gap := range e.gaps {
		for _, name := range gap.Names {
			names[name] = true
		}
	}
	return names
}

// gap describes a unit that did not run, among all the chapter's.
func (u *unit) gap(s *settlement, all []settlement) judge.Gap {
	gap := judge.Gap{Status: s.status, Reason: s.note, Names: u.Names, Open: u.ComputesNames}
	for _, code := range u.Blocks {
		gap.Blocks = append(gap.Blocks, code.Pos.Line)
	}
	if u.FaultHidesNames && u.Fault != "" {
		gap.Names = slices.Concat(gap.Names, sharedNames(all))
	}
	return gap
}

// sharedNames returns those that more than one block may feed.
func sharedNames(settled []settlement) (names []string) {
	for _, s := range settled {
		for _, block := range s.outcome.Blocks {
			for _, named := range block.Results {
				if merge.InParts(named.Value.Kind) {
					names = append(names, named.Name)
				}
			}
		}
	}
	return slices.Compact(names)
}

func (e *evidence) addBlock(block ranBlock) {
	recorded := block.from.recorded != ""
	withdrawn := map[string]bool{} // so that a loop draws one error, not one for each turn
	for _, named := range block.Results {
		err := e.given.Add(result.Result{
			Name: named.Name, Value: named.Value,
			Blocks: []int{block.pos.Line}, Engines: block.from.engines, Recorded: recorded,
		})
		if err != nil && !withdrawn[named.Name] {
			withdrawn[named.Name] = true
			e.withdraw(named.Name, block.pos, block.pos.Line, err.Error())
		}
	}
	for _, figure := range block.Figures {
		figure.Block = block.pos.Line
		figure.Recorded = recorded
		e.addFigure(figure, block.pos)
	}
}

func (e *evidence) addFigure(figure result.Figure, pos book.Pos) {
	if line, made := e.figureLines[figure.Name]; made {
		const twice = "figure %q is made more than once, first by the block at line %d"
		e.problems = append(e.problems, pos.Errorf(twice, figure.Name, line))
		return
	}
	e.figureLines[figure.Name] = figure.Block
	e.figures = append(e.figures, figure)
}

// explainUnreached reports each claim whose result is named in code that ran, but was never given.
func (e *evidence) explainUnreached(ch *chapter) {
	if slices.ContainsFunc(e.gaps, func(gap judge.Gap) bool { return gap.Open }) {
		return
	}
	explained := e.incomplete()
	claims := slices.Clone(ch.Claims)
	for _, table := range ch.Tables {
		if table.Claim != nil {
			claims = append(claims, table.Claim)
		}
	}
	for _, claim := range claims {
		needsResult := claim.Unchecked == "" && claim.Fault == "" && !claim.Fenced && !claim.Arithmetic
		if !needsResult || e.given.Has(claim.Of) || explained[claim.Of] {
			continue
		}
		explained[claim.Of] = true
		i := slices.IndexFunc(ch.units, func(u *unit) bool { return slices.Contains(u.Names, claim.Of) })
		if i >= 0 {
			const missing = "result %q is missing: the code from line %d ran, but never reached the call that gives it"
			line := ch.units[i].Blocks[0].Pos.Line
			e.withdraw(claim.Of, claim.Pos, line, fmt.Sprintf(missing, claim.Of, line))
		}
	}
}

// withdraw reports at pos a result that cannot be trusted, and blames the block at that line.
func (e *evidence) withdraw(name string, pos book.Pos, block int, message string) {
	if last := len(e.gaps) - 1; last >= 0 && e.gaps[last].Reason == message {
		return
	}
	e.problems = append(e.problems, pos.Problem(result.Error, message))
	gap := judge.Gap{Status: result.Failed, Reason: message, Blocks: []int{block}, Names: []string{name}}
	e.gaps = append(e.gaps, gap)
}
