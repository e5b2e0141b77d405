package pages

import "github.com/recount/recount/internal/book"

// citation sets authors and years that link to the chapter's references.
func (w *writer) citation(node *book.Citation) {
	for _, piece := range w.Cite(node) {
		if piece.Key == "" || !w.canLink() {
			w.say(piece.Text)
			continue
		}
		w.out.add(`<a href="{}" role="doc-biblioref">`, w.here(sourceAnchor(piece.Key)))
		w.say(piece.Text)
		w.out.add("</a>")
	}
}

func sourceAnchor(key string) string { return "source:" + key }
