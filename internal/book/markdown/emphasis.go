package markdown

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/recount/recount/internal/book"
)

// parseEmphasis follows CommonMark, but for asterisks that touch Chinese, Japanese or Korean.
// Those put no blank after a full stop, so that CommonMark would never close **共有六种。**下面.
func parseEmphasis(reader text.Reader, least int, marks parser.DelimiterProcessor, pc parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	after := ' '
	if length := util.TrimLeftLength(line, line[:1]); length < len(line) {
		after = util.ToRune(line, length)
	}
	if line[0] == '*' && (isEastAsian(reader.PrecedingCharacter()) || isEastAsian(after)) {
		return parser.ParseDelimiterSimple(reader, least, marks, pc)
	}
	return parser.ParseDelimiter(reader, least, marks, pc)
}

func isEastAsian(r rune) bool { return isUnspaced(r) || unicode.Is(unicode.Hangul, r) }

// isUnspaced reports whether a letter or stop is of a script that puts no blanks between words.
func isUnspaced(r rune) bool {
	stopOrKana := r >= 0x3000 && r <= 0x30FF
	fullWidth := r > 0xFF00 && r <= 0xFF60
	return stopOrKana || fullWidth || r > 0x3000 && unicode.Is(unicode.Han, r)
}

// A styledNode is text between a pair of marks that CommonMark lacks.
type styledNode struct {
	ownInline
	style book.Style
}

func (n *styledNode) convert(c *converter) []book.Inline {
	return []book.Inline{&book.Styled{Style: n.style, Content: c.inlines(n)}}
}

// strikeParser reads ~~struck~~ text. A single tilde is text: it often means "about".
type strikeParser struct{}

func (strikeParser) Trigger() []byte                           { return []byte{'~'} }
func (strikeParser) IsDelimiter(c byte) bool                   { return c == '~' }
func (strikeParser) CanOpenCloser(a, b *parser.Delimiter) bool { return a.Char == b.Char }
func (strikeParser) OnMatch(int) ast.Node                      { return ready(&styledNode{style: book.Struck}) }

func (p strikeParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	if reader.PrecedingCharacter() == '~' || len(line) > 2 && line[2] == '~' {
		return nil
	}
	return parser.ParseDelimiter(reader, 2, p, pc)
}

// scriptParser reads pandoc's 2^10^ and H~2~O.
type scriptParser struct{ *syntax }

func (scriptParser) Trigger() []byte { return []byte{'^', '~'} }

func (p scriptParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	const longest = 40
	_, segment := reader.PeekLine()
	line := p.Text[segment.Start:min(segment.Stop, segment.Start+longest)]
	inside, _, closed := strings.Cut(line[1:], line[:1])
	if !p.pandoc || !closed || inside == "" || strings.ContainsAny(inside, " \t[]{}$`\\") {
		return nil
	}
	node := ready(&styledNode{style: book.Superscript})
	if line[0] == '~' {
		node.style = book.Subscript
	}
	node.AppendChild(textNode(segment.Start+1, segment.Start+1+len(inside)))
	reader.Advance(len(inside) + 2)
	return node
}
