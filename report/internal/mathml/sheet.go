// Package mathml reads TeX formulas and prints them as MathML Core.
package mathml

import (
	"html"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// Options say what a chapter's formulas can refer to.
type Options struct {
	// Macros are those of book.yaml, by name without the backslash.
	Macros map[string]string
	// Result gives the value that \result{name} prints. If it reports none, or
	// is nil, the formula shows the value as missing; that is no Problem here.
	Result func(name string) (result.Value, bool)
	// Prefix goes before every id, and so before "eq:NAME" in links too.
	Prefix string
}

// A Sheet is the formulas of one chapter, read together: equations are
// numbered through it, and a macro defined in one formula serves those after it.
// It is safe for concurrent use.
type Sheet struct{}

// Read reads a chapter's formulas, which must be in page order.
func Read(maths []*book.Math, options Options) *Sheet { return &Sheet{} }

// Problems lists the formulas that could not be read, each at its first fault.
func (s *Sheet) Problems() []book.Problem { return nil }

// HTML returns a formula as safe HTML that needs CSS: a div for a display, and
// phrasing content otherwise. A faulty formula is shown as its TeX, marked as an error.
func (s *Sheet) HTML(m *book.Math) string {
	return `<code class="math-error">` + html.EscapeString(m.TeX) + `</code>`
}
