package markdown

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"github.com/recount/recount/internal/book"
)

// A PendingImage is yet to be looked for in the book's folder.
type PendingImage struct {
	*book.Image
	Destination string
}

func (c *converter) addImage(image *book.Image, destination string) {
	c.Chapter.Images = append(c.Chapter.Images, image)
	c.Images = append(c.Images, PendingImage{image, destination})
}

// image converts an image with the attributes that follow it.
func (c *converter) image(node *ast.Image) *book.Image {
	image := &book.Image{Pos: c.extent(node), Title: strings.Clone(node.Title.Value(c.markdown))}
	// Nothing in the description reaches the chapter's lists, so findLost reports any span in it.
	// It has the chapter's sources, as a span keeps any fault found here when it is converted again for a caption.
	scratch := newConverter(c.Scratch(), &book.Chapter{Sources: c.Chapter.Sources}, c.Options, c.syntax)
	scratch.markdown = c.markdown
	scratch.inlineDepth = c.inlineDepth
	a := decorationOf(node)
	image.Alt = cmp.Or(a.Lookup("fig-alt"), a.Lookup("alt"), book.VisibleText(scratch.inlines(node)))
	image.Width = parseWidth(cmp.Or(a.Lookup("width"), styleWidth(a.Lookup("style"))))
	c.addImage(image, strings.Clone(node.Destination.Value(c.markdown)))
	return image
}

// loneFigure returns the figure that a paragraph is, or nil: an image alone, with a label or, in
// pandoc's Markdown, a description. The description is then the caption, and may hold claims.
func (c *converter) loneFigure(paragraph ast.Node) *book.Figure {
	node, ok := paragraph.FirstChild().(*ast.Image)
	if !ok {
		return nil
	}
	rest := node.NextSibling()
	if decoration, ok := rest.(*decorationNode); ok {
		rest = decoration.NextSibling()
	}
	label := decorationOf(node).ID()
	if rest != nil || label == "" && (!c.syntax.pandoc || !node.HasChildren()) {
		return nil
	}
	image := c.image(node)
	figure := &book.Figure{Pos: image.Pos, Body: []book.Block{&book.Paragraph{Content: []book.Inline{image}}}}
	figure.Label = c.label(label, figure, node.Pos())
	figure.Caption = c.inlines(node)
	return figure
}

// parseWidth reads a length of CSS or TeX. One that it does not know leaves the image its own size.
func parseWidth(written string) book.Width {
	const widest = 4000 // pixels
	unit := strings.TrimLeft(written, "0123456789. ")
	n, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(written, unit)), 64)
	if err != nil {
		return book.Width{}
	}
	switch unit {
	case "%":
		return book.Width{Percent: min(n, 100)}
	case `\textwidth`, `\linewidth`:
		return book.Width{Percent: min(100*n, 100)}
	}
	pixels := map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "in": 96, "cm": 96 / 2.54, "mm": 9.6 / 2.54, "em": 16}
	return book.Width{Pixels: int(math.Round(min(n*pixels[unit], widest)))}
}

// styleWidth returns the width that a style attribute gives, or "".
func styleWidth(style string) string {
	for rule := range strings.SplitSeq(style, ";") {
		if property, value, _ := strings.Cut(rule, ":"); strings.TrimSpace(property) == "width" {
			return strings.TrimSpace(value)
		}
	}
	return ""
}
