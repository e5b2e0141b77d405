package read

import (
	"slices"
	"sync"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/bibliography"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/verify/result"
)

// A shelf holds the bibliographies that have been read, each once however many chapters name it.
// It is safe for concurrent use.
type shelf struct {
	mutex    sync.Mutex
	lists    map[string]bibliography.List
	problems []result.Problem
}

// bibliographyOf returns what a chapter can cite: the files that it names itself, and then those of book.yaml.
func (r *reader) bibliographyOf(chapter *source.File, named []book.Path) (lists bibliography.Lists) {
	own := r.findFiles(chapter.Scratch(), "bibliography", named) // applyFrontMatter reports those that are missing
	r.shelf.mutex.Lock()
	defer r.shelf.mutex.Unlock()
	if r.shelf.lists == nil {
		r.shelf.lists = map[string]bibliography.List{}
	}
	for _, path := range slices.Concat(own, r.book.Bibliography) {
		if r.shelf.lists[path.Name] == nil {
			file := source.Load(r.root.Files, path.Name)
			r.shelf.lists[path.Name] = bibliography.Read(file)
			r.shelf.problems = append(r.shelf.problems, file.Problems()...)
		}
		lists = append(lists, r.shelf.lists[path.Name])
	}
	return lists
}
