package calc

import (
	"strings"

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
			if startsPair && len(cell.Body) > 0 && !isSign(firstShown(cell.Body)) {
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
		if first := firstShown(cell.Body); first != nil {
			isNegative := i == 0 && leadingText(first) == "−" // which starts an equation
			return isSign(first) && !isNegative
		}
	}
	return true
}

// isSign is false for nil.
func isSign(node tex.Node) bool {
	class := tex.ClassOf(node)
	return class == tex.Relation || class == tex.Binary
}

// firstShown returns the first node of a row that leaves ink, or nil.
func firstShown(row tex.Row) tex.Node {
	for _, node := range row {
		blank := tex.ClassOf(node) == tex.Spacing
		switch n := node.(type) {
		case *tex.Group:
			blank = firstShown(n.Body) == nil
		case *tex.Enclosed:
			blank = strings.HasSuffix(n.Command, "phantom")
		case *tex.Text:
			blank = strings.TrimSpace(n.Text) == ""
		}
		if !blank {
			return node
		}
	}
	return nil
}
