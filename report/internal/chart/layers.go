package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/recount/recount/verify/result"
)

const (
	dotRadius = 3   // of a mark, unless the plot is crowded
	crowded   = 100 // more marks than this would only thicken a line
)

// layers gathers what the series of a plot draw. Each differs from its neighbours in shape as well as colour.
type layers struct {
	scene      *scene
	plot       *plot.Plot
	slot, base float64   // of bars
	radius     vg.Length // of every mark
	scatter    bool      // some series is marks alone

	bars       []*bars
	over       []plot.Plotter // drawn over the bars
	histograms int
	curves     int // how many series so far have a line or marks
}

// addSeries adds each series at its points, and returns the legend.
func addSeries(l *layers, data *result.Plot, all []placed) []legendEntry {
	l.radius = markRadius(data)
	l.scatter = hasStyle(data, stylePoints)
	entries := make([]legendEntry, len(data.Series))
	for i, series := range data.Series {
		colour := seriesInks[i%len(seriesInks)]
		switch series.Style {
		case styleBars:
			entries[i] = l.addBars(colour, all[i])
		case styleHistogram:
			entries[i] = l.addBins(colour, all[i])
		case styleLower:
			l.addErrorBars(colour, all[i], 0)
			entries[i] = l.addBounds(colour, all[i].points, 1)
		case styleUpper:
			l.addErrorBars(colour, all[i], 0)
			entries[i] = l.addBounds(colour, all[i].points, -1)
		default:
			l.addErrorBars(colour, all[i], 0)
			entries[i] = l.addCurve(colour, all[i].points, series.Style)
		}
		entries[i].title = seriesTitle(data, i)
	}
	for _, b := range l.bars {
		b.groupSize = len(l.bars)
		l.plot.Add(b)
		l.addErrorBars(textInk, b.placed, b.offset())
	}
	for _, layer := range l.over {
		// The axes are padded already: hiding the layer's other methods saves measuring every mark.
		l.plot.Add(struct{ plot.Plotter }{layer})
	}
	return entries
}

// markRadius suits the series with the most marks. One size serves all, as a larger mark would seem to weigh more.
func markRadius(data *result.Plot) vg.Length {
	most := 1
	for _, s := range data.Series {
		if s.Style == stylePoints || s.Style == "" && len(s.X) <= crowded {
			most = max(most, len(s.X))
		}
	}
	return vg.Length(min(dotRadius, max(1.3, 20/math.Sqrt(float64(most)))))
}

// addErrorBars adds any that the series has, moved along the x axis by an offset.
func (l *layers) addErrorBars(colour ink, series placed, offset float64) {
	const capWidth = 5
	if len(series.x.low) == 0 && len(series.y.low) == 0 {
		return
	}
	points := slices.Clone(series.points)
	for i := range points {
		points[i].X += offset
	}
	reach := func(c coordinates) (errors plotter.Errors) {
		errors = make(plotter.Errors, len(c.low))
		for i := range errors {
			errors[i].Low = c.at[i] - c.low[i]
			errors[i].High = c.high[i] - c.at[i]
		}
		return errors
	}
	style := draw.LineStyle{Color: colour, Width: 0.9}
	across, up := plotter.XErrors(reach(series.x)), plotter.YErrors(reach(series.y))
	l.over = append(l.over,
		&plotter.XErrorBars{XYs: points, XErrors: across, LineStyle: style, CapWidth: capWidth},
		&plotter.YErrorBars{XYs: points, YErrors: up, LineStyle: style, CapWidth: capWidth})
}

func (l *layers) addBins(colour ink, series placed) legendEntry {
	b := &bins{bars{scene: l.scene, placed: series, ink: colour, place: l.histograms, base: l.base}}
	l.histograms++
	if b.place > 0 && b.place%4 == 0 { // a solid one would hide the rest
		b.place++
	}
	l.plot.Add(b)
	return legendEntry{width: 14, sample: b.paint}
}

func (l *layers) addBars(colour ink, series placed) legendEntry {
	b := &bars{scene: l.scene, placed: series, ink: colour, place: len(l.bars), slot: l.slot, base: l.base}
	l.bars = append(l.bars, b)
	return legendEntry{width: 14, sample: b.paint}
}

func (l *layers) addBounds(colour ink, points plotter.XYs, direction vg.Length) legendEntry {
	style := draw.GlyphStyle{Color: colour, Shape: bound{l.scene, direction, 15}}
	l.over = append(l.over, &plotter.Scatter{XYs: thinned(points, l.plot), GlyphStyle: style})
	return legendEntry{width: 14, sample: func(box vg.Rectangle) {
		length := box.Size().Y
		bound{l.scene, direction, length}.draw(colour, middle(box).Sub(pt(0, direction*length/2)))
	}}
}

// addCurve adds a line, marks or both.
func (l *layers) addCurve(colour ink, points plotter.XYs, style string) legendEntry {
	dashes := [...][]vg.Length{nil, {5, 4}, {0.5, 3.5}, {8, 3.5, 0.5, 3.5}, {11, 5}, {4, 3, 0.5, 3, 0.5, 3}}
	line := &plotter.Line{XYs: points}
	line.LineStyle = draw.LineStyle{Color: colour, Width: 1.5, Dashes: dashes[l.curves%len(dashes)]}
	mark := draw.GlyphStyle{Color: colour, Radius: l.radius, Shape: dot(l.curves)}
	if dot(l.curves).hollow() && !l.scatter {
		mark.Radius *= 1.5 // so that both show where two curves agree
	}
	l.curves++

	moves := slices.ContainsFunc(points, func(point plotter.XY) bool { return point != points[0] })
	lined := moves && style != stylePoints
	marked := !lined || style != styleLines && len(points) <= crowded
	entry := legendEntry{width: 14}
	if lined {
		l.over = append(l.over, line)
		entry.width = 26
	}
	if marked {
		l.over = append(l.over, &plotter.Scatter{XYs: thinned(points, l.plot), GlyphStyle: mark})
	}
	entry.sample = func(box vg.Rectangle) {
		c := &draw.Canvas{Canvas: l.scene, Rectangle: box}
		if lined {
			line.Thumbnail(c)
		}
		if marked {
			mark.Radius = dotRadius
			c.DrawGlyph(mark, middle(box))
		}
	}
	return entry
}

// thinned leaves out points that fall within about half a pixel of an earlier one.
func thinned(points plotter.XYs, p *plot.Plot) plotter.XYs {
	seen := make(map[[2]int]bool, len(points))
	return slices.DeleteFunc(slices.Clone(points), func(point plotter.XY) bool {
		across := p.X.Norm(point.X) * 2 * float64(plotWidth)
		up := p.Y.Norm(point.Y) * 2 * float64(dataHeight)
		cell := [2]int{int(across), int(up)}
		hidden := seen[cell]
		seen[cell] = true
		return hidden
	})
}
