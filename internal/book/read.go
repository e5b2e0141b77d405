package book

import (
	"cmp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/recount/recount/verify/result"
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
	problems []result.Problem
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
		r.book.Manifest = r.manifest.name
	}
	b := r.book
	b.Root, b.Asked, b.Mentioned = r.root.dir, r.asked, append(r.contents.files(), r.contents.folders...)
	r.pages = assignPages(r.contents.files())
	r.drafts, r.built, r.unbuilt = map[string]*draft{}, map[string]*draft{}, map[string]bool{}
	r.loadAll(slices.DeleteFunc(r.contents.files(), func(file string) bool { return !r.wants(file) }))
	for _, listed := range r.contents.parts {
		part := Part{Title: listed.title}
		for _, file := range listed.files {
			if !r.wants(file) {
				b.Partial, r.unbuilt[file], r.unbuilt[r.pages[file]] = true, true, true
				continue
			}
			d := r.drafts[file]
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
	slices.Sort(b.Mentioned)
	b.Mentioned = slices.Compact(b.Mentioned)
	r.gatherProblems()
	return b
}

// loadAll reads chapters on every processor.
func (r *reader) loadAll(files []string) {
	drafts := make([]*draft, len(files))
	var next atomic.Int64
	var group sync.WaitGroup
	for range min(len(files), runtime.GOMAXPROCS(0)) {
		group.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(files)); i = next.Add(1) - 1 {
				drafts[i] = r.load(files[i])
			}
		})
	}
	group.Wait()
	for i, file := range files {
		r.drafts[file] = drafts[i]
	}
}

func (r *reader) load(file string) *draft {
	var src *source
	if _, _, err := r.root.find(file); err != nil && file != r.asked { // what the user names may be a link to anywhere
		src = newSource(file, "")
		src.errorf(src.pos(0), "this chapter cannot be used: %s", describe(err))
	} else {
		src = loadSource(file, r.root.path(file))
	}
	src.unparsed = r.manifest != nil && r.manifest.unparsed
	d := readChapter(src, r.book.Sources)
	d.chapter.Page = cmp.Or(r.pages[file], assignPages([]string{file})[file])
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
		if r.wants(p.File) {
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
		problems = append(problems, Pos{File: ".", Line: 1, Column: 1}.Problem(result.Error, "no chapters: this folder holds no .md files"))
	}
	slices.SortStableFunc(problems, func(p, q result.Problem) int {
		return cmp.Or(cmp.Compare(p.File, q.File), p.Line-q.Line, p.Column-q.Column)
	})
	r.book.Problems = slices.Compact(problems)
}
