package pages

// This file sets what stands apart from the running text: callouts, theorems, written figures and definitions.

import (
	"html/template"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
)

func (w *writer) box(box *book.Box) {
	outer, heading := "div", "div"
	if box.Folded && !w.paper {
		outer, heading = "details", "summary"
	}
	class := string(box.Kind) + when(box.Name == "Proof", " ended")
	w.out.add(`<{} class="box {}"{}>`, outer, class, w.idAttribute(box.Label))
	if name, rest := view.BoxHeading(box); name != "" || len(rest) > 0 {
		w.out.add(`<{} class="box-title" id="{}"><b>`, heading, w.spot(textEntry, box.Pos.Line))
		w.say(name)
		w.out.add("</b>")
		w.prose(rest)
		w.out.add("</{}>", heading)
	}
	w.blocks(box.Body)
	w.out.add("</{}>", outer)
}

// idAttribute returns the attribute for an anchor, or nothing for none.
func (w *writer) idAttribute(anchor string) template.HTML {
	var m markup
	if anchor != "" {
		m.add(` id="{}"`, w.id(anchor))
	}
	return m.html()
}

func (w *writer) writtenFigure(f *book.Figure) {
	w.out.add(`<figure class="written"{}><div class="drawing">`, w.idAttribute(f.Label))
	w.blocks(f.Body)
	w.out.add("</div>")
	if len(f.Caption) > 0 || w.Called(f) != "" {
		w.out.add(`<figcaption id="{}">`, w.spot(figureEntry, f.Pos.Line))
		w.caption(w.Called(f), f.Label, f.Caption)
		w.out.add("</figcaption>")
	}
	w.out.add("</figure>")
}

// caption sets the caption of a written figure or table, after its number if it has one.
func (w *writer) caption(called, anchor string, content []book.Inline) {
	if called != "" {
		w.out.add(`<a class="number" href="{}">{}</a> `, w.here(anchor), called)
		w.remember(called + " ")
	}
	w.prose(content)
	w.remember(" ")
}

func (w *writer) definition(d *book.Definition) {
	w.out.add(`<dl class="definition"><dt id="{}">`, w.spot(textEntry, firstLine(d.Term)))
	w.prose(d.Term)
	w.out.add("</dt><dd>")
	w.blocks(d.Body)
	w.out.add("</dd></dl>")
}
