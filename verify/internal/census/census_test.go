package census

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/recount/recount/internal/book/read"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/result"
)

// take counts a chapter whose code gave n = 56, half = 1/2, yes = true, and one cell of a table, and read "seen".
func take(t *testing.T, text string, gaps ...judge.Gap) (*result.Numbers, []result.Claim, []result.Problem) {
	t.Helper()
	b := read.Files(fstest.MapFS{"a.md": {Data: []byte(text + "\n")}})
	cell := result.Value{Kind: result.Integer, Text: "56", Row: "7", Column: "Ways"}
	results := []result.Result{
		{Name: "n", Value: result.Value{Kind: result.Integer, Text: "56"}},
		{Name: "half", Value: result.Value{Kind: result.Rational, Text: "1/2"}},
		{Name: "yes", Value: result.Value{Kind: result.Bool, Text: "true"}},
		{Name: "cells", Value: result.Value{Kind: result.Cells, Total: 1, Items: []result.Value{cell}}},
	}
	judged := judge.Chapter(b.Chapters[0], judge.Evidence{Results: results, Gaps: gaps})
	seen := map[string]bool{"seen": true}
	evidence := Evidence{Judgement: judged, Results: results, Read: seen, Incomplete: len(gaps) > 0}
	numbers, problems := Take(b.Chapters[0], evidence)
	return numbers, judged.Claims, problems
}

func texts(excerpts []result.Excerpt) string {
	var all []string
	for _, e := range excerpts {
		all = append(all, e.Text)
	}
	return strings.Join(all, "; ")
}

// summary spells a count as testdata/counts.txt does.
func summary(numbers *result.Numbers, claims []result.Claim, problems []result.Problem) string {
	parts := []string{strings.Repeat("✓", numbers.Checked), strings.Repeat("○", numbers.Given), texts(numbers.Loose)}
	for _, c := range claims {
		if c.Verdict != result.Confirmed {
			parts = append(parts, string(c.Verdict))
		}
		if uncovered := texts(append(c.Loose, c.Unevaluated...)); uncovered != "" {
			parts = append(parts, "["+uncovered+"]")
		}
	}
	for _, p := range problems {
		parts = append(parts, string(p.Severity))
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func TestCounts(t *testing.T) {
	table, err := os.ReadFile("testdata/counts.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		fields := strings.Split(strings.TrimSpace(line), " ¦ ")
		for _, text := range fields[1:] {
			got := summary(take(t, strings.ReplaceAll(text, "⏎", "\n")))
			if got != strings.TrimPrefix(fields[0], "none") {
				t.Errorf("%s: got %q, want %q", text, got, fields[0])
			}
		}
	}
}

func TestPlaces(t *testing.T) {
	numbers, _, problems := take(t, "> Für *44* and\n> $x + 1{,}000$, so 6 ×\n> 6 = 35.")
	want := []result.Excerpt{{Line: 1, Column: 9, Text: "44"}, {Line: 2, Column: 8, Text: "1,000"}}
	if numbers.Loose[0] != want[0] || numbers.Loose[1] != want[1] {
		t.Errorf("got %v", numbers.Loose)
	}
	const warning = "a.md:2:21: warning: 6 × 6 = 35 is false: the left side is 36; " +
		"if that is on purpose, mark it […]{given}"
	if len(problems) != 1 || problems[0].String() != warning || problems[0].EndLine != 3 || problems[0].EndColumn != 9 {
		t.Errorf("got %+v", problems)
	}
}

func TestCodeThatDidNotRunChecksNothingButFailsNoCoverage(t *testing.T) {
	gap := judge.Gap{Status: result.Skipped, Names: []string{"slow"}}
	const text = "---\ncoverage: 100\n---\n[12]{claim=slow} of [30]{data=unseen}"
	if got := summary(take(t, text, gap)); got != "12; 30 not-run [12]" {
		t.Errorf("got %q", got)
	}
	if got := summary(take(t, text+" and 5", gap)); got != "12; 30; 5 not-run [12] error" {
		t.Errorf("with a number that no code could check, got %q", got)
	}
}
