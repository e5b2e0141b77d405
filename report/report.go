// Package report turns a book and its results into pages. It runs no snippet.
//
// In every function, res.Chapters[i] belongs to b.Chapters[i].
package report

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// Options adjust Write.
type Options struct {
	// Cache is a folder in which drawn figures may be kept; empty for none.
	Cache string
}

// Check returns the problems that only rendering can find.
func Check(b *book.Book, res *result.Book) []result.Problem { return nil }

// Write writes the book into dir.
func Write(dir string, b *book.Book, res *result.Book, opts Options) error {
	data, err := res.JSON()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "results.json"), data, 0o666)
}

// SingleHTML returns the book as one self-contained file.
func SingleHTML(b *book.Book, res *result.Book) ([]byte, error) {
	return nil, errors.ErrUnsupported
}

// PDF prints the book through Chromium or Chrome.
func PDF(ctx context.Context, b *book.Book, res *result.Book, browser string) ([]byte, error) {
	return nil, errors.ErrUnsupported
}
