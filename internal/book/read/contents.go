package read

import (
	"path"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/folder"
	"github.com/recount/recount/internal/book/settings"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/verify/result"
)

// The contents of a book are its files in order, before any is read.
type contents struct {
	parts    []namedPart
	preface  string   // the first of the files, if the book has one
	folders  []string // that are listed, with a final slash
	listed   bool     // by book.yaml, rather than found in the folder
	problems []result.Problem
}

type namedPart struct {
	title string
	files []string
}

func (c *contents) files() (files []string) {
	for _, part := range c.parts {
		files = append(files, part.files...)
	}
	return files
}

// listContents follows the manifest, which may be nil.
func listContents(root folder.Folder, m *settings.Manifest) (c contents) {
	if m == nil || len(m.Parts) == 0 {
		files, problems := root.ChaptersIn(".")
		c = contents{parts: []namedPart{{files: files}}, problems: problems}
	} else {
		c = followList(root, m)
	}
	if m != nil && m.Preface != nil {
		c.openWithPreface(root, m)
	}
	return c
}

// followList finds the chapters that book.yaml lists. An entry that is a
// folder stands for the chapters in it that are not listed by name.
func followList(root folder.Folder, m *settings.Manifest) contents {
	c := contents{listed: true}
	named := map[string]bool{}
	for _, part := range m.Parts {
		for _, entry := range part.Chapters {
			named[path.Clean(entry.Name)] = true
		}
	}
	lines := map[string]int{} // where each name is first listed
	for _, part := range m.Parts {
		var files []string
		for _, entry := range part.Chapters {
			written := source.Excerpt(entry.Name)
			name, info, err := root.Find(path.Clean(entry.Name))
			switch {
			case m.Swamped():
			case err != nil:
				m.Errorf(entry.Pos, "chapter %q: %s", written, root.Explain(name, err))
			case lines[name] > 0:
				m.Errorf(entry.Pos, "%q is already listed on line %d", written, lines[name])
			case info.IsDir():
				below, _ := root.ChaptersIn(name) // its problems come with the search for chapters left out
				c.folders = append(c.folders, name+"/")
				if len(below) == 0 {
					m.Errorf(entry.Pos, "the folder %q has no chapters", written)
				}
				for _, file := range below {
					if !named[file] && lines[file] == 0 {
						files = append(files, file)
						lines[file] = entry.Pos.Line
					}
				}
			case !folder.IsChapter(name):
				m.Errorf(entry.Pos, "chapter %q: %s", written, folder.ChapterEndings)
			default:
				files = append(files, name)
			}
			lines[name] = entry.Pos.Line
		}
		c.parts = append(c.parts, namedPart{part.Title, files})
	}
	return c
}

// openWithPreface puts the preface first, in a part of its own, whether or not it is among the chapters.
func (c *contents) openWithPreface(root folder.Folder, m *settings.Manifest) {
	written := source.Excerpt(m.Preface.Name)
	name, info, err := root.Find(path.Clean(m.Preface.Name))
	switch {
	case err != nil:
		m.Errorf(m.Preface.Pos, "preface %q: %s", written, root.Explain(name, err))
	case info.IsDir() || !folder.IsChapter(name):
		m.Errorf(m.Preface.Pos, "preface %q: %s", written, folder.ChapterEndings)
	default:
		for i, part := range c.parts {
			c.parts[i].files = slices.DeleteFunc(part.files, func(file string) bool { return file == name })
		}
		c.parts = slices.Insert(c.parts, 0, namedPart{files: []string{name}})
		c.preface = name
	}
}

// warnLeftOut warns of the Markdown files that are not listed, so that their claims go unchecked.
func (r *reader) warnLeftOut() {
	files, problems := r.root.ChaptersIn(".")
	for _, p := range problems {
		if p.Severity == result.Error {
			p.Severity = result.Warning // whatever is listed was read
		}
		r.problems = append(r.problems, p)
	}
	listed := map[string]string{}
	for file := range r.pages {
		listed[strings.ToLower(file)] = file // some disks ignore case
	}
	for _, file := range files {
		namesake := listed[strings.ToLower(file)]
		used := r.drafts[file]
		switch {
		case r.pages[file] != "", namesake != "" && r.root.SameFile(namesake, file):
		case isReadme(file), r.bookBelow(file) != "":
		case used != nil && len(used.Chapter.Claims) == 0: // shared code alone
		default:
			const leftOut = "this chapter is not listed in %s, so it is not checked"
			r.problems = append(r.problems, book.StartOf(file).Warnf(leftOut, r.manifest.Name))
		}
	}
}

func isReadme(file string) bool { return strings.EqualFold(path.Base(file), "README.md") }

// bookBelow returns the nearest folder under the root that holds a file and has
// a book.yaml of its own, or "".
func (r *reader) bookBelow(file string) string {
	for dir := path.Dir(file); dir != "."; dir = path.Dir(dir) {
		if r.root.ManifestIn(dir) != "" {
			return dir
		}
	}
	return ""
}
