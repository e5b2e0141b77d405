package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
)

// A spanNode is [children]{attributes}, or something meant to be.
type spanNode struct {
	ownInline
	attributes attribute.List
	braces     text.Segment // from { to }
}

func (n *spanNode) convert(c *converter) []book.Inline { return c.span(n) }

// spanParser reads spans. Whether a bracket opens a span or a link shows only
// at its end, so it stands in front of goldmark's link parser and keeps a stack
// of open brackets in step with that parser's own.
type spanParser struct {
	*syntax
	links parser.InlineParser
	open  []bracket
}

type bracket struct {
	node   ast.Node
	offset int
	bottom *parser.Delimiter // the last emphasis mark before it
	image  bool
}

// opaque hides a context's type, which turns off the link parser's short cut
// past its stack.
type opaque struct{ parser.Context }

// noDefinitions makes sure that the link parser finds no link.
type noDefinitions struct{ parser.Context }

func (noDefinitions) LinkDefinition(string) (parser.LinkDefinition, bool) { return nil, false }

func (*spanParser) Trigger() []byte { return []byte{'!', '[', ']', '{'} }

func (p *spanParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	switch line[0] {
	case '{':
		if decoration := p.decoration(parent, reader); decoration != nil {
			return decoration
		}
		return p.withoutBrackets(parent, reader)
	case ']':
		return p.closeBracket(parent, reader, pc)
	}
	bottom := pc.LastDelimiter()
	node := p.links.Parse(parent, reader, opaque{pc})
	if node != nil {
		p.open = append(p.open, bracket{node, segment.Start, bottom, line[0] == '!'})
	}
	return node
}

func (p *spanParser) CloseBlock(parent ast.Node, reader text.Reader, pc parser.Context) {
	p.open = p.open[:0]
	p.links.(parser.CloseBlocker).CloseBlock(parent, reader, pc)
}

func (p *spanParser) closeBracket(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if len(p.open) == 0 {
		return nil
	}
	opener := p.open[len(p.open)-1]
	p.open = p.open[:len(p.open)-1]
	run, at := p.locate(parent, reader)
	after := run.text[at+1:]
	gap := len(after) - len(strings.TrimLeft(after, " \t\n\u00a0"))
	switch {
	case strings.HasPrefix(after, "{"), attribute.MeantForSpan(after[gap:]):
	case p.noteAt[opener.offset] && !strings.HasPrefix(after, "("):
		note := ready(&inlineNoteNode{})
		p.adopt(note, opener, reader, pc)
		run.seek(reader, at+1)
		return note
	default:
		link := p.links.Parse(parent, reader, pc)
		if link != nil {
			_, end := reader.Position()
			p.ends[link] = end.Start
		}
		return link
	}

	span := ready(&spanNode{})
	p.adopt(span, opener, reader, pc)
	if opener.image { // the exclamation mark ends a sentence
		parent.AppendChild(textNode(opener.offset, opener.offset+1))
		opener.offset++
	}
	span.SetPos(opener.offset)
	span.readAttributes(run, at+1+gap, reader)
	if gap > 0 {
		span.attributes.Fault = "remove the blank between ] and {"
	}
	return span
}

// adopt moves all that follows an opening bracket into a node, and drops the bracket.
func (p *spanParser) adopt(node ast.Node, opener bracket, reader text.Reader, pc parser.Context) {
	parent := opener.node.Parent()
	parser.ProcessDelimiters(opener.bottom, pc)
	for child := opener.node.NextSibling(); child != nil; child = opener.node.NextSibling() {
		parent.RemoveChild(child)
		node.AppendChild(child)
	}
	p.links.Parse(parent, reader, noDefinitions{pc}) // pops the bracket, leaving it as text
	parent.RemoveChild(parent.LastChild())
}

// withoutBrackets reads attributes that follow no bracketed text, as a faulty span.
func (p *spanParser) withoutBrackets(parent ast.Node, reader text.Reader) ast.Node {
	run, at := p.locate(parent, reader)
	if !attribute.MeantForSpan(run.text[at:]) || escapedSpan(run.text[:at]) {
		return nil
	}
	span := ready(&spanNode{})
	span.readAttributes(run, at, reader)
	span.attributes.Fault = "these attributes follow no text in square brackets; write [text]{…}"
	return span
}

func (n *spanNode) readAttributes(run *run, at int, reader text.Reader) {
	var length int
	n.attributes, length = attribute.ParseBraces(run.text[at:])
	_, n.braces.Start = run.place(at)
	_, n.braces.Stop = run.place(at + length)
	run.seek(reader, at+length)
}

// escapedSpan reports whether the span whose attributes follow this text was
// turned into plain text with a backslash.
func escapedSpan(before string) bool {
	before = before[max(len(before)-500, 0):]
	if strings.HasSuffix(before, `\]`) || strings.HasSuffix(before, `\`) {
		return true
	}
	open := strings.LastIndexByte(before, '[')
	return open > 0 && before[open-1] == '\\' && strings.IndexByte(before[open:], ']') == len(before)-open-1
}
