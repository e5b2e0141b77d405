package verify

import (
	"context"
	"path/filepath"
	"sync"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/parallel"
	"github.com/recount/recount/verify/internal/cache"
	"github.com/recount/recount/verify/internal/cage"
	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/internal/data"
	"github.com/recount/recount/verify/internal/imports"
	"github.com/recount/recount/verify/internal/long"
	"github.com/recount/recount/verify/internal/program"
	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// A run is a book whose code has been assembled, and the means to execute it.
type run struct {
	ctx       context.Context
	book      *Book
	opts      Options
	chapters  []*chapter
	texts     map[*book.Chapter]result.Input // of each chapter, and of each that they use
	assembler *program.Assembler
	checkers  crew // of types
	// toolchain returns the Go to compile with, or why there is none. It looks the first time that it is called.
	toolchain     func() (*compile.Toolchain, error)
	imports       *imports.Set
	interpreters  worker.Pool
	removeScratch func() // nil until there is a temporary folder

	mu          sync.Mutex // guards the counts, and calls of opts.Progress
	done, total int

	attempts sync.RWMutex // held to write a unit's attempts while others may be under way
	tracker  tracker
}

// A chapter is one chapter of a run.
type chapter struct {
	*book.Chapter
	code    *program.Chapter
	units   []*unit
	data    *data.Library
	records *long.Records // nil unless it has a long unit

	imported []string       // the packages of book.yaml that its units can use
	modules  []result.Input // and those that they come from
}

// A unit is a program.Unit with what each engine made of it.
type unit struct {
	*program.Unit
	chapter         *chapter
	held            *settlement // if its imports keep it from running
	yaegi, compiler attempt
}

// An attempt is one engine's part in a unit. Unless it is finished or failed, it was not made.
type attempt struct {
	awaited  bool // it is to be made in this run, and has not ended
	finished bool
	outcome  protocol.Outcome
	failure  *worker.Failure
}

func (u *unit) attempt(engine result.Engine) *attempt {
	if engine == result.Yaegi {
		return &u.yaegi
	}
	return &u.compiler
}

func newRun(ctx context.Context, b *Book, opts Options) (*run, error) {
	opts, err := opts.withDefaults()
	if err != nil {
		return nil, err
	}
	r := &run{ctx: ctx, book: b, opts: opts, chapters: make([]*chapter, len(b.Chapters))}
	r.texts = textsOf(b)
	r.assembler = program.NewAssembler(b.Chapters...)
	r.toolchain = sync.OnceValues(r.findToolchain)
	if opts.Engine != result.Yaegi {
		go func() { _, _ = r.toolchain() }() // early, as it takes a process
	}
	r.imports = r.newImports()
	r.assembler.Imports = r.imports
	r.checkers = make(crew)
	r.eachChapter(func(i int) { r.chapters[i] = r.newChapter(b.Chapters[i], r.outlineOrAssemble(b.Chapters[i])) })
	return r, nil
}

// eachChapter calls do with the number of every chapter, in parallel.
func (r *run) eachChapter(do func(i int)) { parallel.For(len(r.chapters), r.opts.Jobs, do) }

func (r *run) newChapter(source *book.Chapter, code *program.Chapter) *chapter {
	ch := &chapter{Chapter: source, code: code, data: data.NewLibrary(r.book.Root, source)}
	ch.data.Reading = r.opts.Reading
	ch.records = long.LoadRecords(r.book.Root, source.File, ch.code.Units, ch.data)
	if ch.records != nil {
		r.opts.Reading(filepath.Join(r.book.Root, filepath.FromSlash(ch.records.File)))
	}
	for _, u := range ch.code.Units {
		ch.units = append(ch.units, &unit{Unit: u, chapter: ch})
	}
	r.admitImports(ch)
	return ch
}

// job returns the job of running a unit in an executable.
func (r *run) job(u *unit, executable string) worker.Job {
	return worker.Job{
		Executable: executable, Blocks: len(u.Blocks), Sites: u.Sites(),
		Limits: r.opts.limits(u), Cage: cage.Start, Data: u.chapter.data.Answer,
	}
}

func (r *run) close() {
	close(r.checkers)
	r.interpreters.Close()
	r.imports.Close()
	_, _ = r.toolchain() // so that its process has ended
	if r.removeScratch != nil {
		r.removeScratch()
	}
	if r.total > 0 { // something ran, so the cache may have grown
		cache.Cache(r.opts.Cache).Trim()
	}
}
