package book

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// A mathNode is a formula within a paragraph.
type mathNode struct {
	ownInline
	pieces  []text.Segment
	display bool
}

// mathParser reads $…$, $$…$$, and a bare \ref{…} or \eqref{…}.
type mathParser struct{ *syntax }

func (mathParser) Trigger() []byte { return []byte{'$', '\\'} }

func (p mathParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	run, at := p.locate(parent, reader)
	length, dollars := formulaLength(run.text[at:])
	if length == 0 {
		length, dollars = referenceLength(run.text[at:]), 0
	}
	if length == 0 {
		return nil
	}
	run.seek(reader, at+length)
	return ready(&mathNode{pieces: run.pieces(at+dollars, at+length-dollars), display: dollars == 2})
}

func referenceLength(s string) int {
	if strings.HasPrefix(s, `\ref{`) || strings.HasPrefix(s, `\eqref{`) {
		open := strings.IndexByte(s, '{') + 1
		if n := strings.IndexAny(s[open:], "{}\n"); n > 0 && s[open+n] == '}' {
			return open + n + 1
		}
	}
	return 0
}

// formulaLength measures the formula that s starts with, its dollars included,
// or returns 0. Prices are left alone by Pandoc's rule: no blank just inside
// single dollars, and no digit after the closing one.
func formulaLength(s string) (length, dollars int) {
	if len(s) < 3 || s[0] != '$' {
		return 0, 0
	}
	if s[1] == '$' {
		if n := indexUnescaped(s[2:], "$$"); n > 0 && !holdsSpan(s[2:2+n]) {
			return n + 4, 2
		}
		return 0, 0
	}
	if isBlank(s[1]) {
		return 0, 0
	}
	end := closingDollar(s)
	if end < 0 || isBlank(s[end-1]) && s[end-2] != '\\' || end+1 < len(s) && isDigit(s[end+1]) {
		return 0, 0
	}
	return end + 1, 1
}

// closingDollar finds the first dollar outside braces, as \text{…} may hold
// formulas of its own. If the braces never balance it settles for the first of
// all, so that the typesetter can report them. It stops at a code span or at a
// span's attributes: neither is ever part of a formula.
func closingDollar(s string) int {
	const maxInnerDollars = 32 // keeps a paragraph of unbalanced braces linear
	first, depth, inner := -1, 0, 0
	for i := 1; i < len(s) && inner <= maxInnerDollars; i++ {
		switch s[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			depth = max(depth-1, 0)
		case '`':
			if depth == 0 {
				return first
			}
		case ']':
			if startsWithSpanKey(s[i+1:]) {
				return first
			}
		case '$':
			if depth == 0 {
				return i
			}
			if inner++; first < 0 {
				first = i
			}
		}
	}
	return first
}

func indexUnescaped(s, mark string) int {
	for i := 0; i < len(s); i++ {
		if s[i] == mark[0] && strings.HasPrefix(s[i:], mark) {
			return i
		}
		if s[i] == '\\' {
			i++
		}
	}
	return -1
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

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
	end := indexUnescaped(line, node.closer)
	if end >= 0 && strings.TrimSpace(line[end+len(node.closer):]) != "" || holdsSpan(line) || inOpenFormula(reader, pc) {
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
	if formula, _, _ := strings.Cut(line, node.closer); holdsSpan(formula) {
		return parser.Close
	}
	if node.take(reader, line, segment.Start); node.closed {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}

// take adds a line to the formula, as far as its closer.
func (n *displayNode) take(reader text.Reader, line string, offset int) {
	end := indexUnescaped(line, n.closer)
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
