package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// tagName returns the name of the HTML tag that s starts with, in lower case
// and after a slash if it closes, or "" unless it is one of the harmless few.
func tagName(s string) string {
	s, ok := strings.CutPrefix(s[:min(len(s), len("</details>"))], "<")
	if !ok || s == "" {
		return ""
	}
	if end := strings.IndexAny(s[1:], " \t\n/>"); end >= 0 {
		s = s[:1+end]
	}
	s = strings.ToLower(s)
	switch strings.TrimPrefix(s, "/") {
	case "details", "summary", "sub", "sup", "kbd", "br":
		return s
	}
	return ""
}

func isBlockTag(name string) bool {
	name = strings.TrimPrefix(name, "/")
	return name == "details" || name == "summary"
}

// tagParser reads harmless tags and comments, and leaves other HTML as text.
type tagParser struct{ parser.InlineParser }

func (p tagParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	if !bytes.HasPrefix(line, []byte("<!--")) && tagName(string(line[:min(len(line), 16)])) == "" {
		return nil
	}
	return p.InlineParser.Parse(parent, reader, pc)
}

// A tagLineNode is a line that starts with a details or summary tag.
type tagLineNode struct {
	ownBlock
	inSummary bool // so the next line belongs to it, however it is indented
}

// tagLineParser makes such a line a block of its own, so that what stands
// round it is Markdown with or without blank lines.
type tagLineParser struct{ interrupting }

func (tagLineParser) Trigger() []byte             { return []byte{'<'} }
func (tagLineParser) CanAcceptIndentedLine() bool { return true }

func (tagLineParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := restOfLine(reader)
	name := tagName(line)
	if !isBlockTag(name) || pc.BlockIndent() > 3 && !strings.HasSuffix(name, "summary") {
		return nil, parser.NoChildren
	}
	node := ready(&tagLineNode{})
	node.take(reader)
	return node, parser.NoChildren
}

func (tagLineParser) Continue(n ast.Node, reader text.Reader, _ parser.Context) parser.State {
	node := n.(*tagLineNode)
	line, offset := restOfLine(reader)
	if !node.inSummary || line == "" || opensFence(line) || offset+len(line)-node.Pos() > maxParagraphSize || len(node.Source()) == maxParagraphLines {
		return parser.Close
	}
	node.take(reader)
	return parser.Continue | parser.NoChildren
}

func (n *tagLineNode) take(reader text.Reader) {
	line, offset := restOfLine(reader)
	n.AppendSource(text.NewSegment(offset, offset+len(line)))
	reader.AdvanceToEOL()
	lower := strings.ToLower(line)
	n.inSummary = (n.inSummary || strings.Contains(lower, "<summary")) && !strings.Contains(lower, "</summary") && !strings.Contains(lower, "</details")
}

// A commentNode is a comment that starts a line. It may hold blank lines.
type commentNode struct {
	ownBlock
	stop   int
	closed bool
}

type commentParser struct{ interrupting }

func (commentParser) Trigger() []byte { return []byte{'<'} }

func (commentParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := restOfLine(reader)
	if _, after, _ := strings.Cut(line, "-->"); !strings.HasPrefix(line, "<!--") || strings.TrimSpace(after) != "" {
		return nil, parser.NoChildren
	}
	node := ready(&commentNode{})
	node.take(reader)
	return node, parser.NoChildren
}

func (commentParser) Continue(n ast.Node, reader text.Reader, _ parser.Context) parser.State {
	node := n.(*commentNode)
	if !node.closed {
		node.take(reader)
	}
	if node.closed {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}

func (n *commentNode) take(reader text.Reader) {
	line, offset := restOfLine(reader)
	if end := strings.Index(line, "-->"); end >= 0 {
		n.stop, n.closed = offset+end+len("-->"), true
		advanceTo(reader, n.stop)
		return
	}
	n.stop = offset + len(line)
	reader.AdvanceToEOL()
}
