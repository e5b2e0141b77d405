package markdown

// This file has what all of this package's nodes and block parsers share.

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/recount/recount/internal/book"
)

// This package's nodes are told apart by their Go types, so they share a kind.
var ownKind = ast.NewNodeKind("Recount")

type ownBlock struct{ ast.BaseBlock }

func (*ownBlock) Kind() ast.NodeKind          { return ownKind }
func (n *ownBlock) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

type ownInline struct{ ast.BaseInline }

func (*ownInline) Kind() ast.NodeKind          { return ownKind }
func (n *ownInline) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

// A blockConstruct is a node of this package that stands among blocks. It adds itself to the flow under way.
type blockConstruct interface{ addTo(f *flow) }

// An inlineConstruct is a node of this package that stands in prose.
type inlineConstruct interface {
	convert(c *converter) []book.Inline
}

// ready initialises a new node.
func ready[N interface {
	ast.Node
	Init(ast.Node)
}](node N) N {
	node.Init(node)
	return node
}

// A phraseNode is prose that stands inside other markup, such as a callout's title. Its parent converts it.
type phraseNode struct{ ownBlock }

// addPhrase has a piece of the file parsed as prose. It returns nil if the piece is empty.
func addPhrase(parent ast.Node, piece text.Segment) *phraseNode {
	if piece.IsEmpty() {
		return nil
	}
	phrase := ready(&phraseNode{})
	phrase.SetPos(piece.Start)
	phrase.AppendSource(piece)
	parent.AppendChild(phrase)
	return phrase
}

func (c *converter) phrase(node *phraseNode) []book.Inline {
	if node == nil {
		return nil
	}
	return trimInlines(c.inlines(node))
}

// interrupting has the methods that this package's block parsers share.
type interrupting struct{}

func (interrupting) Close(ast.Node, text.Reader, parser.Context) {}
func (interrupting) CanInterruptParagraph() bool                 { return true }
func (interrupting) CanAcceptIndentedLine() bool                 { return false }

// restOfLine returns what a block parser has yet to read of the line, without
// its indentation, and the offset of that in the file.
func restOfLine(reader text.Reader) (rest string, offset int) {
	_, segment := reader.PeekLine()
	segment = segment.TrimLeftSpace(reader.Source())
	return util.BytesToReadOnlyString(reader.Source()[segment.Start:segment.Stop]), segment.Start
}

// advanceTo moves a block parser's reader to an offset in its line.
func advanceTo(reader text.Reader, offset int) {
	_, segment := reader.PeekLine()
	reader.Advance(segment.Padding + offset - segment.Start)
}

// continueIndented goes on with a container whose lines are indented by so many columns.
func continueIndented(reader text.Reader, columns int) parser.State {
	if line, _ := reader.PeekLine(); !util.IsBlank(line) {
		indent, padding := util.IndentPosition(line, reader.LineOffset(), columns)
		if indent < 0 {
			return parser.Close
		}
		reader.AdvanceAndSetPadding(indent, padding)
	}
	return parser.Continue | parser.HasChildren
}
