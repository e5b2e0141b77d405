package pages

import (
	"bytes"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/mathml"
	"github.com/recount/recount/report/internal/view"
)

// A chapter is one chapter of an edition.
type chapter struct {
	*view.Chapter
	place
	index int // among the chapters that have pages of their own; -1 for a preface on the index
	part  string

	// What setting it leaves for the sidebar and for other pages.
	sections   []section
	anchors    map[*view.Claim]string
	statements map[*view.Claim]template.HTML
	quotes     map[*view.Claim]template.HTML // the passage round each finding
	entries    []byte                        // for the search: JSON, with a comma after each
}

// A section is a heading in the contents.
type section struct {
	level  int
	anchor string
	title  template.HTML
}

// set returns the chapter's article.
func (c *chapter) set() article {
	c.statements = map[*view.Claim]template.HTML{}
	c.quotes = map[*view.Claim]template.HTML{}
	c.nameClaims()
	out, entries := borrow(), borrow()
	defer out.release()
	defer entries.release()
	w := &writer{
		chapter:   c,
		out:       out,
		sheet:     mathml.New(c.Maths, c.Value, c.prefix(c.page)),
		noted:     map[*book.Footnote]bool{},
		cited:     map[int]bool{},
		indexer:   newIndexer(entries),
		nameMarks: c.linkNames(),
	}
	if slices.ContainsFunc(c.Headings, func(h *book.Heading) bool { return h.Level == 1 }) {
		w.demote = 1
	}
	for _, claim := range c.Claims {
		if claim.Quiet() {
			continue
		}
		for _, line := range claim.Blocks {
			w.cited[line] = true
		}
	}
	w.startEntry(headingEntry, "")
	w.entry.Title = c.Title
	for _, block := range c.Body {
		w.passage(block)
	}
	w.endEntry()
	c.entries = bytes.ReplaceAll(entries.Bytes(), []byte("\n"), []byte(",")) // JSON has no other line ends
	return article{title: c.Title, Chapter: c.pageData(out.html())}
}

// nameClaims gives each claim its anchor. Only in a broken chapter can two share an id.
func (c *chapter) nameClaims() {
	c.anchors = map[*view.Claim]string{}
	taken := map[string]bool{}
	for i, claim := range c.Claims {
		anchor := claim.Anchor()
		if taken[anchor] {
			anchor = strings.Replace(anchor, ":", "-"+strconv.Itoa(i)+":", 1)
		}
		taken[anchor] = true
		c.anchors[claim] = anchor
	}
}

// A chapterPage is the data of the template "chapter".
type chapterPage struct {
	ID, Part, Title, Authors string
	Lang                     string // if it is not the document's
	Summary, Coverage        template.HTML
	Trouble                  trouble
	Body                     template.HTML
	References               []reference
	ReferencesID, ClaimsID   string
	Claims                   template.HTML
	LedgerTitle              string
	Colophon                 colophon
	Paper                    bool
}

func (c *chapter) pageData(body template.HTML) *chapterPage {
	page := &chapterPage{
		ID: c.id(topAnchor), Part: c.part, Title: view.Curl(c.Title),
		Summary: c.summary(), Coverage: c.coverage(), Trouble: c.trouble(c.Chapter), Body: body,
		References: c.references(), ReferencesID: c.id("page:references"),
		Claims: c.ledger(), ClaimsID: c.id("page:claims"), LedgerTitle: c.LedgerTitle(),
		Colophon: c.colophon(c.Chapter), Paper: c.paper,
	}
	if c.lone() {
		page.Authors = c.book.Byline()
	}
	if c.Lang != c.book.Lang && c.single {
		page.Lang = c.Lang
	}
	return page
}

// summary counts the chapter's verdicts, each a link to the first claim that has it.
func (c *chapter) summary() template.HTML {
	var m markup
	tally := c.Tally()
	for _, v := range tally.Verdicts() {
		first := c.Claims[slices.IndexFunc(c.Claims, func(claim *view.Claim) bool { return claim.Verdict == v })]
		m.add(`<a class="verdict {}" href="{}">{} {} {}</a> `,
			v, c.here(c.anchors[first]), symbol(v), tally.Of[v], view.Word(v))
	}
	if tally.Surprises > 0 {
		m.add(`<span class="tag alert">{} unexpected</span> `, tally.Surprises)
	}
	if tally.Recorded > 0 {
		m.add(`<span class="tag recorded">{} from a recorded run</span>`, tally.Recorded)
	}
	return m.html()
}
