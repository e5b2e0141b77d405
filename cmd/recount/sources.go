package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"slices"

	"github.com/recount/recount/internal/book/folder"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

// filesRead lists what reading a book opened or looked for, from its root.
func filesRead(b *verify.Book) []string {
	files := []string{"book.yaml", "book.yml", b.Asked}
	for _, named := range slices.Concat(b.CSS, b.Bibliography) {
		files = append(files, named.Name)
	}
	for _, c := range b.Chapters {
		files = append(files, c.File)
		for _, used := range c.Uses {
			files = append(files, used.File)
		}
		for _, image := range c.Images {
			files = append(files, image.File)
		}
	}
	return files
}

// isMarkup reports whether a file's name is that of a chapter, or of settings.
func isMarkup(name string) bool {
	return folder.IsChapter(name) || slices.Contains([]string{".yaml", ".yml"}, path.Ext(name))
}

// sourcesOf lists what the author wrote: all that was read or run, and the chapters that were only mentioned.
// Any other file that a link leads to may be an earlier export.
func sourcesOf(b *verify.Book, res *result.Book) []string {
	sources := filesRead(b)
	for _, name := range b.Mentioned {
		if isMarkup(name) {
			sources = append(sources, name)
		}
	}
	for _, ch := range res.Chapters {
		for _, input := range ch.Inputs {
			sources = append(sources, input.File)
		}
	}
	return sources
}

// refuseSources keeps a mistyped -o from overwriting a file of the book.
func refuseSources(files map[string][]byte, b *verify.Book, res *result.Book) error {
	sources := sourcesOf(b, res)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		existing, err := os.Stat(name)
		isSame := func(source string) bool {
			info, _ := os.Stat(pathOf(b, source))
			return os.SameFile(existing, info)
		}
		if err == nil && slices.ContainsFunc(sources, isSame) {
			return fmt.Errorf("nothing was exported: %s is a file of the book; choose another name with -o", name)
		}
	}
	return nil
}
