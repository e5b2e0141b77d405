package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"github.com/recount/recount/internal/book"
)

func (c *converter) inlines(parent ast.Node) []book.Inline { return c.pairTags(c.children(parent)) }

// children converts a node's inlines, leaving their tags unpaired.
func (c *converter) children(parent ast.Node) []book.Inline {
	if c.inlineDepth > maxDepth {
		c.syntax.refuseDepth(parent.Pos())
		return nil
	}
	content := make([]book.Inline, 0, parent.ChildCount())
	c.inlineDepth++
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		content = c.appendInline(content, node)
	}
	c.inlineDepth--
	return content
}

func (c *converter) appendInline(content []book.Inline, node ast.Node) []book.Inline {
	switch node := node.(type) {
	case *ast.Text:
		return c.appendProse(content, node)
	case *ast.Emphasis:
		return append(content, &book.Styled{Style: book.Emphasis, Content: c.inlines(node)})
	case *ast.Strong:
		return append(content, &book.Styled{Style: book.Strong, Content: c.inlines(node)})
	case *ast.CodeSpan:
		return append(content, c.literal(node))
	case *ast.Link:
		return append(content, c.link(node))
	case *ast.AutoLink:
		return append(content, c.autoLink(node))
	case *ast.Image:
		return append(content, c.image(node))
	case *ast.RawHTML:
		return append(content, c.rawHTML(node)...)
	case inlineConstruct:
		return append(content, node.convert(c)...)
	}
	return content
}

func (c *converter) literal(node *ast.CodeSpan) *book.Literal {
	indices := node.Value.Indices()
	for _, index := range indices {
		c.understand(index.Start, index.Stop)
	}
	code := c.unescapeBars(strings.Clone(node.Value.Value(c.markdown)))
	engine, _, _ := strings.Cut(code, " ")
	if c.syntax.pandoc && engine != code && (engine == "r" || engine == "{r}" || engine == "{python}") {
		c.Warnf(c.Between(node.Pos(), lastOf(indices).Stop+1),
			"inline code is shown, not run: compute the value in a Go block, and write []{result=NAME}")
	}
	return &book.Literal{Text: code}
}

// unescapeBars undoes, in verbatim text, the \| that a table cell allows.
func (c *converter) unescapeBars(s string) string {
	if c.cell != nil {
		return strings.ReplaceAll(s, `\|`, "|")
	}
	return s
}

// mergeText joins neighbouring pieces of text, unpaired tags among them, and makes links of bare web addresses.
// It writes over its argument, and returns nil for no prose.
func (c *converter) mergeText(content []book.Inline) []book.Inline {
	out := content[:0]
	pieces := make([]*book.Text, 0, 8)
	for _, inline := range content {
		switch inline := inline.(type) {
		case *book.Text:
			pieces = append(pieces, inline)
		case *tag:
			pieces = append(pieces, c.tagAsText(inline))
		default:
			out = append(appendJoined(out, pieces), inline)
			pieces = pieces[:0]
		}
	}
	out = appendJoined(out, pieces)
	switch {
	case len(out) == 0:
		return nil
	case c.inLink:
		return slices.Clip(out)
	}
	return linkAddresses(slices.Clip(out))
}

func appendJoined(content []book.Inline, pieces []*book.Text) []book.Inline {
	if !slices.ContainsFunc(pieces, func(piece *book.Text) bool { return piece.Text != "" }) {
		return content
	}
	return append(content, book.JoinText(pieces...))
}

// tagAsText follows a tag through the file, as the marks of a container may stand between its lines.
func (c *converter) tagAsText(t *tag) *book.Text {
	var lines []*book.Text
	at := t.offset
	for line := range strings.Lines(t.written) {
		line = strings.TrimLeft(line, " \t")
		at += max(strings.Index(c.Text[at:], line), 0)
		lines = append(lines, c.standIn(line, at))
		at = min(at+len(line), len(c.Text))
	}
	return book.JoinText(lines...)
}
