package markdown

// This file converts the blocks of one container. Tags, and directives that come in pairs, stand in
// goldmark's tree side by side with what they enclose, so a flow keeps a stack of the open ones:
//
//	<details>      opens an element
//	Some text.     is added to it
//	</details>     closes it, and adds a *book.Details to the element below

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
)

// A flow gathers the blocks of one container.
type flow struct {
	*converter
	open    []*element // the first stands for the container itself
	targets []target   // labels that wait for the block which they name
}

// An element is an open tag or directive with what it holds so far. A part,
// such as a table's row, stands among the blocks of its whole until that closes.
type element struct {
	book.Block // nil: it lets a part stand among blocks
	*tag
	blocks []book.Block
	box    *book.Box // of a pair of directives
}

func (c *converter) blocks(parent ast.Node) []book.Block {
	container := &element{tag: &tag{}, blocks: make([]book.Block, 0, parent.ChildCount())}
	f := &flow{converter: c, open: []*element{container}}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		f.addNode(node)
	}
	f.placeTargets()
	f.closeDownTo(1)
	return flatten(container.blocks)
}

func (f *flow) addNode(node ast.Node) {
	switch node := node.(type) {
	case *ast.Paragraph:
		f.addProse(node)
	case *ast.Heading:
		if !f.opensPart(node) {
			f.add(f.heading(node))
		}
	case *ast.ThematicBreak:
		f.add(&book.Rule{})
	case *ast.Blockquote:
		f.add(f.quote(node))
	case *ast.List:
		list := &book.List{Ordered: node.IsOrdered(), Tight: node.IsTight, Start: node.Start}
		for item := range node.Children() {
			list.Items = append(list.Items, f.blocks(item))
		}
		f.add(list)
	case *ast.CodeBlock:
		if node.CodeBlockKind == ast.CodeBlockKindFenced {
			f.add(f.fence(node))
			return
		}
		if lines := node.Value.Segments(); len(lines) > 0 {
			f.indented = append(f.indented, text.NewSegment(lines[0].Start, lastOf(lines).Stop))
		}
		f.add(&book.Listing{Text: string(node.Value.Bytes(f.markdown))})
	case blockConstruct:
		node.addTo(f)
	}
}

func (f *flow) innermost() *element { return lastOf(f.open) }

func (f *flow) add(blocks ...book.Block) {
	if len(blocks) > 0 {
		f.nameBlock(blocks[0])
	}
	if _, prose := firstOf(blocks).(*book.Paragraph); !prose && f.innermost().name == "summary" {
		f.closeDownTo(len(f.open) - 1) // its end tag was forgotten
	}
	f.innermost().blocks = append(f.innermost().blocks, blocks...)
}

// addProse adds a paragraph, split at the tags that open and close blocks.
func (f *flow) addProse(node ast.Node) {
	if image := f.loneFigure(node); image != nil {
		f.add(image)
		return
	}
	content := f.children(node)
	start := 0
	for i, inline := range content {
		if t, ok := inline.(*tag); ok && f.expects(t) {
			f.addParagraph(content[start:i])
			start = i + 1
			f.apply(t)
		}
	}
	f.addParagraph(content[start:])
}

func (f *flow) addParagraph(content []book.Inline) {
	content = trimInlines(f.pairTags(content))
	math, isMath := firstOf(content).(*book.Math)
	anchor, isAnchor := firstOf(content).(*book.Anchor)
	switch alone := len(content) == 1 && f.innermost().name != "summary"; {
	case len(content) == 0:
	case alone && isMath && math.Display:
		f.add(math)
	case alone && isAnchor:
		f.add(anchor)
	default:
		f.add(&book.Paragraph{Content: content})
	}
}

// push opens an element, unless that would nest too deeply.
func (f *flow) push(e *element) {
	if f.blockDepth >= maxDepth {
		f.syntax.refuseDepth(e.offset)
		return
	}
	f.blockDepth++
	f.open = append(f.open, e)
}

// find returns the index of the innermost open element with one of these names, or 0.
func (f *flow) find(names ...string) int {
	for i, e := range slices.Backward(f.open) {
		if slices.Contains(names, e.name) {
			return i
		}
	}
	return 0
}

// close closes the open element at an index, whose end has been read.
func (f *flow) close(index int) {
	f.closeDownTo(index + 1)
	f.pop()
}

// closeDownTo closes elements whose ends are missing, until so many are left open.
func (f *flow) closeDownTo(left int) {
	for len(f.open) > left {
		switch e := f.innermost(); {
		case e.box != nil:
			f.Warnf(f.RestOfLine(e.offset), "this {%s-start} is never closed with {%[1]s-end}", e.name)
		case e.role() == whole:
			f.Warnf(f.Between(e.offset, e.offset+len(e.written)), "this <%s> is never closed with </%[1]s>", e.name)
		}
		f.pop()
	}
}

func (f *flow) pop() {
	e := f.innermost()
	f.open = f.open[:len(f.open)-1]
	f.blockDepth--
	f.innermost().blocks = append(f.innermost().blocks, f.build(e)...)
}

// flatten puts their content in the place of parts that no whole has taken.
func flatten(blocks []book.Block) (flat []book.Block) {
	flat = slices.Grow(flat, len(blocks))
	for _, block := range blocks {
		if part, ok := block.(*element); ok {
			flat = append(flat, flatten(part.blocks)...)
		} else {
			flat = append(flat, block)
		}
	}
	return flat
}

// asProse joins blocks into one run of prose, with what separator returns between
// them. It returns the blocks from the first that is no prose on as the rest.
func asProse(blocks []book.Block, separator func() book.Inline) (content []book.Inline, rest []book.Block) {
	blocks = flatten(blocks)
	for i, block := range blocks {
		var more []book.Inline
		switch block := block.(type) {
		case *book.Paragraph:
			more = block.Content
		case *book.Math:
			more = []book.Inline{block}
		case *book.Anchor:
			more = []book.Inline{block}
		default:
			return content, blocks[i:]
		}
		if i > 0 {
			content = append(content, separator())
		}
		content = append(content, more...)
	}
	return content, nil
}

func blank() book.Inline     { return &book.Text{Text: " "} }
func lineBreak() book.Inline { return &book.Break{} }
