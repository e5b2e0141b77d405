package book

import (
	"os"
	"path/filepath"
	"slices"
)

// A manifest is a book.yaml.
type manifest struct {
	*source
	book  Book         // its title, authors, imprint, macros and sources
	parts []listedPart // none if it leaves the contents to the folder
}

type listedPart struct {
	title    string
	chapters []entry
}

// manifestName returns the name of a folder's book.yaml, or "" if it has none.
func manifestName(dir string) string {
	for _, name := range []string{"book.yaml", "book.yml"} {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return name
		}
	}
	return ""
}

// readManifest returns nil for a folder without a book.yaml.
func readManifest(dir string) *manifest {
	name := manifestName(dir)
	if name == "" {
		return nil
	}
	return parseManifest(loadSource(name, filepath.Join(dir, name)))
}

func parseManifest(src *source) *manifest {
	m, s := &manifest{source: src}, settings{src}
	fields := s.parse(src.text, src.name)
	if s.tooNew(fields) {
		return m
	}
	for _, f := range fields {
		switch {
		case f.key == "format":
		case f.key == "title":
			m.book.Title = s.scalar(f.value, f.key)
		case f.key == "sources":
			m.book.Sources = s.sources(f.value, nil)
		case f.key == "chapters":
			m.addPart(listedPart{chapters: s.entries(f)})
		case f.key == "parts":
			m.readParts(f)
		case slices.Contains(imprintKeys, f.key):
			s.describeBook(&m.book, f)
		case slices.Contains(ignoredKeys, f.key):
			s.warnf(f.pos, "%s means nothing to recount, and is ignored", f.key)
		default:
			s.unknownKey(f, src.name, []string{
				"format", "title", "authors", "doi", "url", "version", "date", "license", "macros", "sources", "chapters", "parts",
			})
		}
	}
	return m
}

func (m *manifest) readParts(parts field) {
	s, listed := settings{m.source}, 0
	for _, item := range items(parts.value) {
		var part listedPart
		before := len(m.problems)
		for _, f := range s.fields(item, "a part (such as {title: …, chapters: […]})") {
			switch f.key {
			case "title":
				part.title = s.scalar(f.value, f.key)
			case "chapters":
				part.chapters = s.entries(f)
			default:
				s.unknownKey(f, "a part", []string{"title", "chapters"})
			}
		}
		if len(part.chapters) == 0 && len(m.problems) == before {
			s.warnf(s.at(item), "this part has no chapters")
		}
		// Only aliases can list more chapters than the file has bytes.
		if listed += len(part.chapters); listed > len(m.text) || m.swamped() {
			s.errorf(s.at(item), "too many chapters are listed")
			return
		}
		m.addPart(part)
	}
}

func (m *manifest) addPart(part listedPart) {
	if len(part.chapters) > 0 {
		m.parts = append(m.parts, part)
	}
}
