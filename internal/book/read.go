package book

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A reader reads one book, or the part of it that was asked for.
type reader struct {
	root     folder
	manifest *manifest // nil without a book.yaml
	contents contents
	asked    string // the file or folder to read, named from the root; "." for all

	book     *Book
	pages    map[string]string // of every file in the contents
	drafts   map[string]*draft // by file: the chapters asked for, and those they use
	built    map[string]*draft // by file and by page: the chapters asked for
	unbuilt  map[string]bool   // the files and pages of the other chapters
	above    int               // how many folders above the root a used chapter lies
	problems []Problem
}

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
		return (&reader{root: root, contents: listContents(root, nil), asked: "."}).read()
	}
	return readAlone(newFolder(dir), file)
}

func refused(dir, file, message string) *Book {
	return &Book{Root: dir, Title: untitled, Problems: []Problem{{Pos: Pos{file, 1, 1}, Message: message}}}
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

func (r *reader) wants(file string) bool {
	return r.asked == "." || file == r.asked || strings.HasPrefix(file, r.asked+"/")
}

// alone reports whether one chapter was asked for, and no book.yaml lists it.
func (r *reader) alone() bool { return r.manifest == nil && r.asked != "." }

func (r *reader) read() *Book {
	r.book = &Book{}
	if r.manifest != nil {
		*r.book = r.manifest.book
	}
	b := r.book
	b.Root = r.root.dir
	r.pages = assignPages(r.contents.files())
	r.drafts, r.built, r.unbuilt = map[string]*draft{}, map[string]*draft{}, map[string]bool{}
	for _, listed := range r.contents.parts {
		part := Part{Title: listed.title}
		for _, file := range listed.files {
			if !r.wants(file) {
				b.Partial, r.unbuilt[file], r.unbuilt[r.pages[file]] = true, true, true
				continue
			}
			d := r.load(file)
			r.built[file], r.built[d.chapter.Page] = d, d
			part.Chapters = append(part.Chapters, d.chapter)
		}
		if len(part.Chapters) > 0 {
			b.Parts, b.Chapters = append(b.Parts, part), append(b.Chapters, part.Chapters...)
		}
	}
	for _, chapter := range b.Chapters {
		d := r.drafts[chapter.File]
		r.resolveUses(d, nil)
		r.resolveLinks(d)
		r.resolveImages(d)
		r.applyImprint(d)
	}
	if r.contents.listed && r.asked == "." {
		r.warnLeftOut()
	}
	if b.Title == "" && len(r.pages) == 1 && len(b.Chapters) == 1 {
		b.Title = b.Chapters[0].Title
	}
	b.Title = cmp.Or(b.Title, untitled)
	r.gatherProblems()
	return b
}

// load reads a chapter, once.
func (r *reader) load(file string) *draft {
	if d := r.drafts[file]; d != nil {
		return d
	}
	var src *source
	if _, _, err := r.root.find(file); err != nil && file != r.asked { // what the user names may be a link to anywhere
		src = newSource(file, "")
		src.errorf(src.pos(0), "this chapter cannot be used: %s", describe(err))
	} else {
		src = loadSource(file, r.root.path(file))
	}
	d := readChapter(src, r.book.Sources)
	d.chapter.Page = cmp.Or(r.pages[file], assignPages([]string{file})[file])
	r.drafts[file] = d
	return d
}

// applyImprint lets a chapter that is a whole book describe it.
func (r *reader) applyImprint(d *draft) {
	for _, f := range d.imprint {
		if r.manifest == nil && len(r.pages) == 1 {
			settings{d.source}.describeBook(r.book, f)
		} else {
			d.warnf(f.pos, "%s describes a whole book, so it is ignored here; put it in book.yaml", f.key)
		}
	}
}

func (r *reader) gatherProblems() {
	problems := r.problems
	for _, p := range r.contents.problems {
		if r.wants(p.Pos.File) {
			problems = append(problems, p)
		}
	}
	if r.manifest != nil {
		problems = append(problems, r.manifest.problems...)
	}
	for _, d := range r.drafts {
		problems = append(problems, d.problems...)
	}
	if len(r.book.Chapters) == 0 && !r.contents.listed {
		problems = append(problems, Problem{Pos: Pos{".", 1, 1}, Message: "no chapters: this folder holds no .md files"})
	}
	slices.SortStableFunc(problems, func(p, q Problem) int {
		return cmp.Or(cmp.Compare(p.Pos.File, q.Pos.File), p.Pos.Line-q.Pos.Line, p.Pos.Column-q.Pos.Column)
	})
	r.book.Problems = slices.Compact(problems)
}
