package pages

import (
	"fmt"
	"html/template"

	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// An errataPage is the data of the template "findings".
type errataPage struct {
	ID, Lead    string
	Trouble     trouble
	Groups      []findingGroup
	ClaimantsID string
	ByClaimant  template.HTML
	Colophon    *colophon
}

type findingGroup struct {
	verdictCount
	ID, Class string
	Findings  []finding
}

type finding struct {
	ID, Class, Mark            string
	Symbol                     template.HTML
	Chapter                    *link         // if it is not that of the finding before
	Quote, Claimed             template.HTML // the second only if it adds to the first
	Facts                      []view.Fact
	Claimant, Evidence, Detail string
	Links                      []link
}

func verdictAnchor(v result.Verdict) string { return "verdict:" + string(v) }

// claimantAnchor leads to the findings of one verdict on the nth claimant.
func claimantAnchor(n int, v result.Verdict) string { return fmt.Sprint("claimant:", n+1, ":", v) }

// byClaimant lists the findings once more, in brief, so that a claimant's count leads to their own alone.
func (p place) byClaimant(groups []view.FindingGroup) template.HTML {
	type key struct {
		claimant string
		verdict  result.Verdict
	}
	of := map[key][]view.Finding{}
	for _, g := range groups {
		for _, f := range g.Findings {
			of[key{f.Claimant, g.Verdict}] = append(of[key{f.Claimant, g.Verdict}], f)
		}
	}
	var m markup
	for n, tally := range p.book.Claimants() {
		for _, v := range tally.Verdicts() {
			findings := of[key{tally.Name, v}]
			if len(findings) == 0 {
				continue
			}
			m.add(`<section class="claimant-findings {}" id="{}">`, v, p.id(claimantAnchor(n, v)))
			m.add(`<h3>{} <span class="verdict">{} {} {}</span></h3><ul>`,
				tally.Name, symbol(v), len(findings), view.Word(v))
			for _, f := range findings {
				c := p.at[f.Chapter.Page]
				m.add(`<li><a href="{}">{}</a>{} <small>{}</small></li>`,
					p.here(c.findingAnchor(f.Claim)), c.statements[f.Claim],
					when(f.Correction() != "", ", computed "+f.Correction()), view.Curl(c.Title))
			}
			m.add("</ul></section>\n")
		}
	}
	return m.html()
}

func (c *chapter) findingAnchor(claim *view.Claim) string {
	return "finding:" + c.page + ":" + c.anchors[claim]
}

func (e *edition) findings() article {
	p := place{e, findingsPage}
	page := errataPage{ID: p.id(topAnchor)}
	if !e.single { // one file says both once, on its first page
		colophon := p.colophon(nil)
		page.Trouble, page.Colophon = p.trouble(nil), &colophon
	}
	listed := 0
	groups := e.book.Findings()
	if !e.paper {
		page.ClaimantsID = p.id("page:claimants")
		page.ByClaimant = p.byClaimant(groups)
	}
	for _, g := range groups {
		listed += len(g.Findings)
		group := findingGroup{verdictCount: p.verdictCount(g.Verdict, len(g.Findings))}
		group.Meaning = g.Meaning()
		group.ID = p.id(verdictAnchor(g.Verdict))
		if g.Verdict == result.Confirmed {
			group.Class = "surprise"
			group.Word = "confirmed, unexpected"
		}
		for i, f := range g.Findings {
			c := e.at[f.Chapter.Page]
			item := c.finding(p, f.Claim)
			if i == 0 || g.Findings[i-1].Chapter != f.Chapter {
				item.Chapter = &link{p.to(c.page, ""), view.Curl(c.Title)}
			}
			group.Findings = append(group.Findings, item)
		}
		page.Groups = append(page.Groups, group)
	}
	page.Lead = e.findingsLead(listed)
	return article{title: "Findings", Findings: &page}
}

func (e *edition) findingsLead(listed int) string {
	const notConfirmed = "Every claim that was not simply confirmed: "
	switch total, partial := e.book.Tally().Total, e.book.Partial; {
	case total == 0 && partial:
		return "This part of the book makes no claims."
	case total == 0:
		return "The book makes no claims."
	case listed == 0:
		return "There are none: every claim in " + when(partial, "this part of ") + "the book was confirmed."
	case partial:
		return fmt.Sprintf(notConfirmed+"%d of the %d in this part of the book.", listed, total)
	default:
		return fmt.Sprintf(notConfirmed+"%d of the book’s %d.", listed, total)
	}
}

func (c *chapter) finding(from place, claim *view.Claim) finding {
	addsToQuote := !claim.Node.Fenced && (!claim.Verbatim() || !claim.Worded() && claim.Computed != "")
	explanation := view.Clip(claim.Explanation(), view.Longest)
	return finding{
		ID:       from.id(c.findingAnchor(claim)),
		Class:    claimClass(claim),
		Mark:     claim.Mark(),
		Symbol:   symbol(claim.Verdict),
		Quote:    c.quotes[claim],
		Claimed:  when(addsToQuote, c.statements[claim]),
		Facts:    claim.Outcome(),
		Claimant: claim.Claimant,
		Evidence: claim.Evidence(),
		Detail:   joinPresent(" ", explanation, when(claim.Surprise(), claim.Expectation())),
		Links:    append([]link{{from.to(c.page, c.anchors[claim]), "Passage"}}, c.codeLinks(from, claim)...),
	}
}
