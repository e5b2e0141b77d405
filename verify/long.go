package verify

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/internal/long"
	"github.com/recount/recount/verify/internal/long/record"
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
func RunLong(ctx context.Context, b *Book, opts Options, which LongOptions) ([]LongOutcome, error) {
	if which.Shards != 0 && (which.Shard < 1 || which.Shard > which.Shards) {
		return nil, fmt.Errorf("there is no shard %d of %d: they count from 1", which.Shard, which.Shards)
	}
	store := record.Store(cmp.Or(which.Tasks, filepath.Join(b.Root, ".recount-tasks")))
	return eachLong(ctx, b, opts, func(s *long.Searcher, ordinal int) long.Outcome {
		mine := func(task int) bool {
			return !which.Merge && (which.Shards == 0 || (task+ordinal)%which.Shards == which.Shard-1)
		}
		outcome := s.Record(ctx, long.Share{Store: store, Has: mine})
		if outcome.Status == result.Skipped && which.Shards > 0 && !which.Merge {
			outcome.Status = result.Ran
			outcome.Message = fmt.Sprintf("shard %d/%d is done; %s", which.Shard, which.Shards, outcome.Message)
		}
		return outcome
	})
}

// AllTasks, as the sample of AuditRecords, reruns every task.
const AllTasks = long.AllTasks

// AuditRecords reruns a random sample of that many tasks of each recorded
// search, and the code around them, and saves nothing. A unit's Status is
// Failed if anything differs from its record, and Skipped if nothing of it was
// rerun. A long unit without tasks is rerun only under AllTasks.
func AuditRecords(ctx context.Context, b *Book, opts Options, sample int) ([]LongOutcome, error) {
	return eachLong(ctx, b, opts, func(s *long.Searcher, _ int) long.Outcome { return s.Audit(ctx, sample) })
}

// A longVisit does something with the nth long unit of the book.
type longVisit func(s *long.Searcher, n int) long.Outcome

// eachLong compiles the long units and visits each that can run. A chapter with a fault in its code is reported too.
func eachLong(ctx context.Context, b *Book, opts Options, visit longVisit) ([]LongOutcome, error) {
	r, err := newRun(ctx, b, opts)
	if err != nil {
		return nil, err
	}
	defer r.close()
	units, outcomes := r.longUnits()
	if len(units) == 0 {
		return outcomes, nil
	}
	toolchain, err := r.toolchain()
	if err != nil {
		message := fmt.Sprintf("not run: a long search needs the compiler (%v)", err)
		for _, u := range units {
			outcomes = append(outcomes, longOutcome(u.Blocks[0].Pos, result.Skipped, message))
		}
		return outcomes, context.Cause(ctx)
	}
	r.tell(nil, Step{Message: "compiling"})
	binaries := r.build(toolchain, units)
	for i, u := range units {
		if ctx.Err() != nil {
			break
		}
		binary := binaries[u.Unit]
		outcome := long.Outcome{Status: result.Failed, Failure: buildFailure(binary)}
		if outcome.Failure == nil {
			outcome = visit(r.searcher(u, binary, toolchain.Version), i)
		}
		outcomes = append(outcomes, u.placeOutcome(outcome))
	}
	return outcomes, context.Cause(ctx)
}

// longUnits returns those that can run, and the book's errors.
func (r *run) longUnits() (units []*unit, faults []LongOutcome) {
	problems := slices.Concat(r.book.Problems, r.imports.Problems)
	for _, ch := range r.chapters {
		problems = append(problems, ch.code.Problems...)
		for _, u := range ch.units {
			switch {
			case !u.Long || u.Fault != "":
			case u.held != nil:
				faults = append(faults, longOutcome(u.Blocks[0].Pos, u.held.status, u.held.problems[0].Message))
			default:
				units = append(units, u)
			}
		}
	}
	for _, p := range problems {
		if p.Severity == result.Error {
			faults = append(faults, LongOutcome{p.File, p.Line, p.Column, result.Failed, p.Message})
		}
	}
	return units, faults
}

func (r *run) searcher(u *unit, binary compile.Binary, goVersion string) *long.Searcher {
	tell := func(p long.Progress) {
		r.tell(u, Step{Message: p.Message, Detail: p.Detail, Done: p.Done, Total: p.Total, Remaining: p.Remaining})
	}
	return &long.Searcher{
		Unit: u.Unit, Records: u.chapter.records, GoVersion: goVersion,
		Job: r.compiledJob(u, binary), Jobs: r.opts.Jobs, Tell: tell,
	}
}

func (u *unit) placeOutcome(outcome long.Outcome) LongOutcome {
	if outcome.Failure == nil {
		return longOutcome(u.Blocks[0].Pos, outcome.Status, outcome.Message)
	}
	pos, message := u.describe(outcome.Failure)
	return longOutcome(pos, outcome.Status, outcome.Message+message)
}

func longOutcome(pos book.Pos, status result.Status, message string) LongOutcome {
	return LongOutcome{pos.File, pos.Line, pos.Column, status, message}
}
