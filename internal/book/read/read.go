// Package read turns the files of a book into its tree. It finds the chapters, has each parsed,
// and resolves what leads from one file to another. It runs nothing and judges nothing.
package read

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/folder"
	"github.com/recount/recount/internal/book/markdown"
	"github.com/recount/recount/internal/book/settings"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/parallel"
	"github.com/recount/recount/verify/result"
)

// A reader reads one book, or the part of it that was asked for.
type reader struct {
	root     folder.Folder
	manifest *settings.Manifest // nil without a book.yaml
	contents contents
	asked    string // the file or folder to read, named from the root; "." for all

	book     *book.Book
	pages    map[string]string // of every file in the contents
	wanted   []*draft          // the chapters asked for, in order
	drafts   map[string]*draft // by file: those, and the chapters that they use
	built    map[string]*draft // by file and by page: the chapters asked for
	unbuilt  map[string]bool   // the files and pages of the other chapters
	above    int               // how many folders above the root a used chapter lies
	shelf    shelf
	problems []result.Problem
}

// A draft is a chapter that has been parsed, with what is still to be resolved against the rest of the book.
type draft struct {
	*markdown.Draft
	front     *settings.FrontMatter
	usesState visit
	lineage   []*book.Chapter // its Uses, and then itself
	continued bool            // another chapter's lineage goes on from this one, in the same array

	figureNames map[string]bool // see seemsToDraw
}

func (r *reader) wants(file string) bool {
	return r.asked == "." || file == r.asked || strings.HasPrefix(file, r.asked+"/")
}

// alone reports whether one chapter was asked for, and no book.yaml lists it.
func (r *reader) alone() bool { return r.manifest == nil && r.asked != "." }

// isWhole reports whether a chapter is a book by itself.
func (r *reader) isWhole(file string) bool {
	return r.manifest == nil && len(r.pages) == 1 && r.pages[file] != ""
}

func (r *reader) read() *book.Book {
	b := r.begin()
	r.loadWanted()
	r.arrange()
	for _, d := range r.wanted {
		r.resolveUses(d, nil)
		r.resolveLinks(d)
		r.resolveRefs(d)
		r.resolveImages(d)
		r.applyFrontMatter(d)
	}
	if r.contents.listed && r.asked == "." {
		r.warnLeftOut()
	}
	if b.Title == "" && len(r.pages) == 1 && len(b.Chapters) == 1 {
		b.Title = b.Chapters[0].Title
	}
	b.Title = cmp.Or(b.Title, untitled)
	slices.Sort(b.Mentioned)
	b.Mentioned = slices.Compact(b.Mentioned)
	b.Problems = r.gatherProblems()
	return b
}

// begin returns the book as book.yaml describes it, without chapters.
func (r *reader) begin() *book.Book {
	b := &book.Book{}
	r.book = b
	if m := r.manifest; m != nil {
		*b = m.Book
		b.Manifest = m.Name
		b.Bibliography = r.findFiles(m.File, "bibliography", b.Bibliography)
		b.CSS = r.findFiles(m.File, "css", b.CSS)
	}
	b.Root = r.root.Dir
	b.Files = r.root.Files
	b.Asked = r.asked
	b.Mentioned = slices.Concat(b.Mentioned, r.contents.files(), r.contents.folders)
	r.pages = assignPages(r.contents.files())
	if r.contents.preface != "" {
		r.pages[r.contents.preface] = book.IndexPage
	}
	return b
}

// loadWanted parses the chapters that were asked for, on every processor.
func (r *reader) loadWanted() {
	files := slices.DeleteFunc(r.contents.files(), func(file string) bool { return !r.wants(file) })
	r.wanted = make([]*draft, len(files))
	parallel.For(len(files), runtime.GOMAXPROCS(0), func(i int) { r.wanted[i] = r.load(files[i]) })
	r.rereadHandles()
	r.drafts = map[string]*draft{}
	for _, d := range r.wanted {
		r.drafts[d.Name] = d
	}
}

// arrange puts those chapters into the book's parts.
func (r *reader) arrange() {
	b := r.book
	r.built = map[string]*draft{}
	r.unbuilt = map[string]bool{}
	for _, listed := range r.contents.parts {
		part := book.Part{Title: listed.title}
		for _, file := range listed.files {
			if !r.wants(file) {
				b.Partial = true
				r.unbuilt[file] = true
				r.unbuilt[r.pages[file]] = true
				continue
			}
			d := r.drafts[file]
			r.built[file] = d
			r.built[d.Chapter.Page] = d
			part.Chapters = append(part.Chapters, d.Chapter)
		}
		if len(part.Chapters) > 0 {
			b.Parts = append(b.Parts, part)
			b.Chapters = append(b.Chapters, part.Chapters...)
		}
	}
	if preface := r.built[r.contents.preface]; preface != nil {
		b.Preface = preface.Chapter
	}
}

func (r *reader) load(name string) *draft { return r.loadWith(name, markdown.Options{}) }

// loadWith parses a chapter, adding to the options what its front matter and the book say.
func (r *reader) loadWith(name string, options markdown.Options) *draft {
	file := r.open(name)
	front := settings.ReadFrontMatter(file, r.book.Sources)
	if r.isWhole(name) {
		front.DescribeBook(r.book) // before its formulas are read, as they need its macros
	}
	chapter := &book.Chapter{
		File: name, Page: r.pageOf(name),
		Title: front.Title, Text: file.Text, Sources: front.Sources,
		Lang: cmp.Or(front.Lang, r.book.Lang), Coverage: front.Coverage, Units: r.book.Units,
	}
	options.BodyStart = front.BodyStart
	options.By = front.By
	options.ByPos = front.ByPos
	options.AnyClaimant = front.Invalid
	options.Bibliography = r.bibliographyOf(file, front.Bibliography)
	if r.manifest != nil {
		chapter.Coverage = cmp.Or(front.Coverage, r.manifest.Coverage)
		options.AnyClaimant = front.Invalid || r.manifest.Invalid
	}
	parsed := markdown.Parse(file, chapter, options)
	parsed.ReadMaths(r.book.Macros)
	return &draft{Draft: parsed, front: front}
}

func (r *reader) open(name string) *source.File {
	if name == r.asked { // what the user names may be a link to anywhere
		return source.Load(r.root.Unconfined, name)
	}
	file := source.Load(r.root.Files, name)
	if len(file.Problems()) == 0 {
		return file
	}
	if _, _, err := r.root.Find(name); err != nil {
		file = source.New(name, "")
		file.Errorf(file.At(0), "this chapter cannot be used: %s", source.Describe(err))
	}
	return file
}

// applyFrontMatter adds a chapter's bibliography to the book's, and lets a chapter that is a whole book describe it.
func (r *reader) applyFrontMatter(d *draft) {
	b := r.book
	for _, file := range r.findFiles(d.File, "bibliography", d.front.Bibliography) {
		if !slices.ContainsFunc(b.Bibliography, func(known book.Path) bool { return known.Name == file.Name }) {
			b.Bibliography = append(b.Bibliography, file)
		}
	}
	if !r.isWhole(d.Name) {
		d.front.IgnoreBookKeys()
		return
	}
	b.Lang = d.Chapter.Lang
	b.CSS = r.findFiles(d.File, "css", b.CSS)
}

func (r *reader) gatherProblems() []result.Problem {
	problems := slices.Concat(r.problems, r.shelf.problems)
	for _, p := range r.contents.problems {
		if r.wants(p.File) {
			problems = append(problems, p)
		}
	}
	problems = slices.DeleteFunc(problems, func(p result.Problem) bool {
		return p.Severity == result.Note && r.pages[p.File] != "" // it is listed after all
	})
	if r.manifest != nil {
		problems = append(problems, r.manifest.Problems()...)
	}
	for _, d := range r.drafts {
		problems = append(problems, d.Problems()...)
	}
	if len(r.book.Chapters) == 0 && !r.contents.listed {
		problems = append(problems, book.StartOf(".").Errorf("no chapters: this folder holds no .md files"))
	}
	slices.SortStableFunc(problems, func(p, q result.Problem) int {
		return cmp.Or(cmp.Compare(p.File, q.File), p.Line-q.Line, p.Column-q.Column)
	})
	return slices.Compact(problems)
}
