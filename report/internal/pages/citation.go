package pages

import (
	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
)

// citation sets authors and years that link to the chapter's references.
func (w *writer) citation(node *book.Citation) {
	for _, piece := range w.Cite(node) {
		if piece.Key == "" || !w.canLink() {
			w.say(piece.Text)
			continue
		}
		w.out.add(`<a href="{}" role="doc-biblioref">`, w.here(sourceAnchor(piece.Key)))
		w.say(piece.Text)
		w.out.add("</a>")
	}
}

func sourceAnchor(key string) string { return "source:" + key }

// A reference is a source as the template "chapter" lists it.
type reference struct {
	ID, Author, Title, Rest string
	Links                   []sourceLink
}

// A sourceLink has the author's own address, which the template lets through only if it is harmless.
type sourceLink struct{ Href, Text string }

func (c *chapter) references() []reference {
	var list []reference
	for _, key := range c.book.References(c.Chapter) {
		s := c.Sources[key]
		r := reference{ID: c.id(sourceAnchor(key)), Author: view.Curl(s.Author), Title: view.Curl(s.Title)}
		r.Rest = joinPresent(", ", view.Curl(view.Publication(s.Entry)), s.Locator, c.Year(key))
		if s.Author == "" && s.Title == "" {
			r.Author = key
		}
		if s.URL != "" {
			r.Links = append(r.Links, sourceLink{s.URL, s.URL})
		}
		if s.DOI != "" {
			r.Links = append(r.Links, sourceLink{"https://doi.org/" + escapePath(s.DOI), "doi:" + s.DOI})
		}
		list = append(list, r)
	}
	return list
}
