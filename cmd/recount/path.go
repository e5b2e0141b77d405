package main

import (
	"os"

	"github.com/recount/recount/verify"
)

// usualPath is where a project keeps its book.
const usualPath = "chapters"

// defaultPath is the book of a command that names none.
func defaultPath() string {
	if missing(usualPath) && (!missing("book.yaml") || !missing("book.yml")) {
		return "."
	}
	return usualPath
}

// readBook is verify.Read, with a way forward for someone who has no book yet.
func readBook(path string) *verify.Book {
	b := verify.Read(path)
	if path == usualPath && missing(path) {
		b.Problems[0].Message += `; name a chapter or a book's folder, or start a book with "recount init"`
	}
	return b
}

func missing(name string) bool {
	_, err := os.Stat(name)
	return err != nil
}
