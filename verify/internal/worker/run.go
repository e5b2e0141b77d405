package worker

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"github.com/recount/recount/verify/internal/harness"
)

// Why a child was killed.
var (
	errTime    = errors.New("time")
	errOutput  = errors.New("output")
	errStopped = errors.New("stopped")
)

// Run runs the job to its end. No process outlives the call.
func Run(ctx context.Context, job Job) Report {
	child, kill := context.WithCancelCause(ctx)
	defer kill(nil)
	if job.Limits.Time > 0 {
		var stop context.CancelFunc
		child, stop = context.WithTimeoutCause(child, job.Limits.Time, errTime)
		defer stop()
	}
	separator := rand.Text()
	stdout := &capped{room: MaxOutput + job.Blocks*len(separator), kill: kill}
	stderr := &capped{room: MaxOutput, kill: kill}
	c := &conversation{job: job, report: Report{Outcome: Outcome{Blocks: make([]Block, job.Blocks)}}}

	exit := launch(child, job, separator, stdout, stderr, func(messages io.Reader, answers io.Writer) {
		if err := c.listen(messages, answers); err != nil {
			kill(err)
		}
	})

	report := c.report
	for i, text := range strings.SplitN(stdout.String(), separator, job.Blocks) {
		report.Blocks[i].Stdout = strings.ToValidUTF8(text, "\uFFFD")
	}
	switch cause := context.Cause(child); {
	case ctx.Err() != nil:
		report.Failure = &Failure{Cause: Cancelled, Message: "interrupted"}
	case errors.Is(cause, errStopped):
		report.Stopped = true
	case errors.Is(cause, errOutput):
		report.Failure = &Failure{Message: "it printed more than " + FormatBytes(MaxOutput) + ", the output limit"}
	case c.ended && exit == nil && (cause == nil || errors.Is(cause, errTime)):
	case errors.Is(cause, errTime):
		report.Failure = &Failure{Cause: TimedOut, Message: fmt.Sprintf("it ran longer than %s, the time limit", formatDuration(job.Limits.Time))}
	case cause != nil:
		report.Failure = &Failure{Message: cause.Error()}
	case report.Failure == nil:
		report.Failure = diagnose(stderr.String(), exit, job.Limits)
	}
	if report.Failure != nil {
		report.Failure.Block = c.block
	}
	return report
}

// launch starts the child, lets talk converse with it, and returns how it exited.
func launch(ctx context.Context, job Job, separator string, stdout, stderr io.Writer, talk func(io.Reader, io.Writer)) error {
	opening, executable := []byte{'\n'}, job.Executable
	env := []string{
		fmt.Sprint(harness.EnvSeparator, "=", separator),
		fmt.Sprint(harness.EnvMemory, "=", job.Limits.Memory),
		fmt.Sprint(harness.EnvUnit, "=", job.Unit),
	}
	if job.Interpreted != nil {
		program, err := json.Marshal(job.Interpreted)
		if err != nil {
			return err
		}
		if executable, err = self(); err != nil {
			return err
		}
		opening, env = append(opening, program...), append(env, envInterpret+"=1")
	}
	messages, channel, err := os.Pipe()
	if err != nil {
		return err
	}
	defer messages.Close()
	defer channel.Close()

	cmd := exec.CommandContext(ctx, executable)
	cmd.Stdout, cmd.Stderr = stdout, stderr
	descriptor, err := share(cmd, channel)
	if err != nil {
		return err
	}
	cmd.Env = append(env, fmt.Sprint(harness.EnvChannel, "=", descriptor))
	answers, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	return caged(cmd, job.Limits, func() {
		_ = channel.Close()
		_, _ = answers.Write(opening) // a child that died at once is reported by its exit
		talk(messages, answers)
	})
}

// A capped buffer kills the child when it is full.
type capped struct {
	text bytes.Buffer
	room int
	kill context.CancelCauseFunc
}

func (c *capped) String() string { return c.text.String() }

func (c *capped) Write(p []byte) (int, error) {
	if len(p) > c.room {
		c.kill(errOutput)
	}
	n := min(len(p), c.room)
	c.text.Write(p[:n])
	c.room -= n
	return len(p), nil
}
