package citation

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/view"
)

// BibTeX is the work as one entry. Letters that LaTeX has no command for stay UTF-8.
func (w Work) BibTeX() string { return w.entry(escape.Portable) }

// A Bibliography collects works for a .bib file.
type Bibliography struct {
	// Reserved, if set, reports whether another file has a key.
	Reserved func(key string) bool

	works []Work
	keys  map[string]string // by entry, as it would be with the key that it asked for
	taken map[string]bool   // in lower case, as BibTeX compares them
}

// Add lists a work unless it is there, and returns its key, which gets a number if another work has it.
func (b *Bibliography) Add(w Work) string {
	entry := w.BibTeX()
	if key, ok := b.keys[entry]; ok {
		return key
	}
	if b.keys == nil {
		b.keys = map[string]string{}
		b.taken = map[string]bool{}
	}
	asked := w.Key
	for n := 2; b.taken[strings.ToLower(w.Key)] || b.Reserved != nil && b.Reserved(w.Key); n++ {
		w.Key = fmt.Sprint(asked, "-", n)
	}
	b.taken[strings.ToLower(w.Key)] = true
	b.keys[entry] = w.Key
	b.works = append(b.works, w)
	return w.Key
}

// BibTeX is a .bib file that is all ASCII, and compiles under pdflatex with amssymb whatever the script of its titles.
func (b *Bibliography) BibTeX() string {
	// BibTeX would join the lines and keep the comment signs.
	unbroken := strings.NewReplacer("%\n", "", `\recountbreak{}`, "", `{\textquotedbl}`, "{''}")
	var entries []string
	for _, w := range b.works {
		entries = append(entries, w.entry(func(text string) string { return unbroken.Replace(escape.Text(text)) }))
	}
	file := strings.Join(entries, "\n")
	if !strings.Contains(file, `\recount`) {
		return file
	}
	return "@preamble{{" + escape.Definitions + "}}\n\n" + file
}

// bibKind returns the type of entry, and the fields in which that keeps the container and the locator.
// A work that lacks what a type demands is a misc, of which BibTeX demands nothing.
func (w Work) bibKind() (kind, container, locator string) {
	switch {
	case len(w.Authors) == 0 || w.Date == "":
	case w.Kind == book.Article && w.Container != "":
		return "article", "journal", "note"
	case w.Kind == book.Contribution && w.Container != "":
		return "inproceedings", "booktitle", "note"
	case w.Kind == book.Monograph && w.Publisher != "":
		return "book", "series", "note"
	}
	return "misc", "", "howpublished"
}

func (w Work) entry(spell func(string) string) string {
	var out strings.Builder
	field := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&out, "  %-12s = {%s},\n", name, value)
		}
	}
	kind, container, locator := w.bibKind()
	out.WriteString("@" + kind + "{" + w.Key + ",\n")
	field("author", bibNames(w.Authors, spell))
	if len(w.Authors) == 0 {
		field("key", w.Key) // what BibTeX sorts by
	}
	field("title", "{"+spell(w.Title)+"}") // the braces keep its capitals
	place := w.place()
	if kind == "misc" {
		place = sentences(view.Publication(&w.Entry), place)
	} else {
		field(container, spell(w.Container))
		if kind == "inproceedings" {
			field("editor", bibNames(w.Editors, spell))
		}
		field("volume", spell(w.Volume))
		if kind == "article" {
			field("number", spell(w.Issue))
		}
		field("pages", strings.ReplaceAll(spell(w.Pages), `{\textendash}`, "--"))
		field("edition", spell(w.Edition))
		field("publisher", spell(w.Publisher))
	}
	field(locator, spell(strings.TrimSuffix(place, ".")))
	field("year", spell(w.year()))
	if parts := w.dateParts(); len(parts) > 1 {
		fmt.Fprintf(&out, "  %-12s = %s,\n", "month", strings.ToLower(time.Month(parts[1]).String()[:3]))
	}
	field("doi", PercentEncode(w.DOI))
	field("url", PercentEncode(w.URL))
	field("fingerprint", spell(w.Fingerprint))
	// Styles print the note, and cannot break all 64 digits across lines.
	const printed = 16
	w.Fingerprint = w.Fingerprint[:min(len(w.Fingerprint), printed)]
	field("note", spell(w.note()))
	out.WriteString("}\n")
	return out.String()
}

func bibNames(names []book.Name, spell func(string) string) string {
	// Braces keep BibTeX from reading a comma or an "and" in one part of a name.
	part := func(text string) string {
		if strings.Contains(text, ",") || slices.Contains(strings.Fields(strings.ToLower(text)), "and") {
			return "{" + spell(text) + "}"
		}
		return spell(text)
	}
	spelt := make([]string, len(names))
	for i, n := range names {
		switch {
		case n == book.Others():
			spelt[i] = n.Literal
		case n.Literal != "":
			spelt[i] = "{" + spell(n.Literal) + "}"
		default:
			spelt[i] = part(n.Family) + prefixed(", ", part(n.Suffix)) + prefixed(", ", part(n.Given))
		}
	}
	return strings.Join(spelt, " and ")
}

// PercentEncode encodes what in an address could unbalance an entry or act in TeX.
// Styles read addresses verbatim, so they cannot be escaped as text is.
func PercentEncode(text string) string {
	var out strings.Builder
	for _, c := range []byte(text) {
		if c <= ' ' || c > '~' || strings.IndexByte("\\{}^\"$`", c) >= 0 {
			fmt.Fprintf(&out, "%%%02X", c)
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}
