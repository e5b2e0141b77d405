package calc

import (
	"strings"
	"unicode/utf8"

	"github.com/recount/recount/internal/tex"
)

// Table writes a matrix as a list of rows, cases as a choice, and the lines of a display one after another.
func (f *flattener) Table(t *tex.Table) {
	switch {
	case t.Layout == tex.Cases:
		f.cases(t)
	case t.Layout >= tex.Gathered:
		f.lines(t)
	case t.Layout == tex.Stacked, t.Left != nil && strings.ContainsAny(t.Left.Text, "|‖"):
		f.opaque(t.Name)
	default:
		f.matrix(t)
	}
}

func (f *flattener) matrix(t *tex.Table) {
	if t.Left != nil {
		f.write("(")
	}
	for i, line := range t.Lines {
		if i > 0 {
			f.write("; ")
		}
		for j, cell := range line.Cells {
			if j > 0 {
				f.write(", ")
			}
			f.row(cell.Body)
		}
	}
	if t.Left != nil {
		f.write(")")
	}
}

func (f *flattener) cases(t *tex.Table) {
	f.write(casesMark, Open)
	for _, line := range t.Lines {
		if len(line.Cells) != 2 {
			f.opaque("a case that is not a value and a condition")
			continue
		}
		for _, cell := range line.Cells {
			f.write(Open)
			f.row(cell.Body)
			f.dropStop()
			f.write(Close)
		}
	}
	f.write(Close)
}

// lines joins a line to the one before if a sign at the break says that it carries on.
func (f *flattener) lines(t *tex.Table) {
	for i, line := range t.Lines {
		if i > 0 && !carriesOn(f.last(), line) {
			f.dropStop()
			f.write(nextLine)
		}
		for j, cell := range line.Cells {
			startsPair := j > 1 && (j%2 == 0 || len(line.Cells[j-1].Body) == 0)
			if startsPair && len(cell.Body) > 0 && !startsWithSign(cell.Body) {
				f.dropStop()
				f.write(nextLine) // a further pair of columns
			}
			f.row(cell.Body)
		}
	}
}

func carriesOn(last rune, line tex.Line) bool {
	if strings.ContainsRune("+-×⋅=", last) {
		return true
	}
	for i, cell := range line.Cells {
		first, _ := utf8.DecodeRuneInString(strings.TrimSpace(wordsOf(cell.Body)))
		if first == '-' && i == 0 {
			return false // a negative number starts an equation
		}
		if first != utf8.RuneError {
			return startsWithSign(cell.Body)
		}
	}
	return true
}

func startsWithSign(row tex.Row) bool {
	for _, node := range row {
		if group, ok := node.(*tex.Group); ok && len(group.Body) == 0 {
			continue
		}
		if hidden, ok := node.(*tex.Enclosed); ok && strings.HasSuffix(hidden.Command, "phantom") {
			continue
		}
		if class := tex.ClassOf(node); class != tex.Spacing {
			return class == tex.Relation || class == tex.Binary
		}
	}
	return false
}
