package markdown

// This file reads pandoc's and MkDocs' definition lists. It is not goldmark's
// extension, which would take a table's caption for a definition.
//
//	Domino
//	:   Two squares that share a side.

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
)

// A definitionNode holds what follows the colon. Its term is the paragraph before it.
type definitionNode struct {
	ownBlock
	indent int
}

type definitionParser struct {
	interrupting
	*syntax
}

func (definitionParser) Trigger() []byte { return []byte{':'} }

func (p definitionParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, offset := restOfLine(reader)
	mark := captionMark(line)
	if mark < len(": ") || strings.TrimSpace(line[mark:]) == "" || !followsTerm(parent) || p.tableFollows(offset) {
		return nil, parser.NoChildren
	}
	advanceTo(reader, offset+mark)
	return ready(&definitionNode{indent: min(pc.BlockIndent()+mark, 4)}), parser.HasChildren
}

func followsTerm(parent ast.Node) bool {
	switch last := parent.LastChild().(type) {
	case *definitionNode:
		return true
	case *ast.Paragraph:
		return len(last.Source()) == 1
	}
	return false
}

// tableFollows reports whether a table starts just after the line at an offset, which is then its caption.
func (s *syntax) tableFollows(offset int) bool {
	line := s.At(offset).Line
	isRule := func(n int) bool { return alignments(strings.TrimLeft(s.Line(n), "> \t")) != nil }
	return isRule(line+2) || isRule(line+3)
}

func (definitionParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return continueIndented(reader, node.(*definitionNode).indent)
}

func (n *definitionNode) addTo(f *flow) {
	definition := &book.Definition{}
	blocks := &f.innermost().blocks
	if term, ok := lastOf(*blocks).(*book.Paragraph); ok {
		definition.Term = term.Content
		*blocks = (*blocks)[:len(*blocks)-1]
	}
	definition.Body = f.blocks(n)
	f.add(definition)
}
