package protocol

import "github.com/recount/recount/verify/result"

// An Outcome is all that a unit handed over. It holds no position, so it stays true when the text around the code
// changes. Records store it, so its JSON is part of their format.
type Outcome struct {
	Blocks []Block `json:"blocks"`
	Reads  []Read  `json:"reads,omitempty"`
	// Unreached are the IDs of its sites that never ran; Unwaited, of those that a goroutine was not done with.
	Unreached []string `json:"unreached,omitempty"`
	Unwaited  []string `json:"unwaited,omitempty"`
}

// A Block is what one block printed and recorded.
type Block struct {
	Stdout  string          `json:"stdout,omitempty"`
	Results []Named         `json:"results,omitempty"`
	Figures []result.Figure `json:"figures,omitempty"`
}

// Named is a result, or a part of one: a tally of cases, a reading, a cell, or observations as Observation spells them.
type Named struct {
	Name  string       `json:"name"`
	Value result.Value `json:"value"`
}

// A Read is data that a unit asked for.
type Read struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"` // empty if there was no text to be had
	// Number is what nb.Int or nb.Rat was told that the text means, or NoNumber. It is empty for nb.Data.
	Number string `json:"number,omitempty"`
}

// NoNumber is the Number of data that could not be read as one.
const NoNumber = "none"

// A TasksCall is a call of nb.Tasks.
type TasksCall struct {
	Ordinal int // of the call in its run, from 0
	Block   int
	Count   int
	Reads   []Read   // the data read before it
	Watched []string // sorted: the variables that the code after it can reach, and so no task may change
}
