package read

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// findLabel looks for a label in a chapter, and then in the others. The Ref that it returns has only its target.
func (r *reader) findLabel(from *draft, label string) (book.Ref, bool) {
	if found, ok := from.Target(label, true); ok {
		return found, true
	}
	for _, d := range r.wanted {
		if found, ok := d.Target(label, false); ok {
			return found, true
		}
	}
	return book.Ref{}, false
}

// findTarget is findLabel, but for knowing that bookdown refers to the theorem in a div #a as thm:a.
func (r *reader) findTarget(from *draft, label string) (book.Ref, bool) {
	found, ok := r.findLabel(from, label)
	if kind, name, _ := strings.Cut(label, ":"); !ok && kind != "eq" && name != "" {
		return r.findLabel(from, name)
	}
	return found, ok
}

func (r *reader) resolveRefs(d *draft) {
	runs := slices.ContainsFunc(d.Chapter.Code, func(code *book.Code) bool { return !code.NoRun })
	for _, ref := range d.Refs {
		if d.Swamped() {
			return
		}
		found, ok := r.findTarget(d, ref.Label)
		name := computedName(ref.Label)
		switch {
		case ok:
			ref.Chapter = found.Chapter
			ref.Anchor = found.Anchor
			ref.Target = found.Target
			ref.Equation = found.Equation
		case name != "" && runs && (!r.book.Partial || d.seemsToDraw(name)): // known only after a run
			ref.Chapter = d.Chapter
			ref.Anchor = "figure:" + name
			ref.Figure = name
			d.Chapter.FigureRefs = append(d.Chapter.FigureRefs, &book.FigureRef{Pos: ref.Pos, Name: name})
		default:
			r.reportLabel(d, ref.Pos, ref.Label)
		}
	}
}

// computedName returns the name that code would give the figure or table with a label such as fig-growth, or "".
func computedName(label string) string {
	for _, prefix := range []string{"fig-", "fig:", "tbl-", "tbl:", "tab:"} {
		if strings.HasPrefix(strings.ToLower(label), prefix) {
			return label[len(prefix):]
		}
	}
	return ""
}

// reportLabel reports a label that nothing has. In a part of a book, it may be in a chapter that was not read.
func (r *reader) reportLabel(d *draft, pos book.Pos, label string) {
	if r.book.Partial {
		d.Notef(pos, "nothing in the chapters that were asked for has the label %q", source.Excerpt(label))
		return
	}
	d.Warnf(pos, "nothing has the label %q%s", source.Excerpt(label), d.Hint(label, d.Labels()))
}

// linkToLabel points a link at what has a label, and reports whether anything has.
func (r *reader) linkToLabel(d *draft, link *book.Link, label string) bool {
	found, ok := r.findLabel(d, label)
	link.Chapter = found.Chapter
	link.Anchor = found.Anchor
	if ok && len(link.Content) == 0 {
		found.Pos = link.Pos
		found.Label = label
		link.Content = []book.Inline{&found}
	}
	return ok
}
