package latex

import (
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/view"
)

// recordedMark follows what comes from the record of a long run.
const recordedMark spelt = `\recountmark{recorded}{recorded}`

func (c *chapter) inlines(content []book.Inline) {
	for i := range content {
		c.inlineAt(content, i)
	}
}

// within returns inlines as they are printed in another setting.
func (c *chapter) within(s setting, content []book.Inline) spelt {
	outer := c.setting
	c.setting = s
	text := c.capture(func() { c.inlines(content) })
	c.setting = outer
	return text
}

// inBox returns inlines for a place that can hold no display.
func (c *chapter) inBox(content []book.Inline) spelt {
	s := c.setting
	s.boxed = true
	return c.within(s, content)
}

// inlineAt prints content[i], which may take its form from its neighbours.
func (c *chapter) inlineAt(content []book.Inline, i int) {
	switch n := content[i].(type) {
	case *book.Text:
		c.prose(n, view.CurlAt(content, i))
	case *book.Break:
		c.out.add(`\recountnewline{}`)
	case *book.Styled:
		c.styled(n)
	case *book.Literal:
		c.piece(`\recounttt{@}`, spelt(escape.Code(n.Text)))
	case *book.Link:
		c.link(n)
	case *book.Ref:
		c.ref(n, view.TextAt(content, i-1))
	case *book.Citation:
		c.citation(n)
	case *book.Anchor:
		c.target(n)
	case *book.Checkbox:
		c.checkbox(n)
	case *book.Image:
		c.image(n)
	case *book.NoteRef:
		if !c.quoting {
			c.out.add(`\textsuperscript{\recountlink{@}{@}}`, c.noteAnchor(n.Note), n.Note.Number)
		}
	case *book.ResultRef:
		c.resultRef(n)
	case *book.FigureRef:
		c.figureRef(n, view.TextAt(content, i-1))
	case *book.Math:
		c.formula(n)
	case *book.Claim:
		c.claim(n)
	case *book.Given:
		c.inlines(n.Content)
	case *book.Data:
		c.inlines(n.Content)
	}
}

// piece prints something that is struck through as a whole, if at all.
func (c *chapter) piece(form string, values ...any) {
	if c.struck {
		form = `\recountstruck{` + form + "}"
	}
	c.out.add(form, values...)
}

// text keeps the author's line ends, for whoever reads the .tex.
func (c *chapter) text(text string) {
	separator := "\n"
	if c.struck {
		text = strings.ReplaceAll(text, "\n", " ")
		separator = " "
	}
	for i, part := range strings.Split(text, separator) {
		if i > 0 {
			c.out.blank()
		}
		if part != "" {
			c.piece("@", part)
		}
	}
}

func (c *chapter) styled(s *book.Styled) {
	switch s.Style {
	case book.Underline, book.Marked: // TeX's own underlining cannot break across lines
		c.styled(&book.Styled{Style: book.Emphasis, Content: s.Content})
	case book.Emphasis, book.Strong:
		c.out.add(map[book.Style]string{book.Emphasis: `{\em{}`, book.Strong: `{\bfseries{}`}[s.Style])
		c.inlines(s.Content)
		c.out.add("}")
	case book.Struck:
		struck := c.setting
		struck.struck = true
		struck.boxed = true
		c.out.add("@", c.within(struck, s.Content))
	case book.Subscript:
		c.out.add(`\recountscript{-.45ex}{@}`, c.inBox(s.Content))
	case book.Superscript:
		c.out.add(`\recountscript{.9ex}{@}`, c.inBox(s.Content))
	case book.Keyboard:
		c.out.add(`\recountkey{@}`, c.inBox(s.Content))
	}
}

func (c *chapter) math(m *book.Math) {
	set := c.sheet.TeX
	if c.quoting {
		set = c.sheet.Quote
	} else if c.boxed {
		set = c.sheet.InlineTeX
	}
	if formula, ok := set(m); ok {
		c.piece("@", spelt(formula))
	} else {
		c.missing("bad TeX: " + m.TeX)
	}
	if !c.Recorded(m.Tree) {
		return
	}
	if m.Display && !c.boxed && !c.quoting {
		c.out.add(`\recountafterdisplay{@}`, recordedMark)
	} else {
		c.out.add("@", recordedMark)
	}
}

func (c *chapter) missing(what string) {
	c.out.add(`\recountmissing{@}`, view.Clip(what, view.Longest))
}

func (c *chapter) resultRef(ref *book.ResultRef) {
	r, ok := c.Result(ref.Name)
	if !ok {
		c.missing(ref.Name + ": not computed")
		return
	}
	c.piece("@", view.Clip(ref.Format.Text(r.Value), 10*view.Longest))
	if r.Recorded {
		c.out.add("@", recordedMark)
	}
}

func (c *chapter) checkbox(box *book.Checkbox) {
	if box.Checked {
		c.out.add(`\ensuremath{\boxtimes}`)
	} else {
		c.out.add(`\ensuremath{\square}`)
	}
}
