package citation

import (
	"fmt"
	"strings"
	"time"

	"github.com/recount/recount/report/internal/escape"
)

// BibTeX is the work as one entry. Letters that LaTeX has no command for stay UTF-8.
func (w Work) BibTeX() string { return w.entry(escape.Portable) }

// Bibliography is a .bib file that is all ASCII, and compiles under pdflatex with
// amssymb whatever the script of its titles. Repeated keys get a number.
func Bibliography(works []Work) string {
	var entries strings.Builder
	// BibTeX would join the lines and keep the comment signs.
	spell := func(text string) string {
		return strings.NewReplacer("%\n", "", `\recountbreak{}`, "", `{\textquotedbl}`, "{''}").Replace(escape.Text(text))
	}
	taken := map[string]bool{}
	for _, w := range works {
		for key, n := w.Key, 2; taken[w.Key]; n++ {
			w.Key = fmt.Sprint(key, "-", n)
		}
		taken[w.Key] = true
		entries.WriteString("\n" + w.entry(spell))
	}
	if !strings.Contains(entries.String(), `\recount`) {
		return strings.TrimPrefix(entries.String(), "\n")
	}
	return "@preamble{{" + escape.Definitions + "}}\n" + entries.String()
}

func (w Work) entry(spell func(string) string) string {
	var out strings.Builder
	field := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&out, "  %-12s = {%s},\n", name, value)
		}
	}
	out.WriteString("@misc{" + w.Key + ",\n")
	if field("author", bibNames(w.Authors, spell)); len(w.Authors) == 0 {
		field("key", w.Key) // what BibTeX sorts by
	}
	field("title", "{"+spell(w.Title)+"}") // the braces keep its capitals
	field("howpublished", spell(strings.TrimSuffix(sentences(prefixed("In ", w.Book), w.Locator, prefixed("Version ", w.Version)), ".")))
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

func bibNames(names []Name, spell func(string) string) string {
	spelt := make([]string, len(names))
	for i, n := range names {
		if spelt[i] = "{" + spell(n.Literal) + "}"; n.Literal == "" {
			spelt[i] = spell(n.Family + prefixed(", ", n.Suffix) + prefixed(", ", n.Given))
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
