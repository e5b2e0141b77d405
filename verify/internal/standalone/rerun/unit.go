package rerun

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"github.com/recount/recount/internal/parallel"
	"github.com/recount/recount/verify/internal/compare"
	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// An outcome is what became of one unit.
type outcome struct {
	protocol.Outcome
	replayed int    // how many tasks were taken on trust from the record
	leftOut  string // why it was not run
	err      error
}

// start sets a chapter's units going, and returns a function that waits for their outcomes.
func (r *rerun) start(ch *Chapter, recorded *result.Chapter) func() []outcome {
	outcomes := sync.OnceValue(func() []outcome {
		all := make([]outcome, len(ch.Units))
		parallel.For(len(all), cap(r.slots), func(i int) { all[i] = r.unit(ch, ch.Units[i], recorded) })
		return all
	})
	go outcomes()
	return outcomes
}

func (r *rerun) unit(ch *Chapter, u Unit, recorded *result.Chapter) outcome {
	skipped := func(b result.Block) bool { return b.Line == u.Blocks[0] && b.Status == result.Skipped }
	switch {
	case slices.ContainsFunc(recorded.Blocks, skipped):
		return outcome{leftOut: "it had not been run when the bundle was made, so there is nothing to compare"}
	case u.Long && !u.Tasks && !r.long:
		return outcome{leftOut: "it is a long search, which -long recomputes"}
	}
	var out outcome
	j := job{chapter: ch, unit: u}
	if u.Tasks {
		j.searches, out.err = ch.searches(r.bundle, u)
	}
	for n, s := range j.searches {
		if !r.long {
			out.replayed += len(s.Values)
		} else if out.err == nil {
			out.err = r.recompute(j, n)
		}
	}
	if out.err != nil {
		return out
	}
	report, err := r.execute(j)
	out.Outcome = report.Outcome
	out.err = err
	return out
}

// recompute holds every task of a search to its saved value. As under recount, each has a process of its own.
func (r *rerun) recompute(whole job, search int) error {
	saved := whole.searches[search].Values
	return parallel.Try(len(saved), cap(r.slots), func(task int) error {
		report, err := r.execute(job{whole.chapter, whole.unit, whole.searches[:search], &task})
		if err != nil {
			return fmt.Errorf("task %d: %w", task, err)
		}
		was, now := string(saved[task]), string(report.Task)
		if !new(compare.Report).SameText(was, now) {
			return fmt.Errorf("task %d %s", task, compare.Contrast(was, now))
		}
		return nil
	})
}

// A job is one process. It is given the values of some searches, and then finishes, or computes a task of the next.
type job struct {
	chapter  *Chapter
	unit     Unit
	searches []search
	task     *int
}

func (r *rerun) execute(j job) (worker.Report, error) {
	r.slots <- struct{}{}
	defer func() { <-r.slots }()
	wandered := false
	tasks := func(call protocol.TasksCall) protocol.Answer {
		switch n := call.Ordinal; {
		case n == len(j.searches) && j.task != nil:
			return protocol.Answer{Task: j.task}
		case n < len(j.searches) && call.Count == len(j.searches[n].Values):
			return protocol.Answer{Values: j.searches[n].Values}
		}
		wandered = true
		return protocol.Answer{}
	}
	data := func(name string, asNumber bool) (string, protocol.Read, error) {
		answer, err := j.chapter.data(r.bundle, name, asNumber)
		return answer, protocol.Read{Name: name}, err
	}
	report := worker.Run(context.Background(), worker.Job{
		Executable: filepath.Join(r.scratch, j.unit.Program), Unit: j.unit.Number, Blocks: len(j.unit.Blocks),
		Data: data, Tasks: tasks,
	})
	switch {
	case wandered:
		return report, errors.New("it went another way than it did when it was recorded")
	case report.Failure != nil:
		return report, fmt.Errorf("it did not finish: %w", report.Failure)
	}
	return report, nil
}
