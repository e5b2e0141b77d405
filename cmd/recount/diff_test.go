package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

func TestReleasedResultsShowNoFalseDifference(t *testing.T) {
	t.Parallel()
	today := filepath.Join(t.TempDir(), "today.json")
	results := succeed(t, "recount", "check", released("book"), "--format", "json")
	if err := os.WriteFile(today, results, 0o666); err != nil {
		t.Fatal(err)
	}
	for _, pair := range [][2]string{{released("results.json"), today}, {today, released("bundle.zip")}} {
		got := string(succeed(t, "recount", "diff", pair[0], pair[1]))
		if got != notCompared+"\nno verdict, value or check has changed\n" {
			t.Errorf("diff %q:\n%s", pair, got)
		}
	}
}

func TestACommentHoldsOnlyTextAndFits(t *testing.T) {
	r := review{book: &verify.Book{}, older: &result.Book{}, newer: &result.Book{}}
	const typed = "<img> @all #1 *a* [b](c) `d`\n## e"
	r.differences = slices.Repeat([]result.Difference{{Kind: result.CheckRemoved, File: "_.md", Message: typed}}, 2000)
	comment := string(r.markdown())
	const want = "- **\\_.md:0**: \\<img\\> @&#8288;all #&#8288;1 \\*a\\* \\[b\\](c) \\`d\\`\\\\n#&#8288;#&#8288; e\n"
	if !strings.Contains(comment, want) || !strings.Contains(comment, "more, for which") || len(comment) > 65536 {
		t.Errorf("%d bytes:\n%.400s", len(comment), comment)
	}
}
