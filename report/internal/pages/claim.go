package pages

import (
	"cmp"
	"html/template"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

const recordedTag template.HTML = ` <span class="tag recorded"` +
	` title="From the record of an earlier run; not run in this build">recorded</span>`

func symbol(v result.Verdict) template.HTML {
	return template.HTML(`<span class="symbol" aria-hidden="true">` + view.Symbol(v) + `</span>`)
}

func claimClass(c *view.Claim) string {
	return string(c.Verdict) + when(c.Surprise(), " surprise") + when(c.Recorded, " recorded") +
		when(c.Pending, " pending")
}

// claim sets a claim in the prose: its words, its mark, and the card that the mark opens.
func (w *writer) claim(node *book.Claim) {
	c := w.Claim(node)
	if w.quoting != nil {
		w.quotedClaim(c)
		return
	}
	displayed := holdsDisplay(node.Content)
	w.out.add(`<span class="claim {}{}" id="{}"><span class="said">`,
		claimClass(c), when(displayed, " displayed"), w.id(w.anchors[c]))
	start := w.words.Len()
	w.claimWords(c)
	words := string(w.words.Bytes()[start:])
	w.out.add("</span>")
	if tolerance := c.Tolerance(); tolerance != "" {
		w.out.add(` <span class="value tolerance" title="Checked only to within {}">({})</span>`, c.Tol, tolerance)
	}
	w.provisos(c)
	if w.inLink {
		w.deferred = append(w.deferred, c)
	} else {
		w.mark(c)
	}
	w.out.add("</span>")
	w.enter(c, words)
}

func (w *writer) provisos(c *view.Claim) {
	if provisos := w.Provisos(c); provisos != nil {
		around := w.context
		w.out.add(` <span class="value proviso">`)
		w.inlines(provisos)
		w.out.add("</span>")
		w.context = around
	}
}

func (w *writer) fencedClaim(node *book.Claim) {
	c := w.Claim(node)
	w.out.add(`<div class="claim fence {}" id="{}">`, claimClass(c), w.id(w.anchors[c]))
	w.out.add(`<div class="label">Claimed output`)
	w.mark(c)
	w.out.add(`</div><pre><samp>`)
	w.out.add("{}</samp></pre></div>", node.Text)
	w.enter(c, node.Text)
}

// enter enters a claim in the search index and, if it is a finding, in the margin and the errata.
func (w *writer) enter(c *view.Claim, words string) {
	w.indexClaim(c, words)
	w.statement(c)
	if c.Quiet() {
		return
	}
	w.quotes[c] = w.excerpt(c)
	if w.context.table == nil && c.Verdict != result.NotRun {
		w.margin = append(w.margin, func() { w.remark(c) })
	}
}

// mark sets the verdict, as a button that opens the card. That needs no script.
func (w *writer) mark(c *view.Claim) {
	card := w.id("card-" + w.anchors[c])
	// An expected confirmation is a tick, and its word is for screen readers. What qualifies it still shows.
	qualifiers, tick := strings.CutPrefix(c.Mark(), view.Word(result.Confirmed))
	tick = tick && c.Quiet()
	w.ticked = w.ticked || tick
	w.out.add(`<span class="tied"><button type="button" class="mark{}{}" popovertarget="{}">`,
		when(c.Quiet(), " quiet"), when(tick, " tick"), card)
	if tick {
		shown, qualified := strings.CutPrefix(qualifiers, ",")
		w.out.add(`{}<span class="unseen"> confirmed{}</span>`, symbol(c.Verdict), when(qualified, ","))
		w.out.add(`<span class="word">{}</span>`, shown)
	} else {
		w.out.add(`{}<span class="word"> {}</span>`, symbol(c.Verdict), c.Mark())
	}
	if correction := c.Correction(); correction != "" {
		w.out.add(`<span class="correction">: {}</span>`, correction)
	}
	w.out.add("</button></span>")
	if w.paper {
		return
	}
	w.out.add(`<span class="card" id="{}" popover role="note">`, card)
	w.out.add(`<span class="verdict">{} {}</span><span class="facts">`, symbol(c.Verdict), c.Mark())
	w.out.add(`<span class="name">Claimed </span><span>{} </span>`, w.statement(c))
	for _, f := range c.Facts() {
		w.out.add(`<span class="name">{} </span><span>{} </span>`, f.Name, f.Text)
	}
	w.out.add("</span>")
	for _, sentence := range []string{view.Clip(c.Explanation(), view.Longest), c.Expectation()} {
		if sentence != "" {
			w.out.add(`<span class="detail">{} </span>`, sentence)
		}
	}
	w.out.add(`<span class="links">`)
	for _, l := range w.codeLinks(w.place, c) {
		w.out.add(`<a href="{}">{}</a> `, l.Href, l.Text)
	}
	w.out.add(`<a class="self" href="{}">#{}</a></span></span>`, w.here(w.anchors[c]), w.anchors[c])
}

// statement is what a claim says, with its formulas set.
func (w *writer) statement(c *view.Claim) template.HTML {
	if w.statements[c] == "" {
		w.statements[c] = w.quote(nil, func() {
			if !c.Verbatim() || c.Node.Fenced {
				w.out.text(view.Clip(c.Statement(), view.Longest))
				return
			}
			before, after := c.Hedges()
			w.out.text(before)
			w.claimWords(c)
			w.out.text(after)
			w.provisos(c)
		})
	}
	return w.statements[c]
}

// remark sets a finding in the margin. One that only repeats the mark is for wide screens alone.
func (w *writer) remark(c *view.Claim) {
	const brief = 240
	repeats := c.Correction() != "" && c.Expected
	w.out.add(`<div class="remark {}{}"><a class="verdict" href="{}">{} {}</a> `,
		claimClass(c), when(repeats, " repeats"), w.here(w.anchors[c]), symbol(c.Verdict), c.Mark())
	valued := c.Computed != "" && !c.Node.Fenced
	if valued && !c.Worded() && len(c.Statement()) < brief {
		w.out.add("<span>{}: <b>{}</b></span> ", c.Claimant, w.statement(c))
	} else {
		if len(w.margin) > 1 && !c.Node.Fenced { // say which of the passage's claims is meant
			w.out.add(`<span class="cue">{}</span> `, cue(c.Text))
		}
		w.out.add("<span>{}</span> ", c.Claimant)
	}
	if valued && len(c.Found()) < brief {
		gap := cmp.Or(when(c.Value.Kind == result.Readings, "\n"), " ")
		w.out.add(`<span>Computed:{}<b>{}</b></span> `, gap, c.Found())
	}
	w.out.add("{} {}</div>", when(!repeats, view.Clip(c.Explanation(), brief)), when(c.Surprise(), c.Expectation()))
}

// cue is the first few words of a claim, as far as any formula.
func cue(text string) string {
	const few = 4
	plain, _, more := strings.Cut(text, "$")
	words := strings.Fields(plain)
	return strings.Join(words[:min(len(words), few)], " ") + when(more || len(words) > few, " …")
}

// ledger lists the chapter's claims as table rows. On paper it stands in for their cards.
func (c *chapter) ledger() template.HTML {
	const brief = 400
	m := borrow()
	defer m.release()
	for _, claim := range c.Claims {
		m.add(`<tr><td><a href="{}">{}</a><small>{}</small></td><td>{}</td>`,
			c.here(c.anchors[claim]), claim.ID, claim.Claimant, c.statements[claim])
		m.add(`<td class="{}">{}<small>{}</small></td>`, when(claim.Found() != "", "computed"),
			view.Clip(claim.Found(), brief), when(!claim.Quiet(), view.Clip(claim.Explanation(), brief)))
		m.add(`<td><span class="verdict {}">{} {}</span>`, claimClass(claim), symbol(claim.Verdict), claim.Mark())
		m.add("<small>{}</small></td></tr>\n", claim.EngineList())
	}
	return m.html()
}
