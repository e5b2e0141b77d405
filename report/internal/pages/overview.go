package pages

import (
	"html/template"
	"slices"
	"strconv"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// An overviewPage is the data of the template "overview".
type overviewPage struct {
	ID, ChaptersID, ClaimantsID string
	Title, Authors, Imprint     string
	Lead                        string
	Preface                     *chapterPage
	Findings                    template.URL
	Trouble                     trouble
	Verdicts                    []verdictCount
	Chapters, Claimants         counts
	Colophon                    colophon
}

// A verdictCount is a verdict that occurs, with a link to where its claims are listed.
type verdictCount struct {
	Verdict       result.Verdict
	Symbol        template.HTML
	Word, Meaning string
	Href          template.URL
	Count         int
}

// counts is the data of the template of that name: a table with a column for each verdict.
type counts struct {
	Heading  string
	Paged    bool // it has a column of page numbers
	Shares   bool // and one that counts the numbers checked
	Verdicts []verdictCount
	Rows     template.HTML
}

func (p place) verdictCount(v result.Verdict, n int) verdictCount {
	return verdictCount{v, symbol(v), view.Word(v), view.Meaning(v), p.to(findingsPage, verdictAnchor(v)), n}
}

func (e *edition) overview(preface *chapterPage) article {
	p, tally := place{e, indexPage}, e.book.Tally()
	page := overviewPage{
		ID: p.id(topAnchor), ChaptersID: p.id("page:chapters"), ClaimantsID: p.id("page:claimants"),
		Title: view.Curl(e.book.Title), Authors: e.book.Byline(),
		Imprint:  joinPresent(" · ", when(e.book.Version != "", "Version "+e.book.Version), e.book.Date),
		Lead:     e.lead(tally),
		Findings: p.to(findingsPage, ""), Trouble: p.trouble(nil), Colophon: p.colophon(nil),
	}
	for _, v := range tally.Verdicts() {
		count := p.verdictCount(v, tally.Of[v])
		if v == result.Confirmed {
			count.Href = p.here("page:chapters")
		}
		page.Verdicts = append(page.Verdicts, count)
	}
	if preface != nil {
		preface.Title = when(preface.Title != page.Title, preface.Title)
		page.Preface = preface
	}
	_, numbers := e.book.Numbers()
	page.Chapters = counts{Heading: "Chapter", Paged: e.paper, Shares: numbers > 0, Verdicts: page.Verdicts}
	page.Chapters.Rows = p.chapterRows(tally.Verdicts(), page.Chapters.Shares)
	page.Claimants = counts{Heading: "Claimant", Verdicts: page.Verdicts, Rows: p.claimantRows(tally.Verdicts())}
	return article{title: e.book.Title, Overview: &page}
}

func (e *edition) lead(tally view.Tally) string {
	recorded := "A recorded long run, not repeated in this build, stands behind " +
		plural.Count(tally.Recorded, "verdict") + "."
	coverage := view.Coverage(e.book.Numbers())
	return joinPresent(" ",
		e.book.Extent()+".",
		when(coverage != "", coverage+"."),
		when(tally.Recorded > 0, recorded),
		when(tally.Surprises > 0, plural.Count(tally.Surprises, "verdict")+" came as a surprise."))
}

func (p place) chapterRows(verdicts []result.Verdict, shares bool) template.HTML {
	var m markup
	part := ""
	columns := 1 + len(verdicts)
	if shares {
		columns++
	}
	for _, c := range p.chapters {
		if c.part != part {
			part = c.part
			m.add(`<tr class="part"><th colspan="{}">{}</th>{}</tr>`,
				columns, part, when[template.HTML](p.paper, "<td></td>"))
		}
		tally := c.Tally()
		m.add(`<tr><th scope="row"><a href="{}">{}</a>{}{}</th>`,
			p.to(c.page, ""), view.Curl(c.Title), flag(c.Status()), when(tally.Recorded > 0, recordedTag))
		countCells(&m, tally, verdicts, func(v result.Verdict) template.URL {
			first := slices.IndexFunc(c.Claims, func(claim *view.Claim) bool {
				return claim.Verdict == v && !claim.Quiet()
			})
			if first < 0 {
				return ""
			}
			return p.to(findingsPage, c.findingAnchor(c.Claims[first]))
		})
		if shares {
			m.add(`<td class="share">{}</td>`, view.Share(c.Numbers()))
		}
		m.add("{}</tr>\n", p.sheetCell(c.page))
	}
	if p.paper {
		m.add(`<tr class="last"><th scope="row" colspan="{}"><a href="{}">Findings</a></th>{}</tr>`,
			columns, p.to(findingsPage, ""), p.sheetCell(findingsPage))
	}
	return m.html()
}

// sheetCell gives, on paper, the number of the sheet on which a page starts.
func (p place) sheetCell(page string) template.HTML {
	var m markup
	if p.paper {
		sheet := p.sheets[place{p.edition, page}.id(topAnchor)]
		m.add(`<td class="sheet">{}</td>`, when(sheet > 0, strconv.Itoa(sheet)))
	}
	return m.html()
}

func (p place) claimantRows(verdicts []result.Verdict) template.HTML {
	var m markup
	for i, tally := range p.book.Claimants() {
		m.add(`<tr><th scope="row">{}</th>`, tally.Name)
		countCells(&m, tally, verdicts, func(v result.Verdict) template.URL {
			return when(v != result.Confirmed && !p.paper, p.to(findingsPage, claimantAnchor(i, v)))
		})
		m.add("</tr>\n")
	}
	return m.html()
}

// countCells gives a row a count for each verdict, linked to wherever locate says.
func countCells(m *markup, tally view.Tally, verdicts []result.Verdict, locate func(result.Verdict) template.URL) {
	for _, v := range verdicts {
		if tally.Of[v] == 0 {
			m.add(`<td></td>`)
		} else if href := locate(v); href != "" {
			m.add(`<td class="{}"><a href="{}">{}</a></td>`, v, href, tally.Of[v])
		} else {
			m.add(`<td>{}</td>`, tally.Of[v])
		}
	}
}

// flag marks, in a list of chapters, one that was not all as expected.
func flag(status int) template.HTML {
	switch status {
	case result.ExitBroken:
		return ` <span class="tag alert">broken</span>`
	case result.ExitSurprise:
		return ` <span class="tag alert">surprise</span>`
	case result.ExitNotRun:
		return ` <span class="tag">not all run</span>`
	}
	return ""
}
