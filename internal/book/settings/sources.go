package settings

import (
	"cmp"
	"maps"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/bibliography"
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

var sourceKeys = []string{
	"author", "title", "year", "locator", "url", "doi",
	"journal", "booktitle", "volume", "issue", "pages", "edition", "publisher",
}

func (r *reader) source(node *yaml.Node) (source book.Source) {
	var entry book.Entry
	for _, f := range r.fields(node, "a source (such as {author: …, title: …})") {
		switch f.key {
		case "author", "authors":
			names := r.names(f.value)
			source.Author = strings.Join(names, " and ")
			for i := 0; len(names) > 1 && i < len(names); i++ {
				entry.Authors = append(entry.Authors, bibliography.ParseName(names[i]))
			}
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
		default:
			r.publication(&entry, f)
		}
	}
	if !reflect.ValueOf(entry).IsZero() {
		source.Entry = &entry
	}
	return source
}

// publication reads a key that says where a source appeared.
func (r *reader) publication(entry *book.Entry, f field) {
	switch f.key {
	case "journal":
		entry.Kind = book.Article
		entry.Container = r.text(f)
	case "booktitle":
		entry.Kind = book.Contribution
		entry.Container = r.text(f)
	case "volume":
		entry.Volume = r.text(f)
	case "issue", "number":
		entry.Issue = r.text(f)
	case "pages", "page":
		entry.Pages = bibliography.Pages(r.text(f))
	case "edition":
		entry.Edition = r.text(f)
	case "publisher":
		entry.Kind = cmp.Or(entry.Kind, book.Monograph)
		entry.Publisher = r.text(f)
	case "chapter":
		r.Errorf(f.pos, `a source has no key "chapter"; say which part of it is meant as in locator: "chapter 3"`)
	default:
		r.unknownKey(f, "a source", sourceKeys)
	}
}
