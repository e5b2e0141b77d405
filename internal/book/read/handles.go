package read

// This file decides whether words with an @ are references, which they were not in the first release:
//
//	By @thm-sun …         a misspelt reference, in a book that has ::: {#thm-sum}
//	Thanks to @def-jam.   text, in a book that has no use for references

import (
	"maps"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/markdown"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/strs"
)

// rereadHandles reads such words again as text, unless the book labels something for them or one of them leads
// somewhere. A second reading, and no patch to the tree, keeps titles, anchors and claimed texts as they are written.
func (r *reader) rereadHandles() {
	doubtful := func(d *draft) bool { return len(d.Handles) > 0 }
	if !slices.ContainsFunc(r.wanted, doubtful) || slices.ContainsFunc(r.wanted, r.usesReferences) {
		return
	}
	for i, first := range r.wanted {
		if !doubtful(first) {
			continue
		}
		d := r.loadWith(first.Name, markdown.Options{HandlesAreText: true})
		for _, ref := range first.Handles {
			const asText = "@%s is shown as text, as nothing has that label%s"
			d.Notef(ref.Pos, asText, source.Excerpt(ref.Label), d.Hint(ref.Label, d.Labels()))
		}
		r.wanted[i] = d
	}
}

func (r *reader) usesReferences(d *draft) bool {
	return d.InvitesReferences() || slices.ContainsFunc(d.Refs, func(ref *book.Ref) bool {
		_, found := r.findTarget(d, ref.Label)
		return found || d.seemsToDraw(computedName(ref.Label))
	})
}

// seemsToDraw reports whether the chapter's code may make a figure, and spells out this name for one.
func (d *draft) seemsToDraw(name string) bool {
	if d.figureNames == nil {
		d.figureNames = d.findFigureNames()
	}
	return d.figureNames[name]
}

// shortString finds a string in Go, and the field or the call of nb that it is given to, if any.
var shortString = strs.Pattern(`(\w+:|nb\.\w+\()?\s*"([^\s"]+)"`)

// literalName finds a figure that is given its name where it is made.
var literalName = strs.Pattern(`nb\.(?:Plot|Draw|Tabulate)\(nb\.\w+\{\s*(?:Name:\s*)?"([^"]+)"\s*[,}]`)

// findFigureNames returns the names of the chapter's figures. If any is not plain to see, any string may be it.
func (d *draft) findFigureNames() map[string]bool {
	names := map[string]bool{}
	guesses := map[string]bool{}
	unnamed := len(d.front.Uses)
	for _, code := range d.Chapter.Code {
		if code.NoRun {
			continue
		}
		for _, call := range []string{"nb.Plot(", "nb.Draw(", "nb.Tabulate("} {
			unnamed += strings.Count(code.Text, call)
		}
		for _, match := range literalName().FindAllStringSubmatch(code.Text, -1) {
			names[match[1]] = true
			unnamed--
		}
		for _, match := range shortString().FindAllStringSubmatch(code.Text, -1) {
			if match[1] == "" || match[1] == "Name:" {
				guesses[match[2]] = true
			}
		}
	}
	if unnamed > 0 {
		maps.Copy(names, guesses)
	}
	return names
}
