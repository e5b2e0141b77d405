// Package citation describes a book, a chapter or a source once, and prints
// that description in the formats that reference managers read.
package citation

import (
	"cmp"
	"path"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/report/internal/view"
)

// A Work is something to cite. All its strings are plain text, and any but Key and Title may be empty.
type Work struct {
	Key     string // lower-case ASCII letters, digits and hyphens
	Title   string
	Authors []Name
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
	w := Work{Key: Slug(b.Title, "book"), Title: b.Title, Imprint: b.Imprint, Fingerprint: b.Outcome.Fingerprint, Recount: b.Outcome.Version}
	for _, author := range b.Authors {
		w.Authors = append(w.Authors, parseName(author))
	}
	switch {
	case c != nil && (b.Partial || len(b.Chapters) > 1 || c.Title != b.Title):
		w.Key += "-" + Slug(strings.TrimSuffix(c.File, path.Ext(c.File)), "chapter")
		w.Title, w.Book, w.Fingerprint = c.Title, b.Title, c.Outcome.Fingerprint
	case c != nil:
		w.Fingerprint = c.Outcome.Fingerprint
	case b.Partial && len(b.Chapters) > 0:
		w.Key += "-part"
		w.Locator = plural.Count(len(b.Chapters), "chapter") + ", from “" + b.Chapters[0].Title + "” to “" + b.Chapters[len(b.Chapters)-1].Title + "”"
	}
	return w
}

// OfSource describes a publication that claims are credited to.
func OfSource(key string, s book.Source) Work {
	return Work{
		Key: Slug(key, "source"), Title: cmp.Or(s.Title, key), Authors: parseNames(s.Author), Locator: s.Locator,
		Imprint: book.Imprint{DOI: s.DOI, URL: s.URL, Date: s.Year},
	}
}

// Slug reduces text to a key, or gives the fallback if nothing is left.
func Slug(text, fallback string) string {
	unaccented := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	words := strings.FieldsFunc(unaccented, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	return cmp.Or(strings.Join(words[:min(len(words), 6)], "-"), fallback)
}

// dateParts returns the year, month and day, as far as the date gives them.
func (w Work) dateParts() []int {
	for _, layouts := range []struct {
		parts   int
		layouts []string
	}{
		{3, []string{time.DateOnly, "2006-1-2", "2006/1/2", time.RFC3339, "2 January 2006", "January 2, 2006", "2 Jan 2006", "Jan 2, 2006"}},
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
		if part = strings.Join(strings.Fields(part), " "); part == "" {
			continue
		}
		if !strings.ContainsAny(part[len(part)-1:], ".?!") {
			part += "."
		}
		present = append(present, part)
	}
	return strings.Join(present, " ")
}

// Text is the citation as one line of plain text.
func (w Work) Text() string {
	names := make([]string, len(w.Authors))
	for i, name := range w.Authors {
		names[i] = name.String()
	}
	who := strings.Join(names, " and ")
	if n := len(names); n > 2 {
		who = strings.Join(names[:n-1], ", ") + " and " + names[n-1]
	}
	what := w.Title
	if year := w.year(); year != "" && who != "" {
		who += " (" + year + ")"
	} else if year != "" {
		what += " (" + year + ")"
	}
	// An address comes last and bare, so that no full stop is taken for part of it.
	text := sentences(who, what, prefixed("In ", w.Book), w.Locator, prefixed("Version ", w.Version), w.note())
	return text + prefixed(" ", w.Address())
}

// Address is where the work is on the web, by its DOI if it has one.
func (w Work) Address() string { return cmp.Or(prefixed("https://doi.org/", w.DOI), w.URL) }
