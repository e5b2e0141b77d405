package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/internal/record"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// LongOptions say which tasks RunLong computes, and where it keeps them.
type LongOptions struct {
	// Tasks is the folder of finished tasks; by default, .recount-tasks in the book.
	Tasks string
	// With Shards set, only the tasks of slice Shard (from 1) of that many are computed.
	Shard, Shards int
	// Merge computes no task: it makes records of those already there.
	Merge bool
}

// A LongOutcome says what became of one long unit.
type LongOutcome struct {
	File         string
	Line, Column int
	// Status is Ran if all that was asked for is done, and Skipped if tasks are missing or there is no compiler.
	Status  result.Status
	Message string
}

// RunLong executes the book's long units, compiled, and keeps a record of each
// beside its chapter. Every finished task is saved at once, so a run that is
// cut short loses only the tasks under way.
func RunLong(ctx context.Context, b *Book, opts Options, long LongOptions) ([]LongOutcome, error) {
	if long.Shards != 0 && (long.Shard < 1 || long.Shard > long.Shards) {
		return nil, fmt.Errorf("there is no shard %d of %d: they count from 1", long.Shard, long.Shards)
	}
	store := record.Store(cmp.Or(long.Tasks, filepath.Join(b.Root, ".recount-tasks")))
	return eachLong(ctx, b, opts, func(s *searcher, ordinal int) LongOutcome {
		s.store = store
		s.mine = func(task int) bool {
			return !long.Merge && (long.Shards == 0 || (task+ordinal)%long.Shards == long.Shard-1)
		}
		outcome := s.record()
		if outcome.Status == result.Skipped && long.Shards > 0 && !long.Merge {
			outcome.Status = result.Ran
			outcome.Message = fmt.Sprintf("shard %d/%d is done; %s", long.Shard, long.Shards, outcome.Message)
		}
		return outcome
	})
}

// eachLong compiles the long units and visits each that can run. A chapter with a fault in its code is reported too.
func eachLong(ctx context.Context, b *Book, opts Options, visit func(s *searcher, ordinal int) LongOutcome) ([]LongOutcome, error) {
	r, err := newRun(ctx, b, opts)
	if err != nil {
		return nil, err
	}
	defer r.close()
	var outcomes []LongOutcome
	var units []*unit
	problems := slices.Clone(b.Problems)
	for _, ch := range r.chapters {
		problems = append(problems, ch.code.Problems...)
		for _, u := range ch.units {
			if u.Long && u.Fault == "" {
				units = append(units, u)
			}
		}
	}
	for _, p := range problems {
		if p.Severity == result.Error {
			outcomes = append(outcomes, LongOutcome{p.File, p.Line, p.Column, result.Failed, p.Message})
		}
	}
	if len(units) == 0 {
		return outcomes, nil
	}
	toolchain, err := r.toolchain()
	if opts.Engine == result.Yaegi {
		err = errors.New("--engine yaegi leaves it out")
	}
	if err != nil {
		for _, u := range units {
			outcomes = append(outcomes, longOutcome(u.Blocks[0].Pos, result.Skipped, fmt.Sprintf("not run: a long search needs the compiler (%v)", err)))
		}
		return outcomes, context.Cause(ctx)
	}
	r.tell(nil, Step{Message: "compiling"})
	binaries := r.build(toolchain, units)
	for i, u := range units {
		if ctx.Err() == nil {
			outcomes = append(outcomes, visit(&searcher{run: r, unit: u, binary: binaries[u.Unit], goVersion: toolchain.Version}, i))
		}
	}
	return outcomes, context.Cause(ctx)
}

func longOutcome(pos book.Pos, status result.Status, message string) LongOutcome {
	return LongOutcome{pos.File, pos.Line, pos.Column, status, message}
}

// record runs the unit until it meets a search with tasks missing, computes
// those, and starts again, until the unit finishes and can be recorded.
func (s *searcher) record() LongOutcome {
	records := s.unit.chapter.records
	if errors.Is(records.err, record.ErrNewer) {
		return s.outcome(result.Failed, "cannot use %s: %v", records.file, records.err)
	}
	if rec, _ := s.unit.record(); rec != nil {
		for _, search := range rec.Searches {
			if _, err := s.gather(search.Key, len(search.Values)); err != nil {
				return s.failed(err)
			}
		}
		return s.outcome(result.Ran, "already recorded in %s", records.file)
	}
	if !s.unit.Tasks && !s.mine(0) {
		return s.outcome(result.Skipped, "it has no tasks, so it is run whole, by one shard or by a plain recount run")
	}
	for {
		report, call := s.runPast(s.ctx, len(s.searches), nil)
		switch {
		case report.Failure != nil:
			return s.failed(&taskFailure{failure: report.Failure, task: -1})
		case call == nil:
			return s.finish(report.Outcome)
		}
		search, err := s.complete(*call)
		if err != nil {
			return s.failed(err)
		}
		if missing := missingTasks(search); len(missing) > 0 {
			return s.outcome(result.Skipped, "not recorded: %d of %d tasks are missing (%s)", len(missing), call.Count, listNumbers(missing))
		}
		s.searches = append(s.searches, search)
	}
}

func (s *searcher) finish(outcome worker.Outcome) LongOutcome {
	tasks := 0
	for _, search := range s.searches {
		outcome.Reads = joinReads(outcome.Reads, search.Reads)
		tasks += len(search.Values)
	}
	file := s.unit.chapter.records.file
	if err := s.saveRecord(s.unit, s.store, record.Record{Code: s.unit.digest, Go: s.goVersion, Outcome: outcome, Searches: s.searches}); err != nil {
		return s.outcome(result.Failed, "cannot write %s: %v", file, err)
	}
	if tasks == 0 {
		return s.outcome(result.Ran, "recorded in %s", file)
	}
	return s.outcome(result.Ran, "recorded in %s, from %d tasks", file, tasks)
}

func (s *searcher) outcome(status result.Status, format string, args ...any) LongOutcome {
	return longOutcome(s.unit.Blocks[0].Pos, status, fmt.Sprintf(format, args...))
}

func (s *searcher) failed(err error) LongOutcome {
	failure, ok := errors.AsType[*taskFailure](err)
	if !ok {
		return s.outcome(result.Failed, "%v", err)
	}
	pos, message := s.unit.describe(failure.failure)
	if failure.task >= 0 {
		message = fmt.Sprintf("task %d: %s", failure.task, message)
	}
	return longOutcome(pos, result.Failed, message)
}
