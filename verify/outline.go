package verify

import (
	"path/filepath"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/parallel"
	"github.com/recount/recount/verify/internal/cache"
	"github.com/recount/recount/verify/internal/program"
)

// outlineOrAssemble spares a chapter its type check where the cache has an outline of that very code. What imported
// packages declare is in no code of the book's, so a book that lists any is always checked.
func (r *run) outlineOrAssemble(source *book.Chapter) *program.Chapter {
	if r.opts.Cache == "" || len(source.Code) == 0 || len(r.imports.Paths()) > 0 {
		return r.assemble(source)
	}
	kept := cache.Cache(r.opts.Cache)
	path := filepath.Join(r.book.Root, source.File)
	version := r.assembler.Basis(source)
	if code := program.FromOutline(source, kept.Outline(path, version)); code != nil {
		return code
	}
	code := r.assemble(source)
	if outline := code.Outline(source); outline != nil {
		kept.PutOutline(path, version, outline)
	}
	return code
}

// assembleAwaited assembles each outlined chapter that has code to run after all, and reports whether there was any.
// Its units are then new, and have no attempts.
func (r *run) assembleAwaited() bool {
	var awaited []int
	for i, ch := range r.chapters {
		if ch.code.Outlined && slices.ContainsFunc(ch.units, (*unit).awaited) {
			awaited = append(awaited, i)
		}
	}
	parallel.For(len(awaited), r.opts.Jobs, func(n int) {
		source := r.chapters[awaited[n]].Chapter
		r.chapters[awaited[n]] = r.newChapter(source, r.assemble(source))
	})
	return len(awaited) > 0
}
