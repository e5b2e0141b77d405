// Package verify runs a book's snippets and judges its claims.
//
// yaegi runs in a copy of the calling program, which this package takes over
// while it is initialised; the caller needs to do nothing for that.
package verify

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/read"
	"github.com/recount/recount/verify/internal/cache"
	"github.com/recount/recount/verify/internal/fingerprint"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// A Book is a parsed book, to be handed to this package and to report. Its fields are not part of the API.
type Book = book.Book

// Read parses the folder or chapter at path. Its faults become problems of the run.
func Read(path string) *Book { return read.Book(path) }

// The limits on a unit where Options gives none.
const (
	DefaultTimeout = 2 * time.Minute
	DefaultMemory  = 2 << 30
)

// Options adjust a run. The zero value uses both engines, no cache, and the default limits.
type Options struct {
	Engine  result.Engine // the only one to use; empty for both
	Cache   string        // a folder; empty for none
	Timeout time.Duration
	Memory  int64 // bytes
	Jobs    int   // units at once; by default, the number of processors
	// Trust lets units run that use the packages under imports: in book.yaml, which the type check does not confine.
	Trust bool
	// Module is the folder of the go.mod that provides those; by default, the nearest at or above the book's.
	Module string
	// Paper, if set, has its claims judged by the book's results.
	Paper *Paper
	// Progress, if set, is told of each step, one call at a time.
	Progress func(Step)
	// Interim, if set, is told how far Run has got, one call at a time, unless the cache has all. It must not wait.
	// Run then favours early verdicts over an early end: quick code goes first, and slow code holds up no other.
	Interim func(Interim)
	// Reading, if set, is given the path of each data file or record before it is opened, on any goroutine.
	Reading func(path string)
}

// A Step is news of a run.
type Step struct {
	File    string // with Line, the first block of the unit concerned; empty for the book as a whole
	Line    int
	Message string
	// Detail marks a step that only someone who asks why would want to see.
	Detail      bool
	Done, Total int // runs or tasks
	// Remaining estimates the time left in a long search; zero if unknown.
	Remaining time.Duration
}

// Run checks the book. Whatever is wrong with the book is in the result; the
// error is that of a cancelled context or of bad options.
func Run(ctx context.Context, b *Book, opts Options) (*result.Book, error) {
	r, err := newRun(ctx, b, opts)
	if err != nil {
		return nil, err
	}
	defer r.close()
	r.execute()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	res := r.collect()
	if opts.Paper != nil {
		r.judgePaper(res)
	}
	fingerprint.Fill(res)
	return res, nil
}

// Clean empties the cache in a folder, and touches nothing else there.
func Clean(dir string) error { return cache.Cache(dir).Clean() }

func (o Options) withDefaults() (Options, error) {
	if o.Engine != "" && o.Engine != result.Yaegi && o.Engine != result.Compiler {
		return o, fmt.Errorf("unknown engine %q", o.Engine)
	}
	if o.Timeout < 0 || o.Memory < 0 || o.Jobs < 0 {
		return o, fmt.Errorf("negative limit: timeout %v, memory %d, jobs %d", o.Timeout, o.Memory, o.Jobs)
	}
	if o.Reading == nil {
		o.Reading = func(string) {}
	}
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	o.Memory = cmp.Or(o.Memory, DefaultMemory)
	o.Jobs = cmp.Or(o.Jobs, runtime.GOMAXPROCS(0))
	return o, nil
}

// limits returns those of a unit. A long one has no time limit but its own.
func (o Options) limits(u *unit) worker.Limits {
	if u.Long {
		return worker.Limits{Time: u.Timeout, Memory: o.Memory}
	}
	return worker.Limits{Time: cmp.Or(u.Timeout, o.Timeout), Memory: o.Memory}
}
