package bibliography

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/tex"
)

// source works a record out. The parent, which crossref names, gives the fields that it lacks.
func (r record) source(parent record) book.Source {
	raw := func(names ...string) string {
		for _, name := range names {
			if value := cmp.Or(r.fields[name], parent.fields[name]); value != "" {
				return value
			}
		}
		return ""
	}
	text := func(names ...string) string { return plain(raw(names...)) }
	verbatim := strings.NewReplacer(`\url`, "", `\`, "", "{", "", "}", "", " ", "", "\n", "").Replace
	year, _, _ := strings.Cut(text("date"), "-")
	s := book.Source{
		Title: text("title"), Year: cmp.Or(text("year"), year), URL: verbatim(raw("url")), DOI: verbatim(raw("doi")),
		Entry: &book.Entry{
			Kind: kindOf(r.kind), Authors: bibNames(raw("author")), Editors: bibNames(raw("editor")),
			Container: cmp.Or(text("journal", "journaltitle", "booktitle"), plain(parent.fields["title"])),
			Volume:    text("volume"), Issue: text("number", "issue"), Pages: text("pages"), Edition: text("edition"),
			Publisher: text("publisher", "school", "institution", "organization"),
		},
	}
	if how := raw("howpublished"); strings.HasPrefix(verbatim(how), "http") {
		s.URL = cmp.Or(s.URL, verbatim(how))
	} else {
		s.Locator = plain(how)
	}
	if eprint := text("eprint"); eprint != "" && strings.EqualFold(text("archiveprefix", "eprinttype"), "arxiv") {
		s.URL = cmp.Or(s.URL, "https://arxiv.org/abs/"+eprint)
	}
	return s
}

func kindOf(bibTeX string) book.EntryKind {
	switch bibTeX {
	case "article":
		return book.Article
	case "book", "proceedings", "manual":
		return book.Monograph
	case "incollection", "inbook", "inproceedings", "conference":
		return book.Contribution
	}
	return ""
}

// plain returns the words that some TeX prints. Commands that the reader of formulas does not know are dropped.
func plain(source string) string {
	const mostFaults = 20
	source = `\text{` + source + "}"
	for range mostFaults {
		f := tex.Parse(source, false)
		if f.Fault == nil {
			return tidy(words(f.Body))
		}
		if f.Fault.Start <= len(`\text`) || f.Fault.Start == f.Fault.End {
			break
		}
		source = source[:f.Fault.Start] + source[f.Fault.End:]
	}
	return tidy(strings.NewReplacer("{", "", "}", "", `\`, "").Replace(strings.TrimPrefix(source, `\text`)))
}

func words(row tex.Row) string {
	var out strings.Builder
	tex.Walk(row, func(node tex.Node) bool {
		switch n := node.(type) {
		case *tex.Text:
			out.WriteString(n.Text)
		case *tex.Symbol:
			out.WriteString(n.Text)
		case *tex.Space:
			out.WriteString(" ")
		case *tex.Fraction:
			out.WriteString(words(n.Over) + "/" + words(n.Under))
			return false
		case *tex.Root:
			out.WriteString("√")
		case *tex.Scripts:
			out.WriteString(words(tex.Row{n.Base}) + script("_", n.Sub) + script("^", n.Sup))
			return false
		}
		return true
	})
	return out.String()
}

func script(sign string, row tex.Row) string {
	switch len(row) {
	case 0:
		return ""
	case 1:
		return sign + words(row)
	}
	return sign + "(" + words(row) + ")"
}

func tidy(text string) string {
	return norm.NFC.String(strings.Join(strings.Fields(strings.ToValidUTF8(text, "")), " "))
}

// bibNames reads names by BibTeX's rules: "First von Last", "von Last, First" or
// "von Last, Jr, First", joined by "and". What stands in braces is one word.
func bibNames(field string) []book.Name {
	var names []book.Name
	parts := [][]string{nil} // the words of one name, between its commas
	for _, word := range append(bibWords(field), "and") {
		switch {
		case word == ",":
			parts = append(parts, nil)
		case !strings.EqualFold(word, "and"):
			parts[len(parts)-1] = append(parts[len(parts)-1], word)
		case len(parts[0]) > 0:
			names = append(names, bibName(parts))
			fallthrough
		default:
			parts = [][]string{nil}
		}
	}
	return names
}

// bibWords cuts at blanks and commas outside braces. Each comma is a word.
func bibWords(field string) []string {
	var spaced strings.Builder
	const cut = "\x00"
	depth := 0
	for i, r := range field {
		tie := r == '~' && (i == 0 || field[i-1] != '\\')
		switch {
		case depth == 0 && r == ',':
			spaced.WriteString(cut + "," + cut)
			continue
		case depth == 0 && (unicode.IsSpace(r) || tie):
			spaced.WriteString(cut)
			continue
		case r == '{':
			depth++
		case r == '}':
			depth--
		}
		spaced.WriteRune(r)
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return r == 0 })
}

func bibName(parts [][]string) book.Name {
	text := func(words []string) string { return plain(strings.Join(words, " ")) }
	words := parts[0]
	switch {
	case len(parts) > 2:
		return book.Name{Family: text(words), Suffix: text(parts[1]), Given: text(parts[2])}
	case len(parts) == 2:
		return book.Name{Family: text(words), Given: text(parts[1])}
	case len(words) == 1:
		return book.Name{Literal: text(words)}
	}
	isLower := func(word string) bool { return strings.IndexFunc(plain(word), unicode.IsLower) == 0 }
	family := slices.IndexFunc(words, isLower)
	if family < 0 {
		family = len(words) - 1
	}
	return book.Name{Given: text(words[:family]), Family: text(words[family:])}
}
