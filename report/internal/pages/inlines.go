package pages

import (
	"cmp"
	"html/template"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/folder"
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

// canLink reports whether a link may open here.
func (w *writer) canLink() bool { return w.quoting == nil && !w.inLink }

func (w *writer) link(l *book.Link) {
	href := template.URL(l.URL)
	if l.Chapter != nil && w.at[l.Chapter.Page] != nil {
		href = w.to(l.Chapter.Page, l.Anchor)
	} else if l.Page != "" && w.has(l.Page) {
		href = w.to(l.Page, l.Anchor)
	}
	if href == "" || !w.canLink() {
		w.inlines(l.Content)
		return
	}
	w.out.add(`<a href="{}"{}>`, href, titleAttribute(l.Title))
	w.inLink = true
	w.inlines(l.Content)
	w.inLink = false
	w.out.add("</a>")
	for _, claim := range w.deferred {
		w.out.add(`<span class="claim {}">`, claimClass(claim))
		w.mark(claim)
		w.out.add("</span>")
	}
	w.deferred = nil
}

func (w *writer) image(image *book.Image) {
	w.remember(image.Alt)
	if w.quoting != nil {
		w.out.text(image.Alt)
		return
	}
	data, err := fs.ReadFile(w.book.Files, image.File)
	if image.File == "" || err != nil {
		w.out.add(`<span class="no-image">{}</span>`, cmp.Or(image.Alt, "image"))
		return
	}
	src := w.attach(folder.File{Name: "assets/images/" + image.File, Data: data}, imageType(image.File))
	w.out.add(`<img src="{}" alt="{}"{}{}>`, src, image.Alt, titleAttribute(image.Title), widthAttribute(image.Width))
}

// imageType does not ask the system, whose table differs between machines.
// Browsers tell the kinds of bitmap apart by their content.
func imageType(file string) string {
	switch ext := strings.ToLower(strings.TrimPrefix(path.Ext(file), ".")); ext {
	case "svg":
		return "image/svg+xml"
	case "jpg", "jpeg":
		return "image/jpeg"
	case "gif", "webp", "avif", "bmp":
		return "image/" + ext
	}
	return "image/png"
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

func (w *writer) figureRef(ref *book.FigureRef, before string) {
	switch f := w.Figure(ref.Name); {
	case f == nil:
		w.out.add(`<span class="missing">figure {}: not drawn</span>`, ref.Name)
	case w.canLink():
		w.out.add(`<a class="figure-ref" href="{}">{}</a>`, w.here(figureAnchor(f)), f.LabelAfter(before))
		w.remember(f.LabelAfter(before))
	default:
		w.say(f.LabelAfter(before))
	}
}

func noteAnchor(note *book.Footnote) string { return "note:" + strconv.Itoa(note.Number) }
