package read

import (
	"path"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/folder"
	"github.com/recount/recount/internal/book/source"
)

// A visit is how far the search for a chapter's uses has come.
type visit int

const (
	unvisited visit = iota
	visiting
	visited
)

// resolveUses fills in a chapter's Uses. The trail is the files that led to it.
func (r *reader) resolveUses(d *draft, trail []string) {
	if d.usesState != unvisited {
		return
	}
	d.usesState = visiting
	trail = append(trail, d.Name)
	added := map[*book.Chapter]bool{}
	for _, entry := range d.front.Uses {
		used := r.findUsed(d, entry)
		if used == nil {
			continue
		}
		if used.usesState == visiting {
			circle := strings.Join(trail[slices.Index(trail, used.Name):], " uses ")
			d.Errorf(entry.Pos, "chapters cannot use each other in a circle: %s uses %s", circle, used.Name)
			continue
		}
		r.resolveUses(used, trail)
		for _, chapter := range append(slices.Clip(used.Chapter.Uses), used.Chapter) {
			if !added[chapter] {
				added[chapter] = true
				d.Chapter.Uses = append(d.Chapter.Uses, chapter)
			}
		}
	}
	d.usesState = visited
}

func (r *reader) findUsed(d *draft, entry book.Path) *draft {
	written := source.Excerpt(entry.Name)
	name, info, err := r.root.Find(resolve(d.Name, entry.Name))
	switch {
	case d.Swamped():
	case err != nil:
		if r.alone() && strings.HasPrefix(name, "../") && folder.IsChapter(name) && r.root.Exists(name) {
			r.above = max(r.above, strings.Count("/"+name, "/.."))
		}
		hint := ""
		if _, _, failure := r.root.Find(path.Clean(entry.Name)); failure == nil {
			hint = "; the path starts from this chapter's folder"
		}
		d.Errorf(entry.Pos, "uses %q: %s%s", written, r.root.Explain(name, err), hint)
	case info.IsDir() || !folder.IsChapter(name):
		d.Errorf(entry.Pos, "uses %q: not a chapter; %s", written, folder.ChapterEndings)
	default:
		if r.drafts[name] == nil {
			r.drafts[name] = r.load(name)
		}
		return r.drafts[name]
	}
	return nil
}
