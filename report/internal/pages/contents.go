package pages

import (
	"html/template"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/report/internal/view"
)

// nearby is how many chapters a page lists in its sidebar. A longer book has the
// rest on its index, so that its size does not grow as the square of its length.
const nearby = 60

// contents is the sidebar's list: the chapters, and the sections of this one.
func (p place) contents() template.HTML {
	m := borrow()
	defer m.release()
	if p.lone() {
		m.add(`<div class="chapters">`)
		p.chapters[0].listSections(m)
		m.add(`</div>`)
		return m.html()
	}
	item := func(page, title string) {
		current := when[template.HTML](page == p.page && !p.single, ` aria-current="page"`)
		m.add(`<li><a href="{}"{}>{}</a>`, p.to(page, ""), current, title)
	}
	m.add(`<ol class="front">`)
	item(indexPage, "Overview")
	item(findingsPage, "Findings")
	m.add(`</ol><div class="chapters"><ol>`)
	shown := p.paged
	part := ""
	if !p.single && len(shown) > nearby {
		first := min(max(p.position()-nearby/2, 0), len(shown)-nearby)
		shown = shown[first : first+nearby]
	}
	for _, c := range shown {
		if c.part != part {
			part = c.part
			m.add(`</ol>`)
			if part != "" {
				m.add(`<p class="part">{}</p>`, part)
			}
			m.add(`<ol>`)
		}
		item(c.page, view.Curl(c.Title))
		if c.page == p.page || p.single {
			c.listSections(m)
		}
	}
	m.add("</ol>")
	if len(shown) < len(p.paged) {
		m.add(`<ol><li><a href="{}">All {}</a></ol>`,
			p.to(indexPage, "page:chapters"), plural.Count(len(p.chapters), "chapter"))
	}
	m.add("</div>")
	return m.html()
}

func (c *chapter) listSections(m *markup) {
	m.add(`<ol class="sections">`)
	for _, s := range c.sections {
		m.add(`<li class="level-{}"><a href="{}">{}</a>`, s.level, c.here(s.anchor), s.title)
	}
	m.add(`<li><a href="{}">Cite and reproduce</a></ol>`, c.here(citeAnchor))
}

// position is the page's place in reading order: the index is -1, and the findings come last.
func (p place) position() int {
	if p.page == findingsPage {
		return len(p.paged)
	}
	if c := p.at[p.page]; c != nil {
		return c.index
	}
	return -1
}

// neighbours returns the pages before and after this one, or nil at either end.
func (p place) neighbours() (previous, next *link) {
	at := func(i int) *link {
		switch {
		case i == -1:
			return &link{p.to(indexPage, ""), "Overview"}
		case i == len(p.paged):
			return &link{p.to(findingsPage, ""), "Findings"}
		case i < 0 || i > len(p.paged):
			return nil
		}
		return &link{p.to(p.paged[i].page, ""), view.Curl(p.paged[i].Title)}
	}
	return at(p.position() - 1), at(p.position() + 1)
}
