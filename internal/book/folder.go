package book

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/result"
)

// A folder is a book's root. Names in it are slash-separated.
type folder struct {
	dir  string // as spelt from the working directory
	real string // absolute, without symbolic links
}

var errOutside = errors.New("it is outside the book's folder")

func newFolder(dir string) folder { return folder{dir, realPath(dir)} }

func realPath(name string) string {
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		name = resolved
	}
	if !filepath.IsAbs(name) {
		// The working directory may itself be reached through a link.
		if wd, err := os.Getwd(); err == nil && filepath.IsAbs(wd) {
			name = filepath.Join(realPath(wd), name)
		}
	}
	return name
}

func (f folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// find checks that a clean name is in the book, by .. and links too. It returns
// the name as the disk spells it, as macOS may have decomposed its accents.
func (f folder) find(name string) (string, fs.FileInfo, error) {
	if !filepath.IsLocal(filepath.FromSlash(name)) {
		return name, nil, errOutside
	}
	info, err := os.Stat(f.path(name))
	for _, form := range []norm.Form{norm.NFC, norm.NFD} {
		if other := form.String(name); err != nil && other != name {
			if found, failure := os.Stat(f.path(other)); failure == nil {
				name, info, err = other, found, nil
			}
		}
	}
	if err != nil {
		return name, nil, err
	}
	if rel, err := filepath.Rel(f.real, realPath(f.path(name))); err != nil || !filepath.IsLocal(rel) {
		return name, nil, errOutside
	}
	return name, info, nil
}

// explain words a failure to find a name, with the nearest name in its folder.
func (f folder) explain(name string, err error) string {
	if !errors.Is(err, fs.ErrNotExist) {
		return describe(err)
	}
	entries, _ := os.ReadDir(f.path(path.Dir(name)))
	var names []string
	for _, entry := range entries {
		if strings.TrimSuffix(entry.Name(), path.Ext(entry.Name())) == path.Base(name) {
			return describe(err) + ` (did you mean "` + entry.Name() + `"?)`
		}
		names = append(names, entry.Name())
	}
	return describe(err) + nearest.Hint(path.Base(name), names)
}

func isChapterName(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown"
}

// chaptersIn lists the Markdown files in and below a folder, in natural order.
// Hidden files and editors' lock files are passed over.
func (f folder) chaptersIn(dir string) (names []string, problems []result.Problem) {
	entries, err := os.ReadDir(f.path(dir))
	if err != nil {
		problems = append(problems, Pos{File: dir, Line: 1, Column: 1}.Problem(result.Error, describe(err)))
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return naturalOrder(a.Name(), b.Name()) })
	for _, entry := range entries {
		base := entry.Name()
		name := path.Join(dir, base)
		warn := func(message string) {
			problems = append(problems, Pos{File: name, Line: 1, Column: 1}.Problem(result.Warning, message))
		}
		switch lower := strings.ToLower(base); {
		case strings.HasPrefix(base, "."), strings.HasPrefix(base, "~$"), base == "node_modules", base == "__MACOSX":
		case entry.IsDir():
			below, faults := f.chaptersIn(name)
			names, problems = append(names, below...), append(problems, faults...)
		case isChapterName(base):
			names = append(names, name)
		case isChapterName(strings.TrimSuffix(strings.TrimSpace(lower), ".txt")):
			warn("this file is not read as a chapter: its name must end in .md")
		case dir == "." && strings.HasPrefix(lower, "book.y") && slices.Contains([]string{"book.yaml", "book.yml"}, strings.TrimSuffix(lower, ".txt")):
			if used := manifestName(f.dir); !strings.EqualFold(base, used) {
				warn("this file is not read: the book's settings are in the file named book.yaml")
			}
		case entry.Type()&fs.ModeSymlink != 0:
			if info, err := os.Stat(f.path(name)); err == nil && info.IsDir() {
				warn("this link to a folder is not searched for chapters")
			}
		}
	}
	return names, problems
}

// naturalOrder sorts names as people count: 2 before 10, whatever the letter
// case, and a.md before both a-2.md and the folder a.
func naturalOrder(a, b string) int {
	stem := func(name string) string {
		if isChapterName(name) {
			return strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))
		}
		return strings.ToLower(name) + "\x00"
	}
	x, y := norm.NFC.String(stem(a)), norm.NFC.String(stem(b))
	for x != "" && y != "" {
		order, m, n := cmp.Compare(x[0], y[0]), 1, 1
		if isDigit(x[0]) && isDigit(y[0]) {
			m, n = len(x)-len(strings.TrimLeft(x, "0123456789")), len(y)-len(strings.TrimLeft(y, "0123456789"))
			p, q := strings.TrimLeft(x[:m], "0"), strings.TrimLeft(y[:n], "0")
			order = cmp.Or(len(p)-len(q), cmp.Compare(p, q))
		}
		if order != 0 {
			return order
		}
		x, y = x[m:], y[n:]
	}
	return cmp.Or(len(x)-len(y), cmp.Compare(a, b))
}
