package worker

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/recount/recount/verify/internal/protocol"
)

// A conversation is the parent's side of the channel.
type conversation struct {
	job    Job
	report Report
	block  int
	calls  int                    // of nb.Tasks
	read   map[protocol.Read]bool // in this block
	ended  bool
	// An interpreter that mayContinue can say, as it ends a unit, that it is waiting for another.
	mayContinue, waiting bool
}

func newConversation(job Job) *conversation {
	c := &conversation{job: job, read: map[protocol.Read]bool{}}
	c.report.Blocks = make([]protocol.Block, job.Blocks)
	c.report.traces = make([]trace, job.Blocks)
	c.mayContinue = job.Pool != nil && !job.LeavesTrace
	return c
}

var errProtocol = errors.New("its process sent a message out of turn")

// listen serves the child until it closes the channel or waits for another unit. After an error it must be killed.
func (c *conversation) listen(messages io.Reader, answers io.Writer) error {
	limited := &io.LimitedReader{R: messages, N: maxMessages}
	decoder := json.NewDecoder(limited)
	for !c.waiting {
		var m protocol.Message
		switch err := decoder.Decode(&m); {
		case err != nil && limited.N == 0:
			return fmt.Errorf("its results and figures come to more than %s, the limit", formatBytes(maxMessages))
		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF): // its exit will tell why
			return nil
		case err != nil:
			return fmt.Errorf("its process sent a damaged message: %w", err)
		}
		reply, err := c.handle(m)
		if err != nil {
			return err
		}
		if reply != nil {
			_ = json.NewEncoder(answers).Encode(reply) // a child that has died is reported by its exit
		}
	}
	return nil
}

func (c *conversation) handle(m protocol.Message) (*protocol.Answer, error) {
	block := &c.report.Blocks[c.block]
	switch last := c.block == c.job.Blocks-1; {
	case c.ended: // from a goroutine that outlived the last block, so what counts would be down to chance
		return nil, errProtocol
	case m.Op == protocol.OpBlock && !last:
		c.block++
		clear(c.read)
		if c.job.Entering != nil {
			c.job.Entering(c.block)
		}
	case m.Op == protocol.OpReached:
		c.report.traces[c.block].sites = append(c.report.traces[c.block].sites, m.Sites...)
	case m.Op == protocol.OpUnwaited:
		c.report.late = m.Sites
		c.report.busy = m.Busy
	case m.Op == protocol.OpEnd && last:
		c.ended = true
	case m.Op == protocol.OpNext && last && c.mayContinue:
		c.ended = true
		c.waiting = true
	case m.Op == protocol.OpResult && m.Value != nil:
		block.Results = append(block.Results, protocol.Named{Name: m.Name, Value: *m.Value})
	case m.Op == protocol.OpFigure && m.Figure != nil:
		block.Figures = append(block.Figures, *m.Figure)
	case m.Op == protocol.OpData, m.Op == protocol.OpNumber:
		return c.data(m.Name, m.Op == protocol.OpNumber), nil
	case m.Op == protocol.OpTasks:
		return c.tasks(m)
	case m.Op == protocol.OpTask && c.calls > 0:
		return c.task(m)
	case m.Op == protocol.OpPanic:
		c.report.Failure = &Failure{Message: panicMessage(m.Text), Pos: m.Pos}
	case m.Op == protocol.OpRefused:
		c.report.Failure = &Failure{Cause: Refused, Message: m.Text, Pos: m.Pos}
	default:
		return nil, errProtocol
	}
	return nil, nil
}

func (c *conversation) data(name string, asNumber bool) *protocol.Answer {
	answer, read, err := c.job.Data(name, asNumber)
	if !c.read[read] {
		c.read[read] = true
		c.report.traces[c.block].reads = append(c.report.traces[c.block].reads, read)
	}
	if err != nil {
		return &protocol.Answer{Error: err.Error()}
	}
	return &protocol.Answer{Data: []byte(answer)}
}

func (c *conversation) tasks(m protocol.Message) (*protocol.Answer, error) {
	if c.job.Tasks == nil {
		return &protocol.Answer{Error: "it needs a block marked long"}, nil
	}
	reads := c.report.Part(0, c.block+1, nil).Reads
	call := protocol.TasksCall{Ordinal: c.calls, Block: c.block, Count: m.Count, Reads: reads, Watched: m.Watched}
	c.calls++
	answer := c.job.Tasks(call)
	if answer.Task == nil && answer.Values == nil {
		return nil, errStopped
	}
	return &answer, nil
}

func (c *conversation) task(m protocol.Message) (*protocol.Answer, error) {
	c.report.Task = m.Task
	c.report.Changed = m.Changed
	if c.job.AfterTask != nil {
		if next := c.job.AfterTask(m.Task); next != nil {
			return &protocol.Answer{Task: next}, nil
		}
	}
	return nil, errStopped
}
