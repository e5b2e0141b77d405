package long

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/recount/recount/internal/parallel"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/internal/long/record"
	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/internal/worker"
)

func (s *Searcher) callKey(call protocol.TasksCall) string {
	return record.CallKey(s.Unit.Digest(call.Block+1), call)
}

// isKeyOf reports whether a key is that of the call, by either recipe.
func (s *Searcher) isKeyOf(key string, call protocol.TasksCall) bool {
	callKey := s.callKey(call)
	return key == callKey || key == record.ChainedKey(callKey, s.searches[:call.Ordinal])
}

// runToNextCall runs the unit past its complete searches. It returns the next call of nb.Tasks, if there is one.
func (s *Searcher) runToNextCall(ctx context.Context) (worker.Report, *protocol.TasksCall) {
	return s.runPast(ctx, s.Job, len(s.searches), nil)
}

// runPast runs the unit, answering its first n calls of nb.Tasks from the complete searches. It stops at the next,
// which it returns, after computing the given task of it, if any.
func (s *Searcher) runPast(ctx context.Context, job worker.Job, n int, task *int) (worker.Report, *protocol.TasksCall) {
	var next *protocol.TasksCall
	wandered := false
	job.Tasks = func(call protocol.TasksCall) protocol.Answer {
		if call.Ordinal >= n {
			next = &call
			return protocol.Answer{Task: task}
		}
		search := s.searches[call.Ordinal]
		if s.isKeyOf(search.Key, call) && len(search.Values) == call.Count {
			return protocol.Answer{Values: search.Values}
		}
		wandered = true
		return protocol.Answer{}
	}
	report := worker.Run(ctx, job)
	if wandered {
		report.Failure = wandering()
	}
	return report, next
}

func wandering() *worker.Failure {
	const message = "it does not reach nb.Tasks in the same way on every run; does it depend on the order of a map?"
	return &worker.Failure{Message: message}
}

// complete computes and saves those missing tasks of a call that are in this process's share, and returns the search
// as far as anyone has got.
func (s *Searcher) complete(ctx context.Context, call protocol.TasksCall) (record.Search, error) {
	want := s.wantedFor(call)
	search, err := s.gather(want)
	if err != nil {
		return search, err
	}
	missing := missingTasks(search)
	if len(missing) == call.Count && s.share.Store.Searches() > len(s.searches) {
		s.Tell(Progress{Message: "the saved tasks are those of another search, or of other code or data"})
	}
	todo := slices.DeleteFunc(slices.Clone(missing), func(task int) bool { return !s.share.Has(task) })
	if len(todo) == 0 {
		return search, nil
	}
	done := call.Count - len(missing)
	news := fmt.Sprintf("%s, %d already done, %d to run here", plural.Count(call.Count, "task"), done, len(todo))
	s.Tell(Progress{Message: news})
	if err := s.compute(ctx, len(s.searches), want.key, todo, s.share.Store.Save); err != nil {
		return search, err
	}
	return s.gather(want)
}

// compute runs tasks of the unit's nth search, each in a process of its own, and hands each to keep as it finishes.
// The first to fail stops the others.
func (s *Searcher) compute(ctx context.Context, n int, key string, tasks []int, keep func(record.Task) error) error {
	s.Tell(Progress{Total: len(tasks), Detail: true})
	start := time.Now()
	runner := &taskRunner{Searcher: s, ordinal: n, key: key}
	var finished atomic.Int64
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	parallel.For(len(tasks), s.Jobs, func(i int) {
		if ctx.Err() != nil {
			return
		}
		task, err := runner.compute(ctx, tasks[i])
		if err == nil {
			err = keep(task)
		}
		if err != nil {
			if _, placed := errors.AsType[*taskError](err); !placed {
				err = &taskError{tasks[i], err}
			}
			stop(err)
			return
		}
		done := time.Duration(finished.Add(1))
		left := time.Since(start) / done * (time.Duration(len(tasks)) - done)
		s.Tell(Progress{Message: fmt.Sprintf("task %d is done", tasks[i]), Detail: true, Done: 1, Remaining: left})
	})
	return context.Cause(ctx)
}

func missingTasks(search record.Search) (missing []int) {
	for i, value := range search.Values {
		if value == nil {
			missing = append(missing, i)
		}
	}
	return missing
}

func listNumbers(numbers []int) string {
	const most = 12
	var parts []string
	for _, n := range numbers[:min(len(numbers), most)] {
		parts = append(parts, fmt.Sprint(n))
	}
	if len(numbers) > most {
		parts = append(parts, "…")
	}
	return strings.Join(parts, ", ")
}
