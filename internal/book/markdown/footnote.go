package markdown

import (
	"maps"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/strs"
)

// A noteNode is the definition of a footnote.
type noteNode struct {
	ownBlock
	label string
	note  book.Footnote
}

type noteRefNode struct {
	ownInline
	label string
}

// noteLabel returns the label of the [^label] that s starts with, or "".
func noteLabel(s string) string {
	s, ok := strings.CutPrefix(s[:min(len(s), 200)], "[^")
	if end := strings.IndexAny(s, "[]\n"); ok && end > 0 && s[end] == ']' {
		return s[:end]
	}
	return ""
}

type noteParser struct{ interrupting }

func (noteParser) Trigger() []byte { return []byte{'['} }

func (noteParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, offset := restOfLine(reader)
	label := noteLabel(line)
	body, ok := strings.CutPrefix(line, "[^"+label+"]:")
	if label == "" || !ok {
		return nil, parser.NoChildren
	}
	advanceTo(reader, offset+len(line)-len(strings.TrimLeft(body, " \t")))
	return ready(&noteNode{label: label}), parser.HasChildren
}

func (noteParser) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return continueIndented(reader, 4)
}

// noteRefParser reads [^label], defined or not, so that a missing note can be reported.
type noteRefParser struct{}

func (noteRefParser) Trigger() []byte { return []byte{'[', '!'} }

func (noteRefParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	peeked, segment := reader.PeekLine()
	line, exclaims := strings.CutPrefix(util.BytesToReadOnlyString(peeked), "!")
	label := noteLabel(line)
	length := len("[^" + label + "]")
	switch {
	case label == "" || strings.HasPrefix(line[length:], "{"):
		return nil
	case exclaims: // and starts no image
		reader.Advance(1)
		return textNode(segment.Start, segment.Start+1)
	}
	reader.Advance(length)
	return ready(&noteRefNode{label: label})
}

// findNotes indexes the definitions, which may follow their references.
func (c *converter) findNotes(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if definition, ok := node.(*noteNode); ok {
			c.definitions = append(c.definitions, definition)
			if first := c.notes[strings.ToLower(definition.label)]; first != nil {
				c.Errorf(c.RestOfLine(node.Pos()),
					"footnote [^%s] is already defined on line %d", definition.label, c.At(first.Pos()).Line)
			} else {
				c.notes[strings.ToLower(definition.label)] = definition
			}
		}
		if _, ok := node.(ast.BlockNode); ok {
			c.findNotes(node)
		}
	}
}

func (n *noteNode) addTo(f *flow) {
	outer := f.inNote
	f.inNote = true
	n.note.Body = f.blocks(n)
	f.inNote = outer
}

func (n *noteRefNode) convert(c *converter) []book.Inline { return []book.Inline{c.noteRef(n)} }

func (c *converter) noteRef(node *noteRefNode) book.Inline {
	pos := c.Between(node.Pos(), node.Pos()+len("[^"+node.label+"]"))
	definition := c.notes[strings.ToLower(node.label)]
	switch {
	case definition == nil:
		c.Warnf(pos, "footnote [^%s] is not defined%s", node.label, c.Hint(node.label, maps.Keys(c.notes)))
	case c.inNote:
		c.Warnf(pos, "a footnote cannot refer to another footnote")
	default:
		if definition.note.Number == 0 {
			c.Chapter.Footnotes = append(c.Chapter.Footnotes, &definition.note)
			definition.note.Number = len(c.Chapter.Footnotes)
		}
		return &book.NoteRef{Note: &definition.note}
	}
	return c.standIn("[^"+node.label+"]", node.Pos())
}

// strayNotes returns the footnotes that nothing refers to, to be shown at the
// end of the chapter: their claims and code still count.
func (c *converter) strayNotes() (blocks []book.Block) {
	for _, definition := range c.definitions {
		if definition.note.Number != 0 {
			continue
		}
		if c.notes[strings.ToLower(definition.label)] == definition {
			c.Warnf(c.RestOfLine(definition.Pos()),
				"nothing refers to footnote [^%s]; it is shown at the end of the chapter", definition.label)
		}
		blocks = append(blocks, &book.Quote{Body: definition.note.Body})
	}
	return blocks
}

// An inlineNoteNode is pandoc's ^[A footnote in the text.]. spanParser finds its end.
type inlineNoteNode struct{ ownInline }

// inlineNoteParser reads the caret. As 2^[n/2] is no footnote, one follows a stop or starts with two words.
type inlineNoteParser struct{ *syntax }

func (inlineNoteParser) Trigger() []byte { return []byte{'^'} }

func (p inlineNoteParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	const reach = 4000
	run, at := p.locate(parent, reader)
	rest, opens := strings.CutPrefix(run.text[at:min(at+reach, len(run.text))], "^[")
	if !opens || !strings.Contains(rest, "]") {
		return nil
	}
	word := leadingWord(rest)
	wordy := strings.HasPrefix(rest[len(word):], " ") && holdsWord(word) && !strs.IsDigit(byteBefore(run.text, at))
	if !p.pandoc && !wordy && !strings.ContainsRune(`.,;:!?"”’。`, reader.PrecedingCharacter()) {
		return nil
	}
	_, segment := reader.PeekLine()
	p.noteAt[segment.Start+1] = true
	reader.Advance(1)
	return ready(&decorationNode{})
}

func (n *inlineNoteNode) convert(c *converter) []book.Inline {
	if c.inNote {
		content := append([]book.Inline{c.standIn(" (", n.Pos())}, c.inlines(n)...)
		return append(content, c.standIn(")", n.Pos()))
	}
	note := &book.Footnote{Number: len(c.Chapter.Footnotes) + 1}
	c.Chapter.Footnotes = append(c.Chapter.Footnotes, note)
	c.inNote = true
	note.Body = asParagraph(c.inlines(n))
	c.inNote = false
	return []book.Inline{&book.NoteRef{Note: note}}
}
