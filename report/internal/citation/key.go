package citation

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Slug reduces text to its first few words in ASCII, or gives the fallback if nothing is left.
func Slug(text, fallback string) string {
	const mostWords = 6
	words := strings.FieldsFunc(unaccented(text), func(r rune) bool { return !isASCIIWord(r) })
	return cmp.Or(strings.Join(words[:min(len(words), mostWords)], "-"), fallback)
}

func unaccented(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

func isASCIIWord(r rune) bool { return 'a' <= r && r <= 'z' || '0' <= r && r <= '9' }

// keyOf is Slug for a key. Where that has lost most of the letters, as of a Russian
// or a Chinese title, the start of a hash of the text tells it from others.
func keyOf(text, fallback string) string {
	kept := 0
	lost := 0
	for _, r := range unaccented(text) {
		if isASCIIWord(r) {
			kept++
		} else if unicode.IsLetter(r) {
			lost++
		}
	}
	if lost == 0 || kept > 2*lost {
		return Slug(text, fallback)
	}
	hash := sha256.Sum256([]byte(norm.NFC.String(text)))
	return fmt.Sprintf("%s-%x", Slug(text, fallback), hash[:3])
}

// IsKey reports whether text is safe as the key of \cite and of a BibTeX entry.
func IsKey(text string) bool {
	unsafe := func(r rune) bool { return !isASCIIWord(unicode.ToLower(r)) && !strings.ContainsRune("-_:./+", r) }
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || unsafe(r) })
}
