package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
)

type checkboxNode struct {
	ownInline
	checked bool
}

// checkboxParser reads the [x] or [ ] that opens an item of a task list. Unlike
// goldmark's it asks for a blank after the box, so that [x]{claim=…} stays a claim.
type checkboxParser struct{}

func (checkboxParser) Trigger() []byte { return []byte{'['} }

func (checkboxParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	item, inList := parent.Parent().(*ast.ListItem)
	line, _ := reader.PeekLine()
	if !inList || item.FirstChild() != parent || parent.HasChildren() || len(line) < 5 {
		return nil
	}
	box := strings.ToLower(string(line[:4]))
	if box != "[x] " && box != "[ ] " || line[4] == '{' {
		return nil
	}
	reader.Advance(len("[x]"))
	return ready(&checkboxNode{checked: box == "[x] "})
}

func (n *checkboxNode) convert(*converter) []book.Inline {
	return []book.Inline{&book.Checkbox{Checked: n.checked}}
}
