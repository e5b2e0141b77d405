package markdown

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

// A tagLineNode is a line that starts with the tag of a block, and the lines that plainly go on with it.
type tagLineNode struct {
	ownBlock
	runsOn bool // its last line ends in the middle of a tag, or of an element's text
}

func (n *tagLineNode) addTo(f *flow) { f.addProse(n) }

// tagLineParser makes such lines a block of their own, so that what stands
// round them is Markdown with or without blank lines.
type tagLineParser struct {
	interrupting
	*syntax
}

func (tagLineParser) Trigger() []byte             { return []byte{'<'} }
func (tagLineParser) CanAcceptIndentedLine() bool { return true }

func (p tagLineParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := restOfLine(reader)
	name, _ := tagName(line)
	indented := pc.BlockIndent() > 3
	opens := roleOf(name) > phrasing && (!indented || name == "summary")
	goesOn := roleOf(name) != unknown && indented && p.openTags > 0 // and is no code block
	if !opens && !goesOn {
		return nil, parser.NoChildren
	}
	node := ready(&tagLineNode{})
	p.take(node, reader)
	return node, parser.NoChildren
}

func (p tagLineParser) Continue(n ast.Node, reader text.Reader, _ parser.Context) parser.State {
	node := n.(*tagLineNode)
	line, offset := restOfLine(reader)
	_, segment := reader.PeekLine()
	indented := offset-segment.Start > 3 || strings.Contains(p.Text[segment.Start:offset], "\t")
	switch {
	case strings.TrimSpace(line) == "", opensFence(line), strings.HasPrefix(line, "$$"):
		return parser.Close
	case offset+len(line)-node.Pos() > maxParagraphSize, len(node.Source()) == maxParagraphLines:
		return parser.Close
	case !node.runsOn && (!indented || p.openTags == 0):
		return parser.Close
	}
	p.take(node, reader)
	return parser.Continue | parser.NoChildren
}

func (p tagLineParser) take(node *tagLineNode, reader text.Reader) {
	line, offset := restOfLine(reader)
	node.AppendSource(text.NewSegment(offset, offset+len(line)))
	reader.AdvanceToEOL()
	for i := range len(line) {
		name, closes := tagName(line[i:])
		if roleOf(name) <= phrasing {
			continue
		}
		_, after, ended := strings.Cut(line[i:], ">")
		opensText := name == "summary" || name != "details" && strings.TrimSpace(after) != ""
		node.runsOn = !ended || !closes && opensText
		switch {
		case roleOf(name) == part || name == "details" || name == "hr" || name == "p":
		case closes:
			p.openTags = max(p.openTags-1, 0)
		default:
			p.openTags++
		}
	}
}

// A rawNode is an element whose content is no Markdown: a listing, or something that a book cannot show.
type rawNode struct {
	ownBlock
	name   string
	lines  []text.Segment
	closed bool
}

var rawElements = []string{"pre", "script", "style", "svg", "video", "audio", "object", "canvas", "textarea", "form"}

type rawParser struct {
	interrupting
	*syntax
}

func (rawParser) Trigger() []byte { return []byte{'<'} }

func (p rawParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, offset := restOfLine(reader)
	name, closes := tagName(line)
	if closes || !slices.Contains(rawElements, name) || !p.follows("</"+name+">", offset) {
		return nil, parser.NoChildren
	}
	if _, after, _ := strings.Cut(line, "</"+name+">"); strings.TrimSpace(after) != "" {
		return nil, parser.NoChildren // it is part of a paragraph
	}
	node := ready(&rawNode{name: name})
	p.Continue(node, reader, pc)
	return node, parser.NoChildren
}

func (p rawParser) Continue(n ast.Node, reader text.Reader, _ parser.Context) parser.State {
	node := n.(*rawNode)
	if node.closed {
		return parser.Close
	}
	_, segment := reader.PeekLine()
	line := p.Text[segment.Start:segment.Stop]
	closer := "</" + node.name + ">"
	end := max(strings.Index(line, closer), strings.Index(line, strings.ToUpper(closer)))
	if end < 0 {
		node.lines = append(node.lines, segment)
		reader.AdvanceToEOL()
		return parser.Continue | parser.NoChildren
	}
	node.closed = true
	node.lines = append(node.lines, segment.WithStop(segment.Start+end))
	advanceTo(reader, segment.Start+end+len(closer))
	return parser.Close
}

var codeTag = strs.Pattern(`(?i)^\s*<pre[^>]*>\n?|</?(code|samp|span|b|i|em|strong)( [^<>]*)?>`)

func (n *rawNode) addTo(f *flow) {
	if n.name != "pre" {
		f.Warnf(f.RestOfLine(n.Pos()), "this <%s> is left out: %s", n.name, insteadOf(n.name))
		return
	}
	f.add(&book.Listing{Text: html.UnescapeString(codeTag().ReplaceAllString(f.syntax.join(n.lines), ""))})
}

func insteadOf(element string) string {
	switch element {
	case "style":
		return "put its rules in a file, and name that under css in book.yaml"
	case "svg":
		return "save it as a file, and write ![description](file.svg)"
	}
	return "a book is also printed, and runs no scripts; link to a page that has it"
}
