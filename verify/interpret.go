package verify

import (
	"context"

	"github.com/recount/recount/verify/internal/interp"
	"github.com/recount/recount/verify/internal/takeover"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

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
