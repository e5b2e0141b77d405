package markdown

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// The limits on input, each far above real use. docs/limits.md lists them.
const (
	maxParagraphSize  = 256 << 10 // bytes in a paragraph, heading or table cell
	maxParagraphLines = 1000
	maxDepth          = 50      // of lists, quotes and details, and of inline markup
	maxTableCells     = 100_000 // in all the tables of a chapter
)

// shallow keeps a parser of containers within maxDepth.
type shallow struct {
	parser.BlockParser
	*syntax
}

func (p shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for n := parent; n.Parent() != nil; n = n.Parent() {
		if _, item := n.(*ast.ListItem); !item {
			depth++
		}
	}
	if _, list := parent.(*ast.List); depth < maxDepth || list {
		return p.BlockParser.Open(parent, reader, pc)
	}
	line, segment := reader.Position()
	if node, _ := p.BlockParser.Open(parent, reader, pc); node != nil {
		p.refuseDepth(segment.Start)
		reader.SetPosition(line, segment)
	}
	return nil, parser.NoChildren
}

func (s *syntax) refuseDepth(offset int) {
	if !s.tooDeep {
		s.Errorf(s.At(offset), "nested too deeply: the limit is %d levels", maxDepth)
	}
	s.tooDeep = true
}

// short leaves a line that is too long to the paragraph parser, and so to paragraphLimit.
type short struct{ parser.BlockParser }

func (p short) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if line, _ := reader.PeekLine(); len(line) > maxParagraphSize+1 {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// paragraphLimit drops a paragraph too long for the parsers that look ahead in it.
type paragraphLimit struct{ *syntax }

func (p paragraphLimit) Transform(node *ast.Paragraph, _ text.Reader, _ parser.Context) {
	switch lines := node.Source(); {
	case len(lines) > maxParagraphLines:
		p.Errorf(p.RestOfLine(lines[0].Start),
			"this paragraph has %d lines; the limit is %d (long data belongs in a data fence)",
			len(lines), maxParagraphLines)
		node.Parent().RemoveChild(node)
	case len(lines) > 0 && !p.fits(lines[0].Start, lines[len(lines)-1].Stop):
		node.Parent().RemoveChild(node)
	}
}

func (s *syntax) fits(start, stop int) bool {
	if stop-start > maxParagraphSize {
		s.Errorf(s.At(start), "this paragraph has %d bytes; the limit is %d KiB (long data belongs in a data fence)",
			stop-start, maxParagraphSize>>10)
	}
	return stop-start <= maxParagraphSize
}
