package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
)

// Braces are the attributes that end a heading or a caption, as in {#hands .wide claim=poker}.
type braces struct {
	attribute.List
	text.Segment // empty if there are none
}

// cutBraces takes the closing attributes off a block, before its inlines are parsed.
// Braces that belong to a formula, a code span, a span or an image stay.
func (s *syntax) cutBraces(block ast.BlockNode, wanted func(*attribute.List) bool) (cut braces) {
	r := s.runOf(block)
	words := strings.TrimRight(r.text, " \t\n")
	if !strings.HasSuffix(words, "}") {
		return cut
	}
	for i := 0; i < len(words); i++ {
		switch words[i] {
		case '\\':
			i++
		case '$', '`':
			i += max(unbreakableLength(words[i:])-1, 0)
		case '{':
			a, length := attribute.ParseBraces(words[i:])
			if i+length == len(words) && wanted(&a) && !endsInline(words[:i]) {
				cut.List = a
				_, cut.Start = r.place(i)
				_, cut.Stop = r.place(len(words))
				block.SetSource(r.pieces(0, len(strings.TrimRight(words[:i], " \t\n"))))
				return cut
			}
			i += length - 1
		}
	}
	return cut
}

// endsInline reports whether braces straight after this text would be a span's or an image's.
func endsInline(before string) bool {
	return strings.HasSuffix(before, "]") || strings.HasSuffix(before, ")") && strings.Contains(before, "![")
}

// A decorationNode is the attributes after an image, a link or a code span, as in {width=40%}.
type decorationNode struct {
	ownInline
	attributes attribute.List
}

func (*decorationNode) convert(*converter) []book.Inline { return nil }

// decoration reads such attributes, or returns nil.
func (s *syntax) decoration(parent ast.Node, reader text.Reader) ast.Node {
	switch parent.LastChild().(type) {
	case *ast.Image, *ast.Link, *ast.AutoLink, *ast.CodeSpan:
		run, at := s.locate(parent, reader)
		if a, length := attribute.ParseBraces(run.text[at:]); a.OnlyDecorates() {
			run.seek(reader, at+length)
			return ready(&decorationNode{attributes: a})
		}
	}
	return nil
}

// decorationOf returns the attributes that follow a node; none if it has none.
func decorationOf(node ast.Node) *attribute.List {
	if decoration, ok := node.NextSibling().(*decorationNode); ok {
		return &decoration.attributes
	}
	return &attribute.List{}
}
