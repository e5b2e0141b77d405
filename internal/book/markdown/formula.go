package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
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
		if n := source.IndexUnescaped(s[2:], "$$"); n > 0 && !attribute.HoldsSpan(s[2:2+n]) {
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
			if attribute.StartsSpan(s[i+1:]) {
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
