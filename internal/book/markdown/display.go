package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
)

// A displayNode is a formula on lines of its own.
type displayNode struct {
	ownBlock
	pieces []text.Segment
	closer string // "$$", `\]`, or the \end{…} of a bare environment
	closed bool
	label  string
}

func (n *displayNode) addTo(f *flow) {
	if n.closed {
		f.add(f.formula(n.pieces, true, n.label))
		return
	}
	f.Errorf(f.RestOfLine(n.Pos()), "this formula is never closed with %s", n.closer)
	f.add(&book.Listing{Text: f.Text[n.Pos():n.pieces[0].Start] + f.syntax.join(n.pieces)})
}

// displayParser reads a formula that starts a line, or a line that defines a macro.
// As a block it is safe from lines that look like lists or rules.
type displayParser struct {
	interrupting
	*syntax
}

func (displayParser) Trigger() []byte { return []byte{'$', '\\'} }

func (p displayParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, offset := restOfLine(reader)
	node := ready(&displayNode{closer: environmentEnd(line)})
	opener := 0
	switch {
	case attribute.HoldsSpan(line):
		return nil, parser.NoChildren
	case definesMacro(line):
		node.closer = "\n"
	case strings.HasPrefix(line, "$$"):
		node.closer = "$$"
		opener = len("$$")
	case node.closer == "" && p.opensBrackets(line, offset):
		node.closer = bracketCloser(line)
		opener = len(node.closer)
	}
	if node.closer == "" || p.inOpenFormula(pc) {
		return nil, parser.NoChildren
	}
	if end := source.IndexUnescaped(line[opener:], node.closer); end >= 0 {
		after := line[opener+end+len(node.closer):]
		if _, label := p.equationLabel(after); strings.TrimSpace(after[label:]) != "" {
			return nil, parser.NoChildren // part of a paragraph
		}
	}
	p.take(node, reader, line[opener:], offset+opener)
	return node, parser.NoChildren
}

// opensBrackets reports whether a line starts a display with \[. One that has a line to itself needs no TeX in it.
func (s *syntax) opensBrackets(line string, offset int) bool {
	closer := bracketCloser(line)
	if !strings.HasSuffix(closer, "]") {
		return false
	}
	inside, closed := strings.CutSuffix(strings.TrimSpace(line[len(closer):]), closer)
	switch {
	case inside == "" && !closed:
		return s.follows(closer, offset)
	case closed && strings.ContainsAny(inside, "+<>") && !holdsWord(inside):
		return true
	}
	return measureFormula(' ', s.restOfParagraph(offset)).display
}

// definesMacro reports whether a line is a whole definition, which pandoc allows outside formulas.
func definesMacro(line string) bool {
	command := leadingWord(strings.TrimPrefix(line, `\`))
	defines := slices.Contains([]string{"newcommand", "renewcommand", "DeclareMathOperator", "def"}, command)
	return defines && strings.HasSuffix(strings.TrimRight(line, " \t"), "}\n") &&
		strings.Count(line, "{") == strings.Count(line, "}")
}

// restOfParagraph returns the file from an offset to the next blank line or fence, or as far as is worth looking.
func (s *syntax) restOfParagraph(offset int) string {
	const reach = 100 // lines
	first := s.At(offset).Line
	last := first
	for ; last < first+reach; last++ {
		if next := strings.TrimLeft(s.Line(last+1), "> \t"); next == "" || opensFence(next) {
			break
		}
	}
	return s.Text[offset:s.LineEnd(last)]
}

func (p displayParser) Continue(n ast.Node, reader text.Reader, _ parser.Context) parser.State {
	node := n.(*displayNode)
	rest, _ := restOfLine(reader)
	if node.closed || strings.HasPrefix(rest, "```") || opensGoFence(rest) {
		return parser.Close
	}
	_, segment := reader.PeekLine()
	line := p.segment(segment)
	if formula, _, _ := strings.Cut(line, node.closer); attribute.HoldsSpan(formula) {
		return parser.Close
	}
	p.take(node, reader, line, segment.Start)
	if node.closed {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}

// take adds a line to the formula, as far as its closer.
func (p displayParser) take(node *displayNode, reader text.Reader, line string, offset int) {
	end := source.IndexUnescaped(line, node.closer)
	if end < 0 || node.closer == "\n" {
		node.closed = node.closer == "\n"
		node.pieces = append(node.pieces, text.NewSegment(offset, offset+len(line)))
		reader.AdvanceToEOL()
		return
	}
	after := end + len(node.closer)
	label, length := p.equationLabel(line[after:])
	node.closed = true
	node.label = label
	advanceTo(reader, offset+after+length)
	if strings.HasPrefix(node.closer, `\end`) {
		end = after
	}
	node.pieces = append(node.pieces, text.NewSegment(offset, offset+end))
}

// outsideFormulas keeps a parser from cutting a paragraph in the middle of a display, as at the second line of
//
//	This leaves $$
//	- m + 5
//	$$ in hand.
type outsideFormulas struct {
	parser.BlockParser
	*syntax
}

func (p outsideFormulas) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if last := pc.LastOpenedBlock().Node; last != nil && last.Parent() == parent && p.inOpenFormula(pc) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// inOpenFormula reports whether the paragraph under way has opened a formula that a later line of it closes.
func (s *syntax) inOpenFormula(pc parser.Context) bool {
	paragraph, ok := pc.LastOpenedBlock().Node.(*ast.Paragraph)
	if !ok || len(paragraph.Source()) == 0 || len(paragraph.Source()) > maxParagraphLines {
		return false
	}
	lines := paragraph.Source()
	start := max(lines[0].Start, s.formulasRead)
	stop := lastOf(lines).Stop
	if start > stop {
		return true
	}
	if stop-start > maxParagraphSize || !strings.ContainsAny(s.Text[start:stop], `$\`) {
		return false
	}
	written := s.Text[start : stop+len(s.restOfParagraph(min(stop, len(s.Text))))]
	i := 0
	for i < stop-start {
		found := measureFormula(byteBefore(written, i), written[i:])
		switch {
		case found.length > 0 && (found.display || i+found.length <= stop-start):
			i += found.length
		case written[i] == '\\':
			i += 2
		case written[i] == '`':
			i += codeSpanLength(written[i : stop-start])
		default:
			i++
		}
	}
	s.formulasRead = start + i
	return i > stop-start
}
