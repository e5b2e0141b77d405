package latex

// This file prints what stands apart from the running text: callouts, theorems, written figures and definitions.

import (
	"github.com/recount/recount/internal/book"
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
