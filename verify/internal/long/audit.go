package long

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/recount/recount/verify/internal/compare"
	"github.com/recount/recount/verify/internal/long/record"
	"github.com/recount/recount/verify/result"
)

// AllTasks, as the sample of an audit, reruns every task.
const AllTasks = -1

// Audit reruns a random sample of that many tasks of each recorded search, and the code around them. It saves nothing.
func (s *Searcher) Audit(ctx context.Context, sample int) Outcome {
	rec, why := s.Records.Of(s.Unit)
	switch {
	case rec == nil:
		return outcome(result.Skipped, "not audited: %s", why)
	case len(rec.Searches) == 0 && sample != AllTasks:
		return outcome(result.Skipped, "not audited: it has no tasks to sample, and can only be rerun whole")
	}
	s.searches = rec.Searches
	rerun, total := 0, 0
	for n, search := range rec.Searches {
		tasks := choose(sample, len(search.Values))
		check := func(task record.Task) error { return holdTo(search, task) }
		if err := s.compute(ctx, n, search.Key, tasks, check); err != nil {
			return failed(err)
		}
		rerun += len(tasks)
		total += len(search.Values)
	}
	report, call := s.runToNextCall(ctx)
	if call != nil {
		report.Failure = wandering()
	}
	if report.Failure != nil {
		return failed(report.Failure)
	}
	if _, difference := compare.Outcomes(rec.Outcome, report.Outcome, "the record", "this run"); difference != "" {
		return outcome(result.Failed, "%s", difference)
	}
	if total == 0 {
		return outcome(result.Ran, "rerun whole, and the same as its record")
	}
	return outcome(result.Ran, "%d of %d tasks rerun, and the same as the record", rerun, total)
}

func choose(sample, count int) []int {
	tasks := rand.Perm(count)
	if sample != AllTasks {
		tasks = tasks[:min(max(sample, 0), count)]
	}
	slices.Sort(tasks)
	return tasks
}

func holdTo(search record.Search, task record.Task) error {
	recorded := search.Values[task.Number]
	if bytes.Equal(recorded, task.Value) {
		return nil
	}
	was, now := compare.Excerpts(string(recorded), string(task.Value))
	return fmt.Errorf("it gives %s, but the record has %s", now, was)
}
