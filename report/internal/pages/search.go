package pages

import (
	"encoding/json"
	"html/template"
	"strings"

	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// searchFile is a script and not JSON, because a page opened from a file may load nothing else.
const searchFile = "assets/search-index.js"

// An entry of the search index is a section or a claim.
type entry struct {
	Href    template.URL   `json:"href"` // from the book's folder
	Chapter string         `json:"chapter"`
	Title   string         `json:"title"`
	Text    string         `json:"text"`
	Verdict result.Verdict `json:"verdict,omitempty"`
	Mark    string         `json:"mark,omitempty"`
}

// remember keeps text for the entry of the section under way.
func (w *writer) remember(text string) {
	if w.quoting == nil {
		w.words.WriteString(text)
	}
}

func (w *writer) newEntry(anchor, title string) entry {
	return entry{Href: place{w.edition, ""}.to(w.page, anchor), Chapter: w.Title, Title: oneLine(title)}
}

// startEntry begins the entry of the section at an anchor.
func (w *writer) startEntry(anchor, title string) {
	w.section = w.newEntry(anchor, title)
	w.words.Reset()
}

func (w *writer) endEntry() {
	w.section.Text = oneLine(w.words.String())
	w.entries = append(w.entries, w.section)
	w.words.Reset()
}

func (w *writer) indexClaim(c *view.Claim) {
	const brief = 300
	e := w.newEntry(w.anchors[c], view.Clip(c.Text, brief))
	e.Text = c.ID + " · " + c.Claimant + when(!c.Verbatim(), " · claimed "+view.Clip(c.Statement(), brief)) +
		when(c.Computed != "", " · computed "+view.Clip(c.Found(), brief))
	e.Verdict, e.Mark = c.Verdict, view.Symbol(c.Verdict)+" "+c.Mark()
	w.entries = append(w.entries, e)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// searchScript defines the index. It holds no "<", so it can stand inside a script element too.
func (e *edition) searchScript() string {
	entries := []entry{}
	for _, c := range e.chapters {
		entries = append(entries, c.entries...)
	}
	data, _ := json.Marshal(entries) // strings always encode
	return "window.recountSearch = " + string(data) + ";\n"
}
