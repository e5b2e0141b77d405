package pages

import (
	"html/template"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
)

// A context is where the writer stands: at an inline of some prose, or at a cell of a table's row.
type context struct {
	prose []book.Inline
	table *book.Table
	row   []book.Cell
	at    int
}

// A quotation repeats part of a chapter on another page.
type quotation struct {
	about *view.Claim // the claim to pick out, if any
	end   int         // the length of the writer's output past which it is cut short
	cut   bool
}

// longestQuotation, in bytes of HTML, keeps a passage full of findings from being repeated whole for each.
const longestQuotation = 16 << 10

// quote returns what set writes, as a quotation.
func (w *writer) quote(about *view.Claim, set func()) template.HTML {
	start := w.out.Len()
	w.quoting = &quotation{about: about, end: start + longestQuotation}
	set()
	w.quoting = nil
	defer w.out.Truncate(start)
	return template.HTML(w.out.Bytes()[start:])
}

// quotedClaim sets a claim's words. One that is not the subject keeps its symbol unless it is confirmed.
func (w *writer) quotedClaim(c *view.Claim) {
	if c == w.quoting.about {
		w.out.add("<mark>")
		defer w.out.add("</mark>")
	} else if !c.Quiet() {
		defer w.out.add(`<span class="verdict aside {}" title="{}">{}</span>`,
			claimClass(c), c.Mark(), view.Symbol(c.Verdict))
	}
	w.claimWords(c)
}

// excerpt quotes the sentence, or the table row and its caption, in which the writer has just set a claim.
func (w *writer) excerpt(c *view.Claim) template.HTML {
	const fewColumns = 6
	at := w.context
	return w.quote(c, func() {
		start := w.out.Len()
		switch {
		case c.Node.Fenced:
			w.out.add("<pre><samp>{}</samp></pre>", view.Clip(c.Node.Text, view.Longest))
		case at.table != nil:
			columns := slices.Compact([]int{0, at.at})
			if len(at.row) <= fewColumns {
				columns = []int{0, 1, 2, 3, 4, 5}[:len(at.row)]
			}
			for _, i := range columns {
				w.out.add(`<span class="quoted-cell"><small>`)
				w.inlines(at.table.Header[i].Content)
				w.out.add("</small> ")
				w.inlines(at.row[i].Content)
				w.out.add("</span> ")
			}
			if len(at.table.Caption) > 0 {
				w.out.add(`<span class="quoted-cell"><small>`)
				w.inlines(at.table.Caption)
				w.out.add("</small></span>")
			}
		default:
			w.inlines(view.SentenceAround(at.prose, at.at))
		}
		if w.quoting.cut { // perhaps before the claim itself
			w.out.Truncate(start)
			w.quotedClaim(c)
		}
	})
}
