// Package bibliography reads BibTeX and CSL-JSON files into sources, and people's names into their parts.
package bibliography

import (
	"iter"
	"path"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// A List is the entries of one file, by key. Each is worked out only
// when it is asked for, as a book cites few of a shared file's thousands.
type List map[string]func() book.Source

// Read reads a file as CSL-JSON if it is named or starts as that, and otherwise
// as BibTeX. An entry that cannot be read is a warning in the file, and is left out.
func Read(file *source.File) List {
	if strings.EqualFold(path.Ext(file.Name), ".json") || strings.HasPrefix(strings.TrimSpace(file.Text), "[") {
		return readCSL(file)
	}
	return readBibTeX(file)
}

// Lists are several files. Where two have a key, the first counts.
type Lists []List

// Find returns the entry with a key.
func (lists Lists) Find(key string) (book.Source, bool) {
	for _, list := range lists {
		if entry, ok := list[key]; ok {
			return entry(), true
		}
	}
	return book.Source{}, false
}

// Keys yields every key, in no order.
func (lists Lists) Keys() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, list := range lists {
			for key := range list {
				if !yield(key) {
					return
				}
			}
		}
	}
}

// add lists an entry, unless the file has had its key.
func (list List) add(file *source.File, at int, key string, entry func() book.Source) {
	if list[key] != nil {
		file.Notef(file.At(at), "an earlier entry has the key %q, so this one is not used", source.Excerpt(key))
		return
	}
	list[key] = func() book.Source { return complete(entry(), file.Name) }
}

// Pages spells a range of pages with a dash.
func Pages(written string) string {
	return strings.NewReplacer("--", "–", "-", "–").Replace(written)
}

// complete spells the authors for a reader, and drops an address that a page must not link to.
func complete(s book.Source, file string) book.Source {
	s.Entry.File = file
	s.Author = Join(s.Entry.Authors)
	s.Entry.Pages = Pages(s.Entry.Pages)
	if at := strings.Index(s.DOI, "10."); at >= 0 {
		s.DOI = s.DOI[at:]
	} else {
		s.DOI = ""
	}
	if !strings.HasPrefix(s.URL, "https://") && !strings.HasPrefix(s.URL, "http://") {
		s.URL = ""
	}
	return s
}
