package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
)

func (c *converter) blocks(parent ast.Node) []book.Block {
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
func (c *converter) block(node ast.Node) book.Block {
	switch node := node.(type) {
	case *ast.Heading:
		return c.heading(node)
	case *ast.ThematicBreak:
		return &book.Rule{}
	case *ast.Blockquote:
		return &book.Quote{Body: c.blocks(node)}
	case *ast.List:
		list := &book.List{Ordered: node.IsOrdered(), Tight: node.IsTight, Start: node.Start}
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
		return &book.Listing{Text: string(node.Value.Bytes(c.markdown))}
	case *tableNode:
		return c.table(node)
	case *displayNode:
		if !node.closed {
			c.Errorf(c.At(node.Pos()), "this formula is never closed with %s", node.closer)
			return &book.Listing{Text: c.Text[node.Pos():node.pieces[0].Start] + c.join(node.pieces)}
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

func (c *converter) comment(node *commentNode) book.Block {
	written := c.Text[node.Pos():node.stop]
	c.understand(node.Pos(), node.stop)
	if !node.closed {
		c.Errorf(c.At(node.Pos()), "this comment is never closed with -->, so nothing after it is checked")
		return &book.Listing{Text: written}
	}
	if strings.Count(written, "<!--") > 1 {
		c.Warnf(c.At(node.Pos()), "this comment runs on into another, as far as line %d; is a --> missing?", c.At(node.stop).Line)
	}
	return nil
}
