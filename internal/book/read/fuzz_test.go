package read

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/verify/result"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/folder"
	"github.com/recount/recount/internal/book/settings"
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
	addSeeds(f, folder.IsChapter)
	f.Fuzz(func(t *testing.T, raw []byte) {
		if text, err := source.Decode(raw); err == nil {
			checkChapter(t, text)
		}
	})
}

func FuzzManifest(f *testing.F) {
	addSeeds(f, func(name string) bool { return name == "book.yaml" })
	f.Fuzz(func(t *testing.T, raw []byte) {
		if text, err := source.Decode(raw); err == nil {
			checkPositions(t, settings.ReadManifest(source.New("book.yaml", text)).File)
		}
	})
}

// FuzzSpan holds that a span is a claim whatever follows its id, and that any
// value can be written in quotes.
func FuzzSpan(f *testing.F) {
	f.Add(` by=self tol=2%}`)
	f.Add(` value="a\"} $|*` + "`")
	f.Fuzz(func(t *testing.T, tail string) {
		text, err := source.Decode([]byte(tail))
		if err != nil || text != tail || strings.Contains(tail, "\n") || len(tail) > 4000 {
			return
		}
		if d := checkChapter(t, "[1]{claim=a"+tail); len(d.Chapter.Claims) == 0 && len(d.Problems()) == 0 {
			t.Fatalf("the claim is lost")
		}
		quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(tail)
		claims := checkChapter(t, `[1]{claim=a actual="x`+quoted+`"} $`).Chapter.Claims
		if len(claims) != 1 || claims[0].Fault != "" || claims[0].Actual != "x"+tail {
			t.Fatalf("the value does not read back: %s", dump(claims))
		}
	})
}

// TestNothingIsLost plants a claim and a Go block among random scraps of
// Markdown. Each must be found, be reported, or be shown as code.
func TestNothingIsLost(t *testing.T) {
	scraps := strings.Split("\n,\n,\n\n,\n\n, ,    ,\t,a,1,> ,- ,1. ,# ,*,**,_,~~,[,],(,),![,{,},$,$$,`,\\,|,"+
		"|-|\n,|-|-|\n,---\n,=\n,\",<,>,<div>,<details>,</details>,<summary>,</summary>,<sub>,</sub>,<br ,"+
		"[^n],[^n]: ,[r]: ,](u),]{data=d},]{claim=o},```\n,~~~\n,\n:::,\n::: {#fig-a}\n,\n```{note},\n```{figure} ,"+
		"\n```{math}\n,\n```{index}\n,\n:::{solution} ,\n```{exercise-start}\n,\n```{r}\n,:a: ,\n!!! note ,> [!NOTE],"+
		"\n: ,\\(,\\),\\[,\\],^[,{#a},{eq}`,% ,@eq-a,<table><tr><td>,</table>,<ul><li>,</ul>,<h2>,</h2>,<pre>,</pre>,"+
		"<figure>,<figcaption>,<img src=\",<a href=\"u\">,</a>,\n\\begin{proof},\n\\end{proof}\n,\n(ab)=\n,"+
		"a. ,(i) ", ",")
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
		d.Chapter.Walk(func(node book.Node) bool {
			switch n := node.(type) {
			case *book.Literal, *book.Listing, *book.Code:
				shown.WriteString(dumpNode(n))
			}
			return true
		})
		claimed := slices.ContainsFunc(d.Chapter.Claims, func(c *book.Claim) bool { return c.ID == "planted" })
		fails := func(p result.Problem) bool { return p.Severity != result.Note }
		found := func(what string) bool {
			return slices.ContainsFunc(d.Problems(), fails) || strings.Contains(shown.String(), what)
		}
		if !claimed && !found("claim=planted") && !strings.Contains(d.Chapter.Title, "claim=planted") {
			t.Fatalf("the claim is lost in %q", text)
		}
		if len(d.Chapter.Code) == 0 && !found("```go") {
			t.Fatalf("the Go block is lost in %q", text)
		}
	}
}

// checkChapter reads a chapter, and checks what the declarations of the tree promise.
func checkChapter(t *testing.T, text string) *draft {
	name := []string{"a.md", "a.qmd"}[len(text)%2]
	r := &reader{root: folder.Of(fstest.MapFS{name: {Data: []byte(text)}}), book: &book.Book{}}
	d := r.load(name)
	text = d.Text
	chapter := d.Chapter
	fail := func(what string) { t.Fatalf("%s in %q: %s", what, text, dump(chapter.Body)) }
	checkPositions(t, d.File)
	dump(chapter.Body) // panics at a node of no known type

	inTree := map[any]int{}
	chapter.Walk(func(node book.Node) bool {
		inTree[node]++
		return true
	})
	listed, ids := map[any]bool{}, map[string]bool{}
	for _, claim := range chapter.Claims {
		listed[claim] = true
		if inTree[claim] != 1 || ids["claim:"+claim.ID] || claim.ID == "" {
			fail("a claim is not once on the page with an id of its own")
		}
		ids["claim:"+claim.ID] = true
		if claim.Fault != "" && !slices.ContainsFunc(d.Problems(), isError) {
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
		listed[code] = true
		if inTree[code] != 1 || len(code.Indents) != strings.Count(code.Text, "\n") {
			fail("a Go block is not once on the page with an indent for each line")
		}
		for i, line := range strings.Split(code.Text, "\n")[:len(code.Indents)] {
			words := strings.TrimLeft(line, " \t")
			written := d.Line(code.Pos.Line + 1 + i)
			if words != "" && written[len(line)-len(words)+code.Indents[i]:] != words {
				fail("a line of code is misplaced")
			}
		}
	}
	for _, math := range chapter.Maths {
		listed[math] = true
		for i := range min(len(math.TeX), 200) {
			if at := math.At(i); inTree[math] != 1 || text[d.Offset(at)] != math.TeX[i] && math.TeX[i] != ' ' {
				fail("a formula is misplaced")
			}
		}
	}
	unique := func(anchor string) {
		if anchor != "" && ids[anchor] || strings.Contains(anchor, ":") {
			fail("an anchor is not the only one of its name")
		}
		ids[anchor] = true
	}
	for node := range inTree {
		switch node := node.(type) {
		case *book.Anchor:
			unique(node.ID)
		case *book.Box:
			unique(node.Label)
		case *book.Figure:
			unique(node.Label)
		case *book.Table:
			unique(node.Label)
		case *book.Text:
			if misplacesDigit(node, d.File) {
				fail("a digit of the prose is misplaced")
			}
		case *book.Claim, *book.Code, *book.Math:
			if !listed[node] {
				fail("a node is on the page but not listed")
			}
		}
	}
	return d
}

func isError(p result.Problem) bool { return p.Severity == result.Error }

func misplacesDigit(words *book.Text, file *source.File) bool {
	for i, letter := range words.Text {
		if letter < '0' || letter > '9' {
			continue
		}
		if written := rune(file.Text[file.Offset(words.At(i))]); written != letter && written != '&' {
			return true
		}
	}
	return false
}

func checkPositions(t *testing.T, s *source.File) {
	for _, p := range s.Problems() {
		if p.Line < 1 || p.Line > s.Lines() || p.Column < 1 || p.Column > len(s.Line(p.Line))+1 {
			t.Fatalf("%v is not a place in %q", p, s.Text)
		}
	}
}
