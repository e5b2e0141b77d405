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

	"github.com/recount/recount/verify/internal/protocol"
)

// A process is a child, waiting for its first job or, if it interprets, for its next.
type process struct {
	ctx  context.Context // done once it has been killed, with the reason as its cause
	kill context.CancelCauseFunc

	messages       *os.File
	answers        io.WriteCloser
	separator      string // printed after each block
	stdout, stderr capture

	wait func() error // returns how it exited; to be called once
}

func start(job Job) (*process, error) {
	messages, channel, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer channel.Close()
	p := &process{messages: messages, separator: rand.Text()}
	p.ctx, p.kill = context.WithCancelCause(context.Background())
	p.stdout.full = func() { p.kill(errOutput) }
	p.stderr.full = p.stdout.full
	p.expect(job)
	if err := p.launch(job, channel); err != nil {
		_ = messages.Close()
		return nil, err
	}
	_, _ = p.answers.Write([]byte{'\n'}) // a child that died at once is reported by its exit
	return p, nil
}

func (p *process) launch(job Job, channel *os.File) error {
	cmd := exec.CommandContext(p.ctx, job.Executable)
	cmd.Stdout = &p.stdout
	cmd.Stderr = &p.stderr
	descriptor, err := share(cmd, channel)
	if err != nil {
		return err
	}
	cmd.Env = []string{
		fmt.Sprint(protocol.EnvChannel, "=", descriptor),
		fmt.Sprint(protocol.EnvSeparator, "=", p.separator),
		fmt.Sprint(protocol.EnvMemory, "=", job.Limits.Memory),
		fmt.Sprint(protocol.EnvUnit, "=", job.Unit),
	}
	if job.Program != nil {
		cmd.Env = append(cmd.Env, protocol.EnvInterpret+"=1")
	}
	if job.AfterTask != nil {
		cmd.Env = append(cmd.Env, protocol.EnvTask+"=1")
	}
	p.answers, err = cmd.StdinPipe()
	if err != nil {
		return err
	}
	if job.Cage == nil {
		p.wait = cmd.Wait
		return cmd.Start()
	}
	p.wait, err = job.Cage(cmd, job.Limits.Memory)
	return err
}

// expect makes room for what a job may print.
func (p *process) expect(job Job) {
	p.stdout.reset(maxOutput+job.Blocks*len(p.separator), p.separator, job.Blocks)
	p.stderr.reset(maxOutput, "", 0)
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
	c.text = nil
	c.room = room
	c.separator = []byte(separator)
	c.blocks = blocks
	c.complete = make(chan struct{})
}

func (c *capture) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(p) > c.room {
		c.full()
	}
	unseen := max(0, len(c.text)-len(c.separator)+1) // a separator may straddle two writes
	n := min(len(p), c.room)
	c.text = append(c.text, p[:n]...)
	c.room -= n
	if c.blocks > 0 {
		c.blocks -= bytes.Count(c.text[unseen:], c.separator)
		if c.blocks <= 0 {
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
