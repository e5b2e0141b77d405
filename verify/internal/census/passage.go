package census

import (
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/internal/sums"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/verify/result"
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

// arithmetic finds the relations among some atoms of the passage under way.
func (c *census) arithmetic(atoms []atom, text string) []sums.Finding {
	mayHold := false
	for _, a := range atoms {
		_, isFormula := a.node.(*book.Math)
		words := text[a.from:a.to]
		mayHold = mayHold || sums.ProseMayHoldArithmetic(words, true) || isFormula && sums.HasRelation(words)
	}
	if !mayHold {
		return nil
	}
	p := &c.sums
	p.Reset()
	p.Asserted = atoms[0].claim != nil && atoms[0].claim == atoms[len(atoms)-1].claim
	for _, a := range atoms {
		switch node := a.node.(type) {
		case *book.Math:
			if node.Tree.Fault != nil {
				p.Unknown(a.from, a.to)
			} else {
				p.Formula(calc.Flatten(node.Tree.Body, c.inFormula), a.from)
			}
		case *book.ResultRef:
			p.Spelt(c.inProse(node), a.from, a.to)
		default:
			p.Prose(text[a.from:a.to], a.from)
		}
	}
	return p.Find()
}

// printed spells a computed number as the page does. A simulation's estimate is no number to calculate with.
func (c *census) printed(name string, format numeral.Format) (text string, isNumber bool) {
	value := c.values[name]
	if value.Kind == result.Float && !format.Rounds() {
		_ = format.Set("digits", "12") // the last digits of a float are noise
	}
	isNumber = value.Kind == result.Integer || value.Kind == result.Rational || value.Kind == result.Float
	if !isNumber {
		return "", false
	}
	return format.Text(value), true
}

// inFormula brackets a value, so that it stays one operand, and is not taken for a mere label.
func (c *census) inFormula(r *tex.Result) (string, bool) {
	format, err := numeral.Parse(r.Options)
	text, isNumber := c.printed(r.Name, format)
	return "(" + text + ")", isNumber && err == nil
}

func (c *census) inProse(ref *book.ResultRef) string {
	text, isNumber := c.printed(ref.Name, ref.Format)
	switch {
	case !isNumber:
		return unknown
	case strings.ContainsAny(text, "/×"):
		return "(" + text + ")"
	}
	return text
}
