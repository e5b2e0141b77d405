// Package chart draws a chapter's plots and diagrams with gonum/plot, and lists their data.
//
// A figure is laid out once, as a scene, which is then written as SVG or PDF.
// The same figure always gives the same bytes. Every function is safe for
// concurrent use.
//
// Say the y values are 90000001 and 90000003. A scale turns them into the
// coordinates 0 and 2, with the title "y − 90000001" and ticks that have room.
// gonum/plot lays out the axes and draws the grid, lines, marks, error bars and
// heat cells at those coordinates, on the scene as its canvas. What it lacks is
// drawn here: hatched bars, bounds, a legend above the data, and diagrams.
package chart

import (
	_ "embed"
	"errors"

	"github.com/recount/recount/report/internal/linear"
	"github.com/recount/recount/verify/result"
)

// CSS styles what SVG returns. Ink is the text colour round the figure. The
// page sets --chart-paper to its background colour and declares its
// color-scheme, which picks the light or the dark palette.
//
//go:embed chart.css
var CSS string

// SVG draws a plot or diagram as one svg element, to be inlined in a page that
// has CSS. It is well-formed XML, has no ids, and is labelled with a description.
func SVG(f result.Figure, formulas linear.Reader) (string, error) {
	s, err := layOut(f, screen, formulas)
	if err != nil {
		return "", err
	}
	defer scenes.Put(s)
	return s.svg(formulas.Text(describe(f)))
}

// PDF draws a plot or diagram as one page, at most 12 cm wide, that is meant to
// be shown at its natural size. It needs no fonts. A character that the bundled
// ones lack is spelt as its code point.
func PDF(f result.Figure, formulas linear.Reader) ([]byte, error) {
	s, err := layOut(f, paper, formulas)
	if err != nil {
		return nil, err
	}
	defer scenes.Put(s)
	return s.pdf()
}

// A medium is where a scene will be shown.
type medium int

const (
	screen medium = iota
	paper
)

func layOut(f result.Figure, m medium, formulas linear.Reader) (*scene, error) {
	if err := Check(f); err != nil {
		return nil, err
	}
	s := newScene(m)
	s.typesetter.formulas = formulas
	switch {
	case f.Diagram != nil:
		drawDiagram(s, f.Diagram)
	case f.Plot == nil:
		return nil, errors.New("a table is not drawn")
	case f.Plot.Heat != nil:
		drawHeat(s, f.Plot)
	default:
		drawSeries(s, f.Plot)
	}
	return s, s.err
}
