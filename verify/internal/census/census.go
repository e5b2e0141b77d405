// Package census counts the numbers on a chapter's page, and says which of them nothing checks. It does no I/O.
//
//	With [three]{given} dice, [216]{claim=throws} throws, as 6 × 36 = 216, and 27 make ten.
//
// has one number that is given, four that are checked (one by its claim, three by their arithmetic) and two loose ones.
package census

import (
	"cmp"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/internal/sums"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/result"
)

// Evidence is what checking a chapter found.
type Evidence struct {
	judge.Judgement
	Results []result.Result
	Read    map[string]bool // the names of the data that code read
	// Incomplete says that some code failed or was not run, so there may be more that it would have read or computed.
	Incomplete bool
}

// Take counts a chapter's numbers, and notes in each of the evidence's claims what its verdict does not cover.
// The problems are false arithmetic outside claims, and coverage that is lower than the chapter asks for.
func Take(ch *book.Chapter, ev Evidence) (*result.Numbers, []result.Problem) {
	c := &census{
		Evidence: ev, file: ch.File, numbers: &result.Numbers{Loose: []result.Excerpt{}},
		claims: make(map[book.Pos]*claim, len(ev.Covers)), values: make(map[string]result.Value, len(ev.Results)),
	}
	for i, cover := range ev.Covers {
		c.claims[cover.Claim.Pos] = &claim{&ev.Claims[i], cover}
	}
	for _, r := range ev.Results {
		c.values[r.Name] = r.Value
	}
	ch.Walk(c.block)
	inOrder := func(a, b result.Excerpt) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) }
	slices.SortStableFunc(c.numbers.Loose, inOrder)
	slices.SortStableFunc(c.numbers.Marks, inOrder)
	c.holdTo(ch)
	return c.numbers, c.problems
}

// A census is the count under way.
type census struct {
	Evidence
	file   string
	claims map[book.Pos]*claim
	values map[string]result.Value

	numbers        *result.Numbers
	awaited        int // loose numbers that code which did not run might have checked
	awaitedResults int // and those that it might have printed
	problems       []result.Problem

	// These are kept for their memory.
	passage passage
	sums    sums.Passage
	typed   []typedNumber
}

// A claim is a verdict with what it rests on.
type claim struct {
	*result.Claim
	cover judge.Cover
}

// isSettled reports whether the claim was held to anything.
func (c *claim) isSettled() bool {
	return c.Verdict != result.Unchecked && c.Verdict != result.NotRun && c.Verdict != result.Errored
}

// block counts the prose that a block holds itself, and has the blocks inside it walked.
func (c *census) block(node book.Node) bool {
	switch node := node.(type) {
	case *book.Paragraph:
		c.count(node.Content, scope{})
	case *book.Math:
		c.count([]book.Inline{node}, scope{})
	case *book.Table:
		c.table(node)
	case *book.Details:
		c.blocks(node.Summary, node.Body)
	case *book.Definition:
		c.blocks(node.Term, node.Body)
	case *book.Figure:
		c.blocks(node.Caption, node.Body)
	case *book.Box:
		c.blocks(nil, node.Body) // its title is a heading
	case *book.List, *book.Quote:
		return true
	}
	return false
}

func (c *census) blocks(prose []book.Inline, body []book.Block) {
	c.count(prose, scope{})
	book.Walk(body, c.block)
}

// table leaves out the headings of columns. The first cell of a row is checked if the code names the row by it.
func (c *census) table(table *book.Table) {
	var whole *claim
	if table.Claim != nil {
		whole = c.claims[table.Claim.Pos]
	}
	for row, cells := range table.Rows {
		judged := make([]*claim, len(cells))
		for column := range cells {
			if table.Claim != nil {
				judged[column] = c.claims[table.CellClaim(row, column).Pos]
			}
		}
		isNamed := slices.ContainsFunc(judged, func(cell *claim) bool { return cell != nil && cell.isSettled() })
		for column, cell := range cells {
			s := scope{claim: judged[column], years: isYearHeading(table.Header[column].Content)}
			s.read = column == 0 && isNamed && s.claim == nil
			s.awaited = whole != nil && whole.Verdict != result.Unchecked
			c.count(cell.Content, s)
		}
	}
	c.count(table.Caption, scope{})
}

// holdTo reports coverage that is too low, unless code that did not run might have raised it enough.
func (c *census) holdTo(ch *book.Chapter) {
	checked := c.numbers.Checked
	all := checked + len(c.numbers.Loose)
	hoped := checked + c.awaited + c.awaitedResults
	if ch.Coverage == nil || 100*float64(hoped) >= ch.Coverage.Percent*float64(all+c.awaitedResults) {
		return
	}
	pos := ch.Coverage.Pos
	if pos.File != ch.File {
		pos = book.StartOf(ch.File)
	}
	const low = "coverage is %d%%, below the %v%% asked for: %d of %s checked; check --coverage lists the rest"
	problem := pos.Errorf(low, c.numbers.Percent(), ch.Coverage.Percent, checked, plural.Count(all, "number"))
	c.problems = append(c.problems, problem)
}

func excerpt(pos book.Pos, text string) result.Excerpt {
	return result.Excerpt{Line: pos.Line, Column: pos.Column, Text: text}
}
