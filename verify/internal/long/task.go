package long

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/recount/recount/verify/internal/compare"
	"github.com/recount/recount/verify/internal/long/record"
	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/internal/worker"
)

// A taskRunner computes tasks of one search.
type taskRunner struct {
	*Searcher
	ordinal int
	key     string

	probing sync.Once
	probed  error
}

// compute returns a task that may be saved.
func (r *taskRunner) compute(ctx context.Context, number int) (record.Task, error) {
	report, call, err := r.runAlone(ctx, number)
	if err != nil {
		return record.Task{}, err
	}
	task := record.Task{Search: r.key, Number: number, Reads: report.Reads, Value: report.Task}
	if report.Changed == nil {
		return task, nil
	}
	task.Changes = record.Changes{Changed: true, Watched: call.Watched}
	if variable := report.Changed.Variable; variable != "" && number+1 < call.Count {
		r.probing.Do(func() { r.probed = r.probe(ctx, number, call.Count, variable) })
		return task, r.probed
	}
	return task, nil
}

func (r *taskRunner) runAlone(ctx context.Context, number int) (worker.Report, *protocol.TasksCall, error) {
	job := r.Job
	job.AfterTask = func(json.RawMessage) *int { return nil }
	report, call := r.runPast(ctx, job, r.ordinal, &number)
	switch {
	case report.Failure != nil:
		return report, call, report.Failure
	case call == nil || !r.isKeyOf(r.key, *call) || report.Task == nil:
		return report, call, wandering()
	}
	return report, call, nil
}

// A probe always takes in one further task, and more while they come quickly.
const (
	probeTime  = time.Second
	probeTasks = 16
)

// probe looks into a task that has changed a variable which only other tasks can reach. That is harmless if it is
// scratch space, and not if it is a tally or a set of what has been seen. So the task and those after it are run in
// one process, as plain Go would run them, and must give what they give alone.
func (r *taskRunner) probe(ctx context.Context, first, count int, variable string) error {
	const news = "task %d changes %s: seeing whether the next depend on that"
	r.Tell(Progress{Message: fmt.Sprintf(news, first, variable)})
	var inTurn []json.RawMessage
	start := time.Now()
	job := r.Job
	if job.Limits.Time > 0 {
		job.Limits.Time = 2*job.Limits.Time + probeTime
	}
	job.AfterTask = func(value json.RawMessage) *int {
		inTurn = append(inTurn, value)
		next := first + len(inTurn)
		if next == count || len(inTurn) > 1 && (len(inTurn) > probeTasks || time.Since(start) > probeTime) {
			return nil
		}
		return &next
	}
	report, _ := r.runPast(ctx, job, r.ordinal, &first)

	const depends = "an earlier task's change to %s would matter to task %d, which %s. " +
		"Each task runs in a process of its own, so they can share nothing"
	for i := 1; i < len(inTurn); i++ {
		alone, _, err := r.runAlone(ctx, first+i)
		if err != nil {
			return &taskError{first + i, err}
		}
		if !bytes.Equal(alone.Task, inTurn[i]) {
			with, without := compare.Excerpts(string(inTurn[i]), string(alone.Task))
			return fmt.Errorf(depends, variable, first+i, "gives "+with+" with it and "+without+" without")
		}
	}
	if report.Failure == nil || report.Failure.Cause != worker.Crashed { // a limit shows nothing
		return context.Cause(ctx)
	}
	failing := first + len(inTurn)
	if _, _, err := r.runAlone(ctx, failing); err != nil {
		return &taskError{failing, err}
	}
	return fmt.Errorf(depends, variable, failing, "then fails: "+report.Failure.Message)
}
