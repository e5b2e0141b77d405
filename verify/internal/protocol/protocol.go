// Package protocol is what a running unit and its parent say to each other, and the outcome that it comes to.
//
// The child writes one JSON message a line on a pipe of its own, and reads answers on standard input. A unit of two
// blocks that reads data and gives a result goes like this:
//
//	child:  {"op":"data","name":"rolls.txt"}
//	parent: {"data":"MSAyIDMK"}
//	child:  {"op":"block"}
//	child:  {"op":"result","name":"sum","value":{"kind":"integer","text":"6"}}
//	child:  {"op":"end"}
//
// It is compiled into every unit and every bundle, so it needs only result and the standard library.
package protocol

import (
	"encoding/json"
	"go/token"

	"github.com/recount/recount/verify/result"
)

// The environment of a child process. It has no other.
const (
	EnvChannel   = "RECOUNT_CHANNEL"   // the descriptor of the pipe that carries messages
	EnvSeparator = "RECOUNT_SEPARATOR" // what to print after each block; a snippet cannot learn it
	EnvMemory    = "RECOUNT_MEMORY"    // the memory limit in bytes, or 0 for none
	EnvUnit      = "RECOUNT_UNIT"      // which unit of a compiled program to run
	EnvInterpret = "RECOUNT_INTERPRET" // set for a child that is to interpret
	EnvTask      = "RECOUNT_TASK"      // set for a child that is to compute a task
)

// An Op is a kind of message.
type Op string

// The kinds of message, each with the fields that it uses.
const (
	OpResult Op = "result" // Name and Value
	OpFigure Op = "figure" // Figure
	OpData   Op = "data"   // Name; the answer has Data
	OpNumber Op = "number" // Name; the answer's Data is "p/q" or "p"
	OpTasks  Op = "tasks"  // Count and Watched; the answer has Task or Values
	OpTask   Op = "task"   // Task, the value of the one asked for, and Changed; the answer may have the next Task

	OpReached  Op = "reached"  // Sites have run in this block
	OpUnwaited Op = "unwaited" // Sites have run since the last block's code ended; with Busy, goroutines still run

	OpBlock Op = "block" // a block has ended, and the next begins
	OpEnd   Op = "end"   // the last block has ended; without this, nothing that came before counts
	OpNext  Op = "next"  // OpEnd, from an interpreter that waits for another unit

	OpPanic   Op = "panic"   // Text and Pos: interpreted code panicked
	OpRefused Op = "refused" // Text and Pos: the interpreter cannot go on
)

// A Message is one line from the child.
type Message struct {
	Op      Op              `json:"op"`
	Name    string          `json:"name,omitempty"`
	Count   int             `json:"count,omitempty"`
	Value   *result.Value   `json:"value,omitempty"`
	Figure  *result.Figure  `json:"figure,omitempty"`
	Task    json.RawMessage `json:"task,omitempty"`
	Sites   []string        `json:"sites,omitempty"`
	Busy    bool            `json:"busy,omitempty"`
	Watched []string        `json:"watched,omitempty"`
	Changed *Change         `json:"changed,omitempty"`
	Text    string          `json:"text,omitempty"`
	Pos     token.Position  `json:"pos,omitzero"`
}

// A Change is one that a task made outside itself, where the code after the search cannot reach.
type Change struct {
	// Variable names one that other tasks can reach. It is empty if only a memo has gained entries.
	Variable string `json:"variable,omitempty"`
}

// An Answer is the parent's reply to a message that asks for something.
type Answer struct {
	Error  string            `json:"error,omitempty"`
	Data   []byte            `json:"data,omitempty"`
	Task   *int              `json:"task,omitempty"`   // the one task to compute
	Values []json.RawMessage `json:"values,omitempty"` // those of all the tasks
}

// An Assignment is what an interpreter reads before each unit.
type Assignment[P any] struct {
	Program P
	More    bool // it may wait for another
}
