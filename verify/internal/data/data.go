// Package data answers nb.Data, nb.Int and nb.Rat, and says whether what a unit once read still reads the same.
package data

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/internal/protocol"
)

// A Library is the data of one chapter. It reads a file once, so both
// engines and the cache see the same text even if it changes meanwhile.
type Library struct {
	Reading func(path string) // if set, it is told of each file before that is opened

	root    string
	chapter *book.Chapter
	onPage  map[string]*book.Data
	files   sync.Map // func() (string, error), by name from the root
	answers sync.Map // func() answer, by question
}

type question struct {
	name     string
	asNumber bool
}

type answer struct {
	text string
	read protocol.Read
	err  error
}

// NewLibrary returns the library of a chapter of the book in the folder root.
func NewLibrary(root string, chapter *book.Chapter) *Library {
	l := &Library{root: root, chapter: chapter, onPage: make(map[string]*book.Data, len(chapter.Data))}
	for _, data := range chapter.Data {
		if l.onPage[data.Name] == nil {
			l.onPage[data.Name] = data
		}
	}
	return l
}

// File returns the file that a name stands for, from the book's root, unless the page itself holds the data.
func (l *Library) File(name string) (file string, isFile bool) {
	return path.Join(path.Dir(l.chapter.File), name), l.onPage[name] == nil
}

// Answer returns the text of that name or, with asNumber, the fraction that it means; and a note of what was read.
func (l *Library) Answer(name string, asNumber bool) (string, protocol.Read, error) {
	q := question{name, asNumber}
	once, _ := l.answers.LoadOrStore(q, sync.OnceValue(func() answer { return l.workOut(q) }))
	a := once.(func() answer)()
	return a.text, a.read, a.err
}

// Stale returns the name of any of the data that no longer reads as it did.
func (l *Library) Stale(reads []protocol.Read) (name string, found bool) {
	for _, then := range reads {
		if _, now, _ := l.Answer(then.Name, then.Number != ""); now != then {
			return then.Name, true
		}
	}
	return "", false
}

func (l *Library) workOut(q question) answer {
	a := answer{read: protocol.Read{Name: q.name}}
	if q.asNumber {
		a.read.Number = protocol.NoNumber
	}
	if q.asNumber && l.onPage[q.name] == nil {
		a.err = fmt.Errorf("the chapter has no data span or fence named %q%s", q.name, l.hint(q.name))
		return a
	}
	a.text, a.err = l.text(q.name)
	if a.err != nil {
		return a
	}
	a.read.SHA256 = checksums.Sum([]byte(a.text))
	if !q.asNumber {
		return a
	}
	number, err := judge.Number(l.onPage[q.name], l.chapter)
	if err != nil {
		a.err = fmt.Errorf("cannot read %q, which is %.40q, as a number: %w", q.name, strings.TrimSpace(a.text), err)
		return a
	}
	a.text = number.RatString()
	a.read.Number = a.text
	return a
}

func (l *Library) text(name string) (string, error) {
	file, isFile := l.File(name)
	switch {
	case !isFile:
		return l.onPage[name].Text, nil
	case strings.ContainsAny(name, `\:`):
		return "", fmt.Errorf("%q is not a plain relative path: separate folders with /", name)
	case path.IsAbs(name) || !filepath.IsLocal(file):
		return "", fmt.Errorf("%q is outside the book", name)
	}
	once, _ := l.files.LoadOrStore(file, sync.OnceValues(func() (string, error) {
		if l.Reading != nil {
			l.Reading(filepath.Join(l.root, filepath.FromSlash(file)))
		}
		return ReadFile(l.root, file)
	}))
	text, err := once.(func() (string, error))()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("there is no data or file named %q%s", name, l.hint(name))
	case err != nil:
		return "", fmt.Errorf("cannot read %q: %w", name, err)
	case text == l.chapter.Text: // by whatever name
		return "", fmt.Errorf("%q is the chapter itself, and a snippet may not see what is claimed", name)
	}
	return text, nil
}

func (l *Library) hint(name string) string {
	var names []string
	for _, data := range l.chapter.Data {
		names = append(names, data.Name)
	}
	return nearest.Hint(name, names)
}
