package latex

import (
	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// overview opens a book of several chapters: its title, and its contents with their verdicts.
func (d *document) overview() {
	d.title(d.book.Title, "")
	tally := d.book.Tally()
	d.out.line(`\recountsummary{@: @}`, d.book.Extent(), counts(tally))
	d.alarm("This book", d.book.Status(), d.book.Outcome.Problems)

	verdicts := tally.Verdicts()
	g := grid{columns: []column{{share: 0.78 - 0.065*float64(len(verdicts))}}, header: []spelt{"Chapter"}}
	for _, v := range verdicts {
		g.columns = append(g.columns, column{align: book.Right, share: 0.065})
		g.header = append(g.header, verdict(v, ""))
	}
	g.columns = append(g.columns, column{align: book.Right, share: 0.14}, column{align: book.Right, share: 0.08})
	g.header = append(g.header, "Numbers checked", "Page")
	row := func(title string, anchor spelt, t view.Tally, numbers string) {
		cells := []spelt{spell(`\recountlink{@}{@}`, anchor, title)}
		for _, v := range verdicts {
			count := spelt("")
			if t.Of[v] > 0 {
				count = spell("@", t.Of[v])
			}
			cells = append(cells, count)
		}
		g.rows = append(g.rows, append(cells, spell("@", numbers), `\recountpage{`+anchor+"}"))
	}
	for _, c := range d.book.Chapters {
		row(c.Title, d.anchor(c.Page, ""), c.Tally(), view.Share(c.Numbers()))
	}
	if len(d.book.Findings()) > 0 {
		row("Findings", d.anchor(book.FindingsPage, ""), view.Tally{}, "")
	}
	d.grid(g)
	if len(verdicts) == 0 {
		return
	}
	d.out.line(`\begin{recountfacts}`)
	for _, v := range verdicts {
		d.out.line(`\item[{@}] @`, verdict(v, view.Word(v)), view.Meaning(v))
	}
	d.out.line(`\end{recountfacts}`)
}

// findings is the errata: every claim that was not simply confirmed.
func (d *document) findings() {
	groups := d.book.Findings()
	if len(groups) == 0 {
		return
	}
	if d.lone() {
		d.out.line(`\recountback{Findings}\recounttarget{@}`, d.anchor(book.FindingsPage, ""))
	} else {
		d.backHeading("Findings", book.FindingsPage)
	}
	for _, g := range groups {
		if !d.lone() {
			heading := view.Sentence(view.Word(g.Verdict))
			if g.Verdict == result.Confirmed {
				heading = "Confirmed, unexpectedly."
			}
			d.out.line(`\recountheading{1}{@}\recountpar @`, heading[:len(heading)-1], g.Meaning())
		}
		for _, f := range g.Findings {
			d.chapters[f.Chapter.Chapter].finding(f.Claim)
		}
	}
}

func (c *chapter) finding(claim *view.Claim) {
	where := claim.ID
	if !c.lone() {
		where = c.Title + " · " + where
	}
	link := spell(`\recountlink{@}{@}`, c.anchor(claim.Anchor()), where)
	c.out.line(`\recountfinding{@}{@}{@}`, verdict(claim.Verdict, claim.Mark()), link, c.quotes[claim])
	c.out.line(`\begin{recountfacts}\item[Claimed] @`, c.statement(claim))
	for _, f := range claim.Facts() {
		c.fact(f.Name, f.Text)
	}
	c.fact("Detail", claim.Explanation())
	if claim.Surprise() {
		c.fact("Note", claim.Expectation())
	}
	c.out.line(`\end{recountfacts}`)
}
