package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
)

// A mathNode is a formula within a paragraph.
type mathNode struct {
	ownInline
	pieces  []text.Segment
	display bool
	label   string
}

func (n *mathNode) convert(c *converter) []book.Inline {
	return []book.Inline{c.formula(n.pieces, n.display, n.label)}
}

// mathParser reads the formulas that measureFormula finds, and a bare \ref{…} or \eqref{…}.
type mathParser struct{ *syntax }

func (mathParser) Trigger() []byte { return []byte{'$', '\\'} }

func (p mathParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	run, at := p.locate(parent, reader)
	found := measureFormula(byteBefore(run.text, at), run.text[at:])
	if found.length == 0 {
		found.length = referenceLength(run.text[at:])
	}
	if found.length == 0 {
		return nil
	}
	end := at + found.length
	node := ready(&mathNode{pieces: run.pieces(at+found.marks, end-found.marks), display: found.display})
	if found.display {
		label, length := p.equationLabel(run.text[end:])
		node.label = label
		end += length
		inLine := len(node.pieces) == 1 && run.text[at] == '$' && label == ""
		node.display = !p.jekyll || !inLine || !parent.HasChildren() && strings.TrimSpace(run.text[end:]) == ""
	}
	run.seek(reader, end)
	return node
}

func byteBefore(s string, index int) byte {
	if index == 0 {
		return ' '
	}
	return s[index-1]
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

// equationLabel reads the {#eq-name} or (name) that may follow a display, and measures it.
func (s *syntax) equationLabel(after string) (label string, length int) {
	const longest = 200
	line, _, _ := strings.Cut(after[:min(len(after), longest)], "\n")
	rest := strings.TrimLeft(line, " \t")
	if strings.HasPrefix(rest, "{#") || strings.HasPrefix(rest, "{ #") {
		if a, n := attribute.ParseBraces(rest); a.OnlyDecorates() {
			return a.ID(), len(line) - len(rest) + n
		}
	}
	name, opened := strings.CutPrefix(strings.TrimSpace(rest), "(")
	name, closed := strings.CutSuffix(name, ")")
	// Elsewhere than in MyST, "(approximately)" is a remark.
	if opened && closed && isLabel(name) && (s.myst || strings.ContainsAny(name, "_:")) {
		return name, len(line)
	}
	return "", 0
}

// formula makes a formula of its lines. Its TeX is read later, by ReadMaths.
func (c *converter) formula(pieces []text.Segment, display bool, label string) *book.Math {
	before := c.Text[:pieces[0].Start]
	doubled := strings.HasSuffix(before, `\\(`) || strings.HasSuffix(before, `\\[`)
	tex := undouble(c.syntax.join(pieces), display, doubled)
	math := &book.Math{Pos: c.At(pieces[0].Start), TeX: tex, Display: display, Label: label}
	for _, piece := range pieces[1:] {
		math.Starts = append(math.Starts, c.At(piece.Start))
	}
	c.Chapter.Maths = append(c.Chapter.Maths, math)
	return math
}
