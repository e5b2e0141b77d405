package verify

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// An Interim is how far a run has got.
type Interim struct {
	Running []Running // the oldest first
	// Finished counts the times that an engine has finished with a unit. Results change only when it does.
	Finished int
	// Results judges the book by what is known when it is called, which may be later, and on any goroutine.
	// Blocks that an engine has yet to finish are Pending, and there are no fingerprints.
	Results func() *result.Book
}

// Running is a block that an engine is in.
type Running struct {
	File   string
	Line   int
	Engine result.Engine
	Since  time.Time
}

// A tracker keeps what an Interim tells.
type tracker struct {
	mu       sync.Mutex // held through calls of Options.Interim
	running  map[*attempt]Running
	finished int
}

// track makes a change to what is running or finished, and tells Options.Interim.
func (r *run) track(change func(*tracker)) {
	if r.opts.Interim == nil {
		return
	}
	t := &r.tracker
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.running == nil {
		t.running = map[*attempt]Running{}
	}
	change(t)
	news := Interim{Finished: t.finished, Results: r.interimResults}
	for _, running := range t.running {
		news.Running = append(news.Running, running)
	}
	slices.SortFunc(news.Running, func(a, b Running) int {
		return cmp.Or(a.Since.Compare(b.Since), cmp.Compare(a.Line, b.Line))
	})
	r.opts.Interim(news)
}

// tracked returns a job that says which of its blocks is running. It has entered the first.
func (r *run) tracked(job worker.Job, u *unit, engine result.Engine) worker.Job {
	job.Entering = func(block int) {
		now := Running{u.chapter.File, u.Blocks[block].Pos.Line, engine, time.Now()}
		r.track(func(t *tracker) { t.running[u.attempt(engine)] = now })
	}
	job.Entering(0)
	return job
}

func (r *run) interimResults() *result.Book {
	r.attempts.RLock()
	defer r.attempts.RUnlock()
	res := r.collect()
	for i, ch := range r.chapters {
		pending := map[int]bool{}
		for _, u := range ch.units {
			for _, code := range slices.Concat(u.Blocks, u.Reaches) {
				if u.awaited() && code.Pos.File == ch.File {
					pending[code.Pos.Line] = true
				}
			}
		}
		for j := range res.Chapters[i].Blocks {
			block := &res.Chapters[i].Blocks[j]
			block.Pending = pending[block.Line]
		}
	}
	return res
}

// awaited reports whether an engine has yet to finish the unit.
func (u *unit) awaited() bool { return u.yaegi.awaited || u.compiler.awaited }
