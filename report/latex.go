package report

import (
	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/latex"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// LaTeX returns the book as files for one folder, by name: name.tex, name.bib,
// and the figures. The .tex compiles under pdflatex, alone or by \input into a
// document that loads amsmath, amssymb and graphicx. The warnings name the images
// that pdflatex cannot show.
func LaTeX(name string, b *book.Book, res *result.Book) (map[string][]byte, []result.Problem, error) {
	return latex.Export(name, view.New(b, res), nil)
}
