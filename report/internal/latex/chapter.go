package latex

import (
	"strconv"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/report/internal/citation"
	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/latexmath"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// A chapter prints one chapter of a document.
type chapter struct {
	*document
	*view.Chapter
	sheet  *latexmath.Sheet
	quotes map[*view.Claim]spelt // the sentence in which each finding stands

	remarks   []*view.Claim        // findings of the passage under way
	passageOf func() []book.Inline // the sentence or cell under way, if any
	lists     int                  // open lists and quotations
	ticked    bool                 // the table under way has a mark without its word
	setting
}

// A setting is what inlines must know of their surroundings.
type setting struct {
	boxed   bool // no display or line break can stand here
	quoting bool // text is being repeated, so without anchors or remarks
	struck  bool
	inTable bool
}

func (d *document) newChapter(v *view.Chapter) *chapter {
	c := &chapter{document: d, Chapter: v, quotes: map[*view.Claim]spelt{}}
	c.sheet = latexmath.New(v.Maths, v.Value, d.prefix(v.Page), escape.Text)
	return c
}

func (c *chapter) anchor(id string) spelt { return c.document.anchor(c.Page, id) }

func (c *chapter) noteAnchor(note *book.Footnote) spelt {
	return c.anchor("note:" + strconv.Itoa(note.Number))
}

// opening is the title of a chapter that is exported alone.
func (c *chapter) opening() {
	c.title(c.Title, citation.Of(c.book, c.Chapter).Book)
	c.out.line(`\recounttarget{@}`, c.anchor(""))
}

func (c *chapter) body() {
	if tally := c.Tally(); tally.Total > 0 {
		c.out.line(`\recountsummary{@: @@}`, plural.Count(tally.Total, "claim"), counts(tally), c.coverage())
	} else if coverage := c.coverage(); coverage != "" {
		c.out.line(`\recountsummary{No claims@}`, coverage)
	}
	if c.lone() { // it answers for book.yaml too
		c.alarm("This chapter", c.book.Status(), c.book.Outcome.Problems)
	} else {
		c.alarm("This chapter", c.Status(), c.Problems)
	}
	for _, block := range c.Body {
		c.passage(block)
	}
	if len(c.Footnotes) > 0 {
		c.out.line(`\recountback{Notes}\begingroup\small`)
		for _, note := range c.Footnotes {
			c.item(strconv.Itoa(note.Number)+".", func() {
				c.out.add(`\recounttarget{@}`, c.noteAnchor(note))
				c.blocks(note.Body)
			})
		}
		c.out.line(`\endgroup`)
		c.flushRemarks()
	}
	c.references()
	c.ledger()
}

// alarm says what a reader must know before trusting the text, if anything.
func (d *document) alarm(subject string, status int, problems []result.Problem) {
	if status == result.ExitOK {
		return
	}
	d.out.line(`\begin{recountremark}{error}\textbf{@ @}`, subject, view.Alarm(status))
	for _, p := range problems {
		if p.Severity == result.Error {
			d.out.line(`\par @`, lines(p.String()))
		}
	}
	d.out.line(`\end{recountremark}`)
}

// passage prints a block of the body, and after it a remark on each finding in it.
func (c *chapter) passage(block book.Block) {
	c.block(block)
	c.flushRemarks()
}

func (c *chapter) blocks(blocks []book.Block) {
	for _, block := range blocks {
		c.block(block)
	}
}

func (c *chapter) block(block book.Block) {
	switch b := block.(type) {
	case *book.Paragraph:
		c.paragraph(b.Content)
	case *book.Heading:
		level := min(max(b.Level-1, 1), 3)
		c.out.line(`\recountheading{@}{@}\recounttarget{@}`, level, c.inBox(b.Content), c.anchor(b.ID))
	case *book.List:
		c.list(b)
	case *book.Quote:
		c.item("", func() {
			c.out.add(`\slshape{}`)
			c.blocks(b.Body)
		})
	case *book.Rule:
		c.out.line(`\recountrule`)
	case *book.Table:
		c.table(b)
	case *book.Details:
		if len(b.Summary) > 0 {
			c.out.line(`\recountheading{3}{@}`, c.inBox(b.Summary))
		}
		c.item("", func() { c.blocks(b.Body) })
	case *book.Box:
		c.box(b)
	case *book.Figure:
		c.writtenFigure(b)
	case *book.Definition:
		c.definition(b)
	case *book.Anchor:
		c.target(b)
	case *book.Listing:
		c.writtenListing(b)
	case *book.Code:
		c.code(b)
	case *book.Claim:
		c.fencedClaim(b)
	case *book.Data:
		c.listing("output", spell(`Published data \recounttt{@}`, b.Name), plainLines(b.Text))
	case *book.Math:
		c.out.add(`\recountdisplay`)
		c.formula(b)
		c.out.line("")
	}
}

func (c *chapter) paragraph(content []book.Inline) {
	c.out.add(`\recountpar{}`)
	for i := range content {
		c.passageOf = func() []book.Inline { return view.SentenceAround(content, i) }
		c.inlineAt(content, i)
	}
	c.passageOf = nil
	c.out.line(`\relax`)
}

func (c *chapter) list(l *book.List) {
	for i, body := range l.Items {
		label := [...]string{"•", "–"}[c.lists%2]
		if isTask(body) {
			label = ""
		}
		if l.Ordered {
			label = l.Counting.Name(l.Start+i) + "."
		}
		if l.Tight && i > 0 {
			c.out.add(`\recounttight`)
		}
		c.item(label, func() { c.blocks(body) })
	}
}

// item indents what body prints, beside a label.
func (c *chapter) item(label string, body func()) {
	const deepest = 8 // further indents would leave no room
	indent := "1.8em"
	c.lists++
	if c.lists > deepest {
		indent = "0pt"
	}
	c.out.add(`\begin{recountitem}{@}{@}`, indent, label)
	body()
	c.lists--
	c.out.line(`\end{recountitem}`)
}

// isTask reports whether a list item opens with a check box, which then stands for its bullet.
func isTask(item []book.Block) bool {
	return len(item) > 0 && book.Holds[*book.Checkbox](item[:1], nil)
}
