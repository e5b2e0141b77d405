package view

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
)

// TextAt returns content[i] if there is one and it is plain text.
func TextAt(content []book.Inline, i int) string {
	if i >= 0 && i < len(content) {
		if text, ok := content[i].(*book.Text); ok {
			return text.Text
		}
	}
	return ""
}

// SentenceAround cuts prose down to the sentence that holds prose[at].
// An ellipsis stands for the far parts of a very long one.
func SentenceAround(prose []book.Inline, at int) []book.Inline {
	const reach = 16 // inlines either way
	before := withoutNotes(prose[max(at-reach, 0):at])
	after := withoutNotes(prose[at+1 : min(at+1+reach, len(prose))])
	var opening, closing string
	if at > reach {
		opening = "… "
	}
	if at+1+reach < len(prose) {
		closing = " …"
	}
	for i := range slices.Backward(before) {
		text := TextAt(before, i)
		if starts := sentenceStarts(text); len(starts) > 0 {
			before, opening = before[i+1:], text[starts[len(starts)-1]:]
			break
		}
	}
	for i := range after {
		text := TextAt(after, i)
		if starts := sentenceStarts(text); len(starts) > 0 {
			after, closing = after[:i], text[:starts[0]-1]
			break
		}
	}
	return slices.Concat(
		[]book.Inline{&book.Text{Text: opening}}, before, prose[at:at+1], after,
		[]book.Inline{&book.Text{Text: closing}})
}

// withoutNotes drops footnote marks, and joins the texts that they parted.
func withoutNotes(prose []book.Inline) []book.Inline {
	var kept []book.Inline
	var last *book.Text
	for _, node := range prose {
		switch n := node.(type) {
		case *book.NoteRef:
		case *book.Text:
			if last == nil {
				last = new(book.Text)
				kept = append(kept, last)
			}
			last.Text += n.Text
		default:
			kept, last = append(kept, node), nil
		}
	}
	return kept
}

var abbreviations = []string{
	"No.", "Nos.", "Mr.", "Mrs.", "Ms.", "Dr.", "St.", "Prof.", "Fig.", "p.", "pp.", "vs.", "cf.", "i.e.", "e.g.",
}

// sentenceStarts returns the offsets at which a sentence begins after a blank.
// The stop in "H. E. Dudeney", "Mr. Smith", "No. 378" or "i.e. this" ends none.
func sentenceStarts(text string) (starts []int) {
	word := 0
	for i, r := range text {
		if r != ' ' && r != '\n' {
			continue
		}
		last := strings.TrimRight(text[word:i], `"')”’`)
		word = i + 1
		if !strings.HasSuffix(last, ".") && !strings.HasSuffix(last, "?") && !strings.HasSuffix(last, "!") {
			continue
		}
		initial, size := utf8.DecodeRuneInString(last)
		next, _ := utf8.DecodeRuneInString(text[word:])
		abbreviation := unicode.IsUpper(initial) && last[size:] == "." || slices.Contains(abbreviations, last)
		if !abbreviation && !unicode.IsLower(next) {
			starts = append(starts, word)
		}
	}
	return starts
}
