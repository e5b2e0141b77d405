package verify

import (
	"fmt"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

func TestACallThatNeverRanIsPointedOut(t *testing.T) {
	const (
		base    = "[All hold]{claim=c}\n\n~~~go\nn := len(fmt.Sprint(1))\nnb.Case(\"c\", \"base\", n == 1)\n~~~\n\n"
		call    = `nb.Case("c", "x", len(fmt.Sprint(2)) == 1)`
		failing = `nb.Case("c", "x", false)`
		never   = "a.md:10:1: warning: this call of nb.Case never ran"
	)
	around := func(call, before, after string) string {
		return "~~~go\n" + before + "\n" + call + "\n" + after + "\n~~~\n"
	}
	inGo := func(before, after string) string { return around(call, before, after) }
	cases := [][2]string{
		{inGo("func unused() {", "}"), never},
		{inGo("func used() {", "}\nif n > 1 { used() }"), never},
		{inGo("for range n - 1 {", "}"), never},
		{inGo("later := func() {", "}"), never},
		{inGo("type T int; func (T) check() {", "}\nfmt.Println(T(1))"), never},
		{inGo("if n > 1 {", "}"), never},
		{inGo("if n == 1 { "+call+"; for range n - 1 {", "} }"), never},
		{inGo("if n == 1 { "+call+"; if n > 1 {", "} }"), never},
		{inGo("if n > 1 {", "} else { nb.Case(\"d\", \"x\", n == 1) }") + "\n[So]{claim=d}\n", never},
		{inGo("switch n { case 1: "+call+"; default:", "}"), ""},
		{inGo("if n == 1 { "+call+" } else if n == 2 {", "}"), ""},
		{inGo("for range n {", "}"), ""},
		{inGo("func used(k int) { if k > 0 {", "} }\nused(0)") + "~~~go\nused(1)\n~~~\n", ""},
		{inGo("go func() { <-make(chan int)", "}()"), never},
		{inGo("go func() { for i := 0; ; i++ {", "} }()"), "a.md:10:1: warning: a goroutine was still running"},
		{inGo("var group sync.WaitGroup; group.Go(func() {", "})\ngroup.Wait()"), ""},
		{inGo("done := make(chan int); go func() {", "done <- 1; <-done }()\n<-done"), ""},
		{"~~~go\nif n > 1 {\nnb.Case(\"c\", \"counterexample\", false)\n}\n~~~\n", ""},
		{around(failing, "func unused() {", "}"), never},
		{around(failing, "later := func() {", "}"), never},
		{around(failing, "for range n - 1 {", "}"), never},
		{around(failing, "for i := range n - 1 { if i > 5 {", "} }"), never},
		{around(failing, "func unused(i int) { if i > 5 {", "} }"), never},
		{around(failing, "go func() { <-make(chan int)", "}()"), never},
		{around(failing, "for i := range n { if i > 5 {", "} }"), ""},
		{around(failing, "for i := range n { if i < 5 { continue }", "}"), ""},
		{around(failing, "func report() {", "}\nif n > 5 { report() }"), ""},
		{"~~~go\nfunc forBorrowers(ok bool) {\nnb.Case(\"other\", \"x\", ok)\n}\n~~~\n", ""},
		{"~~~\n\n" + call + "\n~~~\n", "a.md:10:1: warning: this call of nb.Case does not run"},
		{"    " + call + "\n", "a.md:8:5: warning: this call of nb.Case does not run"},
		{"~~~go norun\n" + call + "\n~~~\n", ""},
		{"~~~\nnb.Case(\"example\", label, holds)\n~~~\n", ""},
	}
	dir := t.TempDir()
	for i, c := range cases {
		writeFiles(t, dir, map[string]string{fmt.Sprintf("%02da.md", i): base + c[0]})
	}
	opts := Options{Cache: t.TempDir()}
	for _, run := range []string{"fresh", "cached"} {
		found := map[string][]result.Problem{}
		for _, p := range check(t, dir, opts).Problems {
			if p.Severity != result.Note {
				found[p.File] = append(found[p.File], p)
			}
		}
		for i, c := range cases {
			got := found[fmt.Sprintf("%02da.md", i)]
			if len(got) != min(len(c[1]), 1) || !strings.Contains(fmt.Sprint(got), c[1]) {
				t.Errorf("%s:\n%sgives %v, want %q", run, c[0], got, c[1])
			}
		}
	}
}
