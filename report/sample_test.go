package report_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/read"
	"github.com/recount/recount/report"
	"github.com/recount/recount/verify/result"
)

// hostile is text that must stay text wherever it is written.
const hostile = `a </ScRiPt > b <!-- c "><img src=x onerror=alert(1)> {}`

// sample returns the book in testdata, with made-up results of every kind.
func sample(t testing.TB) (*book.Book, *result.Book) {
	t.Helper()
	b := read.Book(filepath.Join("testdata", "book"))
	if len(b.Problems) > 0 {
		t.Fatal(b.Problems)
	}
	res := confirmAll(b)
	first, second := &res.Chapters[0], &res.Chapters[1]
	set := func(c *result.Chapter, id string, verdict result.Verdict, v result.Value, edit func(*result.Claim)) {
		for i := range c.Claims {
			if claim := &c.Claims[i]; claim.ID == id {
				claim.Verdict, claim.Computed = verdict, v.String()
				c.Results[i].Value, c.Results[i].Text = v, v.String()
				edit(claim)
				return
			}
		}
		t.Fatalf("no claim %q", id)
	}
	claimed := func(text, detail string) func(*result.Claim) {
		return func(c *result.Claim) { c.Claimed, c.Detail = text, detail }
	}
	unsettled := func(detail string, expected bool) func(*result.Claim) {
		return func(c *result.Claim) { c.Detail, c.Expected, c.Engines, c.Blocks = detail, expected, nil, nil }
	}
	set(first, "six", result.Confirmed, integer("23"), claimed("23", ""))
	set(first, "nine", result.Refuted, integer("84"), claimed("40", ""))
	set(first, "t4", result.Refuted, integer("9"), claimed("15", ""))
	set(first, "record", result.Improved, integer("56"), claimed("62", "the bound of at most 62 holds and is beaten"))
	set(first, "frames", result.Depends, result.Value{Kind: result.Readings, Items: []result.Value{
		{Kind: result.Integer, Text: "10", Reading: "turns count once"},
		{Kind: result.Integer, Text: "80", Reading: "every turn counts"},
	}}, claimed("10", ""))
	set(first, "age", result.Unchecked, result.Value{}, unsettled("no earlier printing was found", true))
	cases := result.Value{Kind: result.Cases, Held: 7, Total: 12, Text: "n = 9"}
	set(first, "odd", result.Refuted, cases, claimed("true", ""))
	oneCase := result.Value{Kind: result.Cases, Total: 1, Text: hostile}
	set(first, "formula", result.Refuted, oneCase, claimed("true", ""))
	estimate := result.Value{Kind: result.Estimate, Text: "0.166912", StdErr: "0.0011785113"}
	set(first, "dice", result.Confirmed, estimate, func(c *result.Claim) { c.Sampled = true })
	set(first, "long", result.Confirmed, integer("41"), func(c *result.Claim) {
		c.Recorded = true
		c.Engines = c.Engines[1:]
	})
	set(first, "tiles", result.Confirmed, integer("55"), func(c *result.Claim) {
		c.Blocks = []int{first.Blocks[2].Line}
	})
	first.Results = append(first.Results, result.Result{Name: "twelve", Text: "136", Value: integer("136")})
	first.Blocks[0].Stdout, first.Blocks[3].Stdout = hostile+"\x1b\xff\n", "first\n"
	first.Blocks[4].Recorded, first.Blocks[4].Engines = true, []result.Engine{result.Compiler}
	growth := &result.Plot{X: "Highest number", Y: "Lines", Series: []result.Series{
		{Label: "search", X: []string{"3", "6", "9", "12"}, Y: []string{"5", "23", "84", "136"}},
	}}
	odd := &result.Table{Columns: []result.Column{
		{Label: "n", Values: []result.Value{integer("1"), integer("-2")}},
		{Label: hostile, Values: []result.Value{
			{Kind: result.String, Text: "=1+1"}, {Kind: result.String, Text: hostile},
		}},
	}}
	first.Figures = []result.Figure{
		{Name: "growth", Caption: "Lines by the size of the box.", Block: first.Blocks[1].Line, Plot: growth},
		{Name: "odd name/50%", Caption: hostile, Block: first.Blocks[2].Line, Recorded: true, Table: odd},
	}

	set(second, "surprise", result.Refuted, integer("4"), func(c *result.Claim) { c.Claimed, c.Expected = "5", false })
	set(second, "mended", result.Confirmed, integer("6"), func(c *result.Claim) { c.Claimed, c.Expected = "6", false })
	set(second, "skipped", result.NotRun, result.Value{}, unsettled("it needs the compiler", false))
	set(second, "crashed", result.Errored, result.Value{}, unsettled("its code failed", false))
	second.Blocks[0] = result.Block{Line: second.Blocks[0].Line, Status: result.Failed, Note: "panic: boom"}
	second.Blocks[1] = result.Block{Line: second.Blocks[1].Line, Status: result.Skipped, Note: "it needs the compiler"}
	res.AddProblems(
		result.Problem{File: second.File, Line: 11, Column: 1, Severity: result.Error, Message: "panic: " + hostile},
		result.Problem{
			File: second.File, Line: 3, Column: 1, Severity: result.Warning, Message: "nothing uses a result",
		},
	)
	return b, res
}

func integer(text string) result.Value { return result.Value{Kind: result.Integer, Text: text} }

// confirmAll makes up results in which every block ran and every claim holds.
func confirmAll(b *book.Book) *result.Book {
	engines := []result.Engine{result.Yaegi, result.Compiler}
	res := &result.Book{
		Format: result.Format, Version: "v1.0.0", Fingerprint: strings.Repeat("b00c", 16),
		Engines: map[result.Engine]string{result.Yaegi: "v0.16.1", result.Compiler: "go1.26.0"},
	}
	for _, chapter := range b.Chapters {
		c := result.Chapter{File: chapter.File, Title: chapter.Title, Fingerprint: strings.Repeat("c0de", 16)}
		var lines []int
		for _, code := range chapter.Code {
			if !code.NoRun {
				c.Blocks = append(c.Blocks, result.Block{Line: code.Pos.Line, Status: result.Ran, Engines: engines})
				lines = []int{c.Blocks[0].Line}
			}
		}
		for _, n := range chapter.Claims {
			text := cmp.Or(n.Value, n.Text)
			c.Results = append(c.Results, result.Result{Name: n.Of, Text: text, Value: integer(text)})
			c.Claims = append(c.Claims, result.Claim{
				ID: n.ID, Of: n.Of, By: n.By, Text: n.Text, Claimed: text, Computed: text, Actual: n.Actual,
				Bound: n.Bound, Tol: n.Tol, Reading: n.Reading,
				Verdict: result.Confirmed, Expected: true, Engines: engines, Blocks: lines,
			})
		}
		res.Chapters = append(res.Chapters, c)
	}
	return res
}

// bookOf reads a book made of the given files.
func bookOf(t testing.TB, files map[string]string) *book.Book {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return read.Book(dir)
}

// written writes a book into a new folder, and returns the folder.
func written(t testing.TB, b *book.Book, res *result.Book) string {
	t.Helper()
	dir := t.TempDir()
	if err := report.Write(dir, b, res); err != nil {
		t.Fatal(err)
	}
	return dir
}
