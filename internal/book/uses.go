package book

import (
	"os"
	"path"
	"slices"
	"strings"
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
	d.usesState, trail = visiting, append(trail, d.name)
	defer func() { d.usesState = visited }()
	added := map[*Chapter]bool{}
	for _, e := range d.uses {
		used := r.findUsed(d, e)
		if used == nil {
			continue
		}
		if used.usesState == visiting {
			cycle := trail[slices.Index(trail, used.name):]
			d.errorf(e.pos, "chapters cannot use each other in a circle: %s uses %s", strings.Join(cycle, " uses "), used.name)
			continue
		}
		r.resolveUses(used, trail)
		for _, chapter := range append(slices.Clip(used.chapter.Uses), used.chapter) {
			if !added[chapter] {
				added[chapter] = true
				d.chapter.Uses = append(d.chapter.Uses, chapter)
			}
		}
	}
}

func (r *reader) findUsed(d *draft, e entry) *draft {
	name, info, err := r.root.find(d.resolve(e.path))
	switch {
	case d.swamped():
	case err != nil:
		if _, missing := os.Stat(r.root.path(name)); r.alone() && strings.HasPrefix(name, "../") && isChapterName(name) && missing == nil {
			r.above = max(r.above, strings.Count("/"+name, "/.."))
		}
		hint := ""
		if _, _, failure := r.root.find(path.Clean(e.path)); failure == nil {
			hint = "; the path starts from this chapter's folder"
		}
		d.errorf(e.pos, "uses %q: %s%s", excerpt(e.path), r.root.explain(name, err), hint)
	case info.IsDir() || !isChapterName(name):
		d.errorf(e.pos, "uses %q: not a chapter; the name of a chapter ends in .md or .markdown", excerpt(e.path))
	default:
		if r.drafts[name] == nil {
			r.drafts[name] = r.load(name)
		}
		return r.drafts[name]
	}
	return nil
}

// resolve names, from the root, a path written in this chapter. One that starts
// with a slash starts at the root.
func (d *draft) resolve(written string) string {
	if rest, ok := strings.CutPrefix(written, "/"); ok {
		return path.Join(".", rest)
	}
	return path.Join(path.Dir(d.name), written)
}
