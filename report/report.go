// Package report turns a book and its results into pages. It runs no snippet.
//
// In every function, res.Chapters[i] belongs to b.Chapters[i].
package report

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"sync"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/browser"
	"github.com/recount/recount/report/internal/folder"
	"github.com/recount/recount/report/internal/pages"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// Write writes the book into dir: index.html, a page for each chapter,
// findings.html, results.json and assets. It removes what it wrote earlier and
// no longer needs, and neither removes nor replaces any other file. If the disk
// is full or a folder is unwritable, the earlier pages stay as they were.
func Write(dir string, b *book.Book, res *result.Book) error {
	files, err := render(b, res)
	if err != nil {
		return err
	}
	return folder.Update(dir, files, sources(b, res)...)
}

// Files returns what Write would write, by names with slashes.
func Files(b *book.Book, res *result.Book) (map[string][]byte, error) {
	files, err := render(b, res)
	byName := map[string][]byte{}
	for _, f := range files {
		byName[f.Name] = f.Data
	}
	return byName, err
}

// Page returns one of Files sooner, if that is a chapter's own page, and otherwise nil.
func Page(b *book.Book, res *result.Book, name string) ([]byte, error) {
	return pages.Chapter(view.New(b, res), name)
}

func render(b *book.Book, res *result.Book) ([]folder.File, error) {
	results := folder.File{Name: "results.json", Stamped: isResults, Meanwhile: []byte(noResults)}
	var jsonErr error
	var encoding sync.WaitGroup
	encoding.Go(func() { results.Data, jsonErr = res.JSON() })
	files, err := pages.Folder(view.New(b, res))
	encoding.Wait()
	return slices.Insert(files, 0, results), cmp.Or(err, jsonErr)
}

// noResults stands in for results.json while a build replaces it. It has no format, so nothing takes it for results.
const noResults = `{"unfinished": "recount was writing this folder; build the book again"}` + "\n"

func isResults(data []byte) bool {
	res, err := result.Parse(data)
	return string(data) == noResults || err == nil && res.Version != "" && res.Fingerprint != ""
}

// sources returns the paths of the data files and images that the book reads.
func sources(b *book.Book, res *result.Book) (paths []string) {
	add := func(file string) { paths = append(paths, filepath.Join(b.Root, filepath.FromSlash(file))) }
	for _, c := range res.Chapters {
		for _, input := range c.Inputs {
			if !input.Module {
				add(input.File)
			}
		}
	}
	for _, c := range b.Chapters {
		for _, image := range c.Images {
			add(image.File)
		}
	}
	return paths
}

// SingleHTML returns the book as one file that needs no other. A book of one
// chapter has no index or findings, and the same anchors as that chapter's page.
func SingleHTML(b *book.Book, res *result.Book) ([]byte, error) {
	return pages.Single(view.New(b, res))
}

// PDF prints the book through Chromium, Chrome or Edge: the program given, or
// else the one that RECOUNT_BROWSER names, or else one found on PATH or where
// it is usually installed. The same book and browser give the same bytes.
func PDF(ctx context.Context, b *book.Book, res *result.Book, program string) ([]byte, error) {
	program, err := browser.Find(program)
	if err != nil {
		return nil, err
	}
	printWith := func(sheets map[string]int) ([]byte, error) {
		page, err := pages.Paper(view.New(b, res), sheets)
		if err != nil {
			return nil, err
		}
		return browser.Print(ctx, program, page)
	}
	// A browser cannot put page numbers in the contents, so a first printing finds them.
	draft, err := printWith(nil)
	if err != nil || len(b.Chapters) == 1 {
		return draft, err
	}
	return printWith(browser.Sheets(draft))
}
