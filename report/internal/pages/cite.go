package pages

import (
	"html/template"
	"net/url"
	"path"
	"strings"

	"github.com/recount/recount/report/internal/citation"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

const citeAnchor = "page:cite"

// A colophon is the data of the template of that name: "Cite and reproduce".
type colophon struct {
	ID               string
	Citation, BibTeX string
	Fingerprint      string
	Versions         string
	Command          string
	Recorded         bool
	License          string
	Results          template.URL // of results.json, if there is one
	Source           sourceLink   // in the book's repository
	Notes            []link
	Paper            bool
}

// colophon describes a chapter, or the whole book if that is nil.
func (p place) colophon(c *view.Chapter) colophon {
	work := citation.Of(p.book, c)
	page := colophon{
		ID:       p.id(citeAnchor),
		Citation: work.Text(),
		BibTeX:   work.BibTeX(),
		Versions: p.book.Versions(),
		Command:  p.book.Command(c),
		License:  p.book.License,
		Results:  when(!p.single, p.path("results.json")),
		Notes:    p.problems(c, result.Note),
		Paper:    p.paper,
	}
	if c != nil {
		page.Source = sourceLink{p.sourceAddress(c.File), c.File}
		page.Fingerprint = c.Outcome.Fingerprint
		page.Recorded = c.Tally().Recorded > 0
	} else {
		page.Source = sourceLink{p.book.Repo, p.book.Repo}
		if preface := p.at[p.page]; preface != nil {
			page.Source = sourceLink{p.sourceAddress(preface.File), preface.File}
		}
		page.Fingerprint = p.book.Outcome.Fingerprint
		page.Recorded = p.book.Tally().Recorded > 0
	}
	return page
}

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
