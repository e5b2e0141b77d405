// Package proofread looks at a parsed chapter as its reader will, and reports
// what would mislead: markup that is shown as text, and a tick on part of a number.
package proofread

import (
	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// Chapter leaves what it finds in the chapter's file.
func Chapter(file *source.File, chapter *book.Chapter) {
	findLeftovers(file, chapter)
	findRunOns(file, chapter)
}
