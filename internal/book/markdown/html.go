package markdown

// This file reads HTML's tags. Only those that roleOf knows mean anything, and of their
// attributes only a few are looked at: no HTML of the author's ever reaches a page.

import (
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/strs"
)

// A tagRole says how an element fits into a text.
type tagRole int

const (
	unknown  tagRole = iota
	phrasing         // it stands in prose
	wrapper          // it only groups blocks
	whole            // it is a block
	part             // it stands in a whole
)

func roleOf(name string) tagRole {
	switch name {
	case "a", "abbr", "b", "big", "br", "cite", "code", "del", "dfn", "em", "font", "i", "iframe", "img", "ins", "kbd",
		"mark", "nobr", "picture", "q", "s", "samp", "small", "source", "span", "strike", "strong", "sub", "sup",
		"time", "tt", "u", "var", "wbr":
		return phrasing
	case "div", "center", "p", "section", "article", "aside", "header", "footer", "main", "nav", "hr",
		"thead", "tbody", "tfoot", "colgroup":
		return wrapper
	case "details", "figure", "blockquote", "ul", "ol", "dl", "table", "h1", "h2", "h3", "h4", "h5", "h6":
		return whole
	}
	if wholes[name] != nil {
		return part
	}
	return unknown
}

// A tag is on its way to being paired. None is left in a finished tree.
type tag struct {
	book.Inline // nil: it lets a tag stand among inlines

	name       string // in lower case
	closes     bool
	attributes map[string]string
	written    string
	offset     int
	startsLine bool
}

func (t *tag) role() tagRole         { return roleOf(t.name) }
func (t *tag) get(key string) string { return t.attributes[key] }

func (t *tag) has(key string) bool {
	_, ok := t.attributes[key]
	return ok
}

// tagName returns the name of the tag that s starts with, in lower case, or "".
func tagName(s string) (name string, closes bool) {
	s, ok := strings.CutPrefix(s[:min(len(s), len("</blockquote>"))], "<")
	if !ok {
		return "", false
	}
	s, closes = strings.CutPrefix(s, "/")
	if end := strings.IndexAny(s, " \t\n/>"); end >= 0 {
		s = s[:end]
	}
	return strings.ToLower(s), closes
}

var htmlAttribute = strs.Pattern(`\s([\w:.-]+)(\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?`)

// wordAttributes are those that need no value.
var wordAttributes = []string{"open", "markdown", "allowfullscreen", "hidden", "reversed", "download", "nowrap"}

// parseTag reads what goldmark has found to be a tag. It returns nil for the likes of "a <b and c> d".
func parseTag(written string) *tag {
	t := &tag{written: written}
	t.name, t.closes = tagName(written)
	if !strings.ContainsAny(written, " \t\n") {
		return t
	}
	t.attributes = map[string]string{}
	for _, match := range htmlAttribute().FindAllStringSubmatch(written, -1) {
		key := strings.ToLower(match[1])
		if match[2] == "" && !slices.Contains(wordAttributes, key) && !strings.Contains(written, `="`) {
			return nil
		}
		t.attributes[key] = html.UnescapeString(match[3] + match[4] + match[5])
	}
	return t
}

// tagParser reads known tags and comments, and leaves other HTML as text.
type tagParser struct {
	parser.InlineParser
	*syntax
}

func (p tagParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	_, segment := reader.PeekLine()
	rest := p.Text[segment.Start:]
	if strings.HasPrefix(rest, "<!--") {
		return p.InlineParser.Parse(parent, reader, pc)
	}
	if name, _ := tagName(rest); roleOf(name) == unknown {
		return nil
	}
	node, ok := p.InlineParser.Parse(parent, reader, pc).(*ast.RawHTML)
	if !ok || parseTag(node.Value.Value(reader.Source())) == nil {
		return nil
	}
	return node
}

// rawHTML converts a tag, or drops a comment.
func (c *converter) rawHTML(node *ast.RawHTML) []book.Inline {
	written := strings.Clone(node.Value.Value(c.markdown))
	if strings.HasPrefix(written, "<!--") {
		for _, index := range node.Value.Indices() {
			c.understand(index.Start, index.Stop)
		}
		return nil
	}
	t := parseTag(written)
	t.offset = node.Pos()
	_, t.startsLine = node.Parent().(*tagLineNode)
	return c.inlineTag(t)
}
