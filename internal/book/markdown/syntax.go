package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// A syntax is goldmark's CommonMark parser with this package's additions, set up for one chapter.
// There are no HTML blocks: they would hide the claims and code inside them.
type syntax struct {
	*source.File
	dialect
	closed       map[ast.Node]bool   // the fences that have a closing line
	headings     map[ast.Node]braces // the attributes that were cut from each
	cells        int                 // in the tables so far
	openTags     int                 // the HTML elements, other than details, that lines have opened and not closed
	run          run                 // the block whose inlines are being parsed
	noteAt       map[int]bool        // the offsets of the brackets that open an inline footnote
	ends         map[ast.Node]int    // the offset after each link and image
	foreignCells map[ast.Node]*cell  // the fences that are cells of other tools
	formulasRead int                 // the offset up to which inOpenFormula has looked
	tooDeep      bool                // already reported
	lastSeen     map[string]int      // see follows

	citable        func(works []book.Cited, bracketed bool) bool
	handlesAreText bool
}

func newSyntax(file *source.File) *syntax {
	return &syntax{
		File: file, dialect: dialectOf(file),
		closed: map[ast.Node]bool{}, headings: map[ast.Node]braces{}, noteAt: map[int]bool{},
		ends: map[ast.Node]int{}, foreignCells: map[ast.Node]*cell{}, lastSeen: map[string]int{},
	}
}

func (s *syntax) parse(markdown []byte) ast.Node {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(inOrder[parser.BlockParser](
			outsideFormulas{headingParser{parser.NewSetextHeadingParser(), s}, s},
			outsideFormulas{parser.NewThematicBreakParser(), s},
			outsideFormulas{shallow{parser.NewListParser(), s}, s},
			parser.NewListItemParser(),
			short{headingParser{parser.NewATXHeadingParser(), s}},
			shallow{short{directiveParser{syntax: s}}, s},
			fenceParser{parser.NewFencedCodeBlockParser(), s},
			outsideFormulas{shallow{parser.NewBlockquoteParser(), s}, s},
			shallow{noteParser{}, s},
			shallow{short{admonitionParser{}}, s},
			outsideFormulas{shallow{definitionParser{syntax: s}, s}, s},
			displayParser{syntax: s},
			outsideFormulas{markerParser{syntax: s}, s},
			commentParser{},
			rawParser{syntax: s},
			short{tagLineParser{syntax: s}},
			shallow{letteredParser{syntax: s}, s},
			parser.NewCodeBlockParser(),
			parser.NewParagraphParser(),
		)...),
		parser.WithInlineParsers(inOrder[parser.InlineParser](
			parser.NewCodeSpanParser(),
			refParser{s},
			citationParser{s},
			roleParser{s},
			mathParser{s},
			checkboxParser{},
			noteRefParser{},
			inlineNoteParser{s},
			&spanParser{syntax: s, links: parser.NewLinkParser()},
			parser.NewAutoLinkParser(),
			tagParser{parser.NewRawHTMLParser(), s},
			parser.NewEmphasisParser(parser.WithParseDelimiterFunc(parseEmphasis)),
			strikeParser{},
			scriptParser{s},
		)...),
		parser.WithParagraphTransformers(inOrder[parser.ParagraphTransformer](
			tableFinder{s},
			paragraphLimit{s},
			captionFinder{s},
			alertFinder{s},
			parser.LinkReferenceParagraphTransformer,
		)...),
	).Parse(markdown)
}

// inOrder gives the first of some parsers the first say.
func inOrder[P any](parsers ...P) (ordered []util.PrioritizedValue[P]) {
	for i, p := range parsers {
		ordered = append(ordered, util.Prioritized(p, i))
	}
	return ordered
}

// follows reports whether a mark stands anywhere after an offset, whatever its letter case.
func (s *syntax) follows(mark string, offset int) bool {
	if _, known := s.lastSeen[mark]; !known {
		s.lastSeen[mark] = max(strings.LastIndex(s.Text, mark), strings.LastIndex(s.Text, strings.ToUpper(mark)))
	}
	return s.lastSeen[mark] > offset
}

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
