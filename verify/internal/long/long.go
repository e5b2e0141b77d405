// Package long computes, records and audits the units that are too heavy for every build.
//
// A unit is run again and again, and each time gets one call of nb.Tasks further. With two searches:
//
//	run 1          stops at the first call, which tells its key and how many tasks it has
//	one run a task computes that task of the first call; its value is saved in the store
//	run 2          is given the first call's values, and stops at the second
//	one run a task likewise
//	run 3          is given both, and finishes; its outcome and all the values make the record
package long

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/internal/compare"
	"github.com/recount/recount/verify/internal/long/record"
	"github.com/recount/recount/verify/internal/program"
	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// A Searcher works on one long unit.
type Searcher struct {
	Unit      *program.Unit
	Records   *Records // those of its chapter
	GoVersion string
	// Job runs the compiled unit, but for its Tasks.
	Job  worker.Job
	Jobs int // tasks at once
	Tell func(Progress)

	share    Share
	searches []record.Search // those that are complete, in the order of their calls
}

// Progress is news of a search. Done and Total are to be added to the counts of tasks.
type Progress struct {
	Message     string
	Detail      bool
	Done, Total int
	Remaining   time.Duration
}

// A Share is the tasks that one process is to compute, and where all are kept.
type Share struct {
	Store record.Store
	Has   func(task int) bool
}

// An Outcome says what became of a unit. With a Failure of its code, the Message goes before that one's.
type Outcome struct {
	Status  result.Status
	Message string
	Failure *worker.Failure
}

func outcome(status result.Status, format string, args ...any) Outcome {
	return Outcome{Status: status, Message: fmt.Sprintf(format, args...)}
}

// A taskError is what went wrong with one task.
type taskError struct {
	task int
	err  error
}

func (e *taskError) Error() string { return fmt.Sprintf("task %d: %v", e.task, e.err) }
func (e *taskError) Unwrap() error { return e.err }

func failed(err error) Outcome {
	failure, inCode := errors.AsType[*worker.Failure](err)
	if !inCode {
		return outcome(result.Failed, "%v", err)
	}
	o := Outcome{Status: result.Failed, Failure: failure}
	if inTask, ok := errors.AsType[*taskError](err); ok {
		o.Message = fmt.Sprintf("task %d: ", inTask.task)
	}
	return o
}

// Record computes the share of the unit's tasks and, if all are then done, records the unit.
func (s *Searcher) Record(ctx context.Context, share Share) Outcome {
	s.share = share
	if errors.Is(s.Records.Err, record.ErrNewer) {
		return outcome(result.Failed, "cannot use %s: %v", s.Records.File, s.Records.Err)
	}
	old, _ := s.Records.Of(s.Unit)
	if old != nil && !old.MayBeStale() {
		return s.alreadyRecorded(old)
	}
	if !s.Unit.Tasks && !share.Has(0) {
		return outcome(result.Skipped, "it has no tasks, so it is run whole, by one shard or by a plain recount run")
	}
	for {
		report, call := s.runToNextCall(ctx)
		switch {
		case report.Failure != nil:
			return failed(report.Failure)
		case call == nil:
			return s.finish(report.Outcome, old)
		}
		search, err := s.complete(ctx, *call)
		if err != nil {
			return failed(err)
		}
		if missing := missingTasks(search); len(missing) > 0 {
			const incomplete = "not recorded: %d of %d tasks are missing (%s)"
			return outcome(result.Skipped, incomplete, len(missing), call.Count, listNumbers(missing))
		}
		s.searches = append(s.searches, search)
	}
}

// alreadyRecorded still looks for saved tasks that disagree with the record.
func (s *Searcher) alreadyRecorded(rec *record.Record) Outcome {
	for _, search := range rec.Searches {
		if _, err := s.gather(wanted{key: search.Key, count: len(search.Values)}); err != nil {
			return failed(err)
		}
	}
	return outcome(result.Ran, "already recorded in %s", s.Records.File)
}

// finish writes the record. An old one that has proved right is left as it is, since fingerprints rest on its text.
func (s *Searcher) finish(ran protocol.Outcome, old *record.Record) Outcome {
	if old != nil && sameValues(old.Searches, s.searches) {
		if _, difference := compare.Outcomes(old.Outcome, ran, "", ""); difference == "" {
			return outcome(result.Ran, "already recorded in %s, and its later searches hold", s.Records.File)
		}
	}
	tasks := 0
	for _, search := range s.searches {
		ran.Reads = joinReads(ran.Reads, search.Reads)
		tasks += len(search.Values)
	}
	code := s.Unit.Digest(len(s.Unit.Blocks))
	rec := record.Record{Code: code, Go: s.GoVersion, Outcome: ran, Searches: s.searches}
	switch err := s.Records.save(rec, s.share.Store); {
	case err != nil:
		return outcome(result.Failed, "cannot write %s: %v", s.Records.File, err)
	case tasks == 0:
		return outcome(result.Ran, "recorded in %s", s.Records.File)
	}
	return outcome(result.Ran, "recorded in %s, from %s", s.Records.File, plural.Count(tasks, "task"))
}

func sameValues(a, b []record.Search) bool {
	return slices.EqualFunc(a, b, func(x, y record.Search) bool {
		return slices.EqualFunc(x.Values, y.Values, slices.Equal)
	})
}
