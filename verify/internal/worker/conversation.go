package worker

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"io"
	"slices"

	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/result"
)

// A message is one line from the child. nb and the harness write the same form.
type message struct {
	Op     string          `json:"op"`
	Name   string          `json:"name,omitempty"`
	Count  int             `json:"count,omitempty"`
	Value  *result.Value   `json:"value,omitempty"`
	Figure *result.Figure  `json:"figure,omitempty"`
	Task   json.RawMessage `json:"task,omitempty"`
	Text   string          `json:"text,omitempty"`
	Pos    token.Position  `json:"pos,omitzero"`
}

type answer struct {
	Error  string            `json:"error,omitempty"`
	Data   []byte            `json:"data,omitempty"`
	Task   *int              `json:"task,omitempty"`
	Values []json.RawMessage `json:"values,omitempty"`
}

// A conversation is the parent's side of the channel.
type conversation struct {
	job    Job
	report Report
	block  int
	calls  int // of nb.Tasks
	ended  bool
	// An interpreter that mayContinue can say, as it ends a unit, that it is waiting for another.
	mayContinue, waiting bool
}

var errProtocol = errors.New("its process sent a message out of turn")

// listen serves the child until it closes the channel or waits for another unit. An error means that it must be killed.
func (c *conversation) listen(messages io.Reader, answers io.Writer) error {
	limited := &io.LimitedReader{R: messages, N: MaxMessages}
	decoder := json.NewDecoder(limited)
	for !c.waiting {
		var m message
		switch err := decoder.Decode(&m); {
		case err != nil && limited.N == 0:
			return fmt.Errorf("its results and figures come to more than %s, the limit", FormatBytes(MaxMessages))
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

func (c *conversation) handle(m message) (*answer, error) {
	block := &c.report.Blocks[c.block]
	switch last := c.block == c.job.Blocks-1; {
	case c.ended: // from a goroutine that outlived the last block, so what counts would be down to chance
		return nil, errProtocol
	case m.Op == "block" && !last:
		c.block++
	case m.Op == "end" && last:
		c.ended = true
	case m.Op == "next" && last && c.mayContinue:
		c.ended, c.waiting = true, true
	case m.Op == "result" && m.Value != nil:
		block.Results = append(block.Results, Named{m.Name, *m.Value})
	case m.Op == "figure" && m.Figure != nil:
		block.Figures = append(block.Figures, *m.Figure)
	case m.Op == "data":
		return c.data(m.Name), nil
	case m.Op == "tasks":
		return c.tasks(m.Count)
	case m.Op == "task" && c.calls > 0:
		c.report.Task = m.Task
		return nil, errStopped
	case m.Op == "panic":
		c.report.Failure = &Failure{Message: panicMessage(m.Text), Pos: m.Pos}
	case m.Op == "refused":
		c.report.Failure = &Failure{Cause: Refused, Message: m.Text, Pos: m.Pos}
	default:
		return nil, errProtocol
	}
	return nil, nil
}

// data answers nb.Data. A read that fails is noted too, since the snippet may recover and go on.
func (c *conversation) data(name string) *answer {
	text, err := c.job.Data(name)
	if read := Reading(name, text, err); !slices.Contains(c.report.Reads, read) {
		c.report.Reads = append(c.report.Reads, read)
	}
	if err != nil {
		return &answer{Error: err.Error()}
	}
	return &answer{Data: []byte(text)}
}

// Reading notes what asking for data gave. Data that could not be read has no hash.
func Reading(name, text string, err error) Read {
	if err != nil {
		return Read{Name: name}
	}
	return Read{name, checksums.Sum([]byte(text))}
}

func (c *conversation) tasks(count int) (*answer, error) {
	if c.job.Tasks == nil {
		return &answer{Error: "it needs a block marked long"}, nil
	}
	reply := c.job.Tasks(TasksCall{c.calls, c.block, count, slices.Clone(c.report.Reads)})
	if c.calls++; reply.Task == nil && reply.Values == nil {
		return nil, errStopped
	}
	return &answer{Task: reply.Task, Values: reply.Values}, nil
}
