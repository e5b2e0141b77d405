package view

import (
	"slices"

	"github.com/recount/recount/internal/book"
)

// BoxHeading returns what stands at the top of a box: "Lemma 2 (Pigeons)", "Note", or the author's own title.
// The name is apart from the rest, as it is set in bold.
func BoxHeading(box *book.Box) (name string, rest []book.Inline) {
	switch {
	case box.Name == "" || len(box.Title) == 0:
		return box.Called(), box.Title
	case box.Kind == book.Proof && len(box.Title) == 1 && book.Holds[*book.Ref](box.Title, nil):
		return box.Called() + " to", slices.Concat([]book.Inline{&book.Text{Text: " "}}, box.Title)
	}
	rest = append([]book.Inline{&book.Text{Text: " ("}}, box.Title...)
	return box.Called(), append(rest, &book.Text{Text: ")"})
}

// Headed reports whether a table's header has anything in it.
func Headed(t *book.Table) bool {
	return slices.ContainsFunc(t.Header, func(cell book.Cell) bool { return len(cell.Content) > 0 })
}
