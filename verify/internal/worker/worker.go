// Package worker runs one unit in a child process, under limits, and gathers what it hands over.
//
// The child writes JSON messages on a pipe of their own and reads answers on
// standard input. It opens no file: the parent reads data on its behalf.
package worker

import (
	"encoding/json"
	"go/token"
	"time"

	"github.com/recount/recount/verify/internal/interp"
	"github.com/recount/recount/verify/result"
)

// A Job is one run of one unit: of Interpreted if that is set, or else of unit number Unit in Executable.
type Job struct {
	Interpreted *interp.Program
	Executable  string
	Unit        int
	Pool        *Pool // optional

	Blocks int // how many the unit has
	Limits Limits
	// Data answers nb.Data.
	Data func(name string) (string, error)
	// Tasks answers nb.Tasks. Without it the call fails.
	Tasks func(TasksCall) TasksAnswer
}

// Limits bound one child. A Time of zero is no limit.
type Limits struct {
	Time   time.Duration
	Memory int64 // bytes
}

// Limits that no flag changes.
const (
	MaxOutput   = 1 << 20  // bytes printed
	MaxMessages = 64 << 20 // bytes of results and figures
)

// A TasksCall is a call of nb.Tasks.
type TasksCall struct {
	Ordinal int // of the call in its run, from 0
	Block   int
	Count   int
	Reads   []Read // the data read before it
}

// A TasksAnswer gives the value of every task, or has the child compute one
// and stop. With neither, the child is stopped at once.
type TasksAnswer struct {
	Values []json.RawMessage
	Task   *int
}

// An Outcome is all that a unit handed over. It holds no position, so it
// stays true when the text around the code changes.
type Outcome struct {
	Blocks []Block `json:"blocks"`
	Reads  []Read  `json:"reads,omitempty"`
}

// A Block is what one block printed and recorded.
type Block struct {
	Stdout  string          `json:"stdout,omitempty"`
	Results []Named         `json:"results,omitempty"`
	Figures []result.Figure `json:"figures,omitempty"`
}

// Named is a result, a tally of cases, or one reading.
type Named struct {
	Name  string       `json:"name"`
	Value result.Value `json:"value"`
}

// A Read is data that a unit asked for.
type Read struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
}

// A Report is how a job ended: with a Failure, or stopped at a call of nb.Tasks
// as its answer asked, or else cleanly. Only then is its Outcome whole.
type Report struct {
	Outcome
	Failure *Failure
	Task    json.RawMessage // the value of the task it was told to compute
}

// A Cause is a kind of failure.
type Cause int

// The causes.
const (
	Crashed   Cause = iota // by a panic, or for a reason that Message gives
	TimedOut               // it met the time limit
	Exhausted              // it met the memory or stack limit
	Refused                // yaegi could not run it after all
	Cancelled
)

// A Failure says why a unit did not finish.
type Failure struct {
	Cause   Cause
	Message string
	Block   int            // which was running
	Pos     token.Position // in the unit's source, if known
}
