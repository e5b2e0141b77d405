// Package pages sets a checked book as HTML: a folder of pages, or one file.
//
// A writer walks each chapter's tree. For
//
//	There are [forty]{claim=nine} lines.
//
// it writes the paragraph, and leaves on the chapter what other pages need of it: the anchor "claim:nine", the
// sentence to quote among the findings, and an entry for the search. So the index and the findings are set last.
// A page is an article (a chapter, the index or the findings) and the document that holds it.
package pages

import (
	"bytes"
	"cmp"
	"html/template"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/recount/recount/internal/parallel"
	"github.com/recount/recount/report/internal/folder"
	"github.com/recount/recount/report/internal/view"
)

// An edition is one setting of a book.
type edition struct {
	book   *view.Book
	single bool // all pages are in one file
	paper  bool // for printing: nothing is folded, and nothing can be downloaded

	sheets map[string]int // on paper, the sheet on which each page starts, by its top's id

	underway bool // a preview, with code still to finish

	chapters []*chapter
	paged    []*chapter          // all but a preface, which is on the index
	at       map[string]*chapter // by page
	names    sync.Map            // for namesOf

	styleFiles   []string     // the book's own style sheets
	styleText    template.CSS // the same, in one file
	sourceFolder func() string

	mu       sync.Mutex
	attached map[string][]byte // images and downloads, by name
}

// lone reports whether the edition is one chapter, without an index or findings.
func (e *edition) lone() bool { return e.single && len(e.book.Chapters) == 1 }

// arrange gives every chapter its place.
func (e *edition) arrange() {
	e.underway = e.book.Underway()
	e.at = map[string]*chapter{}
	e.attached = map[string][]byte{}
	e.styleFiles, e.styleText = e.ownStyles()
	e.sourceFolder = sync.OnceValue(func() string { return sourceFolder(e.book.Repo, e.book.Root) })
	for _, v := range e.book.Chapters {
		c := &chapter{Chapter: v, place: place{e, v.Page}, index: -1}
		if v.Page != indexPage {
			c.index = len(e.paged)
			e.paged = append(e.paged, c)
		}
		e.chapters = append(e.chapters, c)
		e.at[v.Page] = c
	}
	for _, part := range e.book.Parts {
		for _, source := range part.Chapters {
			if c := e.at[source.Page]; c != nil {
				c.part = part.Title
			}
		}
	}
}

// stamp is in every page, and tells it from a file of the user's.
const stamp = `<meta name="generator" content="recount`

func stamped(page []byte) bool { return bytes.Contains(page, []byte(stamp)) }

// standIn takes the place of a page while a build replaces it, and stays if that build is killed.
const standIn = `<!DOCTYPE html>
<html lang="en"><meta charset="utf-8">` + stamp + `"><title>Not finished</title>
<p>recount was replacing this page. If it does not come back, that build was stopped: build the book again.</p>
`

// Folder returns the book's pages and all that they link to, but for results.json.
// What a page needs comes before it, and the index last.
func Folder(b *view.Book) ([]folder.File, error) {
	e := &edition{book: b}
	e.arrange()
	pages := make([]folder.File, len(e.paged)+2)
	meanwhile := []byte(standIn)
	write := func(i int, p place, a article) error {
		data, err := p.document(a)
		pages[i] = folder.File{Name: p.page, Data: data, Stamped: stamped, Meanwhile: meanwhile}
		return err
	}
	var preface *chapterPage
	err := parallel.Try(len(e.chapters), runtime.GOMAXPROCS(0), func(i int) error {
		c := e.chapters[i]
		if c.page == indexPage {
			preface = c.set().Chapter
			return nil
		}
		return write(c.index, c.place, c.set())
	})
	var files []folder.File
	var shared sync.WaitGroup
	shared.Go(func() { files = append(assets(), folder.File{Name: searchFile, Data: e.searchScript()}) })
	findingsErr := write(len(pages)-2, place{e, findingsPage}, e.findings())
	indexErr := write(len(pages)-1, place{e, indexPage}, e.overview(preface))
	shared.Wait()
	for _, name := range slices.Sorted(maps.Keys(e.attached)) {
		files = append(files, folder.File{Name: name, Data: e.attached[name]})
	}
	return append(files, pages...), cmp.Or(err, findingsErr, indexErr)
}

// Chapter returns the page of that name as Folder does, or nil if it is no chapter's own.
func Chapter(b *view.Book, page string) ([]byte, error) {
	e := &edition{book: b}
	e.arrange()
	c := e.at[page]
	if c == nil || page == indexPage {
		return nil, nil
	}
	return c.document(c.set())
}

// Single returns the book as one file that needs no other.
func Single(b *view.Book) ([]byte, error) { return (&edition{book: b, single: true}).oneFile() }

// Paper is Single for printing: nothing in it is folded. If it has contents, they give the sheet
// numbers of an earlier printing, by the ids that links lead to, and leave room for any that are missing.
func Paper(b *view.Book, sheets map[string]int) ([]byte, error) {
	return (&edition{book: b, single: true, paper: true, sheets: sheets}).oneFile()
}

func (e *edition) oneFile() ([]byte, error) {
	e.arrange()
	articles := make([]article, len(e.chapters))
	parallel.For(len(articles), runtime.GOMAXPROCS(0), func(i int) { articles[i] = e.chapters[i].set() })
	if e.lone() {
		return e.chapters[0].document(articles...)
	}
	var preface *chapterPage
	if e.at[indexPage] != nil { // which is the first chapter
		preface = articles[0].Chapter
		articles = articles[1:]
	}
	all := slices.Concat([]article{e.overview(preface)}, articles, []article{e.findings()})
	return place{e, indexPage}.document(all...)
}
