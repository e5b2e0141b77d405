package judge

import (
	"cmp"
	"fmt"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// table gives a verdict on each cell that was computed, and on each that has a span. Where that cannot be done, or
// not for all, the table as a whole has one too, under its own id.
func (j *judge) table(table *book.Table) {
	whole := table.Whole()
	r := j.results[whole.Of]
	switch {
	case whole.Fault != "", whole.Unchecked != "", r == nil, j.gapFeeding(whole.Of) != nil:
		j.claim(whole, whole.ID)
		return
	case r.Value.Kind != result.Cells:
		j.refuse(whole, whole.ID, fmt.Errorf("a table is held to nb.Cell, but %q is %s", whole.Of, describe(r.Value)))
		return
	}
	computed, err := j.placeCells(table, r.Value.Items)
	if err != nil {
		j.refuse(whole, whole.ID, err)
	}
	for row, cells := range table.Rows {
		for column := range cells {
			j.cell(table, row, column, r, computed[[2]int{row, column}])
		}
	}
}

// placeCells finds the row and column of each computed cell. The error is for the first that has none.
func (j *judge) placeCells(table *book.Table, cells []result.Value) (map[[2]int]*result.Value, error) {
	firsts := make([]book.Cell, len(table.Rows))
	for i, row := range table.Rows {
		firsts[i] = row[0]
	}
	rows := j.indexLabels(firsts, "row")
	columns := j.indexLabels(table.Header, "column")
	placed := map[[2]int]*result.Value{}
	var first error
	faults := 0
	for i, cell := range cells {
		row, rowErr := rows.find(cell.Row, faults == 0)
		column, columnErr := columns.find(cell.Column, faults == 0)
		err := cmp.Or(rowErr, columnErr)
		if err == nil && placed[[2]int{row, column}] != nil {
			err = fmt.Errorf("the code gives the cell of row %q and column %q twice", clip(cell.Row), clip(cell.Column))
		}
		if err != nil {
			first = cmp.Or(first, err)
			faults++
			continue
		}
		placed[[2]int{row, column}] = &cells[i]
	}
	if faults > 1 {
		first = fmt.Errorf("%w; %d computed cells have no place", first, faults)
	}
	return placed, first
}

// cell judges one cell of the page. computed is nil if the code gave nothing for it.
func (j *judge) cell(table *book.Table, row, column int, of *result.Result, computed *result.Value) {
	if computed == nil && table.Rows[row][column].Claim == nil {
		return
	}
	c := table.CellClaim(row, column)
	if computed != nil {
		c.ID = table.Claim.ID + "/" + computed.Row + "/" + computed.Column
	}
	switch {
	case c.Fault != "", c.Unchecked != "":
		j.claim(c, table.Claim.ID)
	case computed == nil:
		j.refuse(c, table.Claim.ID, fmt.Errorf("no call of nb.Cell gives this cell of %q", c.Of))
	case book.Holds[*book.Claim](c.Content, nil):
		j.refuse(c, table.Claim.ID, fmt.Errorf("nb.Cell gives this cell, so a span in it takes no claim="))
	default:
		held := *of
		held.Value = *computed
		if like, _ := shapeOf(held.Value); !like.holdsNumbers() {
			c.Tol, c.Unit = "", "" // they are the table's, and meant for its numbers
		}
		j.claimOf(c, table.Claim.ID, &held)
	}
}

// refuse gives a table, or one of its cells, the verdict error.
func (j *judge) refuse(c *book.Claim, table string, err error) {
	j.record(c, unjudged(c, table), finding{}, err)
}
