package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/recount/recount/verify/internal/protocol"
)

// Why a child was killed.
var (
	errTime    = errors.New("time")
	errOutput  = errors.New("output")
	errStopped = errors.New("stopped")
)

// Run runs the job to its end. No process outlives the call, except in the job's Pool.
func Run(ctx context.Context, job Job) Report {
	p := job.Pool.take(job)
	if p == nil {
		var err error
		p, err = start(job)
		if err != nil {
			return Report{Failure: diagnose("", err, job.Limits)}
		}
	}
	limited := ctx
	if job.Limits.Time > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeoutCause(ctx, job.Limits.Time, errTime)
		defer cancel()
	}
	spare := context.AfterFunc(limited, func() { p.kill(context.Cause(limited)) })
	defer spare()

	c := newConversation(job)
	if job.Program != nil {
		assignment := protocol.Assignment[any]{Program: job.Program, More: c.mayContinue}
		_ = json.NewEncoder(p.answers).Encode(assignment) // a child that has died is reported by its exit
	}
	if err := c.listen(p.messages, p.answers); err != nil {
		p.kill(err)
	}
	if c.waiting {
		select {
		case <-p.stdout.complete:
		case <-p.ctx.Done():
		}
		if spare() && p.ctx.Err() == nil {
			defer job.Pool.keep(p)
			return c.printed(p)
		}
	}
	exit := p.end()
	report := c.printed(p)
	c.conclude(&report, ctx.Err() != nil, context.Cause(p.ctx), exit, p.stderr.String())
	p.kill(nil)
	return report
}

// printed returns the report with each block's output.
func (c *conversation) printed(p *process) Report {
	for i, text := range strings.SplitN(p.stdout.String(), p.separator, c.job.Blocks+1) {
		if i < c.job.Blocks {
			c.report.Blocks[i].Stdout = strings.ToValidUTF8(text, "\uFFFD")
		}
	}
	c.report.Outcome = c.report.Part(0, c.job.Blocks, c.job.Sites)
	return c.report
}

// conclude says how a job ended whose process has exited, having been killed if there is a cause.
func (c *conversation) conclude(report *Report, cancelled bool, cause, exit error, stderr string) {
	switch {
	case cancelled:
		report.Failure = &Failure{Cause: Cancelled, Message: "interrupted"}
	case errors.Is(cause, errStopped):
	case errors.Is(cause, errOutput):
		report.Failure = &Failure{Message: "it printed more than " + formatBytes(maxOutput) + ", the output limit"}
	case c.ended && exit == nil && (cause == nil || errors.Is(cause, errTime)):
	case errors.Is(cause, errTime):
		message := fmt.Sprintf("it ran longer than %s, the time limit", formatDuration(c.job.Limits.Time))
		report.Failure = &Failure{Cause: TimedOut, Message: message}
	case cause != nil:
		report.Failure = &Failure{Message: cause.Error()}
	case report.Failure == nil:
		report.Failure = diagnose(stderr, exit, c.job.Limits)
	}
	if report.Failure != nil {
		report.Failure.Block = c.block
	}
}
