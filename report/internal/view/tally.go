package view

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// A Tally counts claims.
type Tally struct {
	Name                       string // of the chapter or claimant
	Total, Surprises, Recorded int
	Of                         map[result.Verdict]int
}

func (t *Tally) add(c *Claim) {
	if t.Of == nil {
		t.Of = map[result.Verdict]int{}
	}
	t.Total++
	t.Of[c.Verdict]++
	if c.Surprise() {
		t.Surprises++
	}
	if c.Recorded {
		t.Recorded++
	}
}

// Verdicts lists the verdicts that occur, in the order of summaries.
func (t Tally) Verdicts() []result.Verdict {
	return slices.DeleteFunc(result.Verdicts(), func(v result.Verdict) bool { return t.Of[v] == 0 })
}

// Tally counts the chapter's claims.
func (c *Chapter) Tally() Tally {
	t := Tally{Name: c.Title}
	for _, claim := range c.Claims {
		t.add(claim)
	}
	return t
}

// Tally counts all the claims of the book.
func (b *Book) Tally() Tally {
	t := Tally{Name: b.Title}
	for _, c := range b.Chapters {
		for _, claim := range c.Claims {
			t.add(claim)
		}
	}
	return t
}

// Claimants counts claims by who made them, in order of first appearance.
func (b *Book) Claimants() []Tally {
	var tallies []Tally
	index := map[string]int{}
	for _, c := range b.Chapters {
		for _, claim := range c.Claims {
			i, ok := index[claim.Claimant]
			if !ok {
				i, index[claim.Claimant] = len(tallies), len(tallies)
				tallies = append(tallies, Tally{Name: claim.Claimant})
			}
			tallies[i].add(claim)
		}
	}
	return tallies
}

// A Finding is a claim that was not simply confirmed.
type Finding struct {
	*Claim
	Chapter *Chapter
}

// weight puts a wrong answer before a wrong step. An answer is a value under a heading that has the word "answer".
func (f Finding) weight() int {
	if f.Worded() || f.Value.Kind == result.String && f.Table == "" {
		return 2
	}
	for _, heading := range slices.Backward(f.Chapter.Headings) {
		if heading.Pos.Line > f.Line {
			continue
		}
		if strings.Contains(strings.ToLower(book.VisibleText(heading.Content)), "answer") {
			return 0
		}
		break
	}
	return 1
}

// A FindingGroup is the findings of one verdict: answers, other values, and then statements.
type FindingGroup struct {
	Verdict  result.Verdict
	Findings []Finding
}

// Findings is the book's errata: every claim that is not Quiet, by verdict.
// Errors come first, and then claims confirmed against expectation.
func (b *Book) Findings() []FindingGroup {
	of := map[result.Verdict][]Finding{}
	for _, c := range b.Chapters {
		for _, claim := range c.Claims {
			if !claim.Quiet() {
				of[claim.Verdict] = append(of[claim.Verdict], Finding{claim, c})
			}
		}
	}
	var groups []FindingGroup
	for _, v := range slices.Concat([]result.Verdict{result.Errored}, result.Verdicts()) {
		if len(of[v]) > 0 {
			slices.SortStableFunc(of[v], func(f, g Finding) int { return f.weight() - g.weight() })
			groups = append(groups, FindingGroup{v, of[v]})
			delete(of, v)
		}
	}
	return groups
}

// Alarm says what a reader must know before trusting the book, given the exit
// status of its run. It is empty if all was as expected.
func Alarm(status int) string {
	switch status {
	case result.ExitBroken:
		return "is broken: some of it could not be read, run or checked."
	case result.ExitSurprise:
		return "has a surprise: a claim was settled, but not as the text expects."
	case result.ExitNotRun:
		return "is not fully checked: some of its code was not run in this build."
	}
	return ""
}

// Status is the exit status that the chapter would have alone.
func (c *Chapter) Status() int { return status(c.Problems, c) }

// Status is the exit status of the whole book.
func (b *Book) Status() int { return status(b.Outcome.Problems, b.Chapters...) }

// status goes by what the chapters show, so that whatever the results leave out counts as not run.
func status(problems []result.Problem, chapters ...*Chapter) int {
	var amiss result.Chapter
	for _, c := range chapters {
		for _, code := range c.Code {
			if block := c.Block(code); !code.NoRun && block.Status != result.Ran {
				amiss.Blocks = append(amiss.Blocks, block)
			}
		}
		for _, claim := range c.Claims {
			if !claim.Quiet() {
				amiss.Claims = append(amiss.Claims, claim.Claim)
			}
		}
	}
	return (&result.Book{Chapters: []result.Chapter{amiss}, Problems: problems}).ExitStatus(false)
}
