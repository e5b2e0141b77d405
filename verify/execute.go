package verify

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/recount/recount/verify/internal/cache"
	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/internal/interp"
	"github.com/recount/recount/verify/internal/takeover"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// A pending attempt is one that the cache could not answer.
type pending struct {
	unit   *unit
	engine result.Engine
	key    cache.Key
	miss   *cache.Miss
}

// execute gives every unit that can run here its attempts, from the cache where it can.
func (r *run) execute() {
	interpreted, compiled := r.consultCache()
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

// forget drops a unit's outcomes from the cache.
func (r *run) forget(u *unit) {
	for _, engine := range []result.Engine{result.Yaegi, result.Compiler} {
		key := cache.Key{Chapter: u.chapter.File, Code: u.cacheKey, Engine: string(engine)}
		cache.Cache(r.opts.Cache).Forget(key)
	}
}

func (r *run) consultCache() (interpreted, compiled []pending) {
	var toolchain *compile.Toolchain
	if r.opts.Engine != result.Yaegi {
		toolchain, _ = r.toolchain() // without one, settle says why
	}
	forYaegi, forCompiler := make([][]pending, len(r.chapters)), make([][]pending, len(r.chapters))
	r.eachChapter(func(i int) {
		for _, u := range r.chapters[i].units {
			if u.Fault != "" || u.Long || u.held != nil {
				continue
			}
			if r.opts.Engine != result.Compiler && !u.Compiled {
				forYaegi[i] = append(forYaegi[i], r.lookUp(u, result.Yaegi, interp.Version)...)
			}
			if toolchain != nil {
				forCompiler[i] = append(forCompiler[i], r.lookUp(u, result.Compiler, toolchain.Version)...)
			}
		}
	})
	return slices.Concat(forYaegi...), slices.Concat(forCompiler...)
}

// lookUp fills in the attempt from the cache, or else returns it as pending.
func (r *run) lookUp(u *unit, engine result.Engine, version string) []pending {
	key := cache.Key{
		Chapter: u.chapter.File, Code: u.cacheKey, Engine: string(engine),
		EngineVersion: version, Platform: runtime.GOOS + "/" + runtime.GOARCH,
	}
	if r.opts.Cache != "" {
		key.Build = cache.Build()
	}
	outcome, miss := cache.Cache(r.opts.Cache).Get(key, u.chapter.data.Stale)
	if miss != nil {
		u.attempt(engine).awaited = true
		return []pending{{u, engine, key, miss}}
	}
	*u.attempt(engine) = attempt{finished: true, outcome: outcome}
	return nil
}

func (r *run) compileAll(all []pending, queue *queue, abandon map[*unit]context.CancelFunc) {
	units := make([]*unit, len(all))
	for i, p := range all {
		units[i] = p.unit
	}
	r.tell(nil, Step{Message: "compiling"})
	toolchain, _ := r.toolchain()
	binaries := r.build(toolchain, units)
	for _, p := range all {
		queue.add(queued{r.rank(p), p.unit.chapter, func() {
			r.attempt(p, func() worker.Report { return r.runCompiled(p.unit, binaries[p.unit.Unit]) })
			if cancel := abandon[p.unit]; cancel != nil && !p.unit.compiler.finished {
				cancel()
			}
		}})
	}
}

func (r *run) runCompiled(u *unit, binary compile.Binary) worker.Report {
	if failure := buildFailure(binary); failure != nil {
		return worker.Report{Failure: failure}
	}
	return worker.Run(r.ctx, r.tracked(r.compiledJob(u, binary), u, result.Compiler))
}

// interpret runs a unit hastily and then, if that meets a fault or runs out of memory, with all its checks.
func (r *run) interpret(ctx context.Context, u *unit) worker.Report {
	report := r.interpretBy(ctx, u, interp.Lower)
	failure := report.Failure
	if failure != nil && (failure.Message == takeover.Again || failure.Cause == worker.Exhausted) {
		return r.interpretBy(ctx, u, interp.LowerChecked)
	}
	return report
}

func (r *run) interpretBy(
	ctx context.Context, u *unit, lower func(string) (*interp.Program, *interp.Refusal),
) worker.Report {
	lowered, refusal := lower(u.Source())
	if refusal != nil {
		failure := &worker.Failure{Cause: worker.Refused, Message: refusal.Construct, Pos: refusal.Pos}
		return worker.Report{Failure: failure}
	}
	job, err := r.interpreterJob(u, lowered)
	if err != nil {
		return worker.Report{Failure: &worker.Failure{Message: "cannot start an interpreter: " + err.Error()}}
	}
	return worker.Run(ctx, r.tracked(job, u, result.Yaegi))
}

func (r *run) interpreterJob(u *unit, lowered *interp.Program) (worker.Job, error) {
	executable, err := takeover.Executable()
	job := r.job(u, executable)
	job.Program = lowered
	job.Pool = &r.interpreters
	job.LeavesTrace = takeover.LeavesTrace(lowered)
	return job, err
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
