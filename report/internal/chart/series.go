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

// The styles of a result.Series, besides the marked line.
const (
	styleLines  = "lines"
	stylePoints = "points"
	styleBars   = "bars"
	styleLower  = "lower-bound"
	styleUpper  = "upper-bound"
)

const dotRadius = 3 // of a mark, unless its series is crowded

func isBound(s result.Series) bool { return s.Style == styleLower || s.Style == styleUpper }

func hasStyle(data *result.Plot, style string) bool {
	return slices.ContainsFunc(data.Series, func(s result.Series) bool { return s.Style == style })
}

func drawSeries(s *scene, data *result.Plot) {
	p := newPlot(s)
	ys, base := setY(s, &p.Y, data)
	width := roomBeside(p)
	xs, slot := setX(s, &p.X, data, width)
	points := make([]plotter.XYs, len(data.Series))
	for i := range points {
		for j := range xs[i] {
			points[i] = append(points[i], plotter.XY{X: xs[i][j], Y: ys[i][j]})
		}
	}
	p.Add(&plotter.Grid{Horizontal: draw.LineStyle{Color: gridInk, Width: 0.7}})
	entries := addSeries(s, p, data, points, slot, base)
	area := drawPlot(s, p, pt(width, dataHeight))
	if len(data.Series) > 1 || data.Series[0].Label != "" || isBound(data.Series[0]) {
		drawLegend(s, entries, area.Min.X)
	}
}

// setY returns each series' coordinates on the axis, and that of the foot of a bar.
func setY(s *scene, axis *plot.Axis, data *result.Plot) (ys [][]float64, base float64) {
	y, ys := scaleOf(data.Y, data.Series, func(s result.Series) []string { return s.Y }, data.LogY, hasStyle(data, styleBars))
	const forMark, forArrow = 0.05, 0.11
	below, above := forMark, forMark
	switch {
	case hasStyle(data, styleUpper):
		below = forArrow
	case hasStyle(data, styleBars) && y.lo == y.base:
		below = 0
	}
	if hasStyle(data, styleLower) {
		above = forArrow
	}
	y.pad(below, above)
	setAxis(s, axis, y, dataHeight, y.ticks(dataHeight, s.upright))
	return ys, y.base
}

// setX returns each series' coordinates on the axis, and the stretch of it that a group of bars has.
func setX(s *scene, axis *plot.Axis, data *result.Plot, width vg.Length) (xs [][]float64, slot float64) {
	if data.Series[0].Named {
		names, xs := categories(data.Series)
		setNamesAcross(s, axis, data.X, names, width)
		return xs, 1
	}
	x, xs := scaleOf(data.X, data.Series, func(s result.Series) []string { return s.X }, data.LogX, false)
	if hasStyle(data, styleBars) {
		slot = barSlot(data.Series, xs, x.hi-x.lo)
		x.lo, x.hi = x.lo-slot/2, x.hi+slot/2
	}
	x.pad(0.03, 0.03)
	setAxis(s, axis, x, width, x.ticks(width, s.level))
	return xs, slot
}

// scaleOf returns one scale for an axis of all the series, and their coordinates on it.
func scaleOf(title string, series []result.Series, axis func(result.Series) []string, log, withBars bool) (*scale, [][]float64) {
	numbers := make([][]number, len(series))
	for i, s := range series {
		numbers[i] = parseAll(axis(s))
	}
	sc := newScale(title, slices.Concat(numbers...), log, withBars)
	coordinates := make([][]float64, len(series))
	for i := range numbers {
		for _, n := range numbers[i] {
			coordinates[i] = append(coordinates[i], sc.at(n))
		}
	}
	return sc, coordinates
}

// categories lists the names on the x axis, as they first appear, and the slot of every point.
func categories(series []result.Series) (names []string, slots [][]float64) {
	slotOf := map[string]float64{}
	slots = make([][]float64, len(series))
	for i, s := range series {
		for _, name := range s.X {
			if _, seen := slotOf[name]; !seen {
				slotOf[name] = float64(len(names))
				names = append(names, name)
			}
			slots[i] = append(slots[i], slotOf[name])
		}
	}
	return names, slots
}

// addSeries adds the bars and then, over them, the rest. Each series differs
// from its neighbours in shape as well as colour.
func addSeries(s *scene, p *plot.Plot, data *result.Plot, points []plotter.XYs, slot, base float64) []legendEntry {
	entries := make([]legendEntry, len(data.Series))
	var group []*bars
	var over []plot.Plotter
	curves := 0
	for i, series := range data.Series {
		colour := seriesInks[i%len(seriesInks)]
		entries[i] = legendEntry{title: seriesTitle(data, i), width: 14}
		switch series.Style {
		case styleBars:
			b := &bars{scene: s, points: points[i], ink: colour, place: len(group), slot: slot, base: base}
			group, entries[i].sample = append(group, b), b.paint
		case styleLower, styleUpper:
			b := bound{scene: s, direction: 1, length: 15}
			if series.Style == styleUpper {
				b.direction = -1
			}
			over = append(over, &plotter.Scatter{XYs: thinned(points[i], p), GlyphStyle: draw.GlyphStyle{Color: colour, Shape: b}})
			entries[i].sample = func(box vg.Rectangle) {
				b.length = box.Size().Y
				b.draw(colour, middle(box).Sub(pt(0, b.direction*b.length/2)))
			}
		default:
			line, dots := curve(s, series.Style, curves, colour, points[i], p)
			curves++
			if line != nil {
				over, entries[i].width = append(over, line), 26
			}
			if dots != nil {
				over = append(over, dots)
			}
			entries[i].sample = func(box vg.Rectangle) {
				c := &draw.Canvas{Canvas: s, Rectangle: box}
				if line != nil {
					line.Thumbnail(c)
				}
				if dots != nil {
					full := dots.GlyphStyle
					full.Radius = dotRadius
					c.DrawGlyph(full, middle(box))
				}
			}
		}
	}
	for _, b := range group {
		b.groupSize = len(group)
		p.Add(b)
	}
	for _, layer := range over {
		// The axes are padded already: hiding the layer's other methods saves measuring every mark.
		p.Add(struct{ plot.Plotter }{layer})
	}
	return entries
}

// curve returns the line and the marks of the nth series that has either.
func curve(s *scene, style string, n int, colour ink, points plotter.XYs, p *plot.Plot) (line *plotter.Line, dots *plotter.Scatter) {
	const crowded = 100 // more marks than this would only thicken a line
	if len(points) > 1 && style != stylePoints {
		dashes := [...][]vg.Length{nil, {5, 4}, {0.5, 3.5}, {8, 3.5, 0.5, 3.5}, {11, 5}, {4, 3, 0.5, 3, 0.5, 3}}
		line = &plotter.Line{XYs: points, LineStyle: draw.LineStyle{Color: colour, Width: 1.5, Dashes: dashes[n%len(dashes)]}}
		moves := slices.ContainsFunc(points, func(point plotter.XY) bool { return point != points[0] })
		if moves && (style == styleLines || len(points) > crowded) {
			return line, nil
		}
	}
	radius := vg.Length(min(dotRadius, max(1.3, 15/math.Sqrt(float64(len(points))))))
	return line, &plotter.Scatter{XYs: thinned(points, p), GlyphStyle: draw.GlyphStyle{Color: colour, Radius: radius, Shape: dot{s, n}}}
}

// thinned leaves out points that fall within about half a pixel of an earlier one.
func thinned(points plotter.XYs, p *plot.Plot) plotter.XYs {
	seen := make(map[[2]int]bool, len(points))
	return slices.DeleteFunc(slices.Clone(points), func(point plotter.XY) bool {
		cell := [2]int{int(p.X.Norm(point.X) * 2 * float64(plotWidth)), int(p.Y.Norm(point.Y) * 2 * float64(dataHeight))}
		hidden := seen[cell]
		seen[cell] = true
		return hidden
	})
}
