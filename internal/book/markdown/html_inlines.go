package markdown

// This file makes prose of HTML's tags.

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
)

// inlineTag converts a tag that needs no partner, and returns any other as it is.
func (c *converter) inlineTag(t *tag) (content []book.Inline) {
	pos := c.Between(t.offset, t.offset+len(t.written))
	id := t.get("id")
	if t.name == "a" {
		id = cmp.Or(id, t.get("name"))
	}
	if id != "" && t.role() == phrasing {
		content = append(content, c.anchor(id, t.offset))
	}
	switch {
	case t.name == "br":
		return append(content, &book.Break{})
	case t.name == "wbr", t.name == "source" && t.attributes != nil:
		return content
	case t.closes && (t.name == "img" || t.name == "iframe"):
		return content
	case t.name == "img" && t.has("src"):
		image := &book.Image{Pos: pos, Alt: t.get("alt"), Title: t.get("title")}
		image.Width = parseWidth(cmp.Or(t.get("width"), styleWidth(t.get("style"))))
		c.addImage(image, t.get("src"))
		return append(content, image)
	case t.name == "iframe" && t.has("src"):
		return append(content, c.embedded(pos, t.get("src")))
	case id != "" && t.role() == phrasing && strings.HasSuffix(t.written, "/>"):
		return content
	}
	return append(content, t)
}

// embedded returns a link in the place of a page that was to be shown inside this one.
func (c *converter) embedded(pos book.Pos, address string) *book.Link {
	where := address
	if parsed, err := url.Parse(address); err == nil && parsed.Host != "" {
		where = parsed.Host
	}
	c.Notef(pos, "an embedded page is shown as a link, as a book works offline")
	link := &book.Link{Pos: pos, Content: []book.Inline{&book.Text{Text: "Open at " + where}}}
	c.Links = append(c.Links, PendingLink{Link: link, Destination: address})
	return link
}

// pairTags converts the tags that come in pairs. Any other is shown as it was written.
// It may write over its argument.
func (c *converter) pairTags(content []book.Inline) []book.Inline {
	if !slices.ContainsFunc(content, isTag) {
		return c.mergeText(content)
	}
	var out []book.Inline
	var open []int // the indexes in out of the tags yet to be closed
	for _, inline := range content {
		t, ok := inline.(*tag)
		switch {
		case !ok || t.role() != phrasing:
			out = append(out, inline)
		case !t.closes:
			if c.inlineDepth+len(open) < maxDepth {
				open = append(open, len(out))
			} else {
				c.syntax.refuseDepth(t.offset)
			}
			out = append(out, t)
		case len(open) > 0 && out[lastOf(open)].(*tag).name == t.name:
			start := lastOf(open)
			open = open[:len(open)-1]
			out = append(out[:start], c.enclose(out[start].(*tag), out[start+1:])...)
		default:
			out = append(out, t)
		}
	}
	return c.mergeText(out)
}

func isTag(inline book.Inline) bool {
	_, ok := inline.(*tag)
	return ok
}

var tagStyles = map[string]book.Style{
	"b": book.Strong, "strong": book.Strong,
	"i": book.Emphasis, "em": book.Emphasis, "cite": book.Emphasis, "dfn": book.Emphasis, "var": book.Emphasis,
	"s": book.Struck, "del": book.Struck, "strike": book.Struck,
	"u": book.Underline, "ins": book.Underline, "mark": book.Marked,
	"sub": book.Subscript, "sup": book.Superscript, "kbd": book.Keyboard,
}

// enclose returns what a pair of tags makes of its content. Those that only change its look leave it as it is.
func (c *converter) enclose(opener *tag, content []book.Inline) []book.Inline {
	outer := c.inLink
	isCode := opener.name == "code" || opener.name == "tt" || opener.name == "samp"
	c.inLink = outer || opener.has("href") || isCode
	content = c.mergeText(slices.Clone(content))
	c.inLink = outer
	words, plain := firstOf(content).(*book.Text)
	switch style, styled := tagStyles[opener.name]; {
	case styled:
		return []book.Inline{&book.Styled{Style: style, Content: content}}
	case opener.name == "a" && opener.has("href"):
		pos := c.Between(opener.offset, opener.offset+len(opener.written))
		link := &book.Link{Pos: pos, Title: opener.get("title"), Content: content}
		c.Links = append(c.Links, PendingLink{Link: link, Destination: opener.get("href")})
		return []book.Inline{link}
	case opener.name == "q":
		return append(append([]book.Inline{c.standIn("“", opener.offset)}, content...), c.standIn("”", opener.offset))
	case isCode && plain && len(content) == 1:
		return []book.Inline{&book.Literal{Text: words.Text}}
	}
	return content
}
