package report

import (
	"fmt"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/citation"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// A CitationFormat is a way of writing a citation.
type CitationFormat string

// The citation formats.
const (
	BibTeX    CitationFormat = "bibtex"
	CSL       CitationFormat = "csl" // CSL-JSON
	CFF       CitationFormat = "cff" // a CITATION.cff
	PlainText CitationFormat = "text"
)

// Cite returns a citation of the book, with its fingerprint. If only one
// chapter was read, it cites that chapter.
func Cite(b *book.Book, res *result.Book, format CitationFormat) ([]byte, error) {
	work := citation.Of(view.New(b, res), nil)
	switch format {
	case BibTeX:
		return []byte(work.BibTeX()), nil
	case CSL:
		return work.CSL()
	case CFF:
		return work.CFF()
	case PlainText:
		return []byte(work.Text() + "\n"), nil
	}
	return nil, fmt.Errorf("unknown citation format %q: use bibtex, csl, cff or text", format)
}
