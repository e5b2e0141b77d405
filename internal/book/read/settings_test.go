package read

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/folder"
)

// readArchive reads a book that is on no disk.
func readArchive(archive string) *book.Book {
	files := fstest.MapFS{}
	for _, file := range txtar.Parse([]byte(archive)).Files {
		files[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	return Files(files)
}

func names(paths []book.Path) (list []string) {
	for _, path := range paths {
		list = append(list, path.Name)
	}
	return list
}

func TestSettingsOfABook(t *testing.T) {
	b := readArchive(`
-- book.yaml --
coverage: 90
units: {troy: {grain: 1, dwt: 24, mite: 1/20, half: 0.5, eight: 08}}
imports: [gonum.org/v1/gonum/stat]
bibliography: refs.bib
css: [style/a.css]
lang: en_GB
repo: https://example.org/me/book
preface: z.md
-- refs.bib --
-- style/a.css --
-- part/more.bib --
-- part/a.md --
---
coverage: 55.5%
lang: de
bibliography: [more.bib, ../refs.bib]
---
-- z.md --
`)
	expect(t, "problems", dumpProblems(b), "")
	expect(t, "units", fmt.Sprint(b.Units[0].Sizes), "map[dwt:24/1 eight:8/1 grain:1/1 half:1/2 mite:1/20]")
	expect(t, "imports", names(b.Imports), []string{"gonum.org/v1/gonum/stat"})
	expect(t, "bibliography", names(b.Bibliography), []string{"refs.bib", "part/more.bib"})
	expect(t, "css", names(b.CSS), []string{"style/a.css"})
	expect(t, "repo", b.Repo, "https://example.org/me/book")
	expect(t, "preface", b.Preface, b.Chapters[0])
	var chapters []string
	for _, ch := range b.Chapters {
		chapters = append(chapters, fmt.Sprintf("%s %s %v", ch.File, ch.Lang, *ch.Coverage))
	}
	expect(t, "chapters", chapters, []string{"z.md en-GB {90 book.yaml:1:1}", "part/a.md de {55.5 part/a.md:2:1}"})
}

func TestALoneChapterHasItsOwnMacros(t *testing.T) {
	b := readArchive("-- a.md --\n---\nmacros: {half: '\\frac12'}\n---\n$\\half$\n")
	expect(t, "problems", dumpProblems(b), "")
}

func TestFaultySettings(t *testing.T) {
	for written, want := range map[string]string{
		"coverage: all": "1:11: coverage is a percentage from 0 to 100, as in coverage: 90",
		"coverage: 101": "1:11: coverage is a percentage from 0 to 100, as in coverage: 90",
		"coverage: 0.9": "1:11: coverage is a percentage: write 90 for that share, " +
			"or 0.9% if so little is meant",
		"units: {a: {b: 0}}":        `1:16: the size of "b" must be a number above zero, such as 24, 2.54 or 1/12`,
		"units: {a: {b: 1e999999}}": `1:16: the size of "b" must be a number above zero, such as 24, 2.54 or 1/12`,
		"units: {a: {12: inch}}":    "1:13: a unit has a name and then a size, as in ounce: 480",
		"css: ../a.css":             `1:6: css "../a.css": no such file or folder`,
		"bibliography: ref.bib":     `1:15: bibliography "ref.bib": no such file or folder (did you mean "refs.bib"?)`,
		"lang: English": "1:7: warning: lang is ignored: it must be a language tag, " +
			"such as en, de or pt-BR",
		"repo: me/book":     "1:7: repo must be a web address that starts with https:// or http://",
		"preface: refs.bib": `1:10: preface "refs.bib": ` + folder.ChapterEndings,
		"imports: a.org/b@v1": `1:10: "a.org/b@v1" is not an import path, such as gonum.org/v1/gonum/stat; ` +
			"versions belong in go.mod",
	} {
		b := readArchive("-- a.md --\n-- refs.bib --\n-- book.yaml --\n" + written)
		expect(t, written, dumpProblems(b), "book.yaml:"+want+"\n")
	}
}

func TestPlacesInProse(t *testing.T) {
	chapter := readArchive("-- a.md --\n> é &lt; \\*12\n>   and https://a.org/x 34\n\n|a| 56 |\n|-|-|\n").Chapters[0]
	var found []string
	chapter.Walk(func(node book.Node) bool {
		if words, ok := node.(*book.Text); ok {
			if i := strings.IndexAny(words.Text, "135"); i >= 0 {
				found = append(found, stretch(words.Between(i, i+2)))
			}
		}
		return true
	})
	expect(t, "numbers", found, []string{"1:13-1:15", "2:25-2:27", "4:5-4:7"})
	expect(t, "cell", stretch(chapter.Tables[0].Header[1].Pos), "4:5-4:7")
}

func TestProblemsHaveEnds(t *testing.T) {
	b := readArchive("-- a.md --\n---\ntitel: T\n---\nA [1\n2]{claim=a by=x}.\n\n```go lnog\n```\n")
	var found []string
	for _, p := range b.Problems {
		found = append(found, fmt.Sprintf("%d:%d-%d:%d", p.Line, p.Column, p.EndLine, p.EndColumn))
	}
	expect(t, "stretches", found, []string{"2:1-2:6", "4:3-5:17", "7:1-7:11"})
}

func stretch(p book.Pos) string {
	return fmt.Sprintf("%d:%d-%d:%d", p.Line, p.Column, p.EndLine, p.EndColumn)
}
