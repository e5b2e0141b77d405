package pages

import (
	"html/template"
	"slices"
	"strconv"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/mathml"
	"github.com/recount/recount/report/internal/view"
)

// A writer sets the text of one chapter.
type writer struct {
	*chapter
	out    *markup
	sheet  *mathml.Sheet
	demote int          // added to heading levels, so that only the title is an h1
	cited  map[int]bool // the lines of the blocks that the findings link to

	margin []func()                // sets each note that the passage under way has called for
	noted  map[*book.Footnote]bool // footnotes already called for

	indexer
	nameMarks map[namePlace]nameMark

	context  context
	quoting  *quotation    // set while a passage is repeated elsewhere, without ids or links
	inLink   bool          // no button or other link may open here
	verbatim bool          // quotation marks stay as they were typed
	deferred []*view.Claim // whose marks wait for the link to close
	ticked   bool          // the table under way has a mark without its word
}

// passage sets a block of the body, and after it the notes that it calls for.
func (w *writer) passage(block book.Block) {
	start := w.out.Len()
	w.block(block)
	if len(w.margin) == 0 {
		w.out.add("\n")
		return
	}
	text := template.HTML(w.out.Bytes()[start:])
	w.out.Truncate(start)
	w.out.add(`<div class="passage">{}</div><aside class="margin">`, text)
	for i := 0; i < len(w.margin); i++ { // a note may call for more
		w.margin[i]()
	}
	w.margin = nil
	w.out.add("</aside>\n")
}

func (w *writer) blocks(blocks []book.Block) {
	for _, block := range blocks {
		w.block(block)
	}
}

func (w *writer) block(block book.Block) {
	switch b := block.(type) {
	case *book.Paragraph:
		w.paragraph(b)
	case *book.Heading:
		w.heading(b)
	case *book.List:
		w.list(b)
	case *book.Quote:
		w.out.add("<blockquote>")
		w.blocks(b.Body)
		w.out.add("</blockquote>")
	case *book.Rule:
		w.out.add("<hr>")
	case *book.Table:
		w.table(b)
	case *book.Details:
		id := w.spot(textEntry, firstLine(b.Summary))
		w.out.add(`<details{}><summary id="{}">`, when(b.Open || w.paper, " open"), id)
		w.prose(b.Summary)
		if len(b.Summary) == 0 {
			w.out.add("Details")
		}
		w.out.add("</summary>")
		w.blocks(b.Body)
		w.out.add("</details>")
	case *book.Box:
		w.box(b)
	case *book.Figure:
		w.writtenFigure(b)
	case *book.Definition:
		w.definition(b)
	case *book.Anchor:
		w.anchor(b)
	case *book.Listing:
		w.listing(b)
	case *book.Code:
		w.code(b)
	case *book.Claim:
		w.fencedClaim(b)
	case *book.Data:
		w.fencedData(b)
	case *book.Math:
		w.out.add(`<div class="paragraph display" id="{}">`, w.spot(textEntry, b.Pos.Line))
		w.formula(b, "")
		w.out.add("</div>")
	}
	w.words.WriteByte(' ')
}

func (w *writer) paragraph(p *book.Paragraph) {
	id := w.spot(textEntry, firstLine(p.Content))
	if holdsDisplay(p.Content) { // which would end a p element
		w.out.add(`<div class="paragraph" id="{}">`, id)
		defer w.out.add("</div>")
	} else {
		w.out.add(`<p id="{}">`, id)
		defer w.out.add("</p>")
	}
	w.prose(p.Content)
}

func holdsDisplay(content []book.Inline) bool {
	return slices.ContainsFunc(content, func(node book.Inline) bool {
		m, ok := node.(*book.Math)
		return ok && m.Display || holdsDisplay(children(node))
	})
}

func (w *writer) heading(h *book.Heading) {
	level := min(h.Level+w.demote, 6)
	if level <= 3 {
		w.sections = append(w.sections, section{level, h.ID, w.quote(nil, func() { w.inlines(h.Content) })})
	}
	w.startEntry(headingEntry, h.ID)
	w.out.add(`<h{} id="{}" data-line="{}">`, level, w.id(h.ID), h.Pos.Line)
	w.prose(h.Content)
	w.out.add(`<a class="anchor" href="{}" aria-label="Link to this section"></a></h{}>`, w.here(h.ID), level)
	w.titleEntry()
	w.section = w.entry.Title
	w.entry.Section = w.section
}

func (w *writer) list(l *book.List) {
	tag := "ul"
	if l.Ordered {
		tag = "ol"
	}
	w.out.add("<{}{}", tag, when[template.HTML](l.Tight, ` class="tight"`))
	if l.Counting != book.Digits {
		w.out.add(` type="{}"`, string(l.Counting))
	}
	if l.Ordered && l.Start != 1 {
		w.out.add(` start="{}"`, l.Start)
	}
	w.out.add(">")
	for _, item := range l.Items {
		w.out.add("<li>")
		w.blocks(item)
		w.out.add("</li>")
	}
	w.out.add("</{}>", tag)
}

// noteRef sets a footnote's number, and at its first use calls for the note itself.
func (w *writer) noteRef(note *book.Footnote) {
	name, first := noteAnchor(note), !w.noted[note]
	w.out.add(`<sup class="note-ref"`)
	if first {
		w.out.add(` id="{}"`, w.id("to-"+name))
	}
	if w.inLink {
		w.out.add(`>{}</sup>`, note.Number)
	} else {
		w.out.add(`><a href="{}" role="doc-noteref">{}</a></sup>`, w.here(name), note.Number)
	}
	if !first {
		return
	}
	w.noted[note] = true
	w.margin = append(w.margin, func() {
		w.out.add(`<div class="note" id="{}" role="doc-footnote">`, w.id(name))
		w.out.add(`<a class="number" href="{}" role="doc-backlink">{}</a>`, w.here("to-"+name), note.Number)
		w.blocks(note.Body)
		w.out.add("</div>")
	})
}

func noteAnchor(note *book.Footnote) string { return "note:" + strconv.Itoa(note.Number) }
