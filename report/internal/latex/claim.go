package latex

import (
	"fmt"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// verdict spells a verdict's symbol and some words, in its colour.
func verdict(v result.Verdict, words string) spelt {
	return spell(`\recountverdict{@}{@}{@}`, spelt(v), view.Symbol(v), words)
}

// counts sums up a tally: "✓ 20 confirmed, ✗ 1 refuted".
func counts(t view.Tally) spelt {
	var parts []string
	for _, v := range t.Verdicts() {
		parts = append(parts, string(verdict(v, fmt.Sprint(t.Of[v], "\u00a0", view.Word(v)))))
	}
	if t.Surprises > 0 {
		parts = append(parts, fmt.Sprintf(`\textbf{%d unexpected}`, t.Surprises))
	}
	if t.Recorded > 0 {
		parts = append(parts, fmt.Sprintf("%d from recorded runs", t.Recorded))
	}
	return spelt(strings.Join(parts, ", "))
}

// claim prints a claim in the prose: its words, and then its mark.
func (c *chapter) claim(node *book.Claim) {
	claim := c.Claim(node)
	if c.quoting {
		c.inlines(node.Content)
		if !claim.Quiet() {
			c.out.add(`\recountmark{@}{@\,@}`, claim.Verdict, view.Symbol(claim.Verdict), view.Word(claim.Verdict))
		}
		return
	}
	c.out.add(`\recounttarget{@}`, c.anchor(claim.Anchor()))
	c.inlines(node.Content)
	provisos := c.provisos(claim)
	c.out.add("@", provisos)
	if n := len(node.Content); n > 0 && !c.boxed && provisos == "" {
		if m, ok := node.Content[n-1].(*book.Math); ok && m.Display {
			c.out.add(`\recountafterdisplay{@}`, c.mark(claim))
			c.enter(claim)
			return
		}
	}
	c.out.add("@", c.mark(claim))
	c.enter(claim)
}

// provisos is what stands between a claim's words and its mark: its tolerance, condition and transcribed value.
func (c *chapter) provisos(claim *view.Claim) spelt {
	var provisos spelt
	if tolerance := claim.Tolerance(); tolerance != "" {
		provisos = spell(" (@)", tolerance)
	}
	if content := c.Provisos(claim); content != nil {
		provisos += " " + c.within(setting{quoting: true}, content)
	}
	return provisos
}

// mark is the verdict beside a claim. In a table, a plain confirmation is its symbol alone.
func (c *chapter) mark(claim *view.Claim) spelt {
	words := "\u202f" + claim.Mark()
	if c.inTable && claim.Mark() == view.Word(result.Confirmed) {
		words = ""
		c.ticked = true
	}
	if correction := claim.Correction(); correction != "" {
		words += ": " + correction
	}
	form := `\recountmark{@}{@@}`
	if !claim.Quiet() {
		form = `\recountmark{@}{\bfseries{}@@}`
	}
	return spell(form, claim.Verdict, view.Symbol(claim.Verdict), words)
}

func (c *chapter) fencedClaim(node *book.Claim) {
	claim := c.Claim(node)
	label := spell(`\recounttarget{@}Claimed output@`, c.anchor(claim.Anchor()), c.mark(claim))
	c.listing("output", label, plainLines(node.Text))
	c.enter(claim)
}

// enter keeps what a finding will need later: a remark after its passage, and its sentence.
func (c *chapter) enter(claim *view.Claim) {
	if claim.Quiet() {
		return
	}
	if claim.Verdict != result.NotRun {
		c.remarks = append(c.remarks, claim)
	}
	if c.passageOf != nil {
		c.quotes[claim] = c.within(setting{quoting: true}, c.passageOf())
	}
}

// statement is what a claim says, with its formulas set.
func (c *chapter) statement(claim *view.Claim) spelt {
	if !claim.Verbatim() || claim.Node.Fenced {
		return lines(claim.Statement())
	}
	before, after := claim.Hedges()
	words := append([]book.Inline{&book.Text{Text: before}}, claim.Node.Content...)
	words = append(words, &book.Text{Text: after})
	if provisos := c.Provisos(claim); provisos != nil {
		words = append(append(words, &book.Text{Text: " "}), provisos...)
	}
	return c.within(setting{quoting: true}, words)
}

// flushRemarks spells out each finding of the passage just printed.
func (c *chapter) flushRemarks() {
	for _, claim := range c.remarks {
		c.out.add(`\begin{recountremark}{@}@`, claim.Verdict, verdict(claim.Verdict, claim.Mark()))
		c.out.add(`\quad @: @`, claim.Claimant, c.statement(claim))
		if !strings.HasSuffix(claim.Statement(), ".") {
			c.out.add(".")
		}
		if found := claim.Found(); found != "" {
			c.out.add(` Computed: \textbf{@}.`, lines(strings.ReplaceAll(found, "\n", "; ")))
		}
		c.out.add(" @", lines(claim.Explanation()))
		if claim.Surprise() {
			c.out.add(" @", lines(claim.Expectation()))
		}
		c.out.line(`\end{recountremark}`)
	}
	c.remarks = nil
}
