package pages

import (
	"html/template"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
}

// quote returns what set writes, as a quotation.
func (w *writer) quote(about *view.Claim, set func()) template.HTML {
	start := w.out.Len()
	w.quoting = &quotation{about}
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
		defer w.out.add(`<span class="verdict aside {}" title="{}">{}</span>`, claimClass(c), c.Mark(), view.Symbol(c.Verdict))
	}
	w.inlines(c.Node.Content)
}

// excerpt quotes the sentence or the table row in which the writer has just set a claim.
func (w *writer) excerpt(c *view.Claim) template.HTML {
	const fewColumns = 6
	at := w.context
	return w.quote(c, func() {
		switch {
		case c.Node.Fenced:
			w.out.add("<pre><samp>{}</samp></pre>", clip(c.Node.Text, longest))
		case at.table != nil:
			columns := slices.Compact([]int{0, at.at})
			if len(at.row) <= fewColumns {
				columns = []int{0, 1, 2, 3, 4, 5}[:len(at.row)]
			}
			for _, i := range columns {
				w.out.add(`<span class="quoted-cell"><small>`)
				w.inlines(at.table.Header[i])
				w.out.add("</small> ")
				w.inlines(at.row[i])
				w.out.add("</span> ")
			}
		default:
			w.inlines(sentence(at.prose, at.at))
		}
	})
}

// sentence cuts prose down to the sentence that holds prose[at]. An ellipsis stands for the far parts of a very long one.
func sentence(prose []book.Inline, at int) []book.Inline {
	const reach = 16 // inlines either way
	before, after := withoutNotes(prose[max(at-reach, 0):at]), withoutNotes(prose[at+1:min(at+1+reach, len(prose))])
	opening, closing := when(at > reach, "… "), when(at+1+reach < len(prose), " …")
	for i := range slices.Backward(before) {
		text := plainText(before, i)
		if starts := sentenceStarts(text); len(starts) > 0 {
			before, opening = before[i+1:], text[starts[len(starts)-1]:]
			break
		}
	}
	for i := range after {
		text := plainText(after, i)
		if starts := sentenceStarts(text); len(starts) > 0 {
			after, closing = after[:i], text[:starts[0]-1]
			break
		}
	}
	return slices.Concat([]book.Inline{&book.Text{Text: opening}}, before, prose[at:at+1], after, []book.Inline{&book.Text{Text: closing}})
}

// withoutNotes drops footnote marks, and joins the texts that they parted.
func withoutNotes(prose []book.Inline) []book.Inline {
	var kept []book.Inline
	var last *book.Text
	for _, node := range prose {
		switch n := node.(type) {
		case *book.NoteRef:
		case *book.Text:
			if last == nil {
				last = new(book.Text)
				kept = append(kept, last)
			}
			last.Text += n.Text
		default:
			kept, last = append(kept, node), nil
		}
	}
	return kept
}

// sentenceStarts returns the offsets at which a sentence begins after a blank.
// The stop in "H. E. Dudeney", "Mr. Smith", "No. 378" or "i.e. this" ends none.
func sentenceStarts(text string) (starts []int) {
	word := 0
	for i, r := range text {
		if r != ' ' && r != '\n' {
			continue
		}
		last := strings.TrimRight(text[word:i], `"')”’`)
		word = i + 1
		if !strings.HasSuffix(last, ".") && !strings.HasSuffix(last, "?") && !strings.HasSuffix(last, "!") {
			continue
		}
		initial, _ := utf8.DecodeRuneInString(last)
		next, _ := utf8.DecodeRuneInString(text[word:])
		abbreviation := unicode.IsUpper(initial) && utf8.RuneCountInString(last) <= len("Nos.")
		if !abbreviation && !unicode.IsLower(next) {
			starts = append(starts, word)
		}
	}
	return starts
}
