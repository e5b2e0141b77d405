package judge

import (
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

func at(line int) book.Pos { return book.Pos{File: "a.md", Line: line, Column: 1} }

func wantProblems(t *testing.T, ch *book.Chapter, ev Evidence, want string) {
	t.Helper()
	if _, problems := Chapter(ch, ev); messages(problems) != want {
		t.Errorf("got:\n%s\nwant:\n%s", messages(problems), want)
	}
}

func TestResultsAndTheirUses(t *testing.T) {
	ch := chapterOf(claim{Text: "so", Unchecked: "opinion"})
	ch.ResultRefs = []*book.ResultRef{{Pos: at(4), Name: "shown"}, {Pos: at(5), Name: "twelv"}, {Pos: at(6), Name: "slow"}}
	wantProblems(t, ch, Evidence{
		Results: []result.Result{named("shown", integer("1")), named("twelve", integer("2")), named("x", truth(true))},
		Gaps:    []Gap{{Status: result.Skipped, Names: []string{"slow"}}},
	}, `a.md:5:1: no block gives a result named "twelv" (did you mean "twelve"?)
a.md:20:1: warning: nothing uses the result "twelve": claim it with […]{claim=twelve}, or print it with []{result=twelve}
a.md:20:1: warning: nothing uses the result "x": the claim of that name is marked unchecked`)
}

func TestABoxedAnswerMustBeAClaim(t *testing.T) {
	claimed := &book.Math{Pos: at(3), TeX: `\boxed{9}`}
	ch := chapterOf(claim{Text: `$\boxed{9}$`, Content: []book.Inline{&book.Styled{Content: []book.Inline{claimed}}}})
	ch.Maths = []*book.Math{
		claimed,
		{Pos: at(4), TeX: `\boxed{\result{x}}`},
		{Pos: at(5), TeX: `a \\boxed \boxedin % \boxed{1}`},
		{Pos: at(6), TeX: `n = \boxed{9} + \result{x}`},
	}
	wantProblems(t, ch, Evidence{Results: []result.Result{named("x", integer("9"))}},
		`a.md:6:5: warning: this \boxed answer is no claim, so nothing checks it: write [$\boxed{…}$]{claim=NAME}`)
}

func TestNoisyEstimates(t *testing.T) {
	for _, c := range []struct {
		text     string
		computed value
		want     string
	}{
		{"1/2", estimate("0.4", "0.1"), `a.md:3:7: warning: claim "x": the estimate 0.4 ± 0.1 is too noisy to tell anything: any number within 0.4 of it would pass; run more trials`},
		{"0", estimate("3", "2"), `a.md:3:7: warning: claim "x": the estimate 3 ± 2 is too noisy to tell anything: any number within 8 of it would pass; run more trials`},
		{"1/2", estimate("0.49", "0.01"), ""},
		{"0", estimate("0.001", "0.002"), ""},
	} {
		wantProblems(t, chapterOf(claim{Text: c.text}), Evidence{Results: []result.Result{named("x", c.computed)}}, c.want)
	}
}
