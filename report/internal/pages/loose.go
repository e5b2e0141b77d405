package pages

import (
	"html/template"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
)

func looseClass(l view.Looseness) string { return "loose" + when(l == view.Uncovered, " uncovered") }

func looseTitle(l view.Looseness) string {
	if l == view.Uncovered {
		return "Not covered by the verdict"
	}
	return "Not checked"
}

// text sets prose, as it is to be shown, with its loose numbers marked.
func (w *writer) text(node *book.Text, shown string) {
	for run := range w.Runs(node, shown) {
		words := strings.ReplaceAll(run.Text, "\n", " ")
		switch run.Looseness {
		case view.Sound:
			keepRanges(w.out, words)
		case view.Loose:
			w.out.add(`<span class="loose">{}</span>`, words)
		case view.Uncovered:
			w.out.add(`<span class="loose uncovered" title="{}">{}</span>`, looseTitle(run.Looseness), words)
		}
	}
}

// coverage counts the chapter's numbers, with a switch that shows the loose ones and needs no script.
func (c *chapter) coverage() template.HTML {
	var m markup
	checked, all := c.Numbers()
	if all > 0 {
		m.add(`<span>{}</span> `, view.Coverage(checked, all))
	}
	if checked < all && !c.paper {
		m.add(`<label class="show-loose"><input type="checkbox" role="switch"> Show the {}</label> `,
			when(checked > 0, "rest")+when(checked == 0, "unchecked"))
	}
	if c.HasUncovered() {
		m.add(`<span><b>?</b> {}</span>`, view.UncoveredMeaning)
	}
	return m.html()
}

// markedIfLoose writes a formula that has been set, and marks it if something in it is unchecked.
func (w *writer) markedIfLoose(m *book.Math, set template.HTML) {
	looseness, what := w.LooseIn(m)
	if looseness == view.Sound {
		w.out.add("{}", set)
		return
	}
	element := "span"
	if m.Display {
		element = "div"
	}
	w.out.add(`<{} class="{}" title="{}: {}">{}</{}>`,
		element, looseClass(looseness), looseTitle(looseness), what, set, element)
}
