package read

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/folder"
	"github.com/recount/recount/internal/book/settings"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/verify/result"
)

// Book reads the book at a path: a folder, its book.yaml, or one chapter. A
// chapter or folder that a book.yaml above it lists is read as part of that
// book. It never returns nil: whatever is wrong is in the book's Problems.
func Book(name string) *book.Book {
	name = filepath.Clean(name)
	root := folder.OnDisk(filepath.Dir(name))
	asked := filepath.Base(name)
	switch info, err := os.Stat(name); {
	case err != nil:
		return refused(root, asked, root.Explain(asked, err))
	case info.IsDir():
		root = folder.OnDisk(name)
		asked = "."
	case asked == root.ManifestIn("."):
		asked = "."
	case !folder.IsChapter(asked):
		return refused(root, asked, "not a chapter: "+folder.ChapterEndings)
	}
	if r := enclosingBook(root, asked); r != nil {
		return r.read()
	}
	if asked != "." {
		return readAlone(root, asked)
	}
	r := newReader(root, ".")
	if inner := r.innerBook(); inner != "" {
		return Book(root.Path(inner))
	}
	return r.read()
}

// Files reads the book whose root is the top of a file system.
func Files(files fs.FS) *book.Book { return newReader(folder.Of(files), ".").read() }

// newReader returns a reader for the book at a root, which need not have a book.yaml.
func newReader(root folder.Folder, asked string) *reader {
	r := &reader{root: root, asked: asked}
	if name := root.ManifestIn("."); name != "" {
		r.manifest = settings.ReadManifest(source.Load(root.Unconfined, name))
	}
	r.contents = listContents(root, r.manifest)
	return r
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
	const passedOver = "this file is not read, as a larger folder was asked for; give its own folder as the path"
	for _, dir := range books {
		if dir != "" {
			r.problems = append(r.problems, book.StartOf(path.Join(dir, r.root.ManifestIn(dir))).Warnf(passedOver))
		}
	}
	return ""
}

func refused(root folder.Folder, file, message string) *book.Book {
	problem := book.StartOf(file).Problem(result.Error, message)
	return &book.Book{Root: root.Dir, Files: root.Files, Title: untitled, Problems: []result.Problem{problem}}
}

// untitled stands in for a title. The folder's name will not do: a book gives
// the same pages wherever it is kept.
const untitled = "Untitled book"

// enclosingBook finds the nearest book.yaml, in a folder or above, that lists what was asked for.
func enclosingBook(root folder.Folder, asked string) *reader {
	for more := true; more; root, asked, more = root.Parent(asked) {
		if root.ManifestIn(".") == "" {
			continue
		}
		if r := newReader(root, asked); asked == "." || slices.ContainsFunc(r.contents.files(), r.wants) {
			return r
		}
	}
	return nil
}

// readAlone reads a chapter that no book.yaml lists. Its root is its own
// folder, or the nearest above that also holds the chapters it uses.
func readAlone(root folder.Folder, file string) *book.Book {
	for {
		r := &reader{root: root, contents: contents{parts: []namedPart{{files: []string{file}}}}, asked: file}
		b := r.read()
		if r.above == 0 {
			return b
		}
		for range r.above {
			var ok bool
			root, file, ok = root.Parent(file)
			if !ok {
				return b
			}
		}
	}
}
