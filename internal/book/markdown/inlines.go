package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"github.com/recount/recount/internal/book"
)

func (c *converter) inlines(parent ast.Node) []book.Inline { return c.pairTags(c.children(parent)) }

// children converts a node's inlines, leaving their tags unpaired.
func (c *converter) children(parent ast.Node) (content []book.Inline) {
	if c.inlineDepth > maxDepth {
		c.syntax.refuseDepth(parent.Pos())
		return nil
	}
	c.inlineDepth++
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		content = append(content, c.inline(node)...)
	}
	c.inlineDepth--
	return content
}

func (c *converter) inline(node ast.Node) []book.Inline {
	switch node := node.(type) {
	case *ast.Text:
		return c.text(node)
	case *ast.Emphasis:
		return []book.Inline{&book.Styled{Style: book.Emphasis, Content: c.inlines(node)}}
	case *ast.Strong:
		return []book.Inline{&book.Styled{Style: book.Strong, Content: c.inlines(node)}}
	case *ast.CodeSpan:
		return []book.Inline{c.literal(node)}
	case *ast.Link:
		return []book.Inline{c.link(node)}
	case *ast.AutoLink:
		return []book.Inline{c.autoLink(node)}
	case *ast.Image:
		return []book.Inline{c.image(node)}
	case *ast.RawHTML:
		return c.rawHTML(node)
	case inlineConstruct:
		return node.convert(c)
	}
	return nil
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

// mergeText joins neighbouring pieces of text, unpaired tags among them.
func (c *converter) mergeText(content []book.Inline) (out []book.Inline) {
	var pieces []*book.Text
	for _, inline := range content {
		switch inline := inline.(type) {
		case *book.Text:
			pieces = append(pieces, inline)
		case *tag:
			pieces = append(pieces, c.tagAsText(inline))
		default:
			out = append(c.appendText(out, pieces), inline)
			pieces = pieces[:0]
		}
	}
	return c.appendText(out, pieces)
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
