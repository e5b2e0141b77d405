package pages

import (
	"bytes"
	"cmp"
	"html/template"

	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/templates"
)

// An article is the content of one page: the data of one of three templates.
type article struct {
	title    string
	Chapter  *chapterPage
	Overview *overviewPage
	Findings *errataPage
}

// A document is the data of the template of that name.
type document struct {
	Title, Book, Version string
	Lang                 string
	StyleSheets          []template.URL // the book's own
	Meta                 []meta
	Root                 string // the way to the book's folder
	Home, Skip           template.URL
	Contents             template.HTML
	Articles             []article
	Previous, Next       *link

	Single, Paper   bool
	Style, OwnStyle template.CSS // these four only if Single
	Script          template.JS
	Notices         string
}

type link struct {
	Href template.URL
	Text string
}

// document sets articles as the HTML file of this place.
func (p place) document(articles ...article) ([]byte, error) {
	d := document{
		Title:    view.Curl(articles[0].title),
		Book:     view.Curl(p.book.Title),
		Version:  p.book.Outcome.Version,
		Meta:     p.meta(),
		Root:     p.root(),
		Home:     p.to(indexPage, ""),
		Skip:     p.here(topAnchor),
		Contents: p.contents(),
		Articles: articles,
		Single:   p.single,
		Paper:    p.paper,
	}
	d.Lang = cmp.Or(p.book.Lang, "en")
	if c := p.at[p.page]; c != nil && (!p.single || p.lone()) {
		d.Lang = cmp.Or(c.Lang, d.Lang)
	}
	for _, name := range p.styleFiles {
		d.StyleSheets = append(d.StyleSheets, p.path(name))
	}
	if p.lone() {
		d.Home = d.Skip
	}
	if p.single {
		style, err := p.embeddedStyle()
		if err != nil {
			return nil, err
		}
		d.Style = style
		d.OwnStyle = p.styleText
		if p.paper {
			d.Style += paperStyle(articles)
		} else {
			d.Root = ""
			d.Script = template.JS(append(p.searchScript(), templates.Script()...))
			d.Notices = notices()
		}
	} else {
		d.Previous, d.Next = p.neighbours()
	}
	out := borrow()
	defer out.release()
	err := templates.Pages().ExecuteTemplate(out, "document", &d)
	return bytes.Clone(out.Bytes()), err
}
