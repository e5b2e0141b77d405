// Package folder finds a book's files. All reading goes through fs.FS, and on disk through os.Root.
package folder

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
)

// A Folder is a book's root. Names in it are slash-separated.
type Folder struct {
	Dir string // as spelt from the working directory; empty unless it is on disk
	// Files reaches nothing outside the folder, by .. or by a link. Whatever a book names is read through it.
	Files fs.FS
	// Unconfined follows any link. It is for the file that the user named, for
	// book.yaml, and for asking whether a lone chapter's neighbours exist.
	Unconfined fs.FS

	resolved string // Dir made absolute, without links
}

// Of returns the folder that holds these files.
func Of(files fs.FS) Folder { return Folder{Files: files, Unconfined: files} }

// Find checks that a clean name is in the book. It returns the name
// as the disk spells it, as macOS may have decomposed its accents.
func (f Folder) Find(name string) (string, fs.FileInfo, error) {
	info, err := fs.Stat(f.Files, name)
	if err == nil {
		return name, info, nil
	}
	for _, form := range []norm.Form{norm.NFC, norm.NFD} {
		other := form.String(name)
		if other == name {
			continue
		}
		if found, failure := fs.Stat(f.Files, other); failure == nil {
			return other, found, nil
		}
	}
	return name, nil, err
}

// Exists reports whether there is such a file, even outside the book.
func (f Folder) Exists(name string) bool {
	_, err := fs.Stat(f.Unconfined, name)
	return err == nil
}

// SameFile reports whether two names are of one file.
func (f Folder) SameFile(a, b string) bool {
	x, errX := fs.Stat(f.Unconfined, a)
	y, errY := fs.Stat(f.Unconfined, b)
	return errX == nil && errY == nil && os.SameFile(x, y)
}

// Explain words a failure to find a name, with the nearest name in its folder.
func (f Folder) Explain(name string, err error) string {
	if !errors.Is(err, fs.ErrNotExist) {
		return source.Describe(err)
	}
	entries, _ := fs.ReadDir(f.Files, path.Dir(name))
	var names []string
	for _, entry := range entries {
		if strings.TrimSuffix(entry.Name(), path.Ext(entry.Name())) == path.Base(name) {
			return source.Describe(err) + ` (did you mean "` + entry.Name() + `"?)`
		}
		names = append(names, entry.Name())
	}
	return source.Describe(err) + nearest.Hint(path.Base(name), names)
}

// ManifestIn returns the name of the book.yaml in a folder, or "" if it has none.
func (f Folder) ManifestIn(dir string) string {
	for _, name := range manifestNames {
		if _, err := fs.Lstat(f.Unconfined, path.Join(dir, name)); err == nil {
			return name
		}
	}
	return ""
}

var manifestNames = []string{"book.yaml", "book.yml"}
