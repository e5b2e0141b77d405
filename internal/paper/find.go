package paper

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/result"
)

// A Target is what a Use names: a result or a figure of one chapter.
type Target struct {
	Chapter int // an index of the book's chapters
	Name    string
}

// A Finder finds what uses name.
type Finder struct {
	chapters []result.Chapter
	results  map[string][]Target // by each name that reaches them, such as r and birds:r
	figures  map[string][]Target
	complete bool // every block ran, so a name that is not found does not exist
	hints    int
}

// NewFinder indexes a book's results and figures.
func NewFinder(res *result.Book) *Finder {
	f := &Finder{chapters: res.Chapters, results: map[string][]Target{}, figures: map[string][]Target{}, complete: true}
	for i, chapter := range res.Chapters {
		for _, prefix := range prefixes(chapter.File) {
			for _, r := range chapter.Results {
				f.results[prefix+r.Name] = append(f.results[prefix+r.Name], Target{i, r.Name})
			}
			for _, figure := range chapter.Figures {
				f.figures[prefix+figure.Name] = append(f.figures[prefix+figure.Name], Target{i, figure.Name})
			}
		}
		for _, block := range chapter.Blocks {
			f.complete = f.complete && block.Status == result.Ran
		}
	}
	return f
}

// prefixes lists what may stand before a name of a chapter: nothing, or its file, with or without its extension, and
// with or without its folders.
func prefixes(file string) []string {
	stem := strings.TrimSuffix(file, path.Ext(file))
	all := []string{"", file + ":", stem + ":", path.Base(file) + ":", path.Base(stem) + ":"}
	slices.Sort(all)
	return slices.Compact(all)
}

// ResultNames lists the names that a chapter's results would need to have, for some uses to find them.
func ResultNames(uses []*Use, chapter string) (names []string) {
	for _, prefix := range prefixes(chapter) {
		for _, use := range uses {
			name, prefixed := strings.CutPrefix(use.Name, prefix)
			if prefixed && (use.Kind == Value || use.Kind == Claim) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Find returns what a use names, or else a problem. If some of the book did not
// run, which fails it anyway, a name that is not found is only a note.
func (f *Finder) Find(use *Use) (Target, *result.Problem) {
	index := f.results
	what := "result"
	if use.Kind == Table || use.Kind == Figure {
		index = f.figures
		what = string(use.Kind)
	}
	found := index[use.Name]
	name := source.Excerpt(use.Name)
	var problem result.Problem
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		first := f.chapters[found[0].Chapter].File
		const form = "%s and %s both have a %s %q; say which is meant, as in %s"
		example := fmt.Sprintf("%s:%s", strings.TrimSuffix(first, path.Ext(first)), found[0].Name)
		problem = use.Pos.Errorf(form, first, f.chapters[found[1].Chapter].File, what, name, example)
	case !f.complete:
		problem = use.Pos.Notef("the %s %q is not checked, as the code that ran did not give it", what, name)
	default:
		problem = use.Pos.Errorf("no chapter has a %s named %q%s", what, name, f.hint(use.Name, index))
	}
	return Target{}, &problem
}

func (f *Finder) hint(name string, index map[string][]Target) string {
	const maxHints = 50 // the search takes time
	f.hints++
	if f.hints > maxHints {
		return ""
	}
	return nearest.Hint(name, slices.Sorted(maps.Keys(index)))
}
