package verify

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/recount/recount/verify/internal/cache"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// execute gives every unit that can run here its attempts, from the cache where it can.
func (r *run) execute() {
	interpreted, compiled := r.consultCache()
	reassembled := r.assembleAwaited()
	if reassembled {
		interpreted, compiled = r.consultCache()
	}
	if len(interpreted)+len(compiled) == 0 {
		return
	}
	r.tell(nil, Step{Total: len(interpreted) + len(compiled), Detail: true})
	r.track(func(*tracker) {})
	queue := newQueue(r.opts.Jobs, r.opts.Interim != nil)

	// A unit that fails compiled has failed, so yaegi need not toil on at it.
	abandon := map[*unit]context.CancelFunc{}
	contexts := map[*unit]context.Context{}
	for _, p := range interpreted {
		contexts[p.unit], abandon[p.unit] = context.WithCancel(r.ctx)
		defer abandon[p.unit]()
	}
	alone := func(p pending) {
		queue.add(queued{r.rank(p), p.unit.chapter, func() {
			r.attempt(p, func() worker.Report { return r.interpret(contexts[p.unit], p.unit) })
		}})
	}
	batcher{r, queue, alone}.add(interpreted)
	if len(compiled) > 0 {
		queue.add(queued{rank: math.MaxInt64, work: func() { r.compileAll(compiled, queue, abandon) }})
	}
	queue.drain()
}

// rank puts the longest attempts first, so that no core is left with a long tail. But for
// someone who is watching it puts the shortest first, and the compiler's before yaegi's.
func (r *run) rank(p pending) time.Duration {
	expected := p.miss.Took
	if expected == 0 && p.unit.Compiled { // said to be heavy, and not yet timed
		expected = time.Minute
	}
	switch {
	case r.opts.Interim == nil:
		return expected
	case p.engine == result.Compiler:
		return math.MaxInt64/2 - expected
	}
	return -expected
}

// attempt makes a pending attempt, and caches it if it finishes.
func (r *run) attempt(p pending, work func() worker.Report) {
	if r.ctx.Err() != nil {
		return
	}
	start := time.Now()
	report := work()
	took := time.Since(start)
	if r.ctx.Err() != nil && report.Failure != nil { // which is then no fault of the code
		return
	}
	made := p.unit.attempt(p.engine)
	r.attempts.Lock()
	*made = attempt{finished: report.Failure == nil, outcome: report.Outcome, failure: report.Failure}
	r.attempts.Unlock()
	r.track(func(t *tracker) {
		delete(t.running, made)
		t.finished++
	})

	what := "ran"
	switch failure := report.Failure; {
	case failure == nil:
		if err := cache.Cache(r.opts.Cache).Put(p.key, report.Outcome, took); err != nil {
			r.tell(p.unit, Step{Message: fmt.Sprint("not cached: ", err), Detail: true})
		}
	case failure.Cause == worker.Refused:
		r.tell(p.unit, Step{Message: "yaegi does not take " + failure.Message, Detail: true, Done: 1})
		return
	case failure.Cause == worker.Cancelled:
		what = "was stopped"
	default:
		what = "failed"
	}
	message := fmt.Sprintf("%s under %s in %v", what, p.engine, took.Round(time.Millisecond))
	if took >= time.Second {
		r.tell(p.unit, Step{Message: message})
	}
	why := fmt.Sprintf("%s under %s because %s", what, p.engine, p.miss.Reason)
	r.tell(p.unit, Step{Message: why, Detail: true, Done: 1})
}
