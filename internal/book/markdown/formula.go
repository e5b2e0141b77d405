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

// formula makes a formula of its lines.
func (c *converter) formula(pieces []text.Segment, display bool, label string) *book.Math {
	math := c.math(pieces, display)
	before := c.Text[:pieces[0].Start]
	math.TeX = undouble(math.TeX, display, strings.HasSuffix(before, `\\(`) || strings.HasSuffix(before, `\\[`))
	math.Label = label
	return math
}

// undouble undoes the escapes that Jekyll and mdBook ask for in formulas, as in $\\{2, 3\\}$ and $m^\*$.
// It puts a blank for each backslash that it drops, so that every other byte keeps its place.
func undouble(tex string, display, doubled bool) string {
	if !strings.Contains(tex, `\\`) && !strings.Contains(tex, `\*`) && !doubled {
		return tex
	}
	doubled = doubled || isDoubled(tex, display)
	hasLines := display || strings.Contains(tex, `\begin`) || strings.Contains(tex, `\substack`)
	out := []byte(tex)
	for i := 0; i+1 < len(tex); i++ {
		if tex[i] != '\\' {
			continue
		}
		switch rest := tex[i+1:]; {
		case rest[0] == '*', doubled && rest[0] == '_':
			out[i] = ' '
		case doubled && strings.HasPrefix(rest, `\\\`):
			copy(out[i:], "  ")
			i += 2
		case !doubled || rest[0] != '\\' || len(rest) == 1:
		case strings.IndexByte("{}%$#,;!|", rest[1]) >= 0, !hasLines && !isBlank(rest[1]):
			out[i] = ' '
			i++
		}
		i++
	}
	return string(out)
}

// isDoubled reports whether a formula has two backslashes where they cannot be meant to end a line.
func isDoubled(tex string, display bool) bool {
	switch {
	case strings.Contains(tex, `\\{`) && strings.Contains(tex, `\\}`), strings.Contains(tex, `\left\\{`):
		return true
	case strings.Contains(tex, `\\\\`) && !strings.Contains(tex, `\\ `) && strings.Contains(tex, `\begin`):
		return strings.Count(tex, `\\`) == 2*strings.Count(tex, `\\\\`)
	case display || strings.Contains(tex, `\begin`) || strings.Contains(tex, `\substack`):
		before, _, found := strings.Cut(tex, `\\%`)
		return found && isDigit(byteBefore(before, len(before)))
	}
	_, after, _ := strings.Cut(tex, `\\`)
	return after != "" && (strings.IndexByte("{}%$#,;!|", after[0]) >= 0 || len(leadingWord(after)) > 1)
}
