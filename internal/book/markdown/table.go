package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
)

// A tableNode's children are its cells, row by row, the header first, and then its caption.
type tableNode struct {
	ownBlock
	align   []book.Align
	caption *captionNode
	stop    int
}

type cellNode struct {
	ownBlock
	text.Segment
}

// tableFinder turns the end of a paragraph into a pipe table. It differs from
// goldmark's in that a bar inside a formula, code span or attribute splits no
// cell, and a surplus cell is never dropped.
type tableFinder struct{ *syntax }

func (f tableFinder) Transform(paragraph *ast.Paragraph, _ text.Reader, _ parser.Context) {
	lines := paragraph.Source()
	for i := 1; i < len(lines); i++ {
		align := alignments(f.Text[lines[i].Start:lines[i].Stop])
		if align == nil {
			continue
		}
		if n := len(f.splitRow(lines[i-1], len(align))); n != len(align) {
			f.Warnf(f.RestOfLine(lines[i].Start),
				"this is not read as a table: its header has %d cells and this line has %d", n, len(align))
			return
		}
		f.cells += len(align) * (len(lines) - i)
		if f.cells > maxTableCells {
			f.Errorf(f.RestOfLine(lines[i-1].Start),
				"too many table cells: the limit is %d in a chapter", maxTableCells)
			f.keepLines(paragraph, i-1)
			return
		}
		table := f.table(align, lines[i-1], lines[i+1:])
		table.SetBlankPreviousLines(i == 1 && paragraph.HasBlankPreviousLines())
		paragraph.Parent().InsertAfter(paragraph, table)
		f.keepLines(paragraph, i-1)
		if above, ok := table.PreviousSibling().(*ast.Paragraph); ok && f.addCaption(table, above.Source()) {
			above.Parent().RemoveChild(above)
		}
		return
	}
}

// keepLines cuts a paragraph down to its first lines, or removes it.
func (f tableFinder) keepLines(paragraph *ast.Paragraph, n int) {
	lines := paragraph.Source()[:n]
	paragraph.SetSource(lines)
	if n == 0 {
		paragraph.Parent().RemoveChild(paragraph)
		return
	}
	lines[n-1] = f.trim(lines[n-1].Start, lines[n-1].Stop)
}

func (f tableFinder) table(align []book.Align, header text.Segment, rows []text.Segment) *tableNode {
	table := ready(&tableNode{align: align})
	table.SetPos(header.Start)
	f.addRow(table, header)
	for i, row := range rows {
		isRow := len(f.splitRow(row, len(align))) > 1
		if !isRow && lastOf(rows).Stop-row.Start <= maxParagraphSize && f.addCaption(table, rows[i:]) {
			break
		}
		f.addRow(table, row)
	}
	return table
}

func (n *tableNode) addTo(f *flow) { f.add(f.table(n)) }

func (c *converter) table(node *tableNode) *book.Table {
	table := &book.Table{Pos: c.Between(node.Pos(), node.stop), Align: node.align}
	c.Chapter.Tables = append(c.Chapter.Tables, table)
	if node.caption != nil {
		table.Label = c.label(node.caption.braces.ID(), table, node.caption.braces.Start)
		table.Claim = c.tableClaim(node.caption.braces)
	}
	var cells []book.Cell
	for child := range node.Children() {
		if cell, ok := child.(*cellNode); ok {
			c.cell = &openCell{table: table, header: len(cells) < len(node.align)}
			content := c.inlines(cell)
			pos := c.Between(cell.Start, cell.Stop)
			cells = append(cells, book.Cell{Pos: pos, Content: content, Claim: c.cell.claim})
		}
	}
	c.cell = nil
	table.Header = cells[:len(node.align):len(node.align)]
	table.Rows = slices.Collect(slices.Chunk(cells[len(node.align):], len(node.align)))
	if node.caption != nil {
		table.Caption = trimInlines(c.inlines(node.caption))
	}
	return table
}

// alignments reads the line under a table's header, or returns nil.
func alignments(line string) []book.Align {
	line = strings.TrimSpace(line)
	if strings.Trim(line, "|-: \t") != "" || !strings.Contains(line, "|") {
		return nil
	}
	var align []book.Align
	for cell := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|") {
		cell, left := strings.CutPrefix(strings.TrimSpace(cell), ":")
		cell, right := strings.CutSuffix(cell, ":")
		switch {
		case cell == "" || strings.Trim(cell, "-") != "":
			return nil
		case left && right:
			align = append(align, book.Center)
		case left:
			align = append(align, book.Left)
		case right:
			align = append(align, book.Right)
		default:
			align = append(align, "")
		}
	}
	return align
}

func (f tableFinder) addRow(table *tableNode, line text.Segment) {
	table.stop = f.trim(line.Start, line.Stop).Stop
	columns := len(table.align)
	cells := f.splitRow(line, columns)
	for len(cells) > columns && cells[len(cells)-1].IsEmpty() {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > columns {
		f.Errorf(f.Between(cells[columns].Start, table.stop),
			`this row has %d cells, but the table has %d columns; write \| for a bar in a cell`, len(cells), columns)
		cells[columns-1].Stop = cells[len(cells)-1].Stop
	}
	for i := range columns {
		cell := ready(&cellNode{Segment: text.NewSegment(table.stop, table.stop)})
		if i < len(cells) {
			cell.Segment = cells[i]
		}
		if !cell.IsEmpty() && f.fits(cell.Start, cell.Stop) {
			cell.AppendSource(cell.Segment)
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
		switch f.Text[i] {
		case '\\':
			i += max(skip(f.Text[i:line.Stop])-1, 1)
		case '|':
			if i > line.Start {
				cells = append(cells, f.trim(start, i))
			}
			start = i + 1
		default:
			i += max(skip(f.Text[i:line.Stop])-1, 0)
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
	case s[0] == '$', s[0] == '\\':
		length = measureFormula(' ', s).length
	case s[0] == '`':
		length = codeSpanLength(s)
	case attribute.StartsSpan(s):
		if a, n := attribute.ParseBraces(s); a.Fault == "" {
			length = n
		}
	}
	return length
}
