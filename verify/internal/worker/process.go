package worker

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"

	"github.com/recount/recount/verify/internal/harness"
)

// A process is a caged child, waiting for its first job or, if it interprets, for its next.
type process struct {
	ctx  context.Context // done once it has been killed, with the reason as its cause
	kill context.CancelCauseFunc

	messages       *os.File
	answers        io.WriteCloser
	separator      string // printed after each block
	stdout, stderr capture

	wait func() error // returns how it exited; to be called once
}

func start(job Job) (p *process, err error) {
	p = &process{separator: rand.Text()}
	p.ctx, p.kill = context.WithCancelCause(context.Background())
	p.stdout.full, p.stderr.full = func() { p.kill(errOutput) }, func() { p.kill(errOutput) }
	p.expect(job)

	executable := job.Executable
	env := []string{
		fmt.Sprint(harness.EnvSeparator, "=", p.separator),
		fmt.Sprint(harness.EnvMemory, "=", job.Limits.Memory),
		fmt.Sprint(harness.EnvUnit, "=", job.Unit),
	}
	if job.Interpreted != nil {
		if executable, err = self(); err != nil {
			return nil, err
		}
		env = append(env, envInterpret+"=1")
	}
	var channel *os.File
	if p.messages, channel, err = os.Pipe(); err != nil {
		return nil, err
	}
	defer channel.Close()

	cmd := exec.CommandContext(p.ctx, executable)
	cmd.Stdout, cmd.Stderr = &p.stdout, &p.stderr
	descriptor, err := share(cmd, channel)
	cmd.Env = append(env, fmt.Sprint(harness.EnvChannel, "=", descriptor))
	if err == nil {
		p.answers, err = cmd.StdinPipe()
	}
	if err == nil {
		p.wait, err = startCaged(cmd, job.Limits)
	}
	if err != nil {
		_ = p.messages.Close()
		return nil, err
	}
	_, _ = p.answers.Write([]byte{'\n'}) // a child that died at once is reported by its exit
	return p, nil
}

// expect makes room for what a job may print.
func (p *process) expect(job Job) {
	p.stdout.reset(MaxOutput+job.Blocks*len(p.separator), p.separator, job.Blocks)
	p.stderr.reset(MaxOutput, "", 0)
}

// end waits for the process to exit, as it does when it has no more to read.
func (p *process) end() error {
	_ = p.answers.Close()
	defer p.messages.Close()
	return p.wait()
}

// A capture keeps what a process prints during one job.
type capture struct {
	full func() // called when there is no room

	mu        sync.Mutex
	text      []byte
	room      int
	separator []byte
	blocks    int
	complete  chan struct{} // closed once every block's separator has come
}

func (c *capture) reset(room int, separator string, blocks int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.text, c.room, c.separator, c.blocks, c.complete = nil, room, []byte(separator), blocks, make(chan struct{})
}

func (c *capture) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(p) > c.room {
		c.full()
	}
	unseen := max(0, len(c.text)-len(c.separator)+1) // a separator may straddle two writes
	n := min(len(p), c.room)
	c.text, c.room = append(c.text, p[:n]...), c.room-n
	if c.blocks > 0 {
		if c.blocks -= bytes.Count(c.text[unseen:], c.separator); c.blocks <= 0 {
			close(c.complete)
		}
	}
	return len(p), nil
}

func (c *capture) String() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return string(c.text)
}
