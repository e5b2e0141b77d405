package pages

import (
	"net/url"
	"path"
	"strings"

	"github.com/recount/recount/report/internal/citation"
)

type meta struct{ Name, Content string }

// meta returns the tags from which reference managers and Google Scholar cite the page.
func (p place) meta() []meta {
	var tags []meta
	add := func(name, content string) {
		if content != "" {
			tags = append(tags, meta{"citation_" + name, content})
		}
	}
	b := p.book
	address := b.URL
	if c := p.at[p.page]; c != nil && p.page != indexPage {
		add("title", c.Title)
		add("inbook_title", when(b.Title != c.Title, b.Title)) // for Google Scholar
		add("book_title", when(b.Title != c.Title, b.Title))   // for Zotero
		address = pageAddress(b.URL, when(!p.single, p.page))
	} else {
		add("title", b.Title)
	}
	for _, author := range citation.Of(b, nil).Authors {
		add("author", author.String())
	}
	add("publication_date", strings.ReplaceAll(b.Date, "-", "/"))
	add("doi", b.DOI)
	add("public_url", address)
	return tags
}

// pageAddress is where a page is published, given the address of the book's folder or of its index.
func pageAddress(book, page string) string {
	address, err := url.Parse(book)
	if err != nil || address.Host == "" || page == "" || strings.HasSuffix(address.Host, "doi.org") {
		return book
	}
	address.Path = path.Join("/", strings.TrimSuffix(address.Path, "/"+indexPage), page)
	address.RawQuery, address.Fragment = "", ""
	return address.String()
}
