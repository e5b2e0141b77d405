package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"github.com/recount/recount/internal/book"
)

// A PendingImage is yet to be looked for in the book's folder.
type PendingImage struct {
	*book.Image
	Destination string
}

func (c *converter) image(node *ast.Image) *book.Image {
	image := &book.Image{Pos: c.At(node.Pos()), Title: strings.Clone(node.Title.Value(c.markdown))}
	// Nothing in the description reaches the chapter's lists, so findLost reports any span in it.
	scratch := newConverter(c.Scratch(), &book.Chapter{}, c.Options, c.markdown)
	scratch.inlineDepth = c.inlineDepth
	image.Alt = book.VisibleText(scratch.inlines(node))
	c.Chapter.Images = append(c.Chapter.Images, image)
	c.Images = append(c.Images, PendingImage{image, strings.Clone(node.Destination.Value(c.markdown))})
	return image
}
