package judge

import (
	"fmt"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/verify/result"
)

// A Judgement is what judging one chapter found.
type Judgement struct {
	Claims   []result.Claim // one for each claim and each claimed cell, in page order
	Covers   []Cover        // one for each of Claims
	Problems []result.Problem
}

// A Cover says what of a claim's words its verdict rests on. Any other number or formula in them was not checked.
type Cover struct {
	Claim       *book.Claim // for a table or a cell, it is made for the purpose
	Whole       bool
	Formulas    []*book.Math
	Numbers     []reals.Number // of a transcribed claim, the values that the page shows and value= has too
	Transcribed bool           // the verdict rests on value=
	Quotes      bool           // the words hold false arithmetic, and do not assert it
}

// Chapter gives a verdict for each of the chapter's claims, and the
// problems that judging finds. It does not repeat those of a Fault or a Gap.
func Chapter(ch *book.Chapter, ev Evidence) Judgement {
	j := newJudge(ch, ev)
	for _, c := range ch.Claims {
		j.claim(c, "")
	}
	for _, table := range ch.Tables {
		if table.Claim != nil {
			j.table(table)
		}
	}
	if len(j.claims) > len(ch.Claims) {
		j.inPageOrder()
	}
	for _, ref := range ch.ResultRefs {
		j.checkReference(ref)
	}
	j.warnOfUnusedResults()
	j.warnOfUnclaimedBoxes()
	return Judgement{j.claims, j.covers, j.problems}
}

// Claims is Chapter for claims that stand outside the chapter whose evidence
// settles them, as those of a paper do. It says nothing of what they leave unused.
func Claims(ch *book.Chapter, ev Evidence) Judgement {
	j := newJudge(ch, ev)
	for _, c := range ch.Claims {
		j.claim(c, "")
	}
	return Judgement{j.claims, j.covers, j.problems}
}

func (j *judge) checkReference(ref *book.ResultRef) {
	if j.results[ref.Name] == nil && j.gapFeeding(ref.Name) == nil {
		j.report(ref.Pos, result.Error, j.missing(ref.Name).Error())
	}
}

// A judge holds one chapter's evidence, indexed, and what has been found so far.
type judge struct {
	Evidence
	chapter *book.Chapter
	results map[string]*result.Result
	gaps    map[string]*Gap // by the name of a result that it feeds
	openGap *Gap
	hints   int

	claims   []result.Claim
	covers   []Cover
	problems []result.Problem
}

func newJudge(ch *book.Chapter, ev Evidence) *judge {
	j := &judge{
		Evidence: ev, chapter: ch, results: make(map[string]*result.Result, len(ev.Results)), gaps: map[string]*Gap{},
		claims: make([]result.Claim, 0, len(ch.Claims)), covers: make([]Cover, 0, len(ch.Claims)),
	}
	for i := range ev.Results {
		j.results[ev.Results[i].Name] = &ev.Results[i]
	}
	for i := range ev.Gaps {
		gap := &ev.Gaps[i]
		for _, name := range gap.Names {
			j.gaps[name] = graver(j.gaps[name], gap)
		}
		if gap.Open {
			j.openGap = graver(j.openGap, gap)
		}
	}
	return j
}

// graver prefers a failure to code that was only not run, and otherwise the first.
func graver(first, second *Gap) *Gap {
	if first == nil || first.Status != result.Failed && second.Status == result.Failed {
		return second
	}
	return first
}

// gapFeeding returns the gap that explains why there is no result of that name, or nil.
func (j *judge) gapFeeding(name string) *Gap {
	if j.gaps[name] == nil && j.results[name] == nil {
		return j.openGap
	}
	return j.gaps[name]
}

// maxHints keeps the search for near names from growing with the square of a chapter.
const maxHints = 100

func (j *judge) missing(name string) error {
	hint := ""
	j.hints++
	if j.hints <= maxHints {
		hint = nearest.Hint(name, j.names())
	}
	return fmt.Errorf("no block gives a result named %q%s", name, hint)
}

// names lists the results that were given, and then those that were to be.
func (j *judge) names() (names []string) {
	for _, r := range j.Results {
		names = append(names, r.Name)
	}
	for _, gap := range j.Gaps {
		names = append(names, gap.Names...)
	}
	return names
}

func (j *judge) report(pos book.Pos, severity result.Severity, message string) {
	j.problems = append(j.problems, pos.Problem(severity, message))
}
