package census

import (
	"strings"

	"github.com/recount/recount/internal/book"
)

// A scope is what stands round a piece of prose.
type scope struct {
	claim   *claim
	given   bool
	read    bool // code read it, or named it
	awaited bool // code that did not run might have
	years   bool // a column of them
	pointer bool // the words of a link within the book, or a bare address
}

// A passage is a paragraph, a cell or a caption, with its spans taken off. Its text has the prose and the TeX of all
// its atoms, one after another, and offsets are in that.
type passage struct {
	text  []byte
	atoms []atom
}

// An atom is a *book.Text, *book.Math or *book.ResultRef; or, with no node, a mark that is no prose of the author's.
type atom struct {
	scope
	node     book.Inline
	from, to int
}

// unknown stands for code, an image or a reference.
const unknown = "\ufffc"

func (p *passage) add(node book.Inline, text string, s scope) {
	from := len(p.text)
	p.text = append(p.text, text...)
	p.atoms = append(p.atoms, atom{s, node, from, len(p.text)})
}

// gather adds prose to the passage under way.
func (c *census) gather(content []book.Inline, s scope) {
	p := &c.passage
	for _, inline := range content {
		inner := s
		switch node := inline.(type) {
		case *book.Text:
			p.add(node, node.Text, s)
		case *book.Math:
			p.add(node, node.TeX, s)
		case *book.ResultRef:
			p.add(node, unknown, s)
		case *book.Break:
			p.add(nil, "\n", s)
		case *book.Claim:
			inner.claim = c.claims[node.Pos]
			c.gather(node.Content, inner)
		case *book.Given:
			c.numbers.Marks = append(c.numbers.Marks, excerpt(node.Pos, book.VisibleText(node.Content)))
			inner.given = true
			c.gather(node.Content, inner)
		case *book.Data:
			inner.read = c.Read[node.Name]
			inner.awaited = c.Incomplete
			c.gather(node.Content, inner)
		case *book.Link:
			inner.pointer = isPointer(node)
			c.gather(node.Content, inner)
		case *book.Styled:
			c.gatherStyled(node, s)
		case *book.NoteRef, *book.Anchor, *book.Checkbox:
		default:
			p.add(nil, unknown, s)
		}
	}
}

func (c *census) gatherStyled(node *book.Styled, s scope) {
	var before, after string
	switch node.Style {
	case book.Keyboard:
		c.passage.add(nil, unknown, s)
		return
	case book.Struck:
		s.given = true
	case book.Superscript:
		before, after = "^(", ")"
	case book.Subscript:
		before, after = "_(", ")"
	}
	c.passage.add(nil, before, s)
	c.gather(node.Content, s)
	c.passage.add(nil, after, s)
}

// isPointer reports whether a link's words only say where it leads: "378", or its own address.
func isPointer(link *book.Link) bool {
	words := book.VisibleText(link.Content)
	return strings.Trim(words, "0123456789.()") == "" || link.URL != "" && strings.Contains(link.URL, words)
}
