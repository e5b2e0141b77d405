package markdown

// This file reads pandoc's lists that CommonMark lacks:
//
//	a. First      (i) First      #. First
//	b. Second     (ii) Second    #. Second

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/strs"
)

// A letteredNode is one item. Those that follow each other become one list.
type letteredNode struct {
	ownBlock
	counting book.Counting
	number   int
	follows  bool // the item before it
	indent   int
}

type letteredParser struct {
	interrupting
	*syntax
}

func (letteredParser) Trigger() []byte { return nil }

func (p letteredParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if !p.pandoc {
		return nil, parser.NoChildren
	}
	line, offset := restOfLine(reader)
	mark, rest, _ := strings.Cut(line[:min(len(line), len("(xxxviii) x"))], " ")
	name := itemName(mark)
	if name == "" || strings.TrimSpace(line[len(mark):]) == "" || name == "p" && strs.IsDigit(firstOf([]byte(rest))) {
		return nil, parser.NoChildren
	}
	node := nextItem(name, parent.LastChild())
	last, inParagraph := pc.LastOpenedBlock().Node.(*ast.Paragraph)
	_, inItem := parent.(*ast.ListItem)
	_, inLettered := parent.(*letteredNode)
	// Only a list within a list may start with no blank line before it.
	if node == nil || inParagraph && last.Parent() == parent && (node.number > 1 || !inItem && !inLettered) {
		return nil, parser.NoChildren
	}
	if p.inOpenFormula(pc) {
		return nil, parser.NoChildren
	}
	width := len(line) - len(strings.TrimLeft(line[len(mark):], " "))
	node.indent = pc.BlockIndent() + min(width, len(mark)+4)
	advanceTo(reader, offset+width)
	return ready(node), parser.HasChildren
}

// itemName returns the "a" of "a.", "a)" or "(a)", or "".
func itemName(mark string) string {
	name, closed := strings.CutSuffix(mark, ")")
	if closed {
		return strings.TrimPrefix(name, "(")
	}
	if name, stopped := strings.CutSuffix(mark, "."); stopped {
		return name
	}
	return ""
}

// nextItem returns the item of that name, which goes on from the block before it if it can, or nil.
func nextItem(name string, before ast.Node) *letteredNode {
	if last, ok := before.(*letteredNode); ok {
		same := name == "#" && last.counting == book.Digits || name == "a" && last.counting == book.Letters
		if same || last.counting != book.Digits && name == last.counting.Name(last.number+1) {
			return &letteredNode{counting: last.counting, number: last.number + 1, follows: true}
		}
	}
	switch {
	case name == "#":
		return &letteredNode{counting: book.Digits, number: 1}
	case name == "i":
		return &letteredNode{counting: book.Roman, number: 1}
	case len(name) == 1 && 'a' <= name[0] && name[0] <= 'z':
		return &letteredNode{counting: book.Letters, number: int(name[0]-'a') + 1}
	}
	return nil
}

func (letteredParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return continueIndented(reader, node.(*letteredNode).indent)
}

func (n *letteredNode) addTo(f *flow) {
	list, ok := lastOf(f.innermost().blocks).(*book.List)
	if !ok || !n.follows {
		list = &book.List{Ordered: true, Tight: true, Start: n.number, Counting: n.counting}
		f.add(list)
	} else if n.HasBlankPreviousLines() {
		list.Tight = false
	}
	list.Items = append(list.Items, f.blocks(n))
}
