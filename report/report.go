// Package report turns a book and its results into pages. It runs no snippet.
//
// In every function, res.Chapters[i] belongs to b.Chapters[i].
package report

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/browser"
	"github.com/recount/recount/report/internal/folder"
	"github.com/recount/recount/report/internal/pages"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// Write writes the book into dir: index.html, a page for each chapter,
// findings.html, results.json and assets. It removes what it wrote earlier and
// no longer needs, and no other file. If the disk is full or a folder is
// unwritable, the earlier pages stay as they were.
func Write(dir string, b *book.Book, res *result.Book) error {
	var files []folder.File
	var results []byte
	var group errgroup.Group
	group.Go(func() (err error) { files, err = pages.Folder(view.New(b, res)); return err })
	group.Go(func() (err error) { results, err = res.JSON(); return err })
	if err := group.Wait(); err != nil {
		return err
	}
	return folder.Update(dir, slices.Insert(files, 0, folder.File{Name: "results.json", Data: results}))
}

// SingleHTML returns the book as one file that needs no other. A book of one
// chapter has no index or findings, and the same anchors as that chapter's page.
func SingleHTML(b *book.Book, res *result.Book) ([]byte, error) {
	return pages.Single(view.New(b, res), false)
}

// PDF prints the book through Chromium, Chrome or Edge: the program given, or
// else the one that RECOUNT_BROWSER names, or else one found on PATH or where
// it is usually installed. The same book and browser give the same bytes.
func PDF(ctx context.Context, b *book.Book, res *result.Book, program string) ([]byte, error) {
	program, err := browser.Find(program)
	if err != nil {
		return nil, err
	}
	page, err := pages.Single(view.New(b, res), true)
	if err != nil {
		return nil, err
	}
	return browser.Print(ctx, program, page)
}
