package settings

import (
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// A Manifest is a book.yaml.
type Manifest struct {
	*source.File
	// Book has what the file says of the book as a whole. The files that it names are yet to be looked for.
	Book     book.Book
	Coverage *book.Coverage
	Preface  *book.Path
	Parts    []Part // none if it leaves the contents to the folder
	Invalid  bool   // it is not YAML, so whatever it lists is unknown
}

// A Part is a run of chapters and folders, as they are listed.
type Part struct {
	Title    string
	Chapters []book.Path
}

var manifestKeys = []string{
	"format", "title", "authors", "doi", "url", "version", "date", "license", "macros", "sources", "chapters", "parts",
	"preface", "coverage", "units", "imports", "bibliography", "css", "lang", "repo",
}

// ReadManifest reads a book.yaml, and leaves its problems in the file.
func ReadManifest(file *source.File) *Manifest {
	m := &Manifest{File: file}
	r := &reader{File: file}
	fields := r.parse(file.Text, file.Name)
	m.Invalid = r.invalid
	if r.tooNew(fields) {
		return m
	}
	for _, f := range fields {
		switch {
		case f.key == "format":
		case f.key == "title":
			m.Book.Title = r.text(f)
		case f.key == "sources":
			m.Book.Sources = r.sources(f.value, nil)
		case f.key == "chapters":
			m.addPart(Part{Chapters: r.paths(f)})
		case f.key == "parts":
			m.readParts(r, f)
		case f.key == "preface":
			m.readPreface(r, f)
		case f.key == "coverage":
			m.Coverage = r.coverage(f)
		case f.key == "lang":
			m.Book.Lang = r.language(f)
		case f.key == "bibliography":
			m.Book.Bibliography = r.paths(f)
		case slices.Contains(wholeBookKeys, f.key):
			r.describeBook(&m.Book, f)
		case slices.Contains(describingKeys, f.key):
			r.Warnf(f.pos, "%s means nothing to recount, and is ignored", f.key)
		default:
			r.unknownKey(f, file.Name, manifestKeys)
		}
	}
	return m
}

func (m *Manifest) readPreface(r *reader, f field) {
	switch paths := r.paths(f); {
	case len(paths) > 1:
		r.Errorf(paths[1].Pos, "the preface is one file")
	case len(paths) == 1:
		m.Preface = &paths[0]
	}
}

func (m *Manifest) readParts(r *reader, parts field) {
	listed := 0
	for _, item := range items(parts.value) {
		var part Part
		before := len(r.Problems())
		for _, f := range r.fields(item, "a part (such as {title: …, chapters: […]})") {
			switch f.key {
			case "title":
				part.Title = r.text(f)
			case "chapters":
				part.Chapters = r.paths(f)
			default:
				r.unknownKey(f, "a part", []string{"title", "chapters"})
			}
		}
		if len(part.Chapters) == 0 && len(r.Problems()) == before {
			r.Warnf(r.at(item), "this part has no chapters")
		}
		listed += len(part.Chapters)
		if listed > len(r.Text) || r.Swamped() { // only aliases can list more chapters than the file has bytes
			r.Errorf(r.at(item), "too many chapters are listed")
			return
		}
		m.addPart(part)
	}
}

func (m *Manifest) addPart(part Part) {
	if len(part.Chapters) > 0 {
		m.Parts = append(m.Parts, part)
	}
}
