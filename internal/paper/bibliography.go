package paper

import (
	"bytes"
	"strings"

	"github.com/recount/recount/internal/book/bibliography"
)

// bibliography reads the argument of \bibliography or \addbibresource.
func (s *scanner) bibliography() {
	s.argument('[')
	names, _ := s.argument('{')
	for name := range strings.SplitSeq(names, ",") {
		name = strings.TrimSuffix(strings.TrimSpace(name), ".bib")
		if name != "" && len(s.bibliographies) < maxFiles {
			s.bibliographies = append(s.bibliographies, resolve(s.Folder, name+".bib"))
		}
	}
}

// IsExportedBibliography reports whether a .bib file is one that recount wrote, whose first entry has a fingerprint.
func IsExportedBibliography(data []byte) bool {
	return bytes.Contains(data, []byte("\n  fingerprint  = {"))
}

// Keys returns the keys that the paper can cite, leaving out those of
// the file at a path, and reports whether that file is among its bibliographies.
func (p *Paper) Keys(except string) (keys map[string]bool, listed bool) {
	keys = map[string]bool{}
	for key := range p.items {
		keys[key] = true
	}
	for _, path := range p.bibliographies {
		if SamePath(path, except) {
			listed = true
			continue
		}
		for key := range bibliography.Read(p.load(path)) {
			keys[key] = true
		}
	}
	return keys, listed
}
