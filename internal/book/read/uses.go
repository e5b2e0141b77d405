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
	var lenders []*draft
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
		lenders = append(lenders, used)
	}
	uses := joinLineages(lenders)
	d.Chapter.Uses = slices.Clip(uses)
	d.lineage = append(uses, d.Chapter)
	d.usesState = visited
}

// joinLineages lists some chapters and all that they use, each once. The caller may append to the list.
// Chapters that each use the last share one array, which keeps such a chain linear.
func joinLineages(lenders []*draft) (all []*book.Chapter) {
	if len(lenders) == 1 && !lenders[0].continued {
		lenders[0].continued = true
		return lenders[0].lineage
	}
	added := map[*book.Chapter]bool{}
	for _, lender := range lenders {
		for _, chapter := range lender.lineage {
			if !added[chapter] {
				added[chapter] = true
				all = append(all, chapter)
			}
		}
	}
	return all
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
