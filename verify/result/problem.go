package result

import (
	"cmp"
	"fmt"
	"slices"
)

// Severity says how much a problem matters.
type Severity string

// The severities. A surprise is an Error that leaves the book unbroken.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// A Problem is something to tell the author. File is relative to the book's root.
// Lines and columns count from 1, columns in bytes of UTF-8.
type Problem struct {
	File     string   `json:"file"`
	Line     int      `json:"line"`
	Column   int      `json:"column"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	// Surprise marks the report of a claim that was settled, but not as expected.
	Surprise bool `json:"surprise,omitempty"`
	// Doubt marks a warning that code checks less than it seems to, as by restating its answer.
	Doubt bool `json:"doubt,omitempty"`
	// EndLine and EndColumn are just past the text at fault, or zero if the problem has only a place.
	EndLine   int `json:"endLine,omitempty"`
	EndColumn int `json:"endColumn,omitempty"`
}

func (p Problem) String() string {
	message := p.Message
	if p.Severity != Error {
		message = string(p.Severity) + ": " + message
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, message)
}

// AddProblems adds to the book's problems, keeping them in order of position and each once.
func (b *Book) AddProblems(problems ...Problem) {
	b.Problems = append(b.Problems, problems...)
	slices.SortStableFunc(b.Problems, func(p, q Problem) int {
		return cmp.Or(cmp.Compare(p.File, q.File), p.Line-q.Line, p.Column-q.Column, cmp.Compare(p.Message, q.Message))
	})
	b.Problems = slices.Compact(b.Problems)
}
