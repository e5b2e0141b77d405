package verify_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

// Two units feed one name, so it has no verdict until both have ended. Looking on changes nothing.
func TestInterimResultsNeverPassEarly(t *testing.T) {
	block := func(code string) string { return "```go\n" + code + "\n```\n" }
	file := filepath.Join(t.TempDir(), "a.md")
	text := "[All hold]{claim=all}.\n\n" + block(`for i := range 3 { nb.Case("all", fmt.Sprint(i), i < 5) }`) +
		block(`for i := range 3 { nb.Case("all", fmt.Sprint(-i), i < 2) }`)
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	run := func(interim func(verify.Interim)) []byte {
		opts := verify.Options{Engine: result.Yaegi, Jobs: 1, Interim: interim}
		res, err := verify.Run(t.Context(), verify.Read(file), opts)
		if err != nil {
			t.Fatal(err)
		}
		data, _ := res.JSON()
		return data
	}
	entered := map[int]bool{}
	watched := run(func(news verify.Interim) {
		for _, running := range news.Running {
			entered[running.Line] = true
		}
		chapter := news.Results().Chapters[0]
		want := result.Refuted
		if chapter.Blocks[0].Pending || chapter.Blocks[1].Pending {
			want = result.NotRun
		}
		if got := chapter.Claims[0].Verdict; got != want || news.Finished == 0 && !chapter.Blocks[1].Pending {
			t.Errorf("after %d units the claim is %s, and the blocks are %+v", news.Finished, got, chapter.Blocks)
		}
	})
	if !entered[3] || !entered[6] || !bytes.Equal(watched, run(nil)) {
		t.Errorf("the blocks said to run were %v, or watching changed the results", entered)
	}
}
