package pages

import (
	"bytes"
	"encoding/json"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// searchFile is a script and not JSON, because a page opened from a file may load nothing else.
const searchFile = "assets/search-index.js"

// An entry of the search index is one thing that a link can land on. It holds no TeX and no Go.
type entry struct {
	Href    template.URL   `json:"href"` // from the book's folder
	Kind    entryKind      `json:"kind,omitempty"`
	Chapter string         `json:"chapter"`
	Section string         `json:"section,omitempty"`
	Title   string         `json:"title,omitempty"` // its own, if it has one
	Text    string         `json:"text"`
	Verdict result.Verdict `json:"verdict,omitempty"`
	Mark    string         `json:"mark,omitempty"`
}

// An entryKind decides how an entry is ranked.
type entryKind string

const (
	textEntry    entryKind = ""
	headingEntry entryKind = "heading"
	claimEntry   entryKind = "claim"
	figureEntry  entryKind = "figure"
	codeEntry    entryKind = "code"
)

// An indexer gathers the words of the entry under way, as the writer sets them.
type indexer struct {
	entry   entry
	words   bytes.Buffer
	section string
	spots   map[string]bool // the anchors given to passages
	done    *json.Encoder   // takes each entry that is whole
}

func newIndexer(done *markup) indexer {
	return indexer{spots: map[string]bool{}, done: json.NewEncoder(done)}
}

func (x *indexer) finish(e *entry) {
	_ = x.done.Encode(e) // strings always encode, and a buffer takes everything
}

// remember keeps text for the entry under way.
func (w *writer) remember(text string) {
	if w.quoting == nil {
		w.words.WriteString(text)
	}
}

func (w *writer) newEntry(kind entryKind, anchor string) entry {
	return entry{Href: place{w.edition, ""}.to(w.page, anchor), Kind: kind, Chapter: w.Title, Section: w.section}
}

// startEntry ends the entry under way, and begins that of what stands at an anchor.
func (w *writer) startEntry(kind entryKind, anchor string) {
	w.endEntry()
	w.entry = w.newEntry(kind, anchor)
}

// titleEntry makes the words so far the entry's title.
func (w *writer) titleEntry() {
	w.entry.Title = oneLine(w.words.String())
	w.words.Reset()
}

func (w *writer) endEntry() {
	w.entry.Text = oneLine(w.words.String())
	if w.entry.Title != "" || w.entry.Text != "" {
		w.finish(&w.entry)
	}
	w.entry = entry{}
	w.words.Reset()
}

// spot starts the entry of a passage that has no anchor of its own, and returns an id for it.
// That names the passage's first line in the source, by which the preview finds it too.
func (w *writer) spot(kind entryKind, line int) string {
	anchor := "line:" + strconv.Itoa(line)
	if w.spots[anchor] {
		anchor += "." + strconv.Itoa(len(w.spots))
	}
	w.spots[anchor] = true
	w.startEntry(kind, anchor)
	return w.id(anchor)
}

// firstLine is the line on which some prose starts, or 0 if none of it has a position.
func firstLine(content []book.Inline) (line int) {
	book.Walk(content, func(node book.Node) bool {
		if line != 0 {
			return false
		}
		switch n := node.(type) {
		case *book.Text:
			line = n.At(0).Line
		case *book.Math:
			line = n.Pos.Line
		case *book.Image:
			line = n.Pos.Line
		}
		return true
	})
	return line
}

// indexClaim enters a claim under the words that it was set as.
func (w *writer) indexClaim(c *view.Claim, words string) {
	const brief = 300
	e := w.newEntry(claimEntry, w.anchors[c])
	e.Title = view.Clip(oneLine(words), brief)
	e.Text = joinPresent(" · ", c.Claimant,
		when(!c.Verbatim(), "claimed "+view.Clip(w.Formulas().Text(c.Statement()), brief)),
		when(c.Computed != "", "computed "+view.Clip(c.Found(), brief)), "#"+c.ID)
	e.Verdict = c.Verdict
	e.Mark = view.Symbol(c.Verdict) + " " + c.Mark()
	w.finish(&e)
}

// indexCode gives a block's entry the names that it declares, and its comments.
func (w *writer) indexCode(code *book.Code) {
	for _, m := range w.namesOf(w.Chapter.Chapter).mentions[code] {
		if m.Role == view.Declaration || m.Role == view.Variable {
			w.remember(when(w.words.Len() > 0, ", ") + m.Name)
		}
	}
	w.titleEntry()
}

func oneLine(text string) string {
	text = strings.TrimSpace(strings.ReplaceAll(text, "\n", " "))
	if !strings.Contains(text, "  ") && !strings.Contains(text, "\t") {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// searchScript defines the index. It holds no "<", so it can stand inside a script element too.
func (e *edition) searchScript() []byte {
	parts := [][]byte{[]byte("window.recountSearch = [")}
	for _, c := range e.chapters {
		parts = append(parts, c.entries)
	}
	return append(bytes.TrimSuffix(slices.Concat(parts...), []byte(",")), "];\n"...)
}
