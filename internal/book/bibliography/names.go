package bibliography

import (
	"slices"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/book"
)

func among(list, word string) bool {
	return slices.Contains(strings.Fields(list), strings.ToLower(word))
}

func isParticle(word string) bool {
	const particles = "van von de der den del della di da do dos du la le ten ter zu bin ibn al"
	return among(particles, word) && word == strings.ToLower(word)
}

// isPersonal reports whether a word could be part of a person's name.
func isPersonal(word string) bool {
	const bodies = `the team group project university institute society club committee collaboration
		foundation press inc. ltd`
	return isParticle(word) || !among(bodies, word) && strings.ContainsFunc(word, unicode.IsUpper) &&
		!strings.ContainsFunc(word, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune(".-'’", r)
		})
}

// ParseName reads "Given Family" or "Family, Given", either with a suffix such
// as Jr. Whatever looks like neither, or stands in braces, is kept whole.
func ParseName(text string) book.Name {
	text = strings.Join(strings.Fields(text), " ")
	if len(text) > 2 && text[0] == '{' && text[len(text)-1] == '}' {
		return book.Name{Literal: text[1 : len(text)-1]}
	}
	var n book.Name
	rest := text
	if i := strings.LastIndexByte(text, ' '); i > 0 && among("jr jr. sr sr. ii iii iv", text[i+1:]) {
		rest = strings.TrimSuffix(text[:i], ",")
		n.Suffix = text[i+1:]
	}
	words := strings.Fields(strings.Replace(rest, ",", " ", 1))
	impersonal := func(word string) bool { return !isPersonal(word) }
	if len(words) < 2 || len(words) > 6 || slices.ContainsFunc(words, impersonal) {
		return book.Name{Literal: text}
	}
	if family, given, ok := strings.Cut(rest, ","); ok {
		n.Given = strings.TrimSpace(given)
		n.Family = strings.TrimSpace(family)
		return n
	}
	split := slices.IndexFunc(words, isParticle)
	if split < 0 {
		split = len(words) - 1
	}
	n.Given = strings.Join(words[:split], " ")
	n.Family = strings.Join(words[split:], " ")
	return n
}

// parseNames reads people as prose lists them: "Ronald Graham, Donald Knuth and Oren Patashnik",
// or "Graham, Ronald and Knuth, Donald". What does not look like such a list is one name.
func parseNames(text string) []book.Name {
	text = strings.Join(strings.Fields(text), " ")
	if text == "" {
		return nil
	}
	joined := strings.NewReplacer(", and ", ";", " and ", ";", ", & ", ";", " & ", ";").Replace(text)
	parts := strings.Split(joined, ";")
	inverted := len(parts) > 1 && !slices.ContainsFunc(parts, func(s string) bool { return strings.Count(s, ",") != 1 })
	var names []book.Name
	people := 0
	for _, part := range parts {
		pieces := strings.Split(part, ",")
		if inverted || slices.ContainsFunc(pieces, isPartOfName) {
			pieces = []string{part}
		}
		for _, piece := range pieces {
			name := ParseName(piece)
			if name.Literal == "" {
				people++
			} else if strings.Contains(name.Literal, " ") && !strings.Contains(piece, "{") {
				return []book.Name{ParseName(text)}
			}
			names = append(names, name)
		}
	}
	if people == 0 { // Barnes and Noble
		return []book.Name{ParseName(text)}
	}
	return names
}

// AuthorsOf returns a source's authors, name by name.
func AuthorsOf(s book.Source) []book.Name {
	if s.Entry != nil && len(s.Entry.Authors) > 0 {
		return s.Entry.Authors
	}
	return parseNames(s.Author)
}

// isPartOfName reports whether what stands between commas is less
// than a whole name, as "van der Waerden" or "H. E." is.
func isPartOfName(piece string) bool {
	name := ParseName(piece)
	return name.Given == "" || strings.HasSuffix(name.Family, ".")
}

// Join lists names as prose does. BibTeX's last name "others" becomes "et al."
func Join(names []book.Name) string {
	spelt := make([]string, len(names))
	for i, name := range names {
		spelt[i] = name.String()
	}
	last := len(spelt) - 1
	if last < 1 {
		return strings.Join(spelt, "")
	}
	if names[last] == book.Others() {
		return strings.Join(spelt[:last], ", ") + " et al."
	}
	return strings.Join(spelt[:last], ", ") + " and " + spelt[last]
}
