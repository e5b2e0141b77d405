package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
)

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
		n.stop = offset + end + len("-->")
		n.closed = true
		advanceTo(reader, n.stop)
		return
	}
	n.stop = offset + len(line)
	reader.AdvanceToEOL()
}

func (n *commentNode) addTo(f *flow) {
	written := f.Text[n.Pos():n.stop]
	pos := f.RestOfLine(n.Pos())
	f.understand(n.Pos(), n.stop)
	switch {
	case !n.closed:
		f.Errorf(pos, "this comment is never closed with -->, so nothing after it is checked")
		f.add(&book.Listing{Text: written})
	case strings.Count(written, "<!--") > 1:
		f.Warnf(pos, "this comment runs on into another, as far as line %d; is a --> missing?", f.At(n.stop).Line)
	}
}
