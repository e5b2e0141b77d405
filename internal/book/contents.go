package book

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/verify/result"
)

// The pages that recount writes itself.
const (
	IndexPage    = "index.html"
	FindingsPage = "findings.html"
)

// The contents of a book are its files in order, before any is read.
type contents struct {
	parts    []namedPart
	folders  []string // that are listed, with a final slash
	listed   bool     // by book.yaml, rather than found in the folder
	problems []result.Problem
}

type namedPart struct {
	title string
	files []string
}

func (c contents) files() (files []string) {
	for _, part := range c.parts {
		files = append(files, part.files...)
	}
	return files
}

// listContents follows the manifest, which may be nil. An entry that is a
// folder stands for the chapters in it that are not listed by name.
func listContents(root folder, m *manifest) (c contents) {
	if m == nil || len(m.parts) == 0 {
		files, problems := root.chaptersIn(".")
		return contents{parts: []namedPart{{files: files}}, problems: problems}
	}
	c.listed = true
	named, lines := map[string]bool{}, map[string]int{}
	for _, part := range m.parts {
		for _, e := range part.chapters {
			named[path.Clean(e.path)] = true
		}
	}
	for _, part := range m.parts {
		var files []string
		for _, e := range part.chapters {
			name, info, err := root.find(path.Clean(e.path))
			switch {
			case m.swamped():
			case err != nil:
				m.errorf(e.pos, "chapter %q: %s", excerpt(e.path), root.explain(name, err))
			case lines[name] > 0:
				m.errorf(e.pos, "%q is already listed on line %d", excerpt(e.path), lines[name])
			case info.IsDir():
				below, _ := root.chaptersIn(name) // its problems come with the search for chapters left out
				c.folders = append(c.folders, name+"/")
				if len(below) == 0 {
					m.errorf(e.pos, "the folder %q has no chapters", excerpt(e.path))
				}
				for _, file := range below {
					if !named[file] && lines[file] == 0 {
						files, lines[file] = append(files, file), e.pos.Line
					}
				}
			case !isChapterName(name):
				m.errorf(e.pos, "chapter %q: the name of a chapter ends in .md or .markdown", excerpt(e.path))
			default:
				files = append(files, name)
			}
			lines[name] = e.pos.Line
		}
		c.parts = append(c.parts, namedPart{part.title, files})
	}
	return c
}

// assignPages names each file's page. No two differ only in case or accents,
// as some disks would take them for one.
func assignPages(files []string) map[string]string {
	key := func(page string) string { return strings.ToLower(norm.NFC.String(page)) }
	stem := func(file string) string { return strings.ToValidUTF8(strings.TrimSuffix(file, path.Ext(file)), "_") }
	pages, taken := map[string]string{}, map[string]bool{IndexPage: true, FindingsPage: true}
	var clashing []string
	for _, file := range slices.Sorted(slices.Values(files)) { // so that reordering the book moves no page
		if page := stem(file) + ".html"; taken[key(page)] {
			clashing = append(clashing, file)
		} else {
			pages[file], taken[key(page)] = page, true
		}
	}
	for _, file := range clashing {
		page := stem(file) + "-chapter.html"
		for n := 2; taken[key(page)]; n++ {
			page = stem(file) + "-chapter-" + strconv.Itoa(n) + ".html"
		}
		pages[file], taken[key(page)] = page, true
	}
	return pages
}

// warnLeftOut warns of the Markdown files that are not listed, so that their claims go unchecked.
func (r *reader) warnLeftOut() {
	files, problems := r.root.chaptersIn(".")
	for _, p := range problems {
		p.Severity = result.Warning // whatever is listed was read
		r.problems = append(r.problems, p)
	}
	listed := map[string]bool{}
	for file := range r.pages {
		listed[strings.ToLower(file)] = true // some disks ignore case
	}
	for _, file := range files {
		_, exact := r.pages[file]
		used := r.drafts[file]
		switch {
		case exact, listed[strings.ToLower(file)] && r.sameAsListed(file):
		case isReadme(file), r.bookBelow(file) != "":
		case used != nil && len(used.chapter.Claims) == 0: // shared code alone
		default:
			message := "this chapter is not listed in " + r.manifest.name + ", so it is not checked"
			r.problems = append(r.problems, Pos{File: file, Line: 1, Column: 1}.Problem(result.Warning, message))
		}
	}
}

func (r *reader) sameAsListed(file string) bool {
	for listed := range r.pages {
		if strings.EqualFold(listed, file) && sameFile(r.root.path(listed), r.root.path(file)) {
			return true
		}
	}
	return false
}

func isReadme(file string) bool { return strings.EqualFold(path.Base(file), "README.md") }

// bookBelow returns the nearest folder under the root that holds a file and has
// a book.yaml of its own, or "".
func (r *reader) bookBelow(file string) string {
	for dir := path.Dir(file); dir != "."; dir = path.Dir(dir) {
		if manifestName(r.root.path(dir)) != "" {
			return dir
		}
	}
	return ""
}
