package markdown

// This file reads MyST's roles, which are a name in braces before a code span:
//
//	{eq}`nine`   {ref}`the proof <pigeons>`   {doc}`other`   {math}`x^2`

import (
	"path"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
)

type roleNode struct {
	ownInline
	name   string
	pieces []text.Segment // between the backticks
}

type roleParser struct{ *syntax }

func (roleParser) Trigger() []byte { return []byte{'{'} }

func (p roleParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	const longestName = 30
	run, at := p.locate(parent, reader)
	name, _, found := strings.Cut(run.text[at+1:min(len(run.text), at+longestName)], "}`")
	if !found || len(name) < 2 || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz:-") != "" {
		return nil
	}
	start := at + len(name) + len("{}")
	span := run.text[start:][:codeSpanLength(run.text[start:])]
	ticks := len(span) - len(strings.TrimLeft(span, "`"))
	if ticks == len(span) {
		return nil
	}
	run.seek(reader, start+len(span))
	return ready(&roleNode{name: name, pieces: run.pieces(start+ticks, start+len(span)-ticks)})
}

var roleStyles = map[string]book.Style{
	"sub": book.Subscript, "subscript": book.Subscript, "sup": book.Superscript, "superscript": book.Superscript,
	"kbd": book.Keyboard, "del": book.Struck, "strike": book.Struck, "underline": book.Underline,
	"strong": book.Strong, "emphasis": book.Emphasis, "dfn": book.Emphasis, "term": book.Emphasis,
	"guilabel": book.Strong, "menuselection": book.Strong,
}

func (n *roleNode) convert(c *converter) []book.Inline {
	pos := c.Between(n.Pos(), lastOf(n.pieces).Stop+1)
	words, target := c.splitRole(n.pieces)
	if style, ok := roleStyles[n.name]; ok {
		return []book.Inline{&book.Styled{Style: style, Content: nonEmpty(words)}}
	}
	named := words.Text != target && !strings.Contains(words.Text, "%s") && !strings.Contains(words.Text, "{number}")
	switch n.name {
	case "math":
		return []book.Inline{c.formula(n.pieces, false, "")}
	case "eq", "ref", "numref", "prf:ref", "any", "math:numref":
		if !named {
			return []book.Inline{c.ref(target, false, pos)}
		}
		return c.roleLink(pos, words, PendingLink{Destination: target, ByLabel: true})
	case "doc":
		if path.Ext(target) == "" {
			target += ".md"
		}
		if !named {
			words = &book.Text{} // for the chapter's title
		}
		return c.roleLink(pos, words, PendingLink{Destination: target})
	case "cite", "cite:p", "cite:ps", "cite:t", "cite:ts":
		return c.citeRole(n.name, words, pos)
	case "download":
		return c.roleLink(pos, words, PendingLink{Destination: target})
	case "index", "abbr", "sc", "smallcaps":
		return nonEmpty(words)
	case "code", "literal", "file", "samp", "command", "program":
	default:
		c.Warnf(pos, "the role {%s} means nothing to recount, so its text is shown as code", n.name)
	}
	return []book.Inline{&book.Literal{Text: strings.ReplaceAll(c.syntax.join(n.pieces), "\n", " ")}}
}

// splitRole divides "words <target>". Where there is no such target, the words are the target.
func (c *converter) splitRole(pieces []text.Segment) (words *book.Text, target string) {
	var lines []*book.Text
	for _, piece := range pieces {
		lines = append(lines, c.written(piece.Start, piece.Stop))
	}
	words = book.JoinText(lines...)
	open := strings.LastIndexByte(words.Text, '<')
	if open < 0 || !strings.HasSuffix(words.Text, ">") {
		return words, words.Text
	}
	target = words.Text[open+1 : len(words.Text)-1]
	if open == 0 {
		return words.Slice(1, len(words.Text)-1), target
	}
	return words.Slice(0, len(strings.TrimRight(words.Text[:open], " \n"))), target
}

func (c *converter) roleLink(pos book.Pos, words *book.Text, pending PendingLink) []book.Inline {
	pending.Link = &book.Link{Pos: pos, Content: nonEmpty(words)}
	c.Links = append(c.Links, pending)
	return []book.Inline{pending.Link}
}

func nonEmpty(words *book.Text) []book.Inline {
	if words.Text == "" {
		return nil
	}
	return []book.Inline{words}
}
