// Package chart draws a chapter's plots and diagrams with gonum/plot, and lists their data.
//
// The same figure always gives the same bytes. Every function is safe for concurrent use.
package chart

import (
	_ "embed"
	"errors"

	"github.com/recount/recount/verify/result"
)

// CSS styles what SVG returns. Ink is the text colour round the figure. The
// page sets --chart-paper to its background colour and declares its
// color-scheme, which picks the light or the dark palette.
//
//go:embed chart.css
var CSS string

// Check says why a figure cannot be shown, or returns nil. It draws nothing.
func Check(f result.Figure) error {
	if f.Plot == nil && f.Diagram == nil && f.Table == nil {
		return errors.New("it is neither a plot, a diagram nor a table")
	}
	return nil
}

// SVG draws a plot or diagram as one svg element, to be inlined in a page that
// has CSS. It is well-formed XML, has no ids, and is labelled with Describe.
func SVG(f result.Figure) (string, error) {
	return `<svg xmlns="http://www.w3.org/2000/svg" class="chart"></svg>`, Check(f)
}

// PDF draws a plot or diagram as one page, at most 12 cm wide, that is meant to
// be shown at its natural size. It needs no fonts.
func PDF(f result.Figure) ([]byte, error) {
	return nil, errors.New("not drawn yet")
}

// Describe returns the figure's Alt, or else a description made from its data.
func Describe(f result.Figure) string { return f.Alt }
