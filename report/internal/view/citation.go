package view

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/bibliography"
)

// A CitePiece is part of a citation. One with a Key leads to that source's place in the references.
type CitePiece struct{ Text, Key string }

// Cite words a citation by author and year: "(see Knuth 1997, p. 3; Roe 2001)", or "Knuth (1997, p. 3)".
func (c *Chapter) Cite(citation *book.Citation) []CitePiece {
	var pieces []CitePiece
	say := func(text string) {
		if text != "" {
			pieces = append(pieces, CitePiece{Text: Curl(text)})
		}
	}
	if !citation.InText {
		say("(")
	}
	for i, work := range citation.Works {
		if i > 0 {
			say("; ")
		}
		if work.Before != "" {
			say(work.Before + " ")
		}
		who := c.ShortAuthors(work.Key)
		year := cmp.Or(c.Year(work.Key), "n.d.")
		words := who + " " + year
		if citation.InText {
			say(who + " (")
		}
		if citation.InText || work.YearOnly {
			words = year
		}
		pieces = append(pieces, CitePiece{Curl(words), work.Key})
		if work.After != "" {
			say(", " + strings.Replace(work.After, ". ", ".\u00a0", 1))
		}
		if citation.InText {
			say(")")
		}
	}
	if !citation.InText {
		say(")")
	}
	return pieces
}

// ShortAuthors names a source as a citation does: "Knuth", "Graham and Knuth" or "Graham et al."
func (c *Chapter) ShortAuthors(key string) string {
	s := c.Sources[key]
	names := bibliography.AuthorsOf(s)
	if len(names) == 0 && s.Entry != nil {
		names = s.Entry.Editors
	}
	family := func(i int) string { return cmp.Or(names[i].Family, names[i].String()) }
	switch {
	case len(names) == 0:
		return cmp.Or(s.Title, key)
	case len(names) == 1:
		return family(0)
	case len(names) == 2 && names[1] != book.Others():
		return family(0) + " and " + family(1)
	}
	return family(0) + " et al."
}

// Year is a source's year, with a letter after it if the chapter cites another of the same authors and year.
func (c *Chapter) Year(key string) string { return c.Sources[key].Year + c.yearLetters[key] }

// listCited finds the works that the chapter cites, and tells apart those that would be cited alike.
func (c *Chapter) listCited() {
	if len(c.Sources) == 0 {
		return
	}
	alike := map[string][]string{}
	seen := map[string]bool{}
	c.Walk(func(node book.Node) bool {
		if citation, ok := node.(*book.Citation); ok {
			for _, work := range citation.Works {
				if !seen[work.Key] {
					seen[work.Key] = true
					c.cited = append(c.cited, work.Key)
				}
			}
		}
		return true
	})
	for _, key := range c.cited {
		words := c.ShortAuthors(key) + " " + c.Sources[key].Year
		alike[words] = append(alike[words], key)
	}
	c.yearLetters = map[string]string{}
	for _, keys := range alike {
		for i := 0; len(keys) > 1 && i < len(keys); i++ {
			c.yearLetters[keys[i]] = strings.Repeat(string(rune('a'+i%26)), 1+i/26)
		}
	}
}

// References returns the keys of the sources to list below the chapter: those its claims are credited to, then those
// that it adds to the book's or changes. Any that it cites are added, and all are then in the order of their authors.
func (b *Book) References(c *Chapter) []string {
	var credited, own []string
	seen := map[string]bool{}
	credit := func(key string) {
		if _, ok := c.Sources[key]; ok && !seen[key] {
			seen[key] = true
			credited = append(credited, key)
		}
	}
	for _, claim := range c.Claims {
		credit(claim.By)
	}
	for _, key := range c.cited {
		credit(key)
	}
	for key, source := range c.Sources {
		if !seen[key] && (source != b.Sources[key] || len(b.Chapters) == 1 && !b.Partial) {
			own = append(own, key)
		}
	}
	slices.Sort(own)
	keys := append(credited, own...)
	if len(c.cited) > 0 {
		order := map[string]string{}
		for _, key := range keys {
			order[key] = strings.ToLower(norm.NFD.String(c.ShortAuthors(key) + " " + c.Year(key)))
		}
		slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(order[a], order[b]) })
	}
	return keys
}

// Publication says where a source appeared: "J. Puzzles 12(3), 3–14", or "In Tilings, ed. Ann Roe, 3–14, Dent".
// The entry may be nil.
func Publication(e *book.Entry) string {
	if e == nil {
		return ""
	}
	with := func(before, text, after string) string {
		if text == "" {
			return ""
		}
		return before + text + after
	}
	container := e.Container
	if e.Kind == book.Contribution {
		container = with("In ", container, "")
	}
	volume := e.Volume + with("(", e.Issue, ")")
	if e.Container == "" || e.Volume == "" {
		volume = strings.TrimSpace(with("vol. ", e.Volume, "") + with(" no. ", e.Issue, ""))
	}
	edition := with("", e.Edition, " edition")
	if strings.Trim(e.Edition, "0123456789") == "" {
		edition = with("edition ", e.Edition, "")
	}
	parts := []string{
		strings.TrimSpace(container + " " + volume), with("ed. ", bibliography.Join(e.Editors), ""),
		edition, e.Pages, e.Publisher,
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// Byline names the book's authors as a reader should see them, without the braces that keep a name whole.
func (b *Book) Byline() string {
	names := slices.Clone(b.Authors)
	for i, name := range names {
		if strings.HasPrefix(name, "{") && strings.HasSuffix(name, "}") {
			names[i] = name[1 : len(name)-1]
		}
	}
	return strings.Join(names, ", ")
}
