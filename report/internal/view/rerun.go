package view

import (
	"slices"
	"strings"
	"unicode"

	"github.com/recount/recount/verify/result"
)

// Versions names recount, the engines, and the imported modules behind the results.
func (b *Book) Versions() string { return b.versions() }

func (b *Book) listVersions() string {
	text := "recount " + b.Outcome.Version
	if version, ok := b.Outcome.Engines[result.Yaegi]; ok {
		text += ", yaegi " + version
	}
	if version, ok := b.Outcome.Engines[result.Compiler]; ok {
		text += ", Go compiler " + version
	}
	var modules []string
	for _, c := range b.Outcome.Chapters {
		for _, input := range c.Inputs {
			if input.Version != "" {
				modules = append(modules, ", "+input.File+" "+input.Version)
			}
		}
	}
	slices.Sort(modules)
	return text + strings.Join(slices.Compact(modules), "")
}

// Command, run in the book's folder, checks a chapter afresh, or the whole book if that is nil.
func (b *Book) Command(c *Chapter) string {
	if c == nil && len(b.Chapters) == 1 {
		c = b.Chapters[0]
	}
	path := "."
	if c != nil {
		path = shellWord(c.File)
	}
	if len(b.Imports) > 0 {
		path = "--trust " + path
	}
	return "recount check --no-cache " + path
}

// shellWord spells a file's name as one argument of a POSIX shell.
func shellWord(file string) string {
	if strings.HasPrefix(file, "-") {
		file = "./" + file
	}
	if !strings.ContainsFunc(file, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("./_-", r)
	}) {
		return file
	}
	return "'" + strings.ReplaceAll(file, "'", `'\''`) + "'"
}
