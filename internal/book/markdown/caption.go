package markdown

// This file reads a table's caption, and the claim that it may make for every cell:
//
//	| Hand     | Ways                   |
//	|----------|-----------------------:|
//	| Straight | [10,240]{actual=10200} |
//
//	: Five-card hands {#tbl-hands claim=poker by=almanac}

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/strs"
)

// A captionNode is the last child of its table.
type captionNode struct {
	ownBlock
	braces braces
}

// captionMark measures the ":" or "Table:" that a caption starts with, and the blanks after it, or returns 0.
func captionMark(line string) int {
	for _, mark := range []string{":", "Table:", "table:"} {
		rest, ok := strings.CutPrefix(line, mark)
		if ok && rest != "" && (strs.IsBlank(rest[0]) || rest[0] == '{' || mark != ":") {
			return len(line) - len(strings.TrimLeft(rest, " \t"))
		}
	}
	return 0
}

// captionFinder gives a table the caption in the paragraph after it.
type captionFinder struct{ *syntax }

func (f captionFinder) Transform(paragraph *ast.Paragraph, _ text.Reader, _ parser.Context) {
	if table, ok := paragraph.PreviousSibling().(*tableNode); ok && f.addCaption(table, paragraph.Source()) {
		paragraph.Parent().RemoveChild(paragraph)
	}
}

// addCaption makes these lines a table's caption, if they are one and it has none.
func (s *syntax) addCaption(table *tableNode, lines []text.Segment) bool {
	if table.caption != nil || len(lines) == 0 {
		return false
	}
	first := s.trim(lines[0].Start, lines[0].Stop)
	mark := captionMark(s.Text[first.Start:first.Stop])
	if mark == 0 {
		return false
	}
	table.caption = ready(&captionNode{})
	table.caption.AppendSource(text.NewSegment(first.Start+mark, lines[0].Stop))
	for _, line := range lines[1:] {
		table.caption.AppendSource(line)
	}
	table.caption.braces = s.cutBraces(table.caption, endsCaption)
	table.AppendChild(table.caption)
	return true
}

// endsCaption reports whether braces are a caption's attributes. With no claim=, {unit=cm} is a remark.
func endsCaption(a *attribute.List) bool {
	_, claims := a.ClaimItem()
	return claims || a.Decorates() || slices.ContainsFunc(attribute.SpanKeys, a.Has) || a.Has("of")
}

// tableClaim returns the claim that a caption's attributes make, or nil.
func (c *converter) tableClaim(written braces) *book.Claim {
	c.understand(written.Start, written.Stop)
	a := written.Without("tbl-colwidths")
	pos := c.Between(written.Start, written.Stop)
	if !a.MeantForClaim() {
		c.refuseSpanKeys(written, "a caption")
		return nil
	}
	a.Allow("claim", "of", "by", "tol", "unit", "unchecked")
	claim := &book.Claim{Pos: pos, By: c.By}
	c.nameClaim(claim, a)
	c.applyAttributes(claim, a)
	c.reportFault(claim, a)
	if claim.ID != "" {
		c.tableClaims[claim.ID] = claim
	}
	return claim
}

// refuseSpanKeys reports a span's attributes in braces where they would do nothing.
func (c *converter) refuseSpanKeys(written braces, place string) {
	c.understand(written.Start, written.Stop)
	if attribute.MeantForSpan(c.Text[written.Start:written.Stop]) {
		c.Errorf(c.Between(written.Start, written.Stop),
			"these attributes belong to %s, so they check nothing; write [text]{…}", place)
	}
}

// An openCell is the table cell whose content is being converted.
type openCell struct {
	table  *book.Table
	header bool
	claim  *book.Claim
}

// cellSpan keeps the attributes of a span without an id for its cell, and returns its content.
func (c *converter) cellSpan(node *spanNode, pos book.Pos) []book.Inline {
	a := &node.attributes
	a.Allow("by", "value", "actual", "bound", "reading", "tol", "unchecked", "unit")
	claim := *c.cell.table.Claim
	claim.Pos = pos
	c.applyAttributes(&claim, a)
	c.fillClaim(&claim, node)
	switch {
	case c.cell.header:
		a.Fail("a column's heading is not checked, so a span in it needs a claim=ID of its own")
	case c.cell.claim != nil:
		a.Fail("a cell holds one value, so only one span in it can go without claim=ID")
	}
	c.reportFault(&claim, a)
	c.cell.claim = &claim
	return claim.Content
}
