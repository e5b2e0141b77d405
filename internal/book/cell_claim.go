package book

// Whole returns the claim that stands for a table with a Claim, where its cells cannot have verdicts of their own.
func (t *Table) Whole() *Claim {
	whole := *t.Claim
	whole.Content = t.Caption
	if len(t.Caption) == 0 {
		whole.Content = []Inline{&Text{Text: "the table"}}
	}
	whole.Text = VisibleText(whole.Content)
	return &whole
}

// CellClaim returns the claim that a cell makes in a table with a Claim. Its id is the table's, the row's first cell
// and the column's heading: poker/Flush/Ways.
func (t *Table) CellClaim(row, column int) *Claim {
	cell := t.Rows[row][column]
	claim := *t.Claim
	claim.Pos = cell.Pos
	if cell.Claim != nil {
		claim = *cell.Claim
	}
	// The whole cell is claimed, so that no digit can stand outside the span unchecked.
	claim.Content = append([]Inline{}, cell.Content...)
	claim.Text = VisibleText(cell.Content)
	claim.ID = t.Claim.ID + "/" + VisibleText(t.Rows[row][0].Content) + "/" + VisibleText(t.Header[column].Content)
	return &claim
}
