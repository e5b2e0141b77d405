// Package read turns the files of a book into its tree.
package read

import "github.com/recount/recount/internal/book"

// Book reads the book at a path.
func Book(name string) *book.Book { return book.Read(name) }
