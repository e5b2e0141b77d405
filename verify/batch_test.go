package verify

import (
	"fmt"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

// chained returns chapters in which every function calls the last, and the blocks at some places do something more.
func chained(chapters, blocks int, more map[int]string) map[string]string {
	files := map[string]string{}
	for c := range chapters {
		var text strings.Builder
		if c > 0 {
			fmt.Fprintf(&text, "---\nuses: [%02d.md]\n---\n", c-1)
		}
		fmt.Fprintf(&text, "Chapter [%d]{data=own}.\n\n", c)
		for n := c * blocks; n < (c+1)*blocks; n++ {
			last := fmt.Sprintf("f%d() + 1", n-1)
			if n == 0 {
				last = "len(fmt.Sprint())"
			}
			const block = "[%d]{claim=n%[1]d}\n\n~~~go\nfunc f%[1]d() int { return %s }\n%s\n" +
				"nb.Result(\"n%[1]d\", f%[1]d())\n~~~\n"
			fmt.Fprintf(&text, block, n, last, more[n])
		}
		files[fmt.Sprintf("%02d.md", c)] = text.String()
	}
	return files
}

func TestUnitsInABatchStayApart(t *testing.T) {
	dir := t.TempDir()
	const own = `fmt.Print(nb.Int("own"))`
	writeFiles(t, dir, chained(4, 50, map[int]string{
		10: own, 60: own, 199: own,
		70:  "var none []int\n_ = none[f1()]",
		120: "for {\n}",
		130: "go func() {}()",
	}))
	res := check(t, dir, Options{Engine: result.Yaegi, Timeout: 2 * batchPace})
	printed := ""
	var others []string
	for _, ch := range res.Chapters {
		for _, block := range ch.Blocks {
			printed += block.Stdout
		}
		for _, claim := range ch.Claims {
			if claim.Verdict != result.Confirmed {
				others = append(others, fmt.Sprint(claim.ID, " ", claim.Verdict))
			}
		}
	}
	if got := strings.Join(others, ", "); printed != "013" || got != "n70 error, n120 error, n130 not-run" {
		t.Errorf("it printed %q; not confirmed: %s\n%v", printed, got, res.Problems)
	}
}

func TestAChainIsInterpretedAsOneProgram(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, chained(20, 10, nil))
	alone := 0
	watch := func(news Interim) { alone = max(alone, len(news.Running)) }
	res := check(t, dir, Options{Interim: watch, Engine: result.Yaegi})
	if status := res.ExitStatus(true); status != result.ExitOK || alone > 0 {
		t.Errorf("exit status %d, and %d units ran alone: %v", status, alone, res.Problems)
	}
}
