package book

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	decode "github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/verify/result"

	"github.com/rogpeppe/go-internal/txtar"
)

func addSeeds(f *testing.F, wanted func(name string) bool) {
	names, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			f.Fatal(err)
		}
		for _, file := range archive.Files {
			if wanted(file.Name) {
				f.Add(file.Data)
			}
		}
	}
}

func FuzzChapter(f *testing.F) {
	addSeeds(f, isChapterName)
	f.Fuzz(func(t *testing.T, raw []byte) {
		if text, err := decode.Decode(raw); err == nil {
			checkChapter(t, text)
		}
	})
}

func FuzzManifest(f *testing.F) {
	addSeeds(f, func(name string) bool { return name == "book.yaml" })
	f.Fuzz(func(t *testing.T, raw []byte) {
		if text, err := decode.Decode(raw); err == nil {
			checkPositions(t, parseManifest(newSource("book.yaml", text)).source)
		}
	})
}

// FuzzSpan holds that a span is a claim whatever follows its id, and that any
// value can be written in quotes.
func FuzzSpan(f *testing.F) {
	f.Add(` by=self tol=2%}`)
	f.Add(` value="a\"} $|*` + "`")
	f.Fuzz(func(t *testing.T, tail string) {
		if text, err := decode.Decode([]byte(tail)); err != nil || text != tail || strings.Contains(tail, "\n") || len(tail) > 4000 {
			return
		}
		if d := checkChapter(t, "[1]{claim=a"+tail); len(d.chapter.Claims) == 0 && len(d.problems) == 0 {
			t.Fatalf("the claim is lost")
		}
		quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(tail)
		claims := checkChapter(t, `[1]{claim=a actual="x`+quoted+`"} $`).chapter.Claims
		if len(claims) != 1 || claims[0].Fault != "" || claims[0].Actual != "x"+tail {
			t.Fatalf("the value does not read back: %s", dump(claims))
		}
	})
}

// TestNothingIsLost plants a claim and a Go block among random scraps of
// Markdown. Each must be found, be reported, or be shown as code.
func TestNothingIsLost(t *testing.T) {
	scraps := strings.Split("\n,\n,\n\n,\n\n, ,    ,\t,a,1,> ,- ,1. ,# ,*,**,_,~~,[,],(,),![,{,},$,$$,`,\\,|,|-|\n,|-|-|\n,---\n,=\n,\",<,>,"+
		"<div>,<details>,</details>,<summary>,</summary>,<sub>,</sub>,<br ,[^n],[^n]: ,[r]: ,](u),]{data=d},]{claim=o},```\n,~~~\n", ",")
	random := rand.New(rand.NewPCG(1, 2))
	some := func() (text string) {
		for range random.IntN(7) {
			text += scraps[random.IntN(len(scraps))]
		}
		return text
	}
	for range 20_000 {
		text := some() + "[7]{claim=planted}" + some() + "```go\nplanted()\n```\n" + some()
		d := checkChapter(t, text)
		var shown strings.Builder
		walk(d.chapter, func(node any) {
			switch n := node.(type) {
			case *Literal, *Listing, *Code:
				shown.WriteString(dumpNode(n))
			}
		})
		found := func(what string) bool { return len(d.problems) > 0 || strings.Contains(shown.String(), what) }
		if d.claims["planted"] == nil && !found("claim=planted") && !strings.Contains(d.chapter.Title, "claim=planted") {
			t.Fatalf("the claim is lost in %q", text)
		}
		if len(d.chapter.Code) == 0 && !found("```go") {
			t.Fatalf("the Go block is lost in %q", text)
		}
	}
}

// checkChapter reads a chapter, and checks what the declarations of the tree promise.
func checkChapter(t *testing.T, text string) *draft {
	d := readChapter(newSource("a.md", text), nil)
	chapter := d.chapter
	fail := func(what string) { t.Fatalf("%s in %q: %s", what, text, dump(chapter.Body)) }
	checkPositions(t, d.source)
	dump(chapter.Body) // panics at a node of no known type

	inTree := map[any]int{}
	walk(chapter, func(node any) { inTree[node]++ })
	listed, ids := map[any]bool{}, map[string]bool{}
	for _, claim := range chapter.Claims {
		if listed[claim] = true; inTree[claim] != 1 || ids["claim:"+claim.ID] || claim.ID == "" {
			fail("a claim is not once on the page with an id of its own")
		}
		ids["claim:"+claim.ID] = true
		if claim.Fault != "" && !slices.ContainsFunc(d.problems, func(p result.Problem) bool { return p.Severity == result.Error }) {
			fail("a fault is not reported")
		}
	}
	for _, heading := range chapter.Headings {
		if inTree[heading] != 1 || ids[heading.ID] || heading.ID == "" || strings.Contains(heading.ID, ":") {
			fail("a heading is not once on the page with an anchor of its own")
		}
		ids[heading.ID] = true
	}
	for _, code := range chapter.Code {
		if listed[code] = true; inTree[code] != 1 || len(code.Indents) != strings.Count(code.Text, "\n") {
			fail("a Go block is not once on the page with an indent for each line")
		}
		for i, line := range strings.Split(code.Text, "\n")[:len(code.Indents)] {
			words := strings.TrimLeft(line, " \t")
			if written := d.line(code.Pos.Line + 1 + i); words != "" && written[len(line)-len(words)+code.Indents[i]:] != words {
				fail("a line of code is misplaced")
			}
		}
	}
	for _, math := range chapter.Maths {
		listed[math] = true
		for i := range min(len(math.TeX), 200) {
			if at := math.At(i); inTree[math] != 1 || text[d.starts[at.Line-1]+at.Column-1] != math.TeX[i] {
				fail("a formula is misplaced")
			}
		}
	}
	for node := range inTree {
		switch node.(type) {
		case *Claim, *Code, *Math:
			if !listed[node] {
				fail("a node is on the page but not listed")
			}
		}
	}
	return d
}

func checkPositions(t *testing.T, s *source) {
	for _, p := range s.problems {
		if p.Line < 1 || p.Line > len(s.starts) || p.Column < 1 || p.Column > len(s.line(p.Line))+1 {
			t.Fatalf("%v is not a place in %q", p, s.text)
		}
	}
}

func walk(chapter *Chapter, visit func(any)) {
	walkAll(chapter.Body, visit)
	for _, note := range chapter.Footnotes {
		walkAll(note.Body, visit)
	}
}

func walkAll[T any](nodes []T, visit func(any)) {
	for _, node := range nodes {
		switch n := any(node).(type) {
		case *Paragraph:
			walkAll(n.Content, visit)
		case *Heading:
			visit(n)
			walkAll(n.Content, visit)
		case *List:
			walkAll(slices.Concat(n.Items...), visit)
		case *Quote:
			walkAll(n.Body, visit)
		case *Table:
			walkAll(slices.Concat(append(slices.Concat(n.Rows...), n.Header...)...), visit)
		case *Details:
			walkAll(n.Summary, visit)
			walkAll(n.Body, visit)
		case Inline:
			visit(n)
			walkAll(contentOf(n), visit)
		default:
			visit(n)
		}
	}
}
