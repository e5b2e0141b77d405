package settings

import (
	"net/url"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// wholeBookKeys stand in book.yaml, or in the front matter of a chapter that is a book by itself.
var wholeBookKeys = []string{
	"authors", "author", "doi", "url", "version", "date", "license", "licence",
	"macros", "units", "imports", "css", "repo",
}

// describeBook sets the part of b that one of the wholeBookKeys gives.
func (r *reader) describeBook(b *book.Book, f field) {
	switch f.key {
	case "authors", "author":
		b.Authors = append(b.Authors, r.names(f.value)...)
	case "doi":
		b.DOI = r.doi(f)
	case "url":
		b.URL = r.address(f)
	case "version":
		b.Version = r.text(f)
	case "date":
		b.Date = r.date(f)
	case "license", "licence":
		b.License = r.text(f)
	case "macros":
		b.Macros = r.macros(f.value)
	case "units":
		b.Units = r.units(f.value)
	case "imports":
		b.Imports = r.imports(f)
	case "css":
		b.CSS = r.paths(f)
	case "repo":
		b.Repo = r.address(f)
	}
}

// names reads one name, or a list of names or of {name: …}.
func (r *reader) names(node *yaml.Node) (names []string) {
	for _, item := range items(node) {
		if item.Kind != yaml.MappingNode {
			names = appendName(names, r.scalar(item, "an author"))
			continue
		}
		for _, f := range r.fields(item, "an author") {
			if f.key == "name" {
				names = appendName(names, r.fullName(f))
			} else {
				r.Warnf(f.pos, "an author has only a name, so %q is ignored", source.Excerpt(f.key))
			}
		}
	}
	return names
}

func appendName(names []string, name string) []string {
	if name == "" {
		return names
	}
	return append(names, name)
}

// fullName reads a name, which Quarto may give as {given: …, family: …}.
func (r *reader) fullName(name field) string {
	if name.value.Kind != yaml.MappingNode {
		return r.text(name)
	}
	parts := map[string]string{}
	for _, f := range r.fields(name.value, "a name") {
		parts[f.key] = r.text(f)
	}
	return strings.TrimSpace(parts["literal"] + parts["given"] + " " + parts["family"])
}

// doi returns a bare DOI, however it was prefixed.
func (r *reader) doi(f field) string {
	doi := r.text(f)
	for _, prefix := range []string{"https://", "http://", "dx.", "doi.org/", "doi:", "DOI:"} {
		doi = strings.TrimSpace(strings.TrimPrefix(doi, prefix))
	}
	if doi != "" && (!strings.HasPrefix(doi, "10.") || !strings.Contains(doi, "/")) {
		r.Errorf(r.at(f.value), "%q is not a DOI, which looks like 10.1234/abcd", source.Excerpt(doi))
		return ""
	}
	return doi
}

// dateForms lists, for each form of ISO 8601, the ways in which such a date may be written.
var dateForms = []struct {
	iso     string
	layouts []string
}{
	{"2006", []string{"2006"}},
	{"2006-01", []string{"2006-1", "2006/1", "January 2006", "Jan 2006"}},
	{time.DateOnly, []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2 January 2006", "2 Jan 2006", "January 2, 2006", "Jan 2, 2006",
		time.RFC3339, time.DateTime, "2006-01-02T15:04:05", "2006-01-02 15:04:05 -0700", "2006-01-02 15:04",
	}},
}

// date returns a day, month or year in ISO 8601. It does not guess what 01/02/2024 means.
func (r *reader) date(f field) string {
	written := r.text(f)
	for _, form := range dateForms {
		for _, layout := range form.layouts {
			if day, err := time.Parse(layout, written); err == nil {
				return day.Format(form.iso)
			}
		}
	}
	if written != "" {
		r.refuse(f, "the date %q is not clear: write the year first, as in 2024-01-31, 2024-01 or 2024",
			source.Excerpt(written))
	}
	return ""
}

func (r *reader) address(f field) string {
	address := r.text(f)
	u, err := url.Parse(address)
	onWeb := err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https")
	if address != "" && !onWeb {
		r.refuse(f, "%s must be a web address that starts with https:// or http://", f.key)
		return ""
	}
	return address
}

// language returns a tag that has the shape which BCP 47 gives them, or "".
func (r *reader) language(f field) string {
	tag := strings.ReplaceAll(f.value.Value, "_", "-")
	for i, part := range strings.Split(strings.ToLower(tag), "-") {
		shaped := part != "" && len(part) <= 8 && strings.Trim(part, letters+"0123456789") == ""
		if i == 0 {
			shaped = (len(part) == 2 || len(part) == 3) && strings.Trim(part, letters) == ""
		}
		if !shaped {
			r.Warnf(r.at(f.value), "lang is ignored: it must be a language tag, such as en, de or pt-BR")
			return ""
		}
	}
	return tag
}

const letters = "abcdefghijklmnopqrstuvwxyz"
