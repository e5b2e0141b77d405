package read

import (
	"encoding/binary"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/verify/result"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/settings"
)

// enter writes an archive's files into a new working directory.
func enter(t testing.TB, archive string) {
	t.Chdir(t.TempDir())
	if err := txtar.Write(txtar.Parse([]byte(archive)), "."); err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, content string) *book.Book {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.md", []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return Book(".")
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func TestManifest(t *testing.T) {
	enter(t, `
-- book.yaml --
format: 1
title: Sums
authors: [A. One, {name: B. Two}]
doi: https://doi.org/10.1234/x
url: https://example.org
version: 1.10
date: 2024-01-02
license: CC-BY-4.0
macros: {R: '\mathbb{R}', \half: \frac12}
sources:
  old: &old {author: [C, D], title: T, year: 1917}
  again: {<<: *old, locator: No. 2, year: 1918}
-- a.md --
---
by: again
sources: {own: {title: Own}}
---
[1]{claim=a} [2]{claim=b by=own of=a value="$\frac12$ \"\\" actual=$\tfrac{1}{2}$ bound=upper tol=2%}
[3]{claim=c reading='a}b'}
`)
	b := Book("book.yaml")
	expect(t, "problems", dumpProblems(b), "")
	expect(t, "title and authors", append(b.Authors, b.Title), []string{"A. One", "B. Two", "Sums"})
	expect(t, "imprint", b.Imprint, book.Imprint{
		DOI: "10.1234/x", URL: "https://example.org", Version: "1.10", Date: "2024-01-02", License: "CC-BY-4.0",
	})
	expect(t, "macros", b.Macros, map[string]string{"R": `\mathbb{R}`, "half": `\frac12`})
	expect(t, "merged source", b.Sources["again"],
		book.Source{Author: "C and D", Title: "T", Year: "1918", Locator: "No. 2", Entry: &book.Entry{
			Authors: []book.Name{{Literal: "C"}, {Literal: "D"}},
		}})
	expect(t, "sources of book and chapter", []int{len(b.Sources), len(b.Chapters[0].Sources)}, []int{2, 3})
	claims := b.Chapters[0].Claims
	expect(t, "defaults", []string{claims[0].Of, claims[0].By, claims[2].Reading}, []string{"a", "again", "a}b"})
	expect(t, "attributes", *claims[1], book.Claim{
		Pos: claims[1].Pos, ID: "b", Of: "a", By: "own", Content: claims[1].Content, Text: "2",
		Value: `$\frac12$ "\`, Actual: `$\tfrac{1}{2}$`, Bound: "upper", Tol: "2%",
	})
}

func TestDates(t *testing.T) {
	for written, want := range map[string]string{
		"1917": "1917", "March 2024": "2024-03", "2024/1/2": "2024-01-02", "2 Jan 2024": "2024-01-02",
		"2024-01-02T23:00:00-05:00": "2024-01-02",
		"01/02/2024":                "", "2024-02-30": "", "today": "",
	} {
		m := settings.ReadManifest(source.New("book.yaml", "date: "+written))
		expect(t, written, m.Book.Date, want)
		refused := strings.Contains(fmt.Sprint(m.Problems()), "is not clear: write the year first")
		expect(t, written+" is refused", refused, want == "")
	}
}

func TestPartOfABook(t *testing.T) {
	enter(t, `
-- book/book.yaml --
title: Whole
sources: {s: {title: S}}
chapters: [lib.md, part/a.md, part/b.md]
-- book/lib.md --
-- book/part/a.md --
---
uses: ../lib.md
---
[1]{claim=a by=s} [b](b.md#anything) [lib](../lib.html)
-- book/part/b.md --
## Anything
-- book/part/draft.md --
---
author: Me
uses: ../lib.md
---
# Draft

[b](b.md) [all](../findings.html)
-- empty/notes.txt --
`)
	const a = `part/a.md part/a.html "a" uses:lib.md` + "\n"
	b := Book("book/part/a.md")
	expect(t, "chapter", dumpBook(b), a+`  p(claim:a("1") " " link<>("b") " " link<>("lib"))`+"\n")
	expect(t, "its book", fmt.Sprintln(b.Root, b.Title, b.Partial), "book Whole true\n")
	expect(t, "what it rests on", append(b.Mentioned, b.Manifest, b.Asked),
		[]string{"lib.md", "part/a.md", "part/b.md", "book.yaml", "part/a.md"})
	expect(t, "a project's folder", Book(".").Root, "book")
	b = Book("book/part/")
	expect(t, "folder", fmt.Sprintln(len(b.Chapters), b.Partial, b.Problems), "2 true []\n")
	expect(t, "whole", Book("book").Partial, false)

	b = Book("book/part/draft.md")
	expect(t, "not listed", dumpBook(b), `part/draft.md part/draft.html "Draft" uses:lib.md`+"\n"+
		`  p(link<>("b") " " link<findings.html>("all"))`+"\n")
	expect(t, "a book by itself", fmt.Sprintln(b.Root, b.Title, b.Authors), "book Draft [Me]\n")

	expect(t, "missing", dumpProblems(Book("book/lb.md")),
		`lb.md:1:1: no such file or folder (did you mean "lib.md"?)`+"\n")
	expect(t, "empty", dumpProblems(Book("empty")), ".:1:1: no chapters: this folder holds no .md files\n")
	expect(t, "no chapter", dumpProblems(Book("empty/notes.txt")),
		"notes.txt:1:1: not a chapter: the name of a chapter ends in .md, .markdown, .qmd or .Rmd\n")

	if err := os.WriteFile("other.md", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	expect(t, "a folder round a book", Book(".").Problems[0], book.StartOf("book/book.yaml").Warnf(
		"this file is not read, as a larger folder was asked for; give its own folder as the path"))

	t.Chdir("book/part")
	expect(t, "root from inside", Book("a.md").Root, "..")
}

func TestSymbolicLinksStayInside(t *testing.T) {
	enter(t, "-- secret.md --\nsecret\n-- secret.png --\n-- book/a.md --\n![x](x.png)\n")
	for link, target := range map[string]string{
		"book/b.md": "../secret.md", "book/x.png": "../secret.png", "book/c.md": "a.md", "linked": "book",
	} {
		if err := os.Symlink(filepath.FromSlash(target), link); err != nil {
			t.Skip("no symbolic links here:", err)
		}
	}
	expect(t, "problems", dumpProblems(Book("linked")), `a.md:1:1: image "x.png": it is outside the book's folder
b.md:1:1: this chapter cannot be used: it is outside the book's folder
c.md:1:1: image "x.png": it is outside the book's folder
`)
}

// os.Root alone would refuse these links, though they lead to a file inside the book.
func TestLinksThatLeadBackInside(t *testing.T) {
	enter(t, "-- book/a.md --\n![x](x.png) ![y](y.png)\n-- book/real.png --\n")
	absolute, _ := filepath.Abs("book/real.png")
	for link, target := range map[string]string{"book/x.png": absolute, "book/y.png": "../book/real.png"} {
		if err := os.Symlink(filepath.FromSlash(target), link); err != nil {
			t.Skip("no symbolic links here:", err)
		}
	}
	expect(t, "problems", dumpProblems(Book("book")), "")
}

func TestPages(t *testing.T) {
	pages := map[string]string{
		"Index.md": "Index-chapter-2.html", "index-chapter.md": "index-chapter.html",
		"findings.md": "findings-chapter.html",
		"a.markdown":  "a.html", "a.md": "a-chapter.html", "b/index.md": "b/index.html",
	}
	expect(t, "pages", assignPages(slices.Collect(maps.Keys(pages))), pages)
}

func wide(text string, order binary.AppendByteOrder) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = order.AppendUint16(raw, unit)
	}
	return string(raw)
}

func TestFilesAsSaved(t *testing.T) {
	const clean = "---\ntitle: Coins 🪙\n---\n\n## Count\n\n[3]{claim=n} é\n\n```go fold\nn := 3\n```\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	want := readFile(t, clean).Chapters[0]
	for name, saved := range map[string]string{
		"CRLF":          crlf,
		"CR":            strings.ReplaceAll(clean, "\n", "\r"),
		"CRLF twice":    strings.ReplaceAll(clean, "\n", "\r\r\n"),
		"mark":          "\uFEFF" + clean,
		"Ctrl-Z":        crlf + "\x1a",
		"UTF-16LE":      wide("\uFEFF"+crlf, binary.LittleEndian),
		"UTF-16BE":      wide("\uFEFF"+crlf, binary.BigEndian),
		"UTF-16LE bare": wide(crlf, binary.LittleEndian),
		"UTF-16BE bare": wide(crlf, binary.BigEndian),
	} {
		expect(t, name, readFile(t, saved).Chapters[0], want)
	}
	for name, typed := range map[string]string{
		"blank lines first": "\n \n" + clean,
		"trailing blanks":   strings.ReplaceAll(strings.ReplaceAll(clean, "---\n", "--- \t\n"), "```\n", "```  \n"),
		"no last line end":  strings.TrimSuffix(clean, "\n"),
		"no-break spaces":   strings.NewReplacer("title: ", "title:\u00a0", "go fold", "go\u00a0fold").Replace(clean),
		"dots end the YAML": strings.Replace(clean, "\n---", "\n...", 1),
	} {
		expect(t, name, dumpBook(readFile(t, typed)), dumpBook(readFile(t, clean)))
	}
	for saved, message := range map[string]string{
		"a\ncaf\xe9": "a.md:2:4: byte 0xE9 is not UTF-8 (is the file in Windows-1252 or another code page?); " +
			"save it as UTF-8\n",
		"abc\x00":   "a.md:1:4: the file holds a NUL byte, so it is not plain text; save it as UTF-8\n",
		"\xff\xfea": "a.md:1:1: the UTF-16 or UTF-32 text is damaged or cut short; save the file as UTF-8\n",
	} {
		expect(t, "refusal", dumpProblems(readFile(t, saved)), message)
	}
	text, err := source.Decode([]byte("\xff\xfe\x00\x00a\x00\x00\x00"))
	expect(t, "UTF-32", fmt.Sprint(text, err), "a<nil>")
}

func TestPositions(t *testing.T) {
	chapter := readFile(t, "> é $a\n>   \\result{n}$\n\n- ```go\n\tx\n  \ty\n  ```\n").Chapters[0]
	expect(t, "formula", fmt.Sprint(chapter.Maths[0].At(0), chapter.Maths[0].At(3)), "a.md:1:7 a.md:2:6")
	place := book.Pos{File: "a.md", Line: 2, Column: 5, EndLine: 2, EndColumn: 15}
	expect(t, "result", *chapter.ResultRefs[0], book.ResultRef{Pos: place, Name: "n"})
	code := chapter.Code[0]
	expect(t, "fence", code.Pos, book.Pos{File: "a.md", Line: 4, Column: 3, EndLine: 4, EndColumn: 8})
	lines := strings.Split(code.Text, "\n")
	expect(t, "column of x", strings.Index(lines[0], "x")+1+code.Indents[0], 2)
	expect(t, "column of y", strings.Index(lines[1], "y")+1+code.Indents[1], 4)
}

func TestAddressesBetweenTagsCostNoProse(t *testing.T) {
	b := readFile(t, "<q>a www.a.org b www.b.org c</q> *d* e")
	expect(t, "prose", book.VisibleText(b.Chapters[0].Body[0].(*book.Paragraph).Content),
		"“a www.a.org b www.b.org c” d e")
}

func TestLimits(t *testing.T) {
	const maxParagraphSize, maxParagraphLines, maxDepth = 256 << 10, 1000, 50
	repeat := strings.Repeat
	const deep = "nested too deeply: the limit is 50 levels"
	for _, test := range []struct{ text, want string }{
		{repeat("a\n\n", source.MaxSize/3+1), "the limit is 4 MiB"},
		{repeat("a", maxParagraphSize+1), "the limit is 256 KiB"},
		{"# " + repeat("a", maxParagraphSize+1), "the limit is 256 KiB"},
		{repeat("a\n", maxParagraphLines+1), "this paragraph has 1001 lines; the limit is 1000"},
		{repeat("> ", maxDepth+1) + "a", deep},
		{repeat("1. ", maxDepth+1) + "a", deep},
		{repeat("[^a]: ", 5000), deep},
		{repeat("<details>\n", maxDepth+1), deep},
		{repeat("*a ", 100) + repeat("b* ", 100), deep},
		{repeat("<sup>", 100), deep},
		{repeat("<div>\n", maxDepth+1), deep},
		{repeat("::: a\n", maxDepth+1), deep},
		{repeat("```{exercise-start}\n```\n", maxDepth+1), deep},
		{repeat("|a", 1000) + "\n" + repeat("|-", 1000) + repeat("\na", 100), "too many table cells: the limit is"},
		{repeat("[]{}\n\n", source.MaxProblems+9), "more than 500 problems in this file"},
	} {
		problems := readFile(t, test.text).Problems
		if !slices.ContainsFunc(problems, func(p result.Problem) bool {
			return p.Severity == result.Error && strings.Contains(p.Message, test.want)
		}) {
			t.Errorf("%.20q…: no error with %q among %.300v", test.text, test.want, fmt.Sprint(problems))
		}
	}
	expect(t, "at the limit", dumpProblems(readFile(t, repeat("> ", maxDepth)+"a\n\n"+repeat("1. ", maxDepth)+"b")), "")
}

func BenchmarkRead(b *testing.B) {
	var archive strings.Builder
	for chapter := range 30 {
		fmt.Fprintf(&archive, "-- %d.md --\n# Chapter\n", chapter)
		for section := range 10 {
			prose := strings.Repeat("Some *prose* on $x^2 + y$ and more.\n", 5)
			fmt.Fprintf(&archive, "\n## Part\n\n%s is [1]{claim=c%d}.\n\n```go\nn := 1\n```\n", prose, section)
		}
	}
	enter(b, archive.String())
	for b.Loop() {
		Book(".")
	}
}
