package verify

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/recount/recount/verify/internal/record"
	"github.com/recount/recount/verify/result"
)

// AllTasks, as the sample of AuditRecords, reruns every task.
const AllTasks = -1

// AuditRecords reruns a random sample of that many tasks of each recorded
// search, and the code around them, and saves nothing. A unit's Status is
// Failed if anything differs from its record, and Skipped if nothing of it was
// rerun. A long unit without tasks is rerun only under AllTasks.
func AuditRecords(ctx context.Context, b *Book, opts Options, sample int) ([]LongOutcome, error) {
	return eachLong(ctx, b, opts, func(s *searcher, _ int) LongOutcome { return s.audit(sample) })
}

func (s *searcher) audit(sample int) LongOutcome {
	rec, why := s.unit.record()
	switch {
	case rec == nil:
		return s.outcome(result.Skipped, "not audited: %s", why)
	case len(rec.Searches) == 0 && sample != AllTasks:
		return s.outcome(result.Skipped, "not audited: it has no tasks to sample, and can only be rerun whole")
	}
	s.searches = rec.Searches
	rerun, total := 0, 0
	for n, search := range rec.Searches {
		tasks := rand.Perm(len(search.Values))
		if sample != AllTasks {
			tasks = tasks[:min(max(sample, 0), len(tasks))]
		}
		slices.Sort(tasks)
		err := s.compute(n, search.Key, tasks, func(task record.Task) error {
			if recorded := search.Values[task.Number]; !bytes.Equal(recorded, task.Value) {
				was, now := excerpts(string(recorded), string(task.Value))
				return fmt.Errorf("it gives %s, but the record has %s", now, was)
			}
			return nil
		})
		if err != nil {
			return s.failed(err)
		}
		rerun, total = rerun+len(tasks), total+len(search.Values)
	}
	report, call := s.runPast(s.ctx, len(s.searches), nil)
	if call != nil {
		report.Failure = wandering()
	}
	if report.Failure != nil {
		return s.failed(&taskFailure{report.Failure, -1})
	}
	if _, difference := differ(rec.Outcome, report.Outcome, "the record", "this run"); difference != "" {
		return s.outcome(result.Failed, "%s", difference)
	}
	if total == 0 {
		return s.outcome(result.Ran, "rerun whole, and the same as its record")
	}
	return s.outcome(result.Ran, "%d of %d tasks rerun, and the same as the record", rerun, total)
}
