// Package templates embeds the HTML, styles and scripts of a book's pages.
// They belong to package report, and change with it.
package templates

import (
	"embed"
	"html/template"
	"slices"
	"sync"
)

//go:embed html css js
var files embed.FS

var pages = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(files, "html/*.html"))
})

// Pages returns the HTML templates: "document", and the articles that it holds.
func Pages() *template.Template { return pages() }

// Style returns the style sheet, without its fonts.
func Style() []byte {
	return join("css/theme.css", "css/layout.css", "css/prose.css", "css/boxes.css", "css/code.css", "css/claims.css",
		"css/loose.css", "css/summary.css", "css/print.css")
}

// Script returns the script that adds search, copy buttons and a choice of colours.
func Script() []byte {
	return join("js/page.js", "js/contents.js", "js/words.js", "js/landing.js", "js/search.js")
}

func join(names ...string) []byte {
	parts := make([][]byte, len(names))
	for i, name := range names {
		data, err := files.ReadFile(name)
		if err != nil {
			panic(err)
		}
		parts[i] = data
	}
	return slices.Concat(parts...)
}
