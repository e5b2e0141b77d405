package book

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"
)

// A converter turns goldmark's tree into a chapter's, in the order of the file.
type converter struct {
	*syntax
	markdown []byte // the file, with its front matter blanked out
	chapter  *Chapter
	by       string // the claimant where a claim names none

	links       []pendingLink
	images      []pendingImage
	anchors     map[string]int // how many headings have asked for each
	claims      map[string]*Claim
	data        map[string]*Data
	notes       map[string]*noteNode
	definitions []*noteNode
	understood  []text.Segment // where the syntax of claims and fences is no sign of a lost one
	indented    []text.Segment // the indented code blocks

	blockDepth, inlineDepth int
	inNote, inCell, inLink  bool
}

func (c *converter) blocks(parent ast.Node) []Block {
	flow := flow{converter: c}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node.(type) {
		case *ast.Paragraph, *tagLineNode:
			flow.addProse(node)
		default:
			if block := c.block(node); block != nil {
				flow.add(block)
			}
		}
	}
	return flow.finish()
}

// block returns nil for what has no place on the page.
func (c *converter) block(node ast.Node) Block {
	switch node := node.(type) {
	case *ast.Heading:
		return c.heading(node)
	case *ast.ThematicBreak:
		return &Rule{}
	case *ast.Blockquote:
		return &Quote{Body: c.blocks(node)}
	case *ast.List:
		list := &List{Ordered: node.IsOrdered(), Tight: node.IsTight, Start: node.Start}
		for item := range node.Children() {
			list.Items = append(list.Items, c.blocks(item))
		}
		return list
	case *ast.CodeBlock:
		if node.CodeBlockKind == ast.CodeBlockKindFenced {
			return c.fence(node)
		}
		if lines := node.Value.Segments(); len(lines) > 0 {
			c.indented = append(c.indented, text.NewSegment(lines[0].Start, lines[len(lines)-1].Stop))
		}
		return &Listing{Text: string(node.Value.Bytes(c.markdown))}
	case *tableNode:
		return c.table(node)
	case *displayNode:
		if !node.closed {
			c.errorf(c.pos(node.Pos()), "this formula is never closed with %s", node.closer)
			return &Listing{Text: c.text[node.Pos():node.pieces[0].Start] + c.join(node.pieces)}
		}
		return c.math(node.pieces, true)
	case *noteNode:
		outer := c.inNote
		c.inNote = true
		node.note.Body = c.blocks(node)
		c.inNote = outer
	case *commentNode:
		return c.comment(node)
	}
	return nil
}

func (c *converter) comment(node *commentNode) Block {
	written := c.text[node.Pos():node.stop]
	c.understand(node.Pos(), node.stop)
	if !node.closed {
		c.errorf(c.pos(node.Pos()), "this comment is never closed with -->, so nothing after it is checked")
		return &Listing{Text: written}
	}
	if strings.Count(written, "<!--") > 1 {
		c.warnf(c.pos(node.Pos()), "this comment runs on into another, as far as line %d; is a --> missing?", c.pos(node.stop).Line)
	}
	return nil
}

func (c *converter) table(node *tableNode) *Table {
	c.inCell = true
	defer func() { c.inCell = false }()
	table := &Table{Align: node.align}
	var row []Cell
	for cell := range node.Children() {
		if row = append(row, c.inlines(cell)); len(row) == len(node.align) {
			table.Rows, row = append(table.Rows, row), nil
		}
	}
	table.Header, table.Rows = table.Rows[0], table.Rows[1:]
	return table
}

func (c *converter) join(pieces []text.Segment) string {
	var joined strings.Builder
	for _, piece := range pieces {
		joined.WriteString(c.text[piece.Start:piece.Stop])
	}
	return joined.String()
}

// math makes a formula of its lines, and lists the results that it prints.
func (c *converter) math(pieces []text.Segment, display bool) *Math {
	math := &Math{Pos: c.pos(pieces[0].Start), TeX: c.join(pieces), Display: display}
	for _, piece := range pieces[1:] {
		math.Starts = append(math.Starts, c.pos(piece.Start))
	}
	c.chapter.Maths = append(c.chapter.Maths, math)

	const command = `\result`
	line, lineStart := 0, 0
	for at := 0; ; at += len(command) {
		n := indexUnescaped(math.TeX[at:], command)
		if n < 0 {
			return math
		}
		at += n
		for ; at >= lineStart+pieces[line].Stop-pieces[line].Start; line++ {
			lineStart += pieces[line].Stop - pieces[line].Start
		}
		argument, braced := strings.CutPrefix(strings.TrimLeft(math.TeX[at+len(command):], " \n"), "{")
		if end := strings.IndexAny(argument[:min(len(argument), 1000)], "{}"); braced && end > 0 && argument[end] == '}' {
			ref := &ResultRef{Pos: c.pos(pieces[line].Start + at - lineStart), Name: strings.TrimSpace(argument[:end])}
			c.chapter.ResultRefs = append(c.chapter.ResultRefs, ref)
		}
	}
}
