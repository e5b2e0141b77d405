package markdown

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/util"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// A syntax is goldmark's CommonMark parser with this package's additions, set up for one chapter.
// There are no HTML blocks: they would hide the claims and code inside them.
type syntax struct {
	*source.File
	dialect
	parser parser.Parser // it is bound to this very syntax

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

// spareSyntaxes are free for another chapter: setting a parser up costs as much as parsing a page.
var spareSyntaxes = sync.Pool{New: func() any {
	s := &syntax{}
	s.parser = s.newParser()
	return s
}}

// takeSyntax returns a syntax that knows of no chapter but this. Put it among spareSyntaxes afterwards.
func takeSyntax(file *source.File) *syntax {
	s := spareSyntaxes.Get().(*syntax)
	*s = syntax{
		parser: s.parser, File: file, dialect: dialectOf(file),
		closed: map[ast.Node]bool{}, headings: map[ast.Node]braces{}, noteAt: map[int]bool{},
		ends: map[ast.Node]int{}, foreignCells: map[ast.Node]*cell{}, lastSeen: map[string]int{},
	}
	return s
}

func (s *syntax) newParser() parser.Parser {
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
	)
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
