package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/result"
)

// Chapter gives a verdict for each of the chapter's claims, in order, and the
// problems that judging finds. It does not repeat those of a Fault or a Gap.
func Chapter(ch *book.Chapter, ev Evidence) ([]result.Claim, []result.Problem) {
	j := newJudge(ev)
	claims := make([]result.Claim, len(ch.Claims))
	for i, c := range ch.Claims {
		claims[i] = j.claim(c)
	}
	for _, ref := range ch.ResultRefs {
		if j.results[ref.Name] == nil && j.gapFeeding(ref.Name) == nil {
			j.report(ref.Pos, result.Error, j.missing(ref.Name).Error())
		}
	}
	j.warnOfUnusedResults(ch)
	j.warnOfUnclaimedBoxes(ch)
	return claims, j.problems
}

// A judge holds one chapter's evidence, indexed, and the problems found so far.
type judge struct {
	Evidence
	results  map[string]*result.Result
	names    []string
	blocks   map[int]*result.Block
	gaps     map[string]*Gap // by the name of a result that it feeds
	openGap  *Gap
	hints    int
	problems []result.Problem
}

func newJudge(ev Evidence) *judge {
	j := &judge{Evidence: ev, results: map[string]*result.Result{}, blocks: map[int]*result.Block{}, gaps: map[string]*Gap{}}
	for i, r := range ev.Results {
		j.results[r.Name] = &ev.Results[i]
		j.names = append(j.names, r.Name)
	}
	for i, block := range ev.Blocks {
		j.blocks[block.Line] = &ev.Blocks[i]
	}
	for i := range ev.Gaps {
		gap := &ev.Gaps[i]
		for _, name := range gap.Names {
			j.gaps[name] = graver(j.gaps[name], gap)
			j.names = append(j.names, name)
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
	if j.hints++; j.hints <= maxHints {
		hint = nearest.Hint(name, j.names)
	}
	return fmt.Errorf("no block gives a result named %q%s", name, hint)
}

func (j *judge) report(pos book.Pos, severity result.Severity, message string) {
	j.problems = append(j.problems, pos.Problem(severity, message))
}

func (j *judge) claim(c *book.Claim) result.Claim {
	out := result.Claim{
		ID: c.ID, Of: c.Of, Line: c.Pos.Line, Column: c.Pos.Column, By: c.By,
		Text: c.Text, Claimed: claimedText(c), Actual: c.Actual,
		Bound: c.Bound, Reading: c.Reading, Tol: c.Tol,
		Value: c.Value, Unit: c.Unit, Where: c.Where, Arithmetic: c.Arithmetic,
		Verdict: result.Errored, Detail: c.Fault, Engines: []result.Engine{},
	}
	if c.Fault != "" {
		return out
	}
	found, err := j.settle(c, &out)
	if err != nil {
		out.Detail = err.Error()
		j.report(c.Pos, result.Error, fmt.Sprintf("claim %q: %v", c.ID, err))
		return out
	}
	out.Verdict, out.Detail = found.verdict, found.detail
	out.Claimed = cmp.Or(found.claimed, out.Claimed)
	if found.verdict == result.NotRun || found.verdict == result.Errored {
		return out
	}
	if out.Expected = found.advice == ""; !out.Expected {
		j.report(c.Pos, result.Error, surprise(out, found.advice))
		j.problems[len(j.problems)-1].Surprise = true
	}
	if found.caution != "" {
		j.report(c.Pos, result.Warning, fmt.Sprintf("claim %q: %s", c.ID, found.caution))
	}
	return out
}

// A finding is what became of one claim.
type finding struct {
	verdict result.Verdict
	claimed string // what the text was read as
	detail  string
	advice  string // how to make a settled claim expected; empty if it is
	caution string // why the check is too weak to mean much
}

// settle judges a claim, and notes in out the evidence that it rests on.
func (j *judge) settle(c *book.Claim, out *result.Claim) (finding, error) {
	tol, err := readTolerance(c.Tol)
	switch {
	case err != nil:
		return finding{}, err
	case c.Unchecked != "":
		return finding{verdict: result.Unchecked, detail: c.Unchecked}, nil
	case c.Fenced:
		return j.settleOutput(c, out)
	}
	if gap := j.gapFeeding(c.Of); gap != nil {
		out.Blocks = slices.Clone(gap.Blocks)
		return unsettled(gap.Status, gap.Reason), nil
	}
	r := j.results[c.Of]
	if r == nil {
		return finding{}, j.missing(c.Of)
	}
	out.Computed, out.Blocks, out.Recorded = r.Value.String(), slices.Clone(r.Blocks), r.Recorded
	out.Engines = append(out.Engines, r.Engines...)
	out.Sampled = r.Value.Kind == result.Estimate
	if r.Value.Kind == result.Readings {
		return weighReadings(c, tol, r.Value)
	}
	if c.Reading != "" {
		return finding{}, fmt.Errorf("reading= needs a result given by nb.Reading, and %q has only one value", c.Of)
	}
	found, err := weigh(c, tol, r.Value)
	if err != nil {
		return finding{}, err
	}
	found.advice, err = advise(c, found.verdict, r.Value)
	return found, err
}

// unsettled is the finding for a claim whose code failed or was not run.
func unsettled(status result.Status, reason string) finding {
	if status == result.Skipped {
		return finding{verdict: result.NotRun, detail: cmp.Or(reason, "its code was not run")}
	}
	return finding{verdict: result.Errored, detail: cmp.Or(reason, "its code failed")}
}

func claimedText(c *book.Claim) string { return cmp.Or(c.Value, c.Text) }
