// Package linear spells a formula along one line, for the places where it cannot be set in full: the labels of
// a drawing, and the search index. It also finds the formulas in a caption or label.
//
// \frac{n+1}{2} \le x_i^2 becomes (n + 1)/2 ≤ xᵢ², as runs of text that say what is raised, lowered and slanted.
package linear

import (
	"strings"
	"unicode"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/verify/result"
)

// A Run is text in one style.
type Run struct {
	Text   string
	Level  Level
	Italic bool
}

// A Level is where text stands against the line.
type Level int8

// The levels.
const (
	Lowered Level = iota - 1
	OnLine
	Raised
)

// A Reader reads formulas with a chapter's macros and results. The zero Reader has neither.
type Reader struct {
	Sheet *tex.Sheet
	Value func(name string) (result.Value, bool)
}

// A Piece of a caption or label is plain text, or a formula with its source.
type Piece struct {
	Text    string
	Formula *tex.Formula
}

// Split cuts text at its formulas. As in prose, a formula's dollars hug it and no digit follows it, so
// "$5 to $10" holds none; \$ is a dollar. A formula with a Fault is best shown as it was typed.
func (r Reader) Split(text string) (pieces []Piece) {
	var plain strings.Builder
	flush := func() {
		if plain.Len() > 0 {
			pieces = append(pieces, Piece{Text: plain.String()})
			plain.Reset()
		}
	}
	for text != "" {
		size := formulaLength(text)
		switch {
		case size > 0:
			flush()
			pieces = append(pieces, Piece{text[:size], r.Sheet.Parse(text[1:size-1], false)})
		case strings.HasPrefix(text, `\$`):
			plain.WriteByte('$')
			size = 2
		default:
			size = 1
			plain.WriteByte(text[0])
		}
		text = text[size:]
	}
	flush()
	return pieces
}

// formulaLength is the length, with its dollars, of the formula that text starts with, or 0.
func formulaLength(text string) int {
	const signs = `\^_=+-<>`
	if len(text) < 3 || text[0] != '$' || strings.ContainsRune("$ \t\n)],;:", rune(text[1])) {
		return 0
	}
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] != '$':
		case strings.ContainsRune(" \t\n", rune(text[i-1])), i+1 < len(text) && unicode.IsDigit(rune(text[i+1])):
			return 0
		case unicode.IsDigit(rune(text[1])) && strings.Contains(text[:i], " ") && !strings.ContainsAny(text[:i], signs):
			return 0 // "$10 in US$"
		default:
			return i + 1
		}
	}
	return 0
}

// Sound reports whether the piece is a formula that can be set.
func (p Piece) Sound() bool { return p.Formula != nil && p.Formula.Fault == nil }

// Runs spells a formula.
func (r Reader) Runs(f *tex.Formula) []Run { return new(printer).print(r, f, true) }

// Formula spells a formula as plain text.
func (r Reader) Formula(f *tex.Formula) string {
	p := printers.Get().(*printer)
	defer printers.Put(p)
	return plain(p.print(r, f, false))
}

// Text spells a caption or label, with its formulas, as plain text.
func (r Reader) Text(text string) string {
	if !strings.Contains(text, "$") {
		return text
	}
	var out strings.Builder
	for _, piece := range r.Split(text) {
		if piece.Sound() {
			out.WriteString(r.Formula(piece.Formula))
		} else {
			out.WriteString(piece.Text)
		}
	}
	return out.String()
}
