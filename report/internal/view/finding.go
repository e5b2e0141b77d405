package view

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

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

// Meaning explains the group in one sentence.
func (g FindingGroup) Meaning() string {
	if g.Verdict == result.Confirmed {
		return "The text expects a disagreement, and the computation finds none."
	}
	return Meaning(g.Verdict)
}

// Findings is the book's errata: every claim that is not Quiet, by verdict.
// Errors come first, and then claims confirmed against expectation.
func (b *Book) Findings() []FindingGroup { return b.findings() }

func (b *Book) listFindings() []FindingGroup {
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
