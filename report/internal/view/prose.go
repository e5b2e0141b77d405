package view

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
)

// Curl turns the typewriter quotation marks and apostrophes of a text to face their words.
func Curl(text string) string { return curl(' ', text) }

// CurlAt is Curl for the text at content[i], which may close a quotation that an earlier inline opened.
func CurlAt(content []book.Inline, i int) string {
	before := ' '
	if i > 0 {
		switch n := content[i-1].(type) {
		case *book.Break:
		case *book.Text:
			if n.Text != "" {
				before, _ = utf8.DecodeLastRuneInString(n.Text)
			}
		default:
			before = 'x' // emphasis, a claim or a formula counts as a word
		}
	}
	return curl(before, TextAt(content, i))
}

func curl(before rune, text string) string {
	if !strings.ContainsAny(text, `"'`) {
		return text
	}
	var out strings.Builder
	for i, r := range text {
		if r == '"' || r == '\'' {
			after := text[i+1:]
			afterGap := unicode.IsSpace(before) || strings.ContainsRune("([{—“‘", before)
			opens := afterGap && !strings.HasPrefix(after, " ")
			switch {
			case r == '"' && opens:
				r = '“'
			case r == '"':
				r = '”'
			case opens && !isDecade(after):
				r = '‘'
			default:
				r = '’'
			}
		}
		out.WriteRune(r)
		before = r
	}
	return out.String()
}

// isDecade reports whether text starts as what follows the apostrophe of ’90s does.
func isDecade(text string) bool {
	return len(text) >= 3 && '0' <= text[0] && text[0] <= '9' && text[1:3] == "0s"
}

// Sentence gives a phrase a capital and a full stop. A first word that is not
// all letters, or is only one, is a name from the code and keeps its case.
func Sentence(phrase string) string {
	phrase = strings.TrimSpace(phrase)
	if phrase == "" {
		return ""
	}
	word, _, _ := strings.Cut(phrase, " ")
	word = strings.TrimRight(word, ":,")
	plain := !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) })
	first, size := utf8.DecodeRuneInString(phrase)
	if plain && (len(word) > size || word == "a") && word != "yaegi" {
		phrase = string(unicode.ToUpper(first)) + phrase[size:]
	}
	if last, _ := utf8.DecodeLastRuneInString(phrase); !strings.ContainsRune(".?!…", last) {
		phrase += "."
	}
	return phrase
}

// Clip shortens text to at most n bytes and an ellipsis.
func Clip(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for n > 0 && !utf8.RuneStart(text[n]) {
		n--
	}
	return text[:n] + "…"
}
