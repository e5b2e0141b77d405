package markdown

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/recount/recount/internal/book/source"
)

// A syntax is goldmark's CommonMark parser with this package's additions,
// set up for one chapter. There are no HTML blocks: they
// would hide the claims and code inside them.
type syntax struct {
	*source.File
	closed  map[ast.Node]bool // the fences that have a closing line
	cells   int               // in the tables so far
	run     run               // the block whose inlines are being parsed
	tooDeep bool              // already reported
}

func (s *syntax) parse(markdown []byte) ast.Node {
	s.closed = map[ast.Node]bool{}
	block, inline := util.Prioritized[parser.BlockParser], util.Prioritized[parser.InlineParser]
	transformer := util.Prioritized[parser.ParagraphTransformer]
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(
			block(parser.NewSetextHeadingParser(), 1),
			block(parser.NewThematicBreakParser(), 2),
			block(shallow{parser.NewListParser(), s}, 3),
			block(parser.NewListItemParser(), 4),
			block(short{parser.NewATXHeadingParser()}, 5),
			block(fenceParser{parser.NewFencedCodeBlockParser(), s}, 6),
			block(shallow{parser.NewBlockquoteParser(), s}, 7),
			block(shallow{noteParser{}, s}, 8),
			block(displayParser{}, 9),
			block(commentParser{}, 10),
			block(short{tagLineParser{}}, 11),
			block(parser.NewCodeBlockParser(), 12),
			block(parser.NewParagraphParser(), 13),
		),
		parser.WithInlineParsers(
			inline(parser.NewCodeSpanParser(), 1),
			inline(mathParser{s}, 2),
			inline(noteRefParser{}, 3),
			inline(&spanParser{syntax: s, links: parser.NewLinkParser()}, 4),
			inline(parser.NewAutoLinkParser(), 5),
			inline(tagParser{parser.NewRawHTMLParser()}, 6),
			inline(parser.NewEmphasisParser(), 7),
			inline(strikeParser{}, 8),
		),
		parser.WithParagraphTransformers(
			transformer(tableFinder{s}, 1),
			transformer(paragraphLimit{s}, 2),
			transformer(captionFinder{s}, 3),
			transformer(parser.LinkReferenceParagraphTransformer, 4),
		),
	).Parse(markdown)
}

// This package's nodes are told apart by their Go types, so they share a kind.
var ownKind = ast.NewNodeKind("Recount")

type ownBlock struct{ ast.BaseBlock }

func (*ownBlock) Kind() ast.NodeKind          { return ownKind }
func (n *ownBlock) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

type ownInline struct{ ast.BaseInline }

func (*ownInline) Kind() ast.NodeKind          { return ownKind }
func (n *ownInline) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

// ready initialises a new node.
func ready[N interface {
	ast.Node
	Init(ast.Node)
}](node N) N {
	node.Init(node)
	return node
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

// fenceParser notes which fences are closed; CommonMark lets them run on in silence.
type fenceParser struct {
	parser.BlockParser
	*syntax
}

func (p fenceParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	state := p.BlockParser.Continue(node, reader, pc)
	if state == parser.Close {
		p.closed[node] = true
	}
	return state
}

// strikeParser reads ~~struck~~ text. A single tilde is text: it often means "about".
type strikeParser struct{}

type strikeNode struct{ ownInline }

func (strikeParser) Trigger() []byte                           { return []byte{'~'} }
func (strikeParser) IsDelimiter(c byte) bool                   { return c == '~' }
func (strikeParser) CanOpenCloser(a, b *parser.Delimiter) bool { return a.Char == b.Char }
func (strikeParser) OnMatch(int) ast.Node                      { return ready(&strikeNode{}) }

func (p strikeParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	if reader.PrecedingCharacter() == '~' || len(line) > 2 && line[2] == '~' {
		return nil
	}
	return parser.ParseDelimiter(reader, 2, p, pc)
}
