package judge

import (
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

func wantProblems(t *testing.T, ch *book.Chapter, ev Evidence, want ...string) {
	t.Helper()
	if got := messages(Chapter(ch, ev).Problems); got != strings.Join(want, "\n") {
		t.Errorf("got:\n%s\nwant:\n%s", got, strings.Join(want, "\n"))
	}
}

func TestResultsAndTheirUses(t *testing.T) {
	ch := page(t, "[so]{claim=x unchecked=opinion}\n[]{result=shown}\n[]{result=twelv}\n[]{result=slow}")
	wantProblems(t, ch, Evidence{
		Results: []result.Result{named("shown", integer("1")), named("twelve", integer("2")), named("x", truth(true))},
		Gaps:    []Gap{{Status: result.Skipped, Names: []string{"slow"}}},
	},
		`a.md:3:1: no block gives a result named "twelv" (did you mean "twelve"?)`,
		`a.md:20:1: warning: nothing uses the result "twelve": `+
			`claim it with […]{claim=twelve}, or print it with []{result=twelve}`,
		`a.md:20:1: warning: nothing uses the result "x": the claim of that name is marked unchecked`)
}

func TestABoxedAnswerMustBeAClaim(t *testing.T) {
	const warning = `: warning: this \boxed answer is no claim, so nothing checks it: write [$\boxed{…}$]{claim=NAME}`
	ch := page(t, `[*$\boxed{9}$*]{claim=x} $\boxed{\result{x}}$ [$\boxed{8}$]{given} $\fbox{a}$
$n = \boxed{9} + \result{x}$
$\answer{9}$

$$
% \boxed{1}
1
$$`)
	evidence := Evidence{Results: []result.Result{named("x", integer("9"))}}
	wantProblems(t, ch, evidence, "a.md:2:6"+warning, "a.md:3:2"+warning)
}

func TestChecksTooWeakToMeanMuch(t *testing.T) {
	eachLine(t, "cautions.txt", func(fields []string) {
		want := ""
		if len(fields) > 2 {
			want = `a.md:3:7: warning: claim "x": ` + fields[2]
		}
		if got := messages(judgeSpan(t, fields[0], valueOf(t, fields[1])).Problems); got != want {
			t.Errorf("%s:\n got %s\nwant %s", fields[0], got, want)
		}
	})
}
