// Package worker is the parent's side of a run: it starts one unit in a child process, answers it, holds it to its
// limits, and gathers what it hands over. The child opens no file: the parent reads data on its behalf.
//
// Every bundle holds a copy, so it needs only protocol and the standard library.
package worker

import (
	"encoding/json"
	"go/token"
	"os/exec"
	"slices"
	"time"

	"github.com/recount/recount/verify/internal/protocol"
)

// A Job is one run of one unit.
type Job struct {
	Executable string
	Unit       int // its number in a compiled Executable
	// Program, if set, is sent as JSON to an Executable that interprets.
	Program any
	// Pool, if set, lends an interpreter's process, and takes it back unless the Program LeavesTrace.
	Pool        *Pool
	LeavesTrace bool

	Blocks int             // how many the unit has
	Sites  []protocol.Site // those in its code
	Limits Limits
	// Cage, if set, starts the command in place of its Start, and returns what stands for its Wait.
	Cage func(cmd *exec.Cmd, memory int64) (wait func() error, err error)

	// Entering, if set, is told the number of each block after the first, as it starts.
	Entering func(block int)

	// Data answers nb.Data or, with asNumber, nb.Int and nb.Rat. What it read is noted even if it fails, since the
	// snippet may recover and go on.
	Data func(name string, asNumber bool) (answer string, read protocol.Read, err error)
	// Tasks answers nb.Tasks: with the Values of all, or with one Task to compute and stop. With neither, the child is
	// stopped at once. If it is nil, the call fails.
	Tasks func(protocol.TasksCall) protocol.Answer
	// AfterTask, if set, is given the value of each task, and may name another for the same process to compute. It must
	// be set if the child is to look for what a task changes.
	AfterTask func(value json.RawMessage) (next *int)
}

// Limits bound one child. Zero is no limit.
type Limits struct {
	Time   time.Duration
	Memory int64 // bytes
}

// Limits that no flag changes.
const (
	maxOutput   = 1 << 20  // bytes printed
	maxMessages = 64 << 20 // bytes of results and figures
)

// A Report is how a job ended: with a Failure, or stopped at a call of nb.Tasks
// as its answer asked, or else cleanly. Only then is its Outcome whole.
type Report struct {
	protocol.Outcome
	Failure *Failure
	Task    json.RawMessage  // the value of the task it was told to compute
	Changed *protocol.Change // by that task, if anything

	traces []trace  // one for each block
	late   []string // the sites that ran after the code had ended
	busy   bool     // a goroutine was still running then
}

// A trace is what a block did besides giving results.
type trace struct {
	reads []protocol.Read
	sites []string
}

// Part returns the outcome of count blocks from the first given, as if they were a unit with those sites.
func (r *Report) Part(first, count int, sites []protocol.Site) protocol.Outcome {
	outcome := protocol.Outcome{Blocks: r.Blocks[first : first+count]}
	read := map[protocol.Read]bool{}
	reached := map[string]bool{}
	for _, t := range r.traces[first : first+count] {
		for _, each := range t.reads {
			if !read[each] {
				read[each] = true
				outcome.Reads = append(outcome.Reads, each)
			}
		}
		for _, id := range t.sites {
			reached[id] = true
		}
	}
	for _, site := range sites {
		if r.busy && site.InFunction || slices.Contains(r.late, site.ID) {
			outcome.Unwaited = append(outcome.Unwaited, site.ID)
		} else if !reached[site.ID] {
			outcome.Unreached = append(outcome.Unreached, site.ID)
		}
	}
	return outcome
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

func (f *Failure) Error() string { return f.Message }
