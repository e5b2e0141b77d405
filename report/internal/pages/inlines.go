package pages

import (
	"strconv"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// prose sets the content of a paragraph or heading, keeping track of where it is.
func (w *writer) prose(content []book.Inline) {
	for i := range content {
		w.context = context{prose: content, at: i}
		w.inlineAt(content, i)
	}
	w.context = context{}
}

func (w *writer) inlines(content []book.Inline) {
	for i := range content {
		if w.quoting != nil && w.out.Len() > w.quoting.end {
			w.quoting.cut = true
			w.out.add("…")
			return
		}
		w.inlineAt(content, i)
	}
}

// inlineAt sets content[i], which may take its form from its neighbours.
func (w *writer) inlineAt(content []book.Inline, i int) {
	switch n := content[i].(type) {
	case *book.Text:
		text := n.Text
		if !w.verbatim {
			text = view.CurlAt(content, i)
		}
		w.text(n, text)
		w.remember(n.Text)
	case *book.Ref:
		w.ref(n, view.TextAt(content, i-1))
	case *book.FigureRef:
		w.figureRef(n, view.TextAt(content, i-1))
	case *book.Math:
		w.formulaAt(n, content, i)
	default:
		w.inline(n)
	}
}

// asTyped sets inlines whose quotation marks are part of a value.
func (w *writer) asTyped(content []book.Inline) {
	outer := w.verbatim
	w.verbatim = true
	w.inlines(content)
	w.verbatim = outer
}

// claimWords sets a claim's text. Only that of a statement is prose; any other is a value.
func (w *writer) claimWords(c *view.Claim) {
	if kind := c.Value.Kind; kind == result.Bool || kind == result.Cases || c.Verdict == result.Unchecked {
		w.inlines(c.Node.Content)
	} else {
		w.asTyped(c.Node.Content)
	}
}

// say sets text, and keeps it for the search index.
func (w *writer) say(text string) {
	w.out.text(text)
	w.remember(text)
}

func (w *writer) inline(node book.Inline) {
	switch n := node.(type) {
	case *book.Break:
		w.out.add("<br>")
		w.remember(" ")
	case *book.Styled:
		w.out.add("<{}>", string(n.Style))
		if n.Style == book.Keyboard {
			w.asTyped(n.Content)
		} else {
			w.inlines(n.Content)
		}
		w.out.add("</{}>", string(n.Style))
	case *book.Literal:
		w.out.add("<code>")
		w.say(n.Text)
		w.out.add("</code>")
	case *book.Link:
		w.link(n)
	case *book.Anchor:
		w.anchor(n)
	case *book.Citation:
		w.citation(n)
	case *book.Checkbox:
		w.checkbox(n)
	case *book.Image:
		w.image(n)
	case *book.NoteRef:
		if w.quoting == nil {
			w.noteRef(n.Note)
		}
	case *book.ResultRef:
		w.resultRef(n)
	case *book.Claim:
		w.claim(n)
	case *book.Data:
		w.out.add(`<span class="data" title="Data, which the code reads as {}">`, strconv.Quote(n.Name))
		w.asTyped(n.Content)
		w.out.add("</span>")
	case *book.Given:
		w.inlines(n.Content)
	}
}

// children returns what an inline holds.
func children(node book.Inline) []book.Inline {
	switch n := node.(type) {
	case *book.Styled:
		return n.Content
	case *book.Link:
		return n.Content
	case *book.Claim:
		return n.Content
	case *book.Data:
		return n.Content
	case *book.Given:
		return n.Content
	}
	return nil
}

func (w *writer) resultRef(ref *book.ResultRef) {
	r, ok := w.Result(ref.Name)
	if !ok {
		w.out.add(`<span class="missing">{}: not computed</span>`, ref.Name)
		return
	}
	w.out.add(`<span class="result" title="Computed: {} = {}">{}</span>{}`,
		ref.Name, view.Clip(view.Spell(r.Value), 80), printed(ref.Format, r.Value), when(r.Recorded, recordedTag))
	w.remember(ref.Format.Text(r.Value))
}

func (w *writer) checkbox(box *book.Checkbox) {
	if box.Checked {
		w.out.add(`<input type="checkbox" class="task" aria-label="Done" checked disabled>`)
	} else {
		w.out.add(`<input type="checkbox" class="task" aria-label="Not done" disabled>`)
	}
}
