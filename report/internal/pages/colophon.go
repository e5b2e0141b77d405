package pages

import (
	"html/template"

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
