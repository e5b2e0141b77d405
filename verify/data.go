package verify

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/internal/worker"
)

// maxDataFile is the size of the largest data file or record.
const maxDataFile = 64 << 20

// A library answers nb.Data for one chapter. It reads a file once, so both
// engines and the cache see the same text even if it changes meanwhile.
type library struct {
	root    string
	chapter *book.Chapter
	files   sync.Map // func() (string, error), by name from the root
}

func newLibrary(root string, chapter *book.Chapter) *library {
	return &library{root: root, chapter: chapter}
}

// file returns the file that a name stands for, from the book's root, unless the page itself holds the data.
func (l *library) file(name string) (file string, onPage *book.Data) {
	for _, data := range l.chapter.Data {
		if data.Name == name {
			return "", data
		}
	}
	return path.Join(path.Dir(l.chapter.File), name), nil
}

func (l *library) read(name string) (string, error) {
	file, onPage := l.file(name)
	switch {
	case onPage != nil:
		return onPage.Text, nil
	case strings.ContainsAny(name, `\:`):
		return "", fmt.Errorf("%q is not a plain relative path: separate folders with /", name)
	case path.IsAbs(name) || !filepath.IsLocal(file):
		return "", fmt.Errorf("%q is outside the book", name)
	}
	load, _ := l.files.LoadOrStore(file, sync.OnceValues(func() (string, error) { return readInside(l.root, file) }))
	text, err := load.(func() (string, error))()
	if errors.Is(err, fs.ErrNotExist) {
		var names []string
		for _, data := range l.chapter.Data {
			names = append(names, data.Name)
		}
		return "", fmt.Errorf("there is no data or file named %q%s", name, nearest.Hint(name, names))
	} else if err != nil {
		return "", fmt.Errorf("cannot read %q: %w", name, err)
	}
	if text == l.chapter.Text { // by whatever name
		return "", fmt.Errorf("%q is the chapter itself, and a snippet may not see what is claimed", name)
	}
	return text, nil
}

// stale returns the name of any of the data that no longer reads as it did.
func (l *library) stale(reads []worker.Read) (string, bool) {
	for _, read := range reads {
		if text, err := l.read(read.Name); worker.Reading(read.Name, text, err) != read {
			return read.Name, true
		}
	}
	return "", false
}

// readInside reads a text file that must lie inside root, links and all. Its errors name no path.
func readInside(root, file string) (string, error) {
	dir, err := os.OpenRoot(root)
	if err != nil {
		return "", withoutPath("cannot open the book", err)
	}
	defer dir.Close()
	switch info, err := dir.Stat(file); {
	case err != nil && strings.Contains(err.Error(), "escapes"):
		return "", errors.New("it leads outside the book by a link")
	case err != nil:
		return "", withoutPath("cannot open it", err)
	case !info.Mode().IsRegular():
		return "", errors.New("it is not an ordinary file")
	}
	f, err := dir.Open(file)
	if err != nil {
		return "", withoutPath("cannot open it", err)
	}
	defer f.Close()
	raw, err := io.ReadAll(io.LimitReader(f, maxDataFile+1))
	switch {
	case err != nil:
		return "", withoutPath("reading failed", err)
	case len(raw) > maxDataFile:
		return "", fmt.Errorf("it is larger than %s, the limit", worker.FormatBytes(maxDataFile))
	}
	return source.Decode(raw)
}

// withoutPath words a file error so that it can stand in the results.
func withoutPath(what string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", what, err)
}
