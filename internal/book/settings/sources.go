package settings

import (
	"maps"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/recount/recount/internal/book"
)

// sources returns those of a sources key, over the ones already known.
func (r *reader) sources(node *yaml.Node, known map[string]book.Source) map[string]book.Source {
	strict := &reader{File: r.File} // no other tool writes these
	sources := map[string]book.Source{}
	maps.Copy(sources, known)
	for _, entry := range r.fields(node, "sources") {
		switch {
		case r.Swamped():
		case entry.key == book.Self:
			r.Errorf(entry.pos, "a source cannot be named %q, which stands for this book", book.Self)
		default:
			sources[entry.key] = strict.source(entry.value)
		}
	}
	return sources
}

func (r *reader) source(node *yaml.Node) (source book.Source) {
	for _, f := range r.fields(node, "a source (such as {author: …, title: …})") {
		switch f.key {
		case "author", "authors":
			source.Author = strings.Join(r.names(f.value), " and ")
		case "title":
			source.Title = r.text(f)
		case "year":
			source.Year = r.text(f)
		case "locator":
			source.Locator = r.text(f)
		case "url":
			source.URL = r.address(f)
		case "doi":
			source.DOI = r.doi(f)
		case "journal", "booktitle", "publisher", "edition", "volume", "issue", "number", "chapter", "page", "pages":
			r.Errorf(f.pos, "a source has no key %q; say where it is found in one value, as in %s",
				f.key, `locator: "Nature 12, pp. 3–4"`)
		default:
			r.unknownKey(f, "a source", []string{"author", "title", "year", "locator", "url", "doi"})
		}
	}
	return source
}
