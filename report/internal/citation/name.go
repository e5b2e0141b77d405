package citation

import (
	"slices"
	"strings"
	"unicode"
)

// A Name is a person's, or else a Literal that must not be reordered or abbreviated.
type Name struct {
	Given   string `json:"given,omitempty" yaml:"given-names,omitempty"`
	Family  string `json:"family,omitempty" yaml:"family-names,omitempty"`
	Suffix  string `json:"suffix,omitempty" yaml:"name-suffix,omitempty"`
	Literal string `json:"literal,omitempty" yaml:"name,omitempty"`
}

func (n Name) String() string {
	return n.Literal + strings.TrimSpace(n.Given+" "+n.Family) + prefixed(" ", n.Suffix)
}

func among(list, word string) bool {
	return slices.Contains(strings.Fields(list), strings.ToLower(word))
}

func isParticle(word string) bool {
	return among("van von de der den del della di da do dos du la le ten ter zu bin ibn al", word) && word == strings.ToLower(word)
}

// isPersonal reports whether a word could be part of a person's name.
func isPersonal(word string) bool {
	const bodies = "the team group project university institute society club committee collaboration foundation press inc. ltd"
	return isParticle(word) || !among(bodies, word) && strings.ContainsFunc(word, unicode.IsUpper) &&
		!strings.ContainsFunc(word, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune(".-'’", r)
		})
}

// parseName reads "Given Family" or "Family, Given", either with a suffix such
// as Jr. Whatever looks like neither, or stands in braces, is kept whole.
func parseName(text string) Name {
	text = strings.Join(strings.Fields(text), " ")
	if len(text) > 2 && text[0] == '{' && text[len(text)-1] == '}' {
		return Name{Literal: text[1 : len(text)-1]}
	}
	var n Name
	rest := text
	if i := strings.LastIndexByte(text, ' '); i > 0 && among("jr jr. sr sr. ii iii iv", text[i+1:]) {
		rest, n.Suffix = strings.TrimSuffix(text[:i], ","), text[i+1:]
	}
	words := strings.Fields(strings.Replace(rest, ",", " ", 1))
	if len(words) < 2 || len(words) > 6 || slices.ContainsFunc(words, func(word string) bool { return !isPersonal(word) }) {
		return Name{Literal: text}
	}
	if family, given, ok := strings.Cut(rest, ","); ok {
		n.Given, n.Family = strings.TrimSpace(given), strings.TrimSpace(family)
		return n
	}
	split := slices.IndexFunc(words, isParticle)
	if split < 0 {
		split = len(words) - 1
	}
	n.Given, n.Family = strings.Join(words[:split], " "), strings.Join(words[split:], " ")
	return n
}

// parseNames reads people joined by "and", or else one name.
func parseNames(text string) []Name {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	var names []Name
	for part := range strings.SplitSeq(text, " and ") {
		name := parseName(part)
		if name.Literal != "" {
			return []Name{parseName(text)}
		}
		names = append(names, name)
	}
	return names
}
