// Package citation describes a book, a chapter or a source once, and prints
// that description in the formats that reference managers read.
package citation

import (
	"cmp"
	"net/url"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/bibliography"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/report/internal/view"
)

// A Work is something to cite. All its strings are plain text, and any but Key and Title may be empty.
type Work struct {
	Key   string // passes IsKey
	Title string
	book.Entry
	Book    string // the title of the book that it is a chapter of
	Locator string // which part of it is meant
	book.Imprint
	Fingerprint string
	Recount     string // the version that took the fingerprint
}

// Of describes one chapter of a book, or all that was read of the book if c is nil.
func Of(b *view.Book, c *view.Chapter) Work {
	if c == nil && len(b.Chapters) == 1 {
		c = b.Chapters[0]
	}
	w := Work{
		Key: keyOf(b.Title, "book"), Title: b.Title, Imprint: b.Imprint,
		Fingerprint: b.Outcome.Fingerprint, Recount: b.Outcome.Version,
	}
	for _, author := range b.Authors {
		w.Authors = append(w.Authors, bibliography.ParseName(author))
	}
	switch {
	case c != nil && (b.Partial || len(b.Chapters) > 1 || c.Title != b.Title):
		w.Key += "-" + keyOf(strings.TrimSuffix(c.File, path.Ext(c.File)), "chapter")
		w.Title = c.Title
		w.Book = b.Title
		w.Fingerprint = c.Outcome.Fingerprint
	case c != nil:
		w.Fingerprint = c.Outcome.Fingerprint
	case b.Partial && len(b.Chapters) > 0:
		w.Key += "-part"
		count := plural.Count(len(b.Chapters), "chapter")
		w.Locator = count + ", from “" + b.Chapters[0].Title + "” to “" + b.Chapters[len(b.Chapters)-1].Title + "”"
	}
	return w
}

// OfSource describes a publication that is cited, or that claims are credited to.
// An entry of a bibliography keeps its key, where TeX can take it.
func OfSource(key string, s book.Source) Work {
	w := Work{
		Key: keyOf(key, "source"), Title: cmp.Or(s.Title, key), Locator: s.Locator,
		Imprint: book.Imprint{DOI: s.DOI, URL: s.URL, Date: s.Year},
	}
	if s.Entry != nil {
		w.Entry = *s.Entry
	}
	w.Authors = bibliography.AuthorsOf(s)
	if w.File != "" && IsKey(key) {
		w.Key = key
	}
	return w
}

// dateParts returns the year, month and day, as far as the date gives them.
func (w Work) dateParts() []int {
	if w.Date == "" {
		return nil
	}
	for _, layouts := range []struct {
		parts   int
		layouts []string
	}{
		{3, []string{time.DateOnly, "2006-1-2", "2006/1/2", time.RFC3339}},
		{3, []string{"2 January 2006", "January 2, 2006", "2 Jan 2006", "Jan 2, 2006"}},
		{2, []string{"2006-01", "January 2006", "Jan 2006"}},
		{1, []string{"2006"}},
	} {
		for _, layout := range layouts.layouts {
			if t, err := time.Parse(layout, w.Date); err == nil {
				return []int{t.Year(), int(t.Month()), t.Day()}[:layouts.parts]
			}
		}
	}
	return nil
}

// year is the date as it was given, if no year can be read from it.
func (w Work) year() string {
	if parts := w.dateParts(); parts != nil {
		return strconv.Itoa(parts[0])
	}
	return w.Date
}

// note says which text and results are meant. It claims nothing about their verdicts.
func (w Work) note() string {
	if w.Fingerprint == "" {
		return ""
	}
	return "Fingerprint " + w.Fingerprint + " (" + strings.TrimSpace("recount "+w.Recount) + ")"
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// sentences joins those that are not empty, ending each with a full stop.
func sentences(parts ...string) string {
	var present []string
	for _, part := range parts {
		part = strings.Join(strings.Fields(part), " ")
		if part == "" {
			continue
		}
		if !strings.ContainsAny(part[len(part)-1:], ".?!") {
			part += "."
		}
		present = append(present, part)
	}
	return strings.Join(present, " ")
}

// place says where the work is found, beyond what its Entry does.
func (w Work) place() string {
	return sentences(prefixed("In ", w.Book), w.Locator, prefixed("Version ", w.Version))
}

// Text is the citation as one line of plain text.
func (w Work) Text() string {
	who := bibliography.Join(w.Authors)
	what := w.Title
	if year := w.year(); year != "" && who != "" {
		who += " (" + year + ")"
	} else if year != "" {
		what += " (" + year + ")"
	}
	// An address comes last and bare, so that no full stop is taken for part of it.
	text := sentences(who, what, view.Publication(&w.Entry), w.place(), w.note())
	return text + prefixed(" ", w.Address())
}

// Address is where the work is on the web, by its DOI if it has one.
func (w Work) Address() string {
	if w.DOI == "" {
		return w.URL
	}
	address := url.URL{Scheme: "https", Host: "doi.org", Path: "/" + w.DOI}
	return address.String()
}
