package book

import (
	"maps"
	"net/url"
	"strings"
	"time"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// imprintKeys describe a whole book. They stand in book.yaml, or in the front
// matter of a chapter that is a book by itself.
var imprintKeys = []string{"authors", "author", "doi", "url", "version", "date", "license", "licence", "macros"}

// describeBook sets the part of b that one of the imprintKeys gives.
func (s settings) describeBook(b *Book, f field) {
	switch f.key {
	case "authors", "author":
		b.Authors = append(b.Authors, s.names(f.value)...)
	case "doi":
		b.DOI = s.doi(f)
	case "url":
		b.URL = s.address(f)
	case "version":
		b.Version = s.scalar(f.value, f.key)
	case "date":
		b.Date = s.date(f)
	case "license", "licence":
		b.License = s.scalar(f.value, f.key)
	case "macros":
		b.Macros = s.macros(f.value)
	}
}

// names reads one name, or a list of names or of {name: …}.
func (s settings) names(node *yaml.Node) (names []string) {
	for _, item := range items(node) {
		if item.Kind == yaml.MappingNode {
			for _, f := range s.fields(item, "an author") {
				if f.key == "name" {
					names = append(names, s.scalar(f.value, "name"))
				} else {
					s.warnf(f.pos, "an author has only a name, so %q is ignored", excerpt(f.key))
				}
			}
		} else if name := s.scalar(item, "an author"); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// doi returns a bare DOI, however it was prefixed.
func (s settings) doi(f field) string {
	doi := s.scalar(f.value, f.key)
	for _, prefix := range []string{"https://", "http://", "dx.", "doi.org/", "doi:", "DOI:"} {
		doi = strings.TrimSpace(strings.TrimPrefix(doi, prefix))
	}
	if doi != "" && (!strings.HasPrefix(doi, "10.") || !strings.Contains(doi, "/")) {
		s.errorf(s.at(f.value), "%q is not a DOI, which looks like 10.1234/abcd", excerpt(doi))
		return ""
	}
	return doi
}

// date returns a day, month or year in ISO 8601. It does not guess what 01/02/2024 means.
func (s settings) date(f field) string {
	written := s.scalar(f.value, f.key)
	for _, form := range []struct {
		iso     string
		layouts []string
	}{
		{"2006", []string{"2006"}},
		{"2006-01", []string{"2006-1", "2006/1", "January 2006", "Jan 2006"}},
		{time.DateOnly, []string{
			"2006-1-2", "2006/1/2", "2006.1.2", "2 January 2006", "2 Jan 2006", "January 2, 2006", "Jan 2, 2006",
			time.RFC3339, time.DateTime, "2006-01-02T15:04:05", "2006-01-02 15:04:05 -0700",
		}},
	} {
		for _, layout := range form.layouts {
			if day, err := time.Parse(layout, written); err == nil {
				return day.Format(form.iso)
			}
		}
	}
	if written != "" {
		s.errorf(s.at(f.value), "the date %q is not clear: write the year first, as in 2024-01-31, 2024-01 or 2024", excerpt(written))
	}
	return ""
}

func (s settings) address(f field) string {
	address := s.scalar(f.value, f.key)
	if u, err := url.Parse(address); address != "" && (err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https") {
		s.errorf(s.at(f.value), "url must be a web address that starts with https:// or http://")
		return ""
	}
	return address
}

func (s settings) macros(node *yaml.Node) map[string]string {
	macros := map[string]string{}
	for _, f := range s.fields(node, "macros") {
		name := strings.TrimPrefix(f.key, `\`)
		body := s.scalar(f.value, "a macro")
		_, repeated := macros[name]
		switch {
		case name == "" || strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }):
			s.errorf(f.pos, "the name of a macro is made of the letters a to z alone, unlike %q", excerpt(f.key))
		case repeated:
			s.errorf(f.pos, `the macro \%s is given twice`, name)
		case isNull(f.value):
			s.errorf(f.pos, `the macro \%s is empty; put its text in single quotes`, name)
		case f.value.Style == yaml.DoubleQuotedStyle && strings.ContainsFunc(f.value.Value, unicode.IsControl):
			s.errorf(s.at(f.value), `YAML reads a backslash in double quotes as an escape; put the macro \%s in single quotes`, name)
		default:
			macros[name] = body
		}
	}
	return macros
}

// sources returns those of a sources key, over the ones already known.
func (s settings) sources(node *yaml.Node, known map[string]Source) map[string]Source {
	sources := map[string]Source{}
	maps.Copy(sources, known)
	for _, entry := range s.fields(node, "sources") {
		if s.swamped() {
			break
		}
		if entry.key == Self {
			s.errorf(entry.pos, "a source cannot be named %q, which stands for this book", Self)
			continue
		}
		var source Source
		for _, f := range s.fields(entry.value, "a source (such as {author: …, title: …})") {
			switch f.key {
			case "author", "authors":
				source.Author = strings.Join(s.names(f.value), " and ")
			case "title":
				source.Title = s.scalar(f.value, f.key)
			case "year":
				source.Year = s.scalar(f.value, f.key)
			case "locator":
				source.Locator = s.scalar(f.value, f.key)
			case "url":
				source.URL = s.address(f)
			case "doi":
				source.DOI = s.doi(f)
			case "journal", "booktitle", "publisher", "edition", "volume", "issue", "number", "chapter", "page", "pages":
				s.errorf(f.pos, `a source has no key %q; say where it is found in one value, as in locator: "Nature 12, pp. 3–4"`, f.key)
			default:
				s.unknownKey(f, "a source", []string{"author", "title", "year", "locator", "url", "doi"})
			}
		}
		sources[entry.key] = source
	}
	return sources
}
