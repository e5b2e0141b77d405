package book

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// A tableNode's children are its cells, row by row, the header first.
type tableNode struct {
	ownBlock
	align []Align
}

type cellNode struct{ ownBlock }

// tableFinder turns the end of a paragraph into a pipe table. It differs from
// goldmark's in that a bar inside a formula, code span or attribute splits no
// cell, and a surplus cell is never dropped.
type tableFinder struct{ *syntax }

func (f tableFinder) Transform(paragraph *ast.Paragraph, _ text.Reader, _ parser.Context) {
	lines := paragraph.Source()
	for i := 1; i < len(lines); i++ {
		align := alignments(f.text[lines[i].Start:lines[i].Stop])
		if align == nil {
			continue
		}
		if n := len(f.splitRow(lines[i-1], len(align))); n != len(align) {
			f.warnf(f.pos(lines[i].Start), "this is not read as a table: its header has %d cells and this line has %d", n, len(align))
			return
		}
		parent := paragraph.Parent()
		if f.cells += len(align) * (len(lines) - i); f.cells > maxTableCells {
			f.errorf(f.pos(lines[i-1].Start), "too many table cells: the limit is %d in a chapter", maxTableCells)
		} else {
			table := ready(&tableNode{align: align})
			table.SetBlankPreviousLines(i == 1 && paragraph.HasBlankPreviousLines())
			f.addRow(table, lines[i-1])
			for _, line := range lines[i+1:] {
				f.addRow(table, line)
			}
			parent.InsertAfter(paragraph, table)
		}
		if paragraph.SetSource(lines[:i-1]); i == 1 {
			parent.RemoveChild(paragraph)
		} else {
			lines[i-2] = f.trim(lines[i-2].Start, lines[i-2].Stop)
		}
		return
	}
}

// alignments reads the line under a table's header, or returns nil.
func alignments(line string) []Align {
	line = strings.TrimSpace(line)
	if strings.Trim(line, "|-: \t") != "" || !strings.Contains(line, "|") {
		return nil
	}
	var align []Align
	for cell := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|") {
		cell, left := strings.CutPrefix(strings.TrimSpace(cell), ":")
		cell, right := strings.CutSuffix(cell, ":")
		switch {
		case cell == "" || strings.Trim(cell, "-") != "":
			return nil
		case left && right:
			align = append(align, Center)
		case left:
			align = append(align, Left)
		case right:
			align = append(align, Right)
		default:
			align = append(align, "")
		}
	}
	return align
}

func (f tableFinder) addRow(table *tableNode, line text.Segment) {
	columns := len(table.align)
	cells := f.splitRow(line, columns)
	for len(cells) > columns && cells[len(cells)-1].IsEmpty() {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > columns {
		f.errorf(f.pos(cells[columns].Start), `this row has %d cells, but the table has %d columns; write \| for a bar in a cell`, len(cells), columns)
		cells[columns-1].Stop = cells[len(cells)-1].Stop
	}
	for i := range columns {
		cell := ready(&cellNode{})
		if i < len(cells) && !cells[i].IsEmpty() && f.fits(cells[i].Start, cells[i].Stop) {
			cell.AppendSource(cells[i])
		}
		table.AppendChild(cell)
	}
}

// splitRow falls back on splitting at every bar where only that fits the
// table, as with prices in |$4|5$|.
func (f tableFinder) splitRow(line text.Segment, columns int) []text.Segment {
	line = f.trim(line.Start, line.Stop)
	plain := f.split(line, func(string) int { return 0 })
	if line.Len() > maxParagraphSize {
		return plain
	}
	if careful := f.split(line, unbreakableLength); len(careful) == columns || len(plain) != columns {
		return careful
	}
	return plain
}

func (f tableFinder) split(line text.Segment, skip func(string) int) (cells []text.Segment) {
	start := line.Start
	for i := start; i < line.Stop; i++ {
		switch f.text[i] {
		case '\\':
			i++
		case '|':
			if i > line.Start {
				cells = append(cells, f.trim(start, i))
			}
			start = i + 1
		default:
			i += max(skip(f.text[i:line.Stop])-1, 0)
		}
	}
	if start < line.Stop {
		cells = append(cells, f.trim(start, line.Stop))
	}
	return cells
}

// unbreakableLength measures the formula, code span or attributes that s starts with.
func unbreakableLength(s string) (length int) {
	switch {
	case s[0] == '$':
		length, _ = formulaLength(s)
	case s[0] == '`':
		length = codeSpanLength(s)
	case startsWithSpanKey(s):
		if a, n := parseBraces(s); a.fault == "" {
			length = n
		}
	}
	return length
}

func (s *source) trim(start, stop int) text.Segment {
	for start < stop && isBlank(s.text[start]) {
		start++
	}
	for start < stop && isBlank(s.text[stop-1]) {
		stop--
	}
	return text.NewSegment(start, stop)
}
