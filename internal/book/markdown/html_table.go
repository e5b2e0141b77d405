package markdown

import (
	"slices"
	"strconv"

	"github.com/recount/recount/internal/book"
)

// htmlTable makes a table of rows of prose. Anything else in it is set one block after another.
func (f *flow) htmlTable(e *element) []book.Block {
	pos := f.Between(e.offset, e.offset+len(e.written))
	rows, headed, ok := f.htmlRows(e)
	columns := 0
	for _, row := range rows {
		columns = max(columns, len(row))
	}
	f.syntax.cells += columns * len(rows)
	if !ok || columns == 0 || f.syntax.cells > maxTableCells {
		f.Warnf(pos, "this table is shown cell after cell: a table's cells hold only prose, formulas and images")
		return flatten(e.blocks)
	}
	if !headed {
		rows = slices.Insert(rows, 0, nil)
	}
	for i, row := range rows {
		rows[i] = append(row, make([]book.Cell, columns-len(row))...)
	}
	table := &book.Table{Pos: pos, Align: make([]book.Align, columns), Header: rows[0], Rows: rows[1:]}
	table.Caption = e.cutProse("caption")
	f.Chapter.Tables = append(f.Chapter.Tables, table)
	return []book.Block{table}
}

// htmlRows returns a table's rows, and whether the first is its header. A cell that spans
// several rows or columns stands in the first of them, and leaves the others empty.
func (f *flow) htmlRows(table *element) (rows [][]book.Cell, headed, ok bool) {
	covered := map[int]int{} // for each column, the first row below the cells so far
	for _, block := range table.blocks {
		tr, isPart := block.(*element)
		if isPart && tr.name == "caption" {
			_, rest := asProse(tr.blocks, blank)
			if rest == nil && tr == table.part("caption") {
				continue
			}
		}
		if !isPart || tr.name != "tr" {
			return nil, false, false
		}
		var row []book.Cell
		for _, block := range tr.blocks {
			td, isPart := block.(*element)
			content, rest := asProse([]book.Block{block}, lineBreak)
			if !isPart || rest != nil {
				return nil, false, false
			}
			for covered[len(row)] > len(rows) {
				row = append(row, book.Cell{})
			}
			cell := book.Cell{Pos: f.At(td.offset), Content: content}
			for range td.span("colspan") {
				covered[len(row)] = len(rows) + td.span("rowspan")
				row = append(row, cell)
				cell = book.Cell{}
			}
			if len(rows) == 0 {
				headed = td.name == "th"
			}
		}
		rows = append(rows, row)
	}
	return rows, headed, true
}

func (t *tag) span(key string) int {
	const most = 100
	n, _ := strconv.Atoi(t.get(key))
	return min(max(n, 1), most)
}
