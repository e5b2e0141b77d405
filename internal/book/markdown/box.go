package markdown

// This file names the kinds of box, however they are written.

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
)

// boxPrefixes are the kinds that Quarto's and bookdown's labels start with.
var boxPrefixes = map[string]string{
	"thm": "theorem", "lem": "lemma", "cor": "corollary", "prp": "proposition", "prop": "proposition",
	"cnj": "conjecture", "def": "definition", "exm": "example", "exr": "exercise", "hyp": "hypothesis",
	"alg": "algorithm", "rem": "remark", "sol": "solution",
	"nte": "note", "tip": "tip", "wrn": "warning", "imp": "important", "cau": "caution",
}

// kindOf returns the kind of box that a word of any of the tools stands for, or "".
func kindOf(word string) book.BoxKind {
	switch word {
	case "note", "tip", "hint", "info", "important", "seealso", "abstract", "summary", "question", "success", "todo",
		"quote", "admonition", "callout", "topic", "sidebar", "margin", "aside", "card", "grid-item-card",
		"dropdown", "toggle", "details", "tab-item", "tab":
		return book.Callout
	case "warning", "caution", "danger", "attention", "error", "failure", "bug":
		return book.Caution
	case "theorem", "lemma", "corollary", "proposition", "conjecture", "definition", "example", "exercise", "problem",
		"hypothesis", "algorithm", "remark", "axiom", "assumption", "criterion", "observation", "property":
		return book.Statement
	case "proof", "solution":
		return book.Proof
	}
	return ""
}

// newBox returns a box of the kind that a word stands for. A statement gets the next number of its kind.
func (c *converter) newBox(word string, title []book.Inline, offset int) *book.Box {
	box := &book.Box{Pos: c.RestOfLine(offset), Kind: kindOf(word), Name: boxName(word), Title: title}
	switch box.Kind {
	case book.Statement:
		c.numbers[word]++
		box.Number = c.numbers[word]
	case book.Callout, book.Caution:
		if len(title) > 0 {
			box.Name = ""
		}
	}
	return box
}

// newCallout returns a box that has no number, whatever its word.
func (c *converter) newCallout(word string, title []book.Inline, offset int) *book.Box {
	box := &book.Box{Pos: c.RestOfLine(offset), Kind: book.Callout, Title: title}
	if kindOf(word) == book.Caution {
		box.Kind = book.Caution
	}
	if len(title) == 0 {
		box.Name = boxName(word)
	}
	return box
}

func boxName(word string) string {
	nameless := []string{"", "admonition", "callout", "topic", "sidebar", "margin", "aside", "card", "grid-item-card"}
	switch {
	case slices.Contains(nameless, word):
		return ""
	case word == "seealso":
		return "See also"
	case word == "dropdown", word == "toggle":
		return "Details"
	}
	return strings.ToUpper(word[:1]) + word[1:]
}
