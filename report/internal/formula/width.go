package formula

import (
	"unicode/utf8"

	"github.com/recount/recount/internal/tex"
)

// Lengths, in characters.
const (
	ShortLine = 16  // a formula no longer than this is never broken
	PhoneLine = 26  // a piece longer than this may not fit on a phone
	PaperLine = 130 // a display longer than this would be illegible if shrunk to one printed line
	HugeChunk = 5   // how many digits of a huge number stay together
)

// IsHuge reports whether a symbol is a number so long that it must be able to break across lines.
func IsHuge(s *tex.Symbol) bool {
	return s.Kind == tex.Number && len(s.Text) > 30 && s.Font == tex.Usual && s.Spelling == s.Text
}

// Width is a row's rough length in characters.
func (s *Sheet) Width(row tex.Row) int {
	width := 0
	tex.Walk(row, func(node tex.Node) bool {
		switch n := node.(type) {
		case *tex.Symbol:
			width += utf8.RuneCountInString(n.Text)
			if n.Class == tex.Binary || n.Class == tex.Relation {
				width++
			}
		case *tex.Text:
			width += utf8.RuneCountInString(n.Text)
		case *tex.Space:
			width += max(0, int(2*n.Ems))
		case *tex.Rule:
			width += int(2 * n.Width)
		case *tex.Fenced:
			width += len(n.Brackets)
		case *tex.Modulus:
			width += len(" (mod )")
		case *tex.Result:
			width += s.Width(s.set(n))
		case *tex.Table:
			width += s.tableWidth(n)
			return false
		}
		return true
	})
	return width
}

func (s *Sheet) tableWidth(t *tex.Table) int {
	widest := 0
	for _, line := range t.Lines {
		width := 0
		for _, cell := range line.Cells {
			width += s.Width(cell.Body)
		}
		widest = max(widest, width)
	}
	return widest + t.Columns()
}
