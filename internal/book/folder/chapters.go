package folder

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/verify/result"
)

// ChapterEndings finishes the sentence about a file that cannot be a chapter.
const ChapterEndings = "the name of a chapter ends in .md, .markdown, .qmd or .Rmd"

// IsChapter reports whether a file of this name can be a chapter.
func IsChapter(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return isMarkdown(name) || ext == ".qmd" || ext == ".rmd"
}

// isMarkdown reports whether a file is a chapter without being named or listed.
// A .qmd or .Rmd file is not: it often stands beside the .md that was made from it.
func isMarkdown(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown"
}

// ChaptersIn lists the Markdown files in and below a folder, in natural order.
// Hidden files and editors' lock files are passed over.
func (f Folder) ChaptersIn(dir string) (names []string, problems []result.Problem) {
	entries, err := fs.ReadDir(f.Files, dir)
	if err != nil {
		problems = append(problems, book.StartOf(dir).Errorf("%s", source.Describe(err)))
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return naturalOrder(a.Name(), b.Name()) })
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch {
		case isHidden(entry.Name()):
		case entry.IsDir():
			below, faults := f.ChaptersIn(name)
			names = append(names, below...)
			problems = append(problems, faults...)
		case isMarkdown(name):
			names = append(names, name)
		case IsChapter(name) && !f.Exists(strings.TrimSuffix(name, path.Ext(name))+".md"):
			const unlisted = "this file is read only if book.yaml lists it by name"
			problems = append(problems, book.StartOf(name).Notef(unlisted))
		default:
			if doubt := f.doubt(name, entry); doubt != "" {
				problems = append(problems, book.StartOf(name).Problem(result.Warning, doubt))
			}
		}
	}
	return names, problems
}

func isHidden(base string) bool {
	return strings.HasPrefix(base, ".") || strings.HasPrefix(base, "~$") || base == "node_modules" || base == "__MACOSX"
}

// doubt says why a file that seems meant for the book is not read, or returns "".
func (f Folder) doubt(name string, entry fs.DirEntry) string {
	meant := strings.TrimSuffix(strings.TrimSpace(strings.ToLower(name)), ".txt")
	switch {
	case isMarkdown(meant):
		return "this file is not read as a chapter: its name must end in .md"
	case slices.Contains(manifestNames, meant) && !strings.EqualFold(name, f.ManifestIn(".")):
		return "this file is not read: the book's settings are in the file named book.yaml"
	case entry.Type()&fs.ModeSymlink != 0:
		if info, err := fs.Stat(f.Unconfined, name); err == nil && info.IsDir() {
			return "this link to a folder is not searched for chapters"
		}
	}
	return ""
}

// naturalOrder sorts names as people count: 2 before 10, whatever the letter
// case, and a.md before both a-2.md and the folder a.
func naturalOrder(a, b string) int {
	x, y := sortingName(a), sortingName(b)
	for x != "" && y != "" {
		p, q := leadingDigits(x), leadingDigits(y)
		order := compareNumbers(p, q)
		if p == "" || q == "" {
			p, q = x[:1], y[:1]
			order = cmp.Compare(p, q)
		}
		if order != 0 {
			return order
		}
		x, y = x[len(p):], y[len(q):]
	}
	return cmp.Or(len(x)-len(y), cmp.Compare(a, b))
}

func sortingName(name string) string {
	name = norm.NFC.String(strings.ToLower(name))
	if isMarkdown(name) {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name + "\x00"
}

func leadingDigits(s string) string { return s[:len(s)-len(strings.TrimLeft(s, "0123456789"))] }

func compareNumbers(p, q string) int {
	p, q = strings.TrimLeft(p, "0"), strings.TrimLeft(q, "0")
	return cmp.Or(len(p)-len(q), cmp.Compare(p, q))
}
