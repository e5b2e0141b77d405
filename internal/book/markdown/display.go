package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
)

// A displayNode is a formula on lines of its own.
type displayNode struct {
	ownBlock
	pieces []text.Segment
	closer string // "$$", or the \end{…} of a bare environment
	closed bool
}

// displayParser reads a formula that starts a line, with $$ or an equation
// environment. As a block it is safe from lines that look like lists or rules.
type displayParser struct{ interrupting }

func (displayParser) Trigger() []byte { return []byte{'$', '\\'} }

func (displayParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, offset := restOfLine(reader)
	node := &displayNode{closer: environmentEnd(line)}
	if rest, ok := strings.CutPrefix(line, "$$"); ok {
		line, offset, node.closer = rest, offset+2, "$$"
	}
	if node.closer == "" {
		return nil, parser.NoChildren
	}
	end := source.IndexUnescaped(line, node.closer)
	if end >= 0 && strings.TrimSpace(line[end+len(node.closer):]) != "" || attribute.HoldsSpan(line) || inOpenFormula(reader, pc) {
		return nil, parser.NoChildren // part of a paragraph
	}
	node.take(reader, line, offset)
	return ready(node), parser.NoChildren
}

func (displayParser) Continue(n ast.Node, reader text.Reader, _ parser.Context) parser.State {
	node := n.(*displayNode)
	rest, _ := restOfLine(reader)
	if node.closed || strings.HasPrefix(rest, "```") || opensGoFence(rest) {
		return parser.Close
	}
	_, segment := reader.PeekLine()
	line := string(reader.Source()[segment.Start:segment.Stop])
	if formula, _, _ := strings.Cut(line, node.closer); attribute.HoldsSpan(formula) {
		return parser.Close
	}
	if node.take(reader, line, segment.Start); node.closed {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}

// take adds a line to the formula, as far as its closer.
func (n *displayNode) take(reader text.Reader, line string, offset int) {
	end := source.IndexUnescaped(line, n.closer)
	if end < 0 {
		n.pieces = append(n.pieces, text.NewSegment(offset, offset+len(line)))
		reader.AdvanceToEOL()
		return
	}
	n.closed = true
	advanceTo(reader, offset+end+len(n.closer))
	if n.closer != "$$" {
		end += len(n.closer)
	}
	n.pieces = append(n.pieces, text.NewSegment(offset, offset+end))
}

func environmentEnd(line string) string {
	rest, begins := strings.CutPrefix(line, `\begin{`)
	name, _, _ := strings.Cut(rest, "}")
	switch strings.TrimSuffix(name, "*") {
	case "equation", "align", "alignat", "gather", "multline":
		if begins {
			return `\end{` + name + "}"
		}
	}
	return ""
}

// inOpenFormula reports whether the paragraph under way has a $$ still to close.
func inOpenFormula(reader text.Reader, pc parser.Context) bool {
	paragraph, ok := pc.LastOpenedBlock().Node.(*ast.Paragraph)
	if !ok || len(paragraph.Source()) == 0 {
		return false
	}
	lines := paragraph.Source()
	start, stop := lines[0].Start, lines[len(lines)-1].Stop
	if stop-start > maxParagraphSize {
		return false
	}
	written := string(reader.Source()[start:stop])
	open := false
	for i := 0; i < len(written); i++ {
		switch {
		case written[i] == '\\':
			i++
		case written[i] == '`':
			i += codeSpanLength(written[i:]) - 1
		case strings.HasPrefix(written[i:], "$$"):
			open = !open
			i++
		case !open:
			length, _ := formulaLength(written[i:])
			i += max(length-1, 0)
		}
	}
	return open
}

// codeSpanLength measures the code span that s starts with, or else its opening backticks.
func codeSpanLength(s string) int {
	ticks := func(s string) int { return len(s) - len(strings.TrimLeft(s, "`")) }
	opener := ticks(s)
	for i := opener; i < len(s); i++ {
		n := ticks(s[i:])
		if i += n; n == opener {
			return i
		}
	}
	return opener
}
