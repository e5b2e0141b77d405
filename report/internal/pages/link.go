package pages

import (
	"html/template"

	"github.com/recount/recount/internal/book"
)

// canLink reports whether a link may open here.
func (w *writer) canLink() bool { return w.quoting == nil && !w.inLink }

func (w *writer) link(l *book.Link) {
	href := template.URL(l.URL)
	if l.Chapter != nil && w.at[l.Chapter.Page] != nil {
		href = w.to(l.Chapter.Page, l.Anchor)
	} else if l.Page != "" && w.has(l.Page) {
		href = w.to(l.Page, l.Anchor)
	}
	if href == "" || !w.canLink() {
		w.inlines(l.Content)
		return
	}
	w.out.add(`<a href="{}"{}>`, href, titleAttribute(l.Title))
	w.inLink = true
	w.inlines(l.Content)
	w.inLink = false
	w.out.add("</a>")
	for _, claim := range w.deferred {
		w.out.add(`<span class="claim {}">`, claimClass(claim))
		w.mark(claim)
		w.out.add("</span>")
	}
	w.deferred = nil
}

// ref sets a reference, given the text just before it.
func (w *writer) ref(ref *book.Ref, before string) {
	if link := w.book.LinkFor(w.Chapter, ref, before); link != nil {
		w.link(link)
	} else {
		w.out.add(`<span class="missing">{}: not found</span>`, ref.Label)
	}
}

func (w *writer) figureRef(ref *book.FigureRef, before string) {
	switch f := w.Figure(ref.Name); {
	case f == nil:
		w.out.add(`<span class="missing">figure {}: not drawn</span>`, ref.Name)
	case w.canLink():
		w.out.add(`<a class="figure-ref" href="{}">{}</a>`, w.here(figureAnchor(f)), f.LabelAfter(before))
		w.remember(f.LabelAfter(before))
	default:
		w.say(f.LabelAfter(before))
	}
}

func (w *writer) anchor(a *book.Anchor) {
	if w.quoting == nil {
		w.out.add(`<span id="{}"></span>`, w.id(a.ID))
	}
}
