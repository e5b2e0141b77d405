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
		content = c.appendInline(content, node)
	}
	c.inlineDepth--
	return content
}

func (c *converter) appendInline(content []book.Inline, node ast.Node) []book.Inline {
	switch node := node.(type) {
	case *ast.Text:
		return append(content, c.text(node)...)
	case *ast.Emphasis:
		return append(content, &book.Styled{Style: book.Emphasis, Content: c.inlines(node)})
	case *ast.Strong:
		return append(content, &book.Styled{Style: book.Strong, Content: c.inlines(node)})
	case *strikeNode:
		return append(content, &book.Styled{Style: book.Struck, Content: c.inlines(node)})
	case *ast.CodeSpan:
		for _, index := range node.Value.Indices() {
			c.understand(index.Start, index.Stop)
		}
		return append(content, &book.Literal{Text: c.unescapeBars(strings.Clone(node.Value.Value(c.markdown)))})
	case *ast.Link:
		return append(content, c.link(node))
	case *ast.AutoLink:
		return append(content, c.autoLink(node))
	case *ast.Image:
		return append(content, c.image(node))
	case *ast.RawHTML:
		written := node.Value.Value(c.markdown)
		if name := tagName(written); name != "" {
			return append(content, &tag{name: name, written: strings.Clone(written), offset: node.Pos()})
		}
		for _, index := range node.Value.Indices() { // a comment
			c.understand(index.Start, index.Stop)
		}
	case *mathNode:
		return append(content, c.math(node.pieces, node.display))
	case *noteRefNode:
		return append(content, c.noteRef(node))
	case *spanNode:
		return append(content, c.span(node)...)
	}
	return content
}

// unescapeBars undoes, in verbatim text, the \| that a table cell allows.
func (c *converter) unescapeBars(s string) string {
	if c.cell != nil {
		return strings.ReplaceAll(s, `\|`, "|")
	}
	return s
}

// pairTags turns paired tags into styles. Any other tag is shown as it was written.
func (c *converter) pairTags(content []book.Inline) []book.Inline {
	var out []book.Inline
	var open []int // the indexes in out of the tags yet to be closed
	for _, inline := range content {
		t, isTag := inline.(*tag)
		switch {
		case !isTag || isBlockTag(t.name):
			out = append(out, inline)
		case t.name == "br" || t.name == "/br":
			out = append(out, &book.Break{})
		case t.name[0] != '/':
			if c.inlineDepth+len(open) < maxDepth {
				open = append(open, len(out))
			} else {
				c.syntax.refuseDepth(t.offset)
			}
			out = append(out, t)
		case len(open) > 0 && out[open[len(open)-1]].(*tag).name == t.name[1:]:
			start := open[len(open)-1]
			styled := &book.Styled{Style: book.Style(t.name[1:]), Content: c.mergeText(out[start+1:])}
			out, open = append(out[:start], styled), open[:len(open)-1]
		default:
			out = append(out, t)
		}
	}
	return c.mergeText(out)
}

// mergeText joins neighbouring pieces of text, unpaired tags among them.
func (c *converter) mergeText(content []book.Inline) (out []book.Inline) {
	var pieces []*book.Text
	for _, inline := range content {
		switch inline := inline.(type) {
		case *book.Text:
			pieces = append(pieces, inline)
		case *tag:
			pieces = append(pieces, c.standIn(inline.written, inline.offset))
		default:
			out = append(c.appendText(out, book.JoinText(pieces...)), inline)
			pieces = nil
		}
	}
	return c.appendText(out, book.JoinText(pieces...))
}

// appendText adds text, with its bare web addresses as links.
func (c *converter) appendText(content []book.Inline, words *book.Text) []book.Inline {
	done := 0
	for !c.inLink {
		before, address, _ := cutAddress(words.Text[done:])
		if address == "" {
			break
		}
		start := done + len(before)
		if before != "" {
			content = append(content, words.Slice(done, start))
		}
		done = start + len(address)
		label := []book.Inline{words.Slice(start, done)}
		content = append(content, &book.Link{Pos: words.Between(start, done), URL: address, Content: label})
	}
	if done == len(words.Text) {
		return content
	}
	return append(content, words.Slice(done, len(words.Text)))
}

// cutAddress finds the first web address that starts a word, without the punctuation after it.
func cutAddress(s string) (before, address, after string) {
	for at := 0; ; at += len("http") {
		n := strings.Index(s[at:], "http")
		if n < 0 {
			return s, "", ""
		}
		at += n
		address = s[at:]
		if at > 0 && !isBlank(s[at-1]) && s[at-1] != '(' || !strings.HasPrefix(address, "http://") && !strings.HasPrefix(address, "https://") {
			continue
		}
		if end := strings.IndexAny(address, " \t\n<>\"\u00a0“”"); end >= 0 {
			address = address[:end]
		}
		address = strings.TrimRight(address, ".,;:!?'")
		for n := strings.Count(address, ")") - strings.Count(address, "("); n > 0; n-- {
			address = strings.TrimRight(strings.TrimSuffix(address, ")"), ".,;:!?'")
		}
		if strings.Contains(address, ".") {
			return s[:at], address, s[at+len(address):]
		}
		at += max(len(address)-len("http"), 0)
	}
}
