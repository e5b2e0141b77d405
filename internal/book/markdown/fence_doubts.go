package markdown

// This file reports the fences that are only shown, though they seem meant to be run, checked or read as Markdown.

import (
	"slices"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/nearest"
)

// doubtListing warns of a fence that nothing runs or checks, though it seems meant to be.
func (c *converter) doubtListing(pos book.Pos, language, body string) {
	switch meant := meantLanguage(language); {
	case language == "output":
		c.Warnf(pos, "this output fence has no claim=ID, so it is not checked; mark it text if that is intended")
	case meant != "":
		c.Warnf(pos, "a fence marked %q is only shown (did you mean %q?)", language, meant)
	case (language == "" || strings.HasPrefix(language, "go")) && strings.Contains(body, "nb.Result("):
		c.Warnf(pos, "this fence is not marked go, so it does not run; mark it go, or go norun")
	}
}

// isBracedWord reports whether a fence's info starts like {name}, which is a directive or a cell, and not like {.name}.
func isBracedWord(info string) bool {
	return strings.HasPrefix(info, "{") && leadingWord(info[1:]) != ""
}

// doubtDirective reports a name in braces that is no known directive or cell. It may yet be a language.
func (c *converter) doubtDirective(pos book.Pos, name, body string) {
	switch {
	case attribute.HoldsSpan(body) || strings.Contains(body, "```go"):
		c.Warnf(pos, "{%s} means nothing to recount, so this is shown as code and nothing in it is checked", name)
	case c.syntax.myst || strings.ContainsAny(name, "-_") || slices.Contains(fileDirectives, name):
		c.Warnf(pos, "{%s} means nothing to recount, so this is shown as code; write its content in Markdown", name)
	default:
		c.Notef(pos, "{%s} is taken for a language, so this is shown as code", name)
	}
}

var fileDirectives = []string{"include", "literalinclude", "youtube", "video", "iframe", "glue"}

// meantLanguage returns the word of recount's that an unknown language seems a slip for, or "".
func meantLanguage(language string) string {
	switch language {
	case "og", "goo", "g0", "gp":
		return "go"
	case "go.mod", "go.sum", "go.work", "go-template", "go-html-template",
		"stata", "erlang", "slang", "vlang", "dlang":
		return ""
	}
	end := strings.IndexFunc(language, func(r rune) bool { return !unicode.IsLetter(r) })
	if end > 0 && isGo(language[:end]) {
		return "go" // as in go1.22 or go-run
	}
	meant, _ := nearest.Find(language, []string{"golang", "output", "data"})
	return meant
}
