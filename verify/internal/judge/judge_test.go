package judge

import (
	"reflect"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

type claim = book.Claim

// An outcome is a verdict with the one problem that goes with it, if any. The
// claim must be expected just if it is settled and has no problem.
type outcome struct {
	verdict result.Verdict
	problem string
}

func (want outcome) check(t *testing.T, c claim, got result.Claim, problems []result.Problem) {
	t.Helper()
	message := ""
	surprising := false
	if want.problem != "" {
		message = `a.md:3:7: claim "x": ` + want.problem
	}
	for _, p := range problems {
		surprising = surprising || p.Surprise
	}
	settled := want.verdict != result.Errored && want.verdict != result.NotRun
	flagged := got.Expected == (settled && message == "") && surprising == (settled && message != "")
	if got.Verdict != want.verdict || messages(problems) != message || !flagged {
		t.Errorf("%s:\n got %s, expected %v, surprise %v: %s\nwant %s: %s",
			c.Text, got.Verdict, got.Expected, surprising, messages(problems), want.verdict, message)
	}
}

func TestClaimsWithoutAResult(t *testing.T) {
	failed := Gap{Status: result.Failed, Names: []string{"x"}}
	skipped := Gap{Status: result.Skipped, Names: []string{"x"}}
	for _, c := range []struct {
		claim   claim
		gaps    []Gap
		verdict result.Verdict
		problem string
	}{
		{claim{Text: "5"}, nil, result.Errored, `no block gives a result named "x"`},
		{claim{Text: "5", Of: "nien"}, []Gap{{Status: result.Skipped, Names: []string{"nine"}}}, result.Errored,
			`no block gives a result named "nien" (did you mean "nine"?)`},
		{claim{Text: "5"}, []Gap{skipped}, result.NotRun, ""},
		{claim{Text: "5"}, []Gap{failed}, result.Errored, ""},
		{claim{Text: "5"}, []Gap{skipped, failed, skipped}, result.Errored, ""},
		{claim{Text: "5"}, []Gap{{Status: result.Skipped, Open: true}}, result.NotRun, ""},
		{claim{Text: "5"}, []Gap{{Status: result.Failed, Open: true}}, result.Errored, ""},
		{claim{Text: "5"}, []Gap{{Status: result.Failed, Open: true}, skipped}, result.NotRun, ""},
		{claim{Text: "5", Tol: "wide"}, []Gap{skipped}, result.Errored,
			`tol= needs a number of zero or more, such as 0.01 or 2%, not "wide"`},
		{claim{Text: "5", Fault: "unknown attribute"}, nil, result.Errored, ""},
		{claim{Text: "it is hard", Unchecked: "opinion"}, []Gap{failed}, result.Unchecked, ""},
	} {
		found := Chapter(chapterOf(c.claim), Evidence{Gaps: c.gaps})
		outcome{c.verdict, c.problem}.check(t, c.claim, found.Claims[0], found.Problems)
	}
}

func TestOutputFences(t *testing.T) {
	ran := func(stdout string) result.Block { return result.Block{Line: 1, Status: result.Ran, Stdout: stdout} }
	for _, c := range []struct {
		claim   claim
		block   result.Block
		verdict result.Verdict
		problem string
	}{
		{claim{Text: "a\n b \n"}, ran("a \t\n b\n\n"), result.Confirmed, ""},
		{claim{Text: ""}, ran("\n"), result.Confirmed, ""},
		{claim{Text: "done\n"}, ran("\ndone\n"), result.Confirmed, ""},
		{claim{Text: "a\nb\n"}, ran("a\n B\n"), result.Refuted,
			`claimed a⏎b, computed a⏎ B: they first differ at line 2: claimed "b", printed " B"; ` +
				`to pin the disagreement, add actual="a B"`},
		{claim{Text: "a\nb\n", Actual: "a B"}, ran("a\n B\n"), result.Refuted, ""},
		{claim{Text: "a\n"}, ran(""), result.Refuted,
			`claimed a, computed : they first differ at line 1: claimed "a", printed nothing; ` +
				`to pin the disagreement, add actual="\"\""`},
		{claim{Text: "a\n", Actual: `""`}, ran(""), result.Refuted, ""},
		{claim{Text: "a\n"}, result.Block{Line: 1, Status: result.Failed, Stdout: "a\n"}, result.Errored, ""},
		{claim{Text: ""}, result.Block{Line: 1, Status: result.Skipped}, result.NotRun, ""},
		{claim{Text: ""}, result.Block{Line: 9, Status: result.Ran}, result.Errored,
			`the block at line 1 is never run, so it prints nothing to check`},
	} {
		c.claim.Fenced = true
		c.claim.Code = &book.Code{Pos: book.Pos{Line: 1}}
		found := Chapter(chapterOf(c.claim), Evidence{Blocks: []result.Block{c.block}})
		outcome{c.verdict, c.problem}.check(t, c.claim, found.Claims[0], found.Problems)
	}
}

func TestAVerdictCarriesItsEvidence(t *testing.T) {
	r := named("mean", estimate("3.51", "0.01"))
	r.Recorded = true
	ch := chapterOf(claim{Text: "3½", Of: "mean", By: "ann"})
	claims := Chapter(ch, Evidence{Results: []result.Result{r}}).Claims
	want := result.Claim{
		ID: "x", Of: "mean", Line: 3, Column: 7, By: "ann", Text: "3½", Claimed: "7/2", Computed: "3.51 ± 0.01",
		Verdict: result.Confirmed, Expected: true, Engines: bothEngines,
		Detail: "sampled: within 4 standard errors", Margin: "0.04", Sampled: true, Recorded: true, Blocks: []int{20},
	}
	if !reflect.DeepEqual(claims[0], want) {
		t.Errorf(" got %+v\nwant %+v", claims[0], want)
	}
}
