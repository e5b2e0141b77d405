package book

import (
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/recount/recount/verify/result"
)

// Read reads the book at a path: a folder, its book.yaml, or one chapter. A
// chapter or folder that a book.yaml above it lists is read as part of that
// book. Read never returns nil: whatever is wrong is in the book's Problems.
func Read(name string) *Book {
	name = filepath.Clean(name)
	info, err := os.Stat(name)
	dir, file := filepath.Dir(name), filepath.Base(name)
	switch {
	case err != nil:
		return refused(dir, file, newFolder(dir).explain(file, err))
	case info.IsDir():
		dir, file = name, "."
	case file == manifestName(dir):
		file = "."
	case !isChapterName(file):
		return refused(dir, file, "not a chapter: the name of a chapter ends in .md or .markdown")
	}
	if r := enclosingBook(dir, file); r != nil {
		return r.read()
	}
	if file == "." {
		root := newFolder(dir)
		r := &reader{root: root, contents: listContents(root, nil), asked: "."}
		if inner := r.innerBook(); inner != "" {
			return Read(root.path(inner))
		}
		return r.read()
	}
	return readAlone(newFolder(dir), file)
}

// innerBook returns the folder below, with a book.yaml, that holds every chapter
// of a project but its README. Any other book.yaml below gets a warning.
func (r *reader) innerBook() string {
	var books []string
	for _, file := range r.contents.files() {
		if dir := r.bookBelow(file); !slices.Contains(books, dir) && (dir != "" || !isReadme(file)) {
			books = append(books, dir)
		}
	}
	if len(books) == 1 {
		return books[0]
	}
	for _, dir := range books {
		if dir != "" {
			pos := StartOf(path.Join(dir, manifestName(r.root.path(dir))))
			r.problems = append(r.problems, pos.Problem(result.Warning, "this file is not read, as a larger folder was asked for; give its own folder as the path"))
		}
	}
	return ""
}

func refused(dir, file, message string) *Book {
	return &Book{Root: dir, Title: untitled, Problems: []result.Problem{StartOf(file).Errorf("%s", message)}}
}

// untitled stands in for a title. The folder's name will not do: a book gives
// the same pages wherever it is kept.
const untitled = "Untitled book"

// enclosingBook finds the nearest book.yaml, in dir or above, that lists what was asked for.
func enclosingBook(dir, asked string) *reader {
	for root := newFolder(dir); ; {
		if m := readManifest(root.dir); m != nil {
			r := &reader{root: root, manifest: m, contents: listContents(root, m), asked: asked}
			if asked == "." || slices.ContainsFunc(r.contents.files(), r.wants) {
				return r
			}
		}
		var ok bool
		if root, asked, ok = root.parent(asked); !ok {
			return nil
		}
	}
}

// parent returns the folder above, and a name as it is spelt from there.
func (f folder) parent(name string) (parent folder, renamed string, ok bool) {
	parent = folder{filepath.Join(f.dir, ".."), filepath.Dir(f.real)}
	if !sameFile(parent.dir, parent.real) { // f was reached through a link
		parent.dir = parent.real
	}
	return parent, path.Join(filepath.Base(f.real), name), parent.real != f.real
}

func sameFile(a, b string) bool {
	x, errX := os.Stat(a)
	y, errY := os.Stat(b)
	return errX == nil && errY == nil && os.SameFile(x, y)
}

// readAlone reads a chapter that no book.yaml lists. Its root is its own
// folder, or the nearest above that also holds the chapters it uses.
func readAlone(root folder, file string) *Book {
	for {
		r := &reader{root: root, contents: contents{parts: []namedPart{{files: []string{file}}}}, asked: file}
		b := r.read()
		if r.above == 0 {
			return b
		}
		for range r.above {
			var ok bool
			if root, file, ok = root.parent(file); !ok {
				return b
			}
		}
	}
}
