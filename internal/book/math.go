package book

import (
	"strings"

	"github.com/recount/recount/internal/tex"
)

// Math is a formula, byte for byte as written between its dollars.
type Math struct {
	Pos     Pos // of the first byte of TeX
	TeX     string
	Display bool
	// Starts[i] is the position of line i+1 (from 0) of TeX, where it has several lines.
	Starts []Pos
	// Label is one that was given to a display outside its TeX, or empty.
	Label string
	// Tree is what TeX says, with the macros of its book and chapter expanded. Any Fault is among the book's Problems.
	Tree *tex.Formula
}

// Within returns the stretch of the file that a span of the formula is.
func (m *Math) Within(span tex.Span) Pos { return m.At(span.Start).To(m.At(span.End)) }

// At returns the position in the file of a byte offset into the formula.
func (m *Math) At(offset int) Pos {
	pos := m.Pos
	before := m.TeX[:min(offset, len(m.TeX))]
	for _, start := range m.Starts {
		_, rest, ended := strings.Cut(before, "\n")
		if !ended {
			break
		}
		pos = start
		before = rest
	}
	pos.Column += len(before)
	return pos
}
