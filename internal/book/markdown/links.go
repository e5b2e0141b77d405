package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"github.com/recount/recount/internal/book"
)

// A PendingLink is resolved once every chapter has been read.
type PendingLink struct {
	*book.Link
	Destination string
}

func (c *converter) link(node *ast.Link) *book.Link {
	link := &book.Link{Pos: c.At(node.Pos()), Title: strings.Clone(node.Title.Value(c.markdown))}
	c.Links = append(c.Links, PendingLink{link, strings.Clone(node.Destination.Value(c.markdown))})
	outer := c.inLink
	c.inLink = true
	link.Content = c.inlines(node)
	c.inLink = outer
	return link
}

func (c *converter) autoLink(node *ast.AutoLink) book.Inline {
	label := c.standIn(strings.Clone(node.Label.Value(c.markdown)), node.Pos()+len("<"))
	if c.inLink {
		return label
	}
	link := &book.Link{Pos: c.At(node.Pos()), Content: []book.Inline{label}}
	c.Links = append(c.Links, PendingLink{link, strings.Clone(node.Destination.Value(c.markdown))})
	return link
}
