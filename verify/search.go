package verify

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/internal/record"
	"github.com/recount/recount/verify/internal/worker"
)

// A searcher computes the tasks of one long unit.
type searcher struct {
	*run
	unit      *unit
	binary    compile.Binary
	goVersion string
	store     record.Store
	mine      func(task int) bool
	searches  []record.Search // those that are complete, in the order of their calls
}

// A taskFailure is the failure of a task's process or, with a task below zero, of the code around the tasks.
type taskFailure struct {
	failure *worker.Failure
	task    int
}

func (f *taskFailure) Error() string { return f.failure.Message }

func (s *searcher) key(call worker.TasksCall) string {
	return record.SearchKey(s.unit.Digest(call.Block+1), call)
}

// runPast runs the unit, answering its first n calls of nb.Tasks from the
// complete searches. It stops at the next, which it returns, after computing
// the given task of it, if any.
func (s *searcher) runPast(ctx context.Context, n int, task *int) (report worker.Report, next *worker.TasksCall) {
	job := s.job(s.unit)
	wandered := false
	job.Tasks = func(call worker.TasksCall) worker.TasksAnswer {
		if call.Ordinal >= n {
			next = &call
			return worker.TasksAnswer{Task: task}
		}
		if search := s.searches[call.Ordinal]; search.Key == s.key(call) && len(search.Values) == call.Count {
			return worker.TasksAnswer{Values: search.Values}
		}
		wandered = true
		return worker.TasksAnswer{}
	}
	if report = s.runCompiled(ctx, job, s.binary); wandered {
		report.Failure = wandering()
	}
	return report, next
}

func wandering() *worker.Failure {
	return &worker.Failure{Message: "it does not reach nb.Tasks in the same way on every run; does it depend on the order of a map?"}
}

// complete computes and saves those missing tasks of a call that are this
// shard's, and returns the search as far as anyone has got.
func (s *searcher) complete(call worker.TasksCall) (record.Search, error) {
	key := s.key(call)
	search, err := s.gather(key, call.Count)
	if err != nil {
		return search, err
	}
	missing := missingTasks(search)
	if len(missing) == call.Count && s.store.Searches() > len(s.searches) {
		s.tell(s.unit, Step{Message: "the saved tasks are those of another search, or of other code or data"})
	}
	todo := slices.DeleteFunc(slices.Clone(missing), func(task int) bool { return !s.mine(task) })
	if len(todo) == 0 {
		return search, nil
	}
	s.tell(s.unit, Step{Message: fmt.Sprintf("%d tasks, %d already done, %d to run here", call.Count, call.Count-len(missing), len(todo))})
	if err := s.compute(len(s.searches), key, todo, s.store.Save); err != nil {
		return search, err
	}
	return s.gather(key, call.Count)
}

// compute runs tasks of the unit's nth search, each in a process of its own, and hands each to keep as it finishes.
func (s *searcher) compute(n int, key string, tasks []int, keep func(record.Task) error) error {
	s.tell(s.unit, Step{Total: len(tasks), Detail: true})
	start := time.Now()
	var finished atomic.Int64
	group, ctx := errgroup.WithContext(s.ctx)
	group.SetLimit(s.opts.Jobs)
	for _, task := range tasks {
		group.Go(func() error {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			report, call := s.runPast(ctx, n, &task)
			if report.Failure == nil && (call == nil || s.key(*call) != key || report.Task == nil) {
				report.Failure = wandering()
			}
			if report.Failure != nil {
				return &taskFailure{report.Failure, task}
			}
			if err := keep(record.Task{Search: key, Number: task, Reads: report.Reads, Value: report.Task}); err != nil {
				return fmt.Errorf("task %d: %w", task, err)
			}
			done := time.Duration(finished.Add(1))
			left := time.Since(start) / done * (time.Duration(len(tasks)) - done)
			s.tell(s.unit, Step{Message: fmt.Sprintf("task %d is done", task), Detail: true, Done: 1, Remaining: left})
			return nil
		})
	}
	return group.Wait()
}

// gather returns the tasks of a search that the chapter's records and the store hold, with nil for each that is missing.
func (s *searcher) gather(key string, count int) (record.Search, error) {
	search := record.Search{Key: key, Values: make([]json.RawMessage, count)}
	tasks, damaged, err := s.store.Load(key)
	if err != nil {
		return search, err
	}
	for _, err := range damaged {
		s.tell(s.unit, Step{Message: fmt.Sprint("not using ", err)})
	}
	for _, rec := range s.unit.chapter.records.all {
		for _, old := range rec.Searches {
			for i, value := range old.Values {
				tasks = append(tasks, record.Task{Search: old.Key, Number: i, Reads: old.Reads, Value: value})
			}
		}
	}
	fresh := map[worker.Read]bool{} // hashing a large file for every task would be slow
	isStale := func(read worker.Read) bool {
		if _, known := fresh[read]; !known {
			_, stale := s.unit.chapter.data.stale([]worker.Read{read})
			fresh[read] = !stale
		}
		return !fresh[read]
	}
	var conflicts []int
	for _, task := range tasks {
		if task.Search != key || task.Number < 0 || task.Number >= count || slices.ContainsFunc(task.Reads, isStale) {
			continue
		}
		if known := search.Values[task.Number]; known != nil && !bytes.Equal(known, task.Value) {
			conflicts = append(conflicts, task.Number)
		}
		search.Values[task.Number], search.Reads = task.Value, joinReads(search.Reads, task.Reads)
	}
	if slices.Sort(conflicts); len(conflicts) > 0 {
		return search, errors.New("runs disagree on task " + listNumbers(slices.Compact(conflicts)) +
			"; find out why, then remove those tasks' files from " + s.store.Folder(key))
	}
	return search, nil
}

func missingTasks(search record.Search) (missing []int) {
	for i, value := range search.Values {
		if value == nil {
			missing = append(missing, i)
		}
	}
	return missing
}

func joinReads(a, b []worker.Read) []worker.Read {
	all := slices.Concat(a, b)
	slices.SortFunc(all, func(x, y worker.Read) int {
		return cmp.Or(cmp.Compare(x.Name, y.Name), cmp.Compare(x.SHA256, y.SHA256))
	})
	return slices.Compact(all)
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
