package verify

import (
	"fmt"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// merged is what a chapter's units gave, in page order.
type merged struct {
	results  []result.Result
	figures  []result.Figure
	gaps     []judge.Gap
	problems []result.Problem

	index map[string]int // into results
}

// merge joins the results of the units that ran. A name that other code was
// also to feed has no result, since part of its evidence is missing.
func merge(ch *chapter, settled []settlement) *merged {
	type ranBlock struct {
		worker.Block
		pos  book.Pos
		from *settlement
	}
	m := &merged{index: map[string]int{}}
	var ran []ranBlock
	for i, u := range ch.units {
		if s := &settled[i]; s.status == result.Ran {
			for j, code := range u.Blocks {
				ran = append(ran, ranBlock{s.outcome.Blocks[j], code.Pos, s})
			}
			continue
		}
		gap := judge.Gap{Status: settled[i].status, Reason: settled[i].note, Names: u.Names, Open: u.Open}
		for _, code := range u.Blocks {
			gap.Blocks = append(gap.Blocks, code.Pos.Line)
		}
		if u.Unsure && u.Fault != "" {
			gap.Names = slices.Concat(gap.Names, sharedNames(settled))
		}
		m.gaps = append(m.gaps, gap)
	}
	slices.SortFunc(ran, func(a, b ranBlock) int { return a.pos.Line - b.pos.Line })
	for _, block := range ran {
		for _, named := range block.Results {
			m.addResult(named, block.pos, block.from)
		}
		for _, figure := range block.Figures {
			figure.Block, figure.Recorded = block.pos.Line, block.from.recorded != ""
			m.addFigure(figure, block.pos)
		}
	}
	m.explainUnreached(ch)
	incomplete := map[string]bool{}
	for _, gap := range m.gaps {
		for _, name := range gap.Names {
			incomplete[name] = true
		}
	}
	m.results = slices.DeleteFunc(m.results, func(r result.Result) bool { return incomplete[r.Name] })
	for i := range m.results {
		m.results[i].Text = m.results[i].Value.String()
	}
	return m
}

// sharedNames returns the names of cases and readings: those that more than one block may feed.
func sharedNames(settled []settlement) (names []string) {
	for _, s := range settled {
		for _, block := range s.outcome.Blocks {
			for _, named := range block.Results {
				if named.Value.Kind == result.Cases || named.Value.Kind == result.Readings {
					names = append(names, named.Name)
				}
			}
		}
	}
	return names
}

// explainUnreached reports each claim whose result is named in code that ran, but was never given.
func (m *merged) explainUnreached(ch *chapter) {
	for _, claim := range ch.Claims {
		_, given := m.index[claim.Of]
		if given || claim.Unchecked != "" || claim.Fault != "" || claim.Fenced ||
			slices.ContainsFunc(m.gaps, func(gap judge.Gap) bool { return gap.Open || slices.Contains(gap.Names, claim.Of) }) {
			continue
		}
		if i := slices.IndexFunc(ch.units, func(u *unit) bool { return slices.Contains(u.Names, claim.Of) }); i >= 0 {
			m.refuse(claim.Of, claim.Pos, fmt.Sprintf("result %q is missing: the code from line %d ran, but never reached the call that gives it",
				claim.Of, ch.units[i].Blocks[0].Pos.Line))
			m.gaps[len(m.gaps)-1].Blocks = []int{ch.units[i].Blocks[0].Pos.Line}
		}
	}
}

func (m *merged) addResult(named worker.Named, pos book.Pos, from *settlement) {
	v := named.Value
	i, seen := m.index[named.Name]
	if !seen {
		m.index[named.Name] = len(m.results)
		v.Items = slices.Clip(v.Items)
		m.results = append(m.results, result.Result{
			Name: named.Name, Kind: v.Kind, Value: v, Blocks: []int{pos.Line}, Engines: from.engines, Recorded: from.recorded != "",
		})
		return
	}
	r := &m.results[i]
	switch {
	case r.Kind == result.Cases && v.Kind == result.Cases:
		if r.Value.Held == r.Value.Total {
			r.Value.Text = v.Text
		}
		r.Value.Held, r.Value.Total = r.Value.Held+v.Held, r.Value.Total+v.Total
	case r.Kind == result.Readings && v.Kind == result.Readings:
		for _, item := range v.Items {
			if slices.ContainsFunc(r.Value.Items, func(other result.Value) bool { return other.Reading == item.Reading }) {
				m.refuse(r.Name, pos, fmt.Sprintf("result %q has the reading %q twice", r.Name, item.Reading))
			}
		}
		r.Value.Items = append(r.Value.Items, v.Items...)
	default:
		m.refuse(r.Name, pos, fmt.Sprintf("result %q is given more than once, first by the block at line %d", r.Name, r.Blocks[0]))
	}
	r.Blocks = slices.Compact(append(r.Blocks, pos.Line))
	r.Recorded = r.Recorded || from.recorded != ""
	// An engine stands behind a result only if it stands behind all of it.
	r.Engines = slices.DeleteFunc(slices.Clone(r.Engines), func(e result.Engine) bool { return !slices.Contains(from.engines, e) })
}

// refuse withdraws a result that cannot be trusted, once.
func (m *merged) refuse(name string, pos book.Pos, message string) {
	if last := len(m.gaps) - 1; last < 0 || m.gaps[last].Reason != message {
		m.problems = append(m.problems, pos.Problem(result.Error, message))
		m.gaps = append(m.gaps, judge.Gap{Status: result.Failed, Reason: message, Blocks: []int{pos.Line}, Names: []string{name}})
	}
}

func (m *merged) addFigure(figure result.Figure, pos book.Pos) {
	if i := slices.IndexFunc(m.figures, func(other result.Figure) bool { return other.Name == figure.Name }); i >= 0 {
		message := fmt.Sprintf("figure %q is made more than once, first by the block at line %d", figure.Name, m.figures[i].Block)
		m.problems = append(m.problems, pos.Problem(result.Error, message))
		return
	}
	m.figures = append(m.figures, figure)
}
