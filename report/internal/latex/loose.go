package latex

import (
	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
)

// prose prints text, as it is to be shown, and sets apart each number that stands under a verdict but outside it.
func (c *chapter) prose(node *book.Text, shown string) {
	pending := ""
	for run := range c.Runs(node, shown) {
		if run.Looseness != view.Uncovered {
			pending += run.Text
			continue
		}
		c.text(pending)
		pending = ""
		c.out.add(`\recountuncovered{@}`, c.capture(func() { c.text(run.Text) }))
	}
	c.text(pending)
}

// formula prints a formula, and sets it apart likewise.
func (c *chapter) formula(m *book.Math) {
	switch looseness, _ := c.LooseIn(m); {
	case looseness != view.Uncovered:
		c.math(m)
	case m.Display && !c.boxed && !c.quoting:
		c.math(m)
		c.out.add(`\recountafterdisplay{\recountmark{unchecked}{? The verdict does not cover this formula.}}`)
	default:
		c.out.add(`\recountuncovered{@}`, c.capture(func() { c.math(m) }))
	}
}

// coverage follows the count of a chapter's verdicts.
func (c *chapter) coverage() spelt {
	var text spelt
	if count := view.Coverage(c.Numbers()); count != "" {
		text = spell("; @", count)
	}
	if c.HasUncovered() {
		text += spell(`\recountaside{\textbf{?} @}`, view.UncoveredMeaning)
	}
	return text
}
