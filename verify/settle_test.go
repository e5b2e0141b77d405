package verify

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// ownGo is a compiler of the release that built the test.
func ownGo() (*compile.Toolchain, error) {
	return &compile.Toolchain{Version: strings.Fields(runtime.Version())[0]}, nil
}

// The engines cannot be made to differ by any known program, so their attempts are given here.
func TestSettle(t *testing.T) {
	gives := func(value, stdout string) attempt {
		n := protocol.Named{Name: "n", Value: result.Value{Kind: result.Integer, Text: value}}
		block := protocol.Block{Stdout: stdout, Results: []protocol.Named{n}}
		return attempt{finished: true, outcome: protocol.Outcome{Blocks: []protocol.Block{block}}}
	}
	fails := func(cause worker.Cause, message string) attempt {
		a := gives("23", "") // what it gave before it failed must not count
		a.finished = false
		a.failure = &worker.Failure{Cause: cause, Message: message}
		return a
	}
	right := gives("23", "")
	silent := attempt{finished: true, outcome: protocol.Outcome{Blocks: make([]protocol.Block, 1)}}
	dir := t.TempDir()
	const chapter = "[23]{claim=n}\n\n~~~go\nn := bits.Len(1 << 21)\nnb.Result(\"n\", n+1)\n~~~\n"
	writeFiles(t, dir, map[string]string{"a.md": chapter})
	for _, c := range []struct {
		yaegi, compiler attempt
		want            string
	}{
		{right, right, "confirmed [yaegi compiler] []"},
		{right, attempt{}, "confirmed [yaegi] []"},
		{attempt{}, right, "confirmed [compiler] []"},
		{gives("2619", ""), right,
			`error [] [a.md:3:1: the engines differ: result "n" is 2619 from yaegi, and 23 from the compiler]`},
		{silent, right,
			`error [] [a.md:3:1: the engines differ: result "n" is missing from yaegi, and 23 from the compiler]`},
		{gives("23", "x\n"), right,
			`error [] [a.md:3:1: the engines differ: the output is "x\n" from yaegi, and "" from the compiler]`},
		{fails(worker.Crashed, "panic: no"), right,
			"error [] [a.md:3:1: the engines differ: the compiler finished, but under yaegi: panic: no]"},
		{right, fails(worker.TimedOut, "late"), "error [] [a.md:3:1: this block failed: late]"},
		{fails(worker.TimedOut, "late"), attempt{}, "error [] [a.md:3:1: this block failed: late]"},
		{fails(worker.TimedOut, "late"), right,
			"confirmed [compiler] [a.md:3:1: warning: only the compiler finished this block; under yaegi late: " +
				"mark it compiled]"},
		{fails(worker.Refused, "a go statement"), right,
			"confirmed [compiler] [a.md:3:1: note: needs the compiler: a go statement]"},
		{fails(worker.Refused, "a go statement"), attempt{},
			"not-run [] [a.md:3:1: note: not run: needs the compiler: a go statement (--engine yaegi leaves it out)]"},
	} {
		r, err := newRun(t.Context(), Read(dir), Options{Engine: result.Yaegi})
		if err != nil {
			t.Fatal(err)
		}
		if c.compiler.finished {
			r.toolchain = ownGo
		}
		u := r.chapters[0].units[0]
		u.yaegi, u.compiler = c.yaegi, c.compiler
		res := r.collect()
		claim := res.Chapters[0].Claims[0]
		if got := fmt.Sprint(claim.Verdict, " ", claim.Engines, " ", res.Problems); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestADifferenceNamesTheReleasesOfGo(t *testing.T) {
	r := &run{}
	for version, named := range map[string]bool{"go1.99.0": true, strings.Fields(runtime.Version())[0]: false} {
		r.toolchain = func() (*compile.Toolchain, error) { return &compile.Toolchain{Version: version}, nil }
		if got := r.versions(); strings.Contains(got, "the compiler is "+version) != named {
			t.Errorf("with %s: %q", version, got)
		}
	}
}
