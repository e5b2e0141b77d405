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
	message, surprising := "", false
	if want.problem != "" {
		message = `a.md:3:7: claim "x": ` + want.problem
	}
	for _, p := range problems {
		surprising = surprising || p.Surprise
	}
	settled := want.verdict != result.Errored && want.verdict != result.NotRun
	if got.Verdict != want.verdict || messages(problems) != message || got.Expected != (settled && message == "") || surprising != (settled && message != "") {
		t.Errorf("%+v:\n got %s, expected %v, surprise %v: %s\nwant %s: %s", c, got.Verdict, got.Expected, surprising, messages(problems), want.verdict, message)
	}
}

func TestAttributes(t *testing.T) {
	merged := readings(under("merged", integer("4")), under("apart", integer("8")))
	for _, c := range []struct {
		claim    claim
		computed value
		verdict  result.Verdict
		problem  string
	}{
		{claim{Text: "forty", By: "dudeney"}, integer("84"), result.Refuted, `dudeney claimed 40, computed 84; to pin the disagreement, add actual=84`},
		{claim{Text: "forty", Actual: "eighty-four"}, integer("84"), result.Refuted, ""},
		{claim{Text: "40", Actual: "83"}, integer("84"), result.Refuted, `claimed 40, computed 84; that is not the pinned value: change actual=83 to actual=84`},
		{claim{Text: "84", Actual: "84"}, integer("84"), result.Confirmed, `claimed 84, computed 84; the claim holds, so remove actual=84`},
		{claim{Text: "40", Actual: "many"}, integer("84"), result.Errored, `actual=: cannot read "many" as a number: it is not one plain number`},
		{claim{Text: "3.5", Actual: "3.33"}, ratio("10/3"), result.Refuted, ""},
		{claim{Text: "3.5"}, ratio("10/3"), result.Refuted, `claimed 3.5, computed 10/3: that is about 3.333333333; to pin the disagreement, add actual=10/3`},
		{claim{Text: "3/10"}, float("0.30000000000000004"), result.Refuted, `claimed 3/10, computed 0.30000000000000004: they differ only by a float's rounding, which tol= allows for and big.Rat avoids; to pin the disagreement, add actual=0.30000000000000004`},
		{claim{Text: "5 less"}, integer("5"), result.Errored, `cannot read "5 less" as a number: "less" may be more than a plain unit; put only the number in the brackets, or give it with value=`},
		{claim{Text: "0"}, float("NaN"), result.Errored, `the code computed NaN, which is no number to compare with`},

		{claim{Text: "$2^5$", Value: "32"}, integer("32"), result.Confirmed, ""},
		{claim{Text: "3.6 million", Value: "3628800"}, integer("3628800"), result.Confirmed, ""},
		{claim{Text: "66.5%", Value: "66.5"}, float("66.51"), result.Confirmed, ""},
		{claim{Text: "a loss", Value: "lose"}, str("lose"), result.Confirmed, ""},
		{claim{Text: "41", Value: "40"}, integer("40"), result.Errored, `the page says "41" but value= says "40"; value= is for text that is not itself a value`},
		{claim{Text: "1, 3", Value: "1, 2"}, ints(1, 2), result.Errored, `the page says "1, 3" but value= says "1, 2"; value= is for text that is not itself a value`},

		{claim{Text: "62", Bound: "upper"}, integer("62"), result.Confirmed, ""},
		{claim{Text: "62", Bound: "upper", Actual: "56"}, integer("56"), result.Improved, ""},
		{claim{Text: "62", Bound: "upper"}, integer("56"), result.Improved, `claimed 62, computed 56: the bound of at most 62 holds and is beaten; to pin the disagreement, add actual=56`},
		{claim{Text: "62", Bound: "upper"}, integer("63"), result.Refuted, `claimed 62, computed 63: the bound of at most 62 is broken; to pin the disagreement, add actual=63`},
		{claim{Text: "41", Bound: "lower", Actual: "43"}, integer("43"), result.Improved, ""},
		{claim{Text: "41", Bound: "lower", Actual: "40"}, integer("40"), result.Refuted, ""},
		{claim{Text: "3.14", Bound: "lower"}, float("3.14159"), result.Confirmed, ""},
		{claim{Text: "3.14", Bound: "upper"}, float("3.14159"), result.Refuted, `claimed 3.14, computed 3.14159: the bound of at most 3.14 is broken; if it is rounded, say how far with tol=; to pin the disagreement, add actual=3.14159`},
		{claim{Text: "41", Bound: "lower", Tol: "1"}, integer("40"), result.Confirmed, ""},
		{claim{Text: "0.6", Bound: "upper", Actual: "0.5"}, estimate("0.5", "0.01"), result.Improved, ""},
		{claim{Text: "1, 2", Bound: "upper"}, ints(1, 2), result.Errored, `bound= needs a number, but the result is a list`},
		{claim{Text: "4", Bound: "upper"}, merged, result.Errored, `bound= needs one number, but the result has readings`},

		{claim{Text: "1/3", Tol: "0.01"}, float("0.34"), result.Confirmed, ""},
		{claim{Text: "100", Tol: "2%"}, integer("98"), result.Confirmed, ""},
		{claim{Text: "-100", Tol: "2%"}, integer("-102"), result.Confirmed, ""},
		{claim{Text: "98", Tol: "2%"}, integer("100"), result.Refuted, `claimed 98 (within 2%), computed 100; to pin the disagreement, add actual=100`},
		{claim{Text: "0.7", Tol: "1e-3", Actual: "2/3"}, ratio("2/3"), result.Refuted, ""},
		{claim{Text: "100", Tol: "10", Actual: "150"}, integer("155"), result.Refuted, `claimed 100 (within 10), computed 155; that is not the pinned value: change actual=150 to actual=155`},
		{claim{Text: "10, 20", Tol: "1"}, ints(11, 19), result.Confirmed, ""},
		{claim{Text: "10, 11", Tol: "1"}, set(ints(10, 9)), result.Confirmed, ""},
		{claim{Text: "0.5", Tol: "0.02"}, estimate("0.523", "0.001"), result.Confirmed, ""},
		{claim{Text: "4", Tol: "-1"}, integer("4"), result.Errored, `tol= needs a number of zero or more, such as 0.01 or 2%, not "-1"`},
		{claim{Text: "a", Tol: "1"}, str("a"), result.Errored, `tol= needs numbers, but the result is a string`},
		{claim{Text: "so", Tol: "1"}, truth(true), result.Errored, `tol= needs numbers, but the result is true or false`},

		{claim{Text: "1,4,3"}, ints(1, 5, 3), result.Refuted, `claimed 1, 4, 3, computed 1, 5, 3: they first differ at item 2: claimed 4, computed 5; to pin the disagreement, add actual="1, 5, 3"`},
		{claim{Text: "1,4"}, ints(1, 4, 3), result.Refuted, `claimed 1, 4, computed 1, 4, 3: they first differ at item 3: claimed 2 items, computed 3; to pin the disagreement, add actual="1, 4, 3"`},
		{claim{Text: "1; 2,3"}, list(ints(1), ints(2, 4)), result.Refuted, `claimed 1; 2, 3, computed 1; 2, 4: they first differ at item 2, item 2: claimed 3, computed 4; to pin the disagreement, add actual="1; 2, 4"`},
		{claim{Text: "9, 1"}, set(ints(1, 2, 3)), result.Refuted, `claimed 9, 1, computed 1, 2, 3: missing from the claim: 2, 3; extra in the claim: 9; to pin the disagreement, add actual="1, 2, 3"`},
		{claim{Text: "1, x"}, ints(1, 2), result.Errored, `cannot read "1, x" as a list: item 2, "x": it is not one plain number`},
		{claim{Text: "10,368"}, ints(10368), result.Errored, `cannot read "10,368" as a list: it can be read two ways, as 2 items or as 1 item; write it as 10368`},
		{claim{Text: "b"}, str("a \"\\\nc"), result.Refuted, `claimed b, computed a "\⏎c; to pin the disagreement, add actual="a \"\\ c"`},

		{claim{Text: "it holds"}, cases(99, 199, "N=3"), result.Refuted, `claimed true, computed false: 99 of 199 cases held; the first that did not: N=3; to pin the disagreement, add actual=false`},
		{claim{Text: "it holds", Actual: "false"}, cases(99, 199, "N=3"), result.Refuted, ""},
		{claim{Text: "it holds", Actual: "false"}, truth(true), result.Confirmed, `claimed true, computed true; the claim holds, so remove actual=false`},
		{claim{Text: "it holds", Actual: "0"}, truth(false), result.Errored, `actual=: cannot read "0" as true or false: it is neither true nor false`},
		{claim{Text: "it fails", Value: "false"}, truth(false), result.Confirmed, ""},
		{claim{Text: "it fails", Value: "false", Actual: "true"}, cases(2, 2, "true"), result.Refuted, ""},
		{claim{Text: "it fails", Actual: "true"}, cases(1, 2, "true"), result.Refuted, `claimed true, computed false: 1 of 2 cases held; the first that did not: true; that is not the pinned value: change actual=true to actual=false`},
		{claim{Text: "true", Value: "false"}, truth(false), result.Errored, `the page says "true" but value= says "false"; value= is for text that is not itself a value`},
		{claim{Text: "it fails", Value: "so"}, truth(true), result.Errored, `value= must be true or false, as the result is, and not "so"`},
		{claim{Text: "7", Value: "1, 2"}, ints(1, 2), result.Errored, `the page says "7" but value= says "1, 2"; value= is for text that is not itself a value`},
		{claim{Text: "23"}, truth(true), result.Errored, `"23" is a number, but the result is true or false; record the number itself, or claim a whole statement`},
		{claim{Text: "23", Value: "true"}, truth(true), result.Errored, `"23" is a number, but the result is true or false; record the number itself, or claim a whole statement`},

		{claim{Text: "4", Reading: "merged"}, merged, result.Depends, ""},
		{claim{Text: "4", Reading: "merged", Actual: "8"}, merged, result.Depends, ""},
		{claim{Text: "4", Reading: "merged", Actual: "9"}, merged, result.Depends, `claimed 4, computed merged: 4; apart: 8: “merged” gives 4 (agrees); “apart” gives 8 (differs); no other reading gives the pinned value: change actual=9 to actual=8`},
		{claim{Text: "4"}, merged, result.Depends, `claimed 4, computed merged: 4; apart: 8: “merged” gives 4 (agrees); “apart” gives 8 (differs); to say which reading is meant, add reading=merged`},
		{claim{Text: "4", Reading: "apart"}, merged, result.Depends, `claimed 4, computed merged: 4; apart: 8: “merged” gives 4 (agrees); “apart” gives 8 (differs); to say which reading is meant, change reading=apart to reading=merged`},
		{claim{Text: "5"}, merged, result.Refuted, `claimed 5, computed merged: 4; apart: 8: “merged” gives 4 (differs); “apart” gives 8 (differs); to pin the disagreement, add actual="merged: 4; apart: 8"`},
		{claim{Text: "5", Actual: "merged: 4; apart: 8"}, merged, result.Refuted, ""},
		{claim{Text: "5", Actual: "8", Reading: "apart"}, merged, result.Refuted, ""},
		{claim{Text: "4"}, readings(under("a", integer("4")), under("b", ratio("4"))), result.Confirmed, ""},
		{claim{Text: "5", Actual: "4"}, readings(under("a", integer("4")), under("b", integer("4"))), result.Refuted, ""},
		{claim{Text: "it holds", Reading: "loose"}, readings(under("strict", truth(false)), under("loose", truth(true))), result.Depends, ""},
		{claim{Text: "4", Reading: "mergd"}, merged, result.Errored, `no reading is named "mergd" (did you mean "merged"?); the code gives ["merged" "apart"]`},
		{claim{Text: "4", Reading: "merged"}, integer("4"), result.Errored, `reading= needs a result given by nb.Reading, and "x" has only one value`},
		{claim{Text: "4", Reading: "a"}, readings(under("a", integer("4")), under("b", float("NaN"))), result.Errored, `under the reading "b": the code computed NaN, which is no number to compare with`},
	} {
		got, problems := judged(c.claim, c.computed)
		outcome{c.verdict, c.problem}.check(t, c.claim, got, problems)
	}
}

func TestClaimsWithoutAResult(t *testing.T) {
	failed, skipped := Gap{Status: result.Failed, Names: []string{"x"}}, Gap{Status: result.Skipped, Names: []string{"x"}}
	for _, c := range []struct {
		claim   claim
		gaps    []Gap
		verdict result.Verdict
		problem string
	}{
		{claim{Text: "5"}, nil, result.Errored, `no block gives a result named "x"`},
		{claim{Text: "5", Of: "nien"}, []Gap{{Status: result.Skipped, Names: []string{"nine"}}}, result.Errored, `no block gives a result named "nien" (did you mean "nine"?)`},
		{claim{Text: "5"}, []Gap{skipped}, result.NotRun, ""},
		{claim{Text: "5"}, []Gap{failed}, result.Errored, ""},
		{claim{Text: "5"}, []Gap{skipped, failed, skipped}, result.Errored, ""},
		{claim{Text: "5"}, []Gap{{Status: result.Skipped, Open: true}}, result.NotRun, ""},
		{claim{Text: "5"}, []Gap{{Status: result.Failed, Open: true}}, result.Errored, ""},
		{claim{Text: "5"}, []Gap{{Status: result.Failed, Open: true}, skipped}, result.NotRun, ""},
		{claim{Text: "5", Tol: "wide"}, []Gap{skipped}, result.Errored, `tol= needs a number of zero or more, such as 0.01 or 2%, not "wide"`},
		{claim{Text: "5", Fault: "unknown attribute"}, nil, result.Errored, ""},
		{claim{Text: "it is hard", Unchecked: "opinion"}, []Gap{failed}, result.Unchecked, ""},
	} {
		claims, problems := Chapter(chapterOf(c.claim), Evidence{Gaps: c.gaps})
		outcome{c.verdict, c.problem}.check(t, c.claim, claims[0], problems)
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
		{claim{Text: "a\nb\n"}, ran("a\n B\n"), result.Refuted, `claimed a⏎b, computed a⏎ B: they first differ at line 2: claimed "b", printed " B"; to pin the disagreement, add actual="a B"`},
		{claim{Text: "a\nb\n", Actual: "a B"}, ran("a\n B\n"), result.Refuted, ""},
		{claim{Text: "a\n"}, ran(""), result.Refuted, `claimed a, computed : they first differ at line 1: claimed "a", printed nothing; to pin the disagreement, add actual="\"\""`},
		{claim{Text: "a\n", Actual: `""`}, ran(""), result.Refuted, ""},
		{claim{Text: "a\n"}, result.Block{Line: 1, Status: result.Failed, Stdout: "a\n"}, result.Errored, ""},
		{claim{Text: ""}, result.Block{Line: 1, Status: result.Skipped}, result.NotRun, ""},
		{claim{Text: ""}, result.Block{Line: 9, Status: result.Ran}, result.Errored, `the block at line 1 is never run, so it prints nothing to check`},
	} {
		c.claim.Fenced, c.claim.Code = true, &book.Code{Pos: book.Pos{Line: 1}}
		claims, problems := Chapter(chapterOf(c.claim), Evidence{Blocks: []result.Block{c.block}})
		outcome{c.verdict, c.problem}.check(t, c.claim, claims[0], problems)
	}
}

func TestAVerdictCarriesItsEvidence(t *testing.T) {
	r := named("mean", estimate("3.51", "0.01"))
	r.Recorded = true
	claims, _ := Chapter(chapterOf(claim{Text: "3½", Of: "mean", By: "ann"}), Evidence{Results: []result.Result{r}})
	want := result.Claim{
		ID: "x", Of: "mean", Line: 3, Column: 7, By: "ann", Text: "3½", Claimed: "7/2", Computed: "3.51 ± 0.01",
		Verdict: result.Confirmed, Expected: true, Engines: bothEngines,
		Detail: "sampled: within 4 standard errors", Sampled: true, Recorded: true, Blocks: []int{20},
	}
	if !reflect.DeepEqual(claims[0], want) {
		t.Errorf(" got %+v\nwant %+v", claims[0], want)
	}
}
