package view

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// A place is where a claim starts in its chapter.
type place struct{ line, column int }

// joinClaims gives each claim and each claimed cell its verdict, and lists them in the order of the verdicts.
func (c *Chapter) joinClaims() {
	c.claims = make(map[*book.Claim]*Claim, len(c.Outcome.Claims))
	c.echoed = map[*book.Code]bool{}
	var spans []int
	inTables := map[place]int{}
	for i, outcome := range c.Outcome.Claims {
		if outcome.Table == "" {
			spans = append(spans, i)
		} else {
			inTables[place{outcome.Line, outcome.Column}] = i
		}
	}
	for i, node := range c.Chapter.Claims {
		if i < len(spans) && c.Outcome.Claims[spans[i]].ID == node.ID {
			c.join(node, spans[i])
		} else {
			c.join(node, unjudged)
		}
	}
	c.tables = map[*book.Table]*book.Table{}
	for _, table := range c.Tables {
		if table.Claim != nil {
			c.tables[table] = c.joinTable(table, inTables)
		}
	}
	slices.SortStableFunc(c.Claims, func(a, b *Claim) int { return a.rank - b.rank })
}

// unjudged is the rank of a claim that the results do not account for.
const unjudged = 1 << 30

func (c *Chapter) join(node *book.Claim, rank int) {
	claim := c.unsettled(node)
	claim.rank = rank
	if rank != unjudged {
		claim.Claim = c.Outcome.Claims[rank]
	}
	claim.Pending = slices.ContainsFunc(claim.Blocks, func(line int) bool {
		return c.blocks[line] != nil && c.blocks[line].Pending
	})
	claim.Value = c.heldAgainst(claim)
	c.Claims = append(c.Claims, claim)
	c.claims[node] = claim
	if node.Fenced && claim.Quiet() {
		c.echoed[node.Code] = true
	}
}

func (c *Chapter) heldAgainst(claim *Claim) result.Value {
	value, _ := c.Value(claim.Of)
	switch {
	case claim.Node.Fenced:
		return result.Value{}
	case claim.Node.Arithmetic:
		return result.Value{Kind: result.Bool, Text: claim.Computed}
	case value.Kind == result.Cells:
		return result.Value{Kind: result.String, Text: claim.Computed}
	}
	return value
}

// joinTable returns a copy of the table in which each cell with a verdict is a claim, as is a caption with one.
func (c *Chapter) joinTable(table *book.Table, verdicts map[place]int) *book.Table {
	claimed := *table
	claimed.Rows = slices.Clone(table.Rows)
	settled := false
	for row := range claimed.Rows {
		claimed.Rows[row] = slices.Clone(table.Rows[row])
		for column := range claimed.Rows[row] {
			node := table.CellClaim(row, column)
			if rank, judged := verdicts[place{node.Pos.Line, node.Pos.Column}]; judged {
				c.join(node, rank)
				claimed.Rows[row][column].Content = []book.Inline{node}
				settled = true
			}
		}
	}
	whole := table.Whole()
	rank, judged := verdicts[place{whole.Pos.Line, whole.Pos.Column}]
	if !judged {
		rank = unjudged
	}
	if judged || !settled {
		c.join(whole, rank)
		claimed.Caption = []book.Inline{whole}
	}
	return &claimed
}

// Claimed returns a table as it is to be shown: with a claim in each cell that has a verdict.
func (c *Chapter) Claimed(table *book.Table) *book.Table {
	if claimed, ok := c.tables[table]; ok {
		return claimed
	}
	return table
}

// Claim returns the verdict on a claim in the chapter's tree, or in a table that Claimed returned.
func (c *Chapter) Claim(node *book.Claim) *Claim {
	if claim, ok := c.claims[node]; ok {
		return claim
	}
	return c.unsettled(node)
}

func (c *Chapter) unsettled(node *book.Claim) *Claim {
	return &Claim{
		Node: node, Claimant: c.Claimant(node.By),
		Claim: result.Claim{
			ID: node.ID, Of: node.Of, By: node.By, Text: node.Text, Line: node.Pos.Line, Verdict: result.NotRun,
		},
	}
}

// Provisos is what a reader must see beside a claim's words to know what its verdict is about: the condition that
// narrows its observations, and the value that stands for words which could not be read. It may be empty.
func (c *Chapter) Provisos(claim *Claim) []book.Inline {
	var provisos []string
	if claim.Node.Where != "" {
		provisos = append(provisos, "where "+typesetCondition(claim.Node.Where))
	}
	wordsWereRead := claim.Claim.Value != "" && claim.Computed != "" && !claim.Transcribed
	if claim.Node.Value != "" && !wordsWereRead {
		provisos = append(provisos, "taken as "+book.WithDollars(claim.Node.Value))
	}
	if len(provisos) == 0 {
		return nil
	}
	text := "(" + strings.Join(provisos, "; ") + ")"
	var content []book.Inline
	for _, piece := range c.Formulas().Split(text) {
		if piece.Sound() {
			content = append(content, &book.Math{TeX: piece.Text, Tree: piece.Formula})
		} else {
			content = append(content, &book.Text{Text: piece.Text})
		}
	}
	return content
}
