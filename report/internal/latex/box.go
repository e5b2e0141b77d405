package latex

// This file prints what stands apart from the running text: callouts, theorems, written figures and definitions.

import (
	"cmp"
	"strconv"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/latexmath"
	"github.com/recount/recount/report/internal/view"
)

// box prints a box open, as paper cannot fold, and with the number that it has on the page.
func (c *chapter) box(box *book.Box) {
	name, rest := view.BoxHeading(box)
	heading := c.inBox(rest)
	if name == "" {
		heading = spell(`\textbf{@}`, heading)
	}
	body := func() {
		if name != "" || len(rest) > 0 {
			c.out.add(`\recountboxtitle{@}{@}{@}`, spelt(box.Kind), name, heading)
		}
		c.blocks(box.Body)
	}
	c.place(box.Label)
	if box.Kind == book.Callout || box.Kind == book.Caution {
		c.item("", body)
		return
	}
	body()
	if box.Name == "Proof" {
		c.out.add(`\recountqed`)
	}
	c.out.line(`\recountboxend`)
}

// place makes a target between blocks, if there is an anchor.
func (c *chapter) place(anchor string) {
	if anchor != "" {
		c.out.line(`\recountplace{@}`, c.anchor(anchor))
	}
}

func (c *chapter) writtenFigure(f *book.Figure) {
	c.place(f.Label)
	for _, block := range f.Body {
		if paragraph, ok := block.(*book.Paragraph); ok && book.Holds[*book.Image](paragraph.Content, nil) {
			c.out.line(`\recountcentred{@}`, c.inBox(paragraph.Content))
		} else {
			c.block(block)
		}
	}
	c.caption(c.count(c.Called(f), f.Label), f.Caption)
}

// caption prints the caption of a written figure or table, after its number if it has one.
func (c *chapter) caption(called spelt, content []book.Inline) {
	if called != "" || len(content) > 0 {
		c.passageOf = func() []book.Inline { return content }
		c.out.line(`\recountcaption{@}{@}`, called, c.inBox(content))
		c.passageOf = nil
	}
}

func (c *chapter) definition(d *book.Definition) {
	if len(d.Term) > 0 {
		c.out.line(`\recountterm{@}`, c.inBox(d.Term))
	}
	c.item("", func() { c.blocks(d.Body) })
}

func (c *chapter) target(a *book.Anchor) {
	if !c.quoting {
		c.out.add(`\recounttarget{@}`, c.anchor(a.ID))
	}
}

func (c *chapter) checkbox(box *book.Checkbox) {
	if box.Checked {
		c.out.add(`\ensuremath{\boxtimes}`)
	} else {
		c.out.add(`\ensuremath{\square}`)
	}
}

// ref prints a reference, given the text just before it.
func (c *chapter) ref(ref *book.Ref, before string) {
	link := c.book.LinkFor(c.Chapter, ref, before)
	if link == nil {
		c.missing(ref.Label + ": not found")
		return
	}
	there := c.chapters[ref.Chapter]
	label := there.countedAs(ref)
	if label == "" {
		c.link(link)
		return
	}
	c.piece(`\recountlink{@}{@}`, there.anchor(link.Anchor), renumbered(book.VisibleText(link.Content), label))
}

// countedAs returns the label of what a reference leads to in this chapter, if that is something a paper may number.
func (c *chapter) countedAs(ref *book.Ref) spelt {
	switch {
	case ref.Equation != "":
		if e := c.TeX.Equation(ref.Anchor); e != nil && e.Number > 0 {
			return spelt(latexmath.Label(c.prefix(c.Page), e))
		}
	case ref.Figure != "":
		return c.anchor("figure:" + ref.Figure)
	case c.Called(ref.Target) != "":
		return c.anchor(ref.Anchor)
	}
	return ""
}

// imageWidth returns the length in TeX at which an image of so many pixels across is printed.
func imageWidth(width book.Width, pixels int) spelt {
	if width.Percent > 0 {
		return spelt(strconv.FormatFloat(max(width.Percent, 1)/100, 'f', 3, 64) + `\linewidth`)
	}
	return spelt(strconv.Itoa(max(1, cmp.Or(width.Pixels, pixels)*3/4)) + "bp") // at 96 pixels to the inch
}

// isTask reports whether a list item opens with a check box, which then stands for its bullet.
func isTask(item []book.Block) bool {
	return len(item) > 0 && book.Holds[*book.Checkbox](item[:1], nil)
}

func (c *chapter) writtenListing(l *book.Listing) {
	c.listing("source", "", listingLines(view.HighlightListing(l)))
	if l.Cell {
		c.out.line(`\recountstatus{Shown only: this code is not run}`)
	}
}
