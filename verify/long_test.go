package verify

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/verify/internal/long/record"
	"github.com/recount/recount/verify/result"
)

// twoSearches feeds one search from another.
const twoSearches = `[0, 10, 20]{claim=scaled}

~~~go long
type part struct{ Size *big.Int }
parts := nb.Tasks(5, func(i int) part { return part{big.NewInt(int64(i))} })
total := new(big.Int)
for _, p := range parts {
	total.Add(total, p.Size)
}
nb.Result("scaled", nb.Tasks(3, func(i int) int64 { return int64(i) * total.Int64() }))
~~~
`

func TestLongRunResumesAndIsAudited(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"a.md": twoSearches})
	computed := 0
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	opts := Options{Jobs: 1, Progress: func(s Step) {
		if strings.HasSuffix(s.Message, "is done") {
			computed++
			if computed == 3 {
				cancel()
			}
		}
	}}
	if _, err := RunLong(ctx, Read(dir), opts, LongOptions{}); !errors.Is(err, context.Canceled) {
		t.Fatalf("the first run ended with %v", err)
	}
	outcomes, err := RunLong(t.Context(), Read(dir), opts, LongOptions{})
	if err != nil || outcomes[0].Status != result.Ran || computed != 8 {
		t.Fatalf("the second run gave %v, %v; %d tasks were computed in all, want 8", outcomes, err, computed)
	}
	if claim := check(t, dir, Options{}).Chapters[0].Claims[0]; claim.Verdict != result.Confirmed || !claim.Recorded {
		t.Errorf("the claim is %+v", claim)
	}

	audit := func(sample int, status result.Status, message string) {
		t.Helper()
		outcomes, err := AuditRecords(t.Context(), Read(dir), Options{Jobs: 1}, sample)
		if err != nil || outcomes[0].Status != status || outcomes[0].Message != message {
			t.Errorf("the audit gave %v, %v; want %s", outcomes, err, message)
		}
	}
	audit(2, result.Ran, "4 of 8 tasks rerun, and the same as the record")

	// A record that is wrong but well sealed.
	saved, err := os.ReadFile(filepath.Join(dir, "a.record.json"))
	if err != nil {
		t.Fatal(err)
	}
	records, err := record.Decode[record.Record](saved)
	if err != nil {
		t.Fatal(err)
	}
	forged := records[0]
	forged.Searches[1].Values[2] = json.RawMessage("21")
	text, err := record.Encode(forged)
	if err != nil {
		t.Fatal(err)
	}
	writeFiles(t, dir, map[string]string{"a.record.json": string(text)})
	audit(AllTasks, result.Failed, "task 2: it gives 20, but the record has 21")
	audit(0, result.Failed, `result "scaled" is 0, 10, 20 from the record, and 0, 10, 21 from this run`)
}

// testdata/format1 holds a chapter and its record as format 1 stored them. They must open in every later release.
func TestStoredRecordOpens(t *testing.T) {
	text, err := os.ReadFile(filepath.Join("testdata", "format1", "a.record.json"))
	if err != nil {
		t.Fatal(err)
	}
	chapter, err := os.ReadFile(filepath.Join("testdata", "format1", "a.md"))
	if err != nil {
		t.Fatal(err)
	}
	for saved, want := range map[string]result.Verdict{
		string(text): result.Confirmed,
		"\uFEFF" + strings.ReplaceAll(string(text), ",", ",\r\n  "):       result.Confirmed,
		strings.Replace(string(text), `"20"`, `"21"`, 1):                  result.Errored,
		strings.Replace(string(text), `"format": 1`, `"format": 1000`, 1): result.Errored,
		string(text[:len(text)/2]):                                        result.Errored,
	} {
		dir := t.TempDir()
		writeFiles(t, dir, map[string]string{"a.md": string(chapter), "a.record.json": saved})
		res := check(t, dir, Options{Engine: result.Yaegi})
		claim := res.Chapters[0].Claims[0]
		byCompiler := slices.Equal(claim.Engines, []result.Engine{result.Compiler})
		if claim.Verdict != want || want == result.Confirmed && !byCompiler {
			t.Errorf("got %s by %v (%v), want %s, from:\n%s", claim.Verdict, claim.Engines, res.Problems, want, saved)
		}
	}
}

// The record in testdata/stale is of recipe 1. Its second search is that of a step of 1, though the first has 2.
func TestAStaleLaterSearchIsMended(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "stale"))); err != nil {
		t.Fatal(err)
	}
	expect := func(total string, doubted bool) {
		t.Helper()
		res := check(t, dir, Options{Engine: result.Yaegi})
		isDoubt := func(p result.Problem) bool { return strings.Contains(p.Message, "does not tie its later searches") }
		got := res.Chapters[0].Results[0].Text
		if got != total || slices.ContainsFunc(res.Problems, isDoubt) != doubted {
			t.Errorf("the total is %s, want %s; the problems are %v", got, total, res.Problems)
		}
	}
	expect("60", true)
	if _, err := RunLong(t.Context(), Read(dir), Options{}, LongOptions{}); err != nil {
		t.Fatal(err)
	}
	expect("120", false)
}
