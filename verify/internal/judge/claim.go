package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// A finding is what became of one claim.
type finding struct {
	verdict result.Verdict
	claimed string // what the text was read as
	detail  string
	advice  string // how to make a settled claim expected; empty if it is
	note    string
	caution string // why the check is too weak to mean much
	cover   Cover

	falseLink bool // its own arithmetic is false, whatever was computed

	// These are for the fields of result.Claim that have their names.
	shown, margin, limit, counterexample string
	cases, failed                        int
}

// claim judges a claim by the result that it names. It is a cell of the table with that id, unless that is empty.
func (j *judge) claim(c *book.Claim, table string) { j.claimOf(c, table, j.results[c.Of]) }

// claimOf judges a claim by a result, which is nil if there is none.
func (j *judge) claimOf(c *book.Claim, table string, r *result.Result) {
	out := unjudged(c, table)
	if c.Fault != "" {
		j.record(c, out, finding{verdict: result.Errored, detail: c.Fault}, nil)
		return
	}
	found, err := j.settle(c, r, &out)
	j.record(c, out, found, err)
}

// unjudged is what the page alone says of a claim.
func unjudged(c *book.Claim, table string) result.Claim {
	return result.Claim{
		ID: c.ID, Of: c.Of, Line: c.Pos.Line, Column: c.Pos.Column, By: c.By,
		Text: c.Text, Claimed: cmp.Or(c.Value, c.Text), Actual: c.Actual, Value: c.Value,
		Bound: c.Bound, Reading: c.Reading, Tol: c.Tol, Unit: c.Unit, Where: c.Where, Arithmetic: c.Arithmetic,
		Table: table, Engines: []result.Engine{},
	}
}

// record keeps a claim's verdict, and reports what the author should hear of it.
func (j *judge) record(c *book.Claim, out result.Claim, found finding, err error) {
	if err != nil {
		found = finding{verdict: result.Errored, detail: err.Error()}
		j.report(c.Pos, result.Error, fmt.Sprintf("claim %q: %v", c.ID, err))
	}
	out.Verdict = found.verdict
	out.Detail = found.detail
	out.Claimed = cmp.Or(found.claimed, out.Claimed)
	out.Transcribed = found.cover.Transcribed
	out.Shown = found.shown
	out.Margin = found.margin
	out.Limit = found.limit
	out.Cases = found.cases
	out.Failed = found.failed
	out.Counterexample = found.counterexample
	out.Miscalculated = found.falseLink

	settled := found.verdict != result.NotRun && found.verdict != result.Errored
	out.Expected = settled && found.advice == ""
	if settled && !out.Expected {
		j.report(c.Pos, result.Error, surprise(out, found.advice))
		j.problems[len(j.problems)-1].Surprise = true
	}
	if found.caution != "" {
		j.report(c.Pos, result.Warning, fmt.Sprintf("claim %q: %s", c.ID, found.caution))
	}
	if found.note != "" {
		j.report(c.Pos, result.Note, fmt.Sprintf("claim %q: %s", c.ID, found.note))
	}
	found.cover.Claim = c
	j.claims = append(j.claims, out)
	j.covers = append(j.covers, found.cover)
}

// settle judges a claim, and notes in out the evidence that it rests on.
func (j *judge) settle(c *book.Claim, r *result.Result, out *result.Claim) (finding, error) {
	if c.Fenced && c.Unchecked == "" {
		return j.settleOutput(c, out)
	}
	t, err := newTrial(c, j.chapter, out.Table != "")
	switch {
	case err != nil:
		return finding{}, err
	case c.Unchecked != "":
		return finding{verdict: result.Unchecked, detail: c.Unchecked}, nil
	case c.Arithmetic:
		return t.settleBy(t.weighArithmetic, out)
	}
	if gap := j.gapFeeding(c.Of); gap != nil {
		out.Blocks = slices.Clone(gap.Blocks)
		return unsettled(gap.Status, gap.Reason), nil
	}
	if r == nil {
		return finding{}, j.missing(c.Of)
	}
	out.Computed = r.Value.String()
	out.Blocks = slices.Clone(r.Blocks)
	out.Recorded = r.Recorded
	out.Engines = append(out.Engines, r.Engines...)
	out.Sampled = r.Value.Kind == result.Estimate
	found, err := t.settle(r.Value, out)
	if err == nil && found.advice != "" && t.pinsAFloat(r.Value) {
		found.advice = ""
		found.note = "it holds to a float's precision, so " + attribute("actual", clip(c.Actual)) + " is not needed"
	}
	return found, err
}

func (t *trial) settle(v result.Value, out *result.Claim) (finding, error) {
	switch {
	case t.Where != "" && v.Kind != result.Observations:
		return finding{}, fmt.Errorf("where= needs a result given by nb.Observe, and %q is not", t.Of)
	case v.Kind == result.Readings:
		return t.weighReadings(v)
	case t.Reading != "":
		return finding{}, fmt.Errorf("reading= needs a result given by nb.Reading, and %q has only one value", t.Of)
	case v.Kind == result.Cells:
		return finding{}, errors.New("nb.Cell gives a table, which is claimed in its caption: `: Title {claim=…}`")
	case v.Kind == result.Observations:
		return t.settleBy(func() (finding, result.Value, error) { return t.weighObservations(v) }, out)
	}
	return t.settleBy(func() (finding, result.Value, error) {
		found, err := t.weigh(v)
		return found, v, err
	}, out)
}

// settleBy weighs the claim, and holds its actual= to the value that the weighing came to.
func (t *trial) settleBy(weigh func() (finding, result.Value, error), out *result.Claim) (finding, error) {
	found, v, err := weigh()
	if err != nil {
		return finding{}, err
	}
	out.Computed = v.String()
	found.advice, err = t.advise(found, v)
	return found, err
}

// unsettled is the finding for a claim whose code failed or was not run.
func unsettled(status result.Status, reason string) finding {
	if status == result.Skipped {
		return finding{verdict: result.NotRun, detail: cmp.Or(reason, "its code was not run")}
	}
	return finding{verdict: result.Errored, detail: cmp.Or(reason, "its code failed")}
}
