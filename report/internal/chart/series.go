package chart

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/recount/recount/verify/result"
)

// The styles of a result.Series, besides the marked line.
const (
	styleLines     = "lines"
	stylePoints    = "points"
	styleBars      = "bars"
	styleLower     = "lower-bound"
	styleUpper     = "upper-bound"
	styleHistogram = "histogram"
)

func isBound(s result.Series) bool { return s.Style == styleLower || s.Style == styleUpper }

func hasStyle(data *result.Plot, style string) bool {
	return slices.ContainsFunc(data.Series, func(s result.Series) bool { return s.Style == style })
}

func hasBars(data *result.Plot) bool {
	return hasStyle(data, styleBars) || hasStyle(data, styleHistogram)
}

// coordinates are those of a series on one axis. The ends are nil unless it has error bars or bins there.
type coordinates struct{ at, low, high []float64 }

// A placed series has its coordinates on both axes.
type placed struct {
	points plotter.XYs
	x, y   coordinates
}

func drawSeries(s *scene, data *result.Plot) {
	p := newPlot(s)
	ys, base := setY(s, &p.Y, data)
	width := roomBeside(s, p)
	xs, slot := setX(s, &p.X, data, width)
	all := make([]placed, len(data.Series))
	for i := range all {
		all[i] = placed{x: xs[i], y: ys[i]}
		for j, x := range xs[i].at {
			all[i].points = append(all[i].points, plotter.XY{X: x, Y: ys[i].at[j]})
		}
	}
	p.Add(&plotter.Grid{Horizontal: draw.LineStyle{Color: gridInk, Width: 0.7}})
	entries := addSeries(&layers{scene: s, plot: p, slot: slot, base: base}, data, all)
	area := drawPlot(s, p, pt(width, dataHeight))
	if len(data.Series) > 1 || data.Series[0].Label != "" || isBound(data.Series[0]) {
		drawLegend(s, entries, area.Min.X)
	}
}

// setY returns each series' coordinates on the axis, and that of the foot of a bar.
func setY(s *scene, axis *plot.Axis, data *result.Plot) (ys []coordinates, base float64) {
	y, ys := scaleOf(data, vertical)
	const forMark, forArrow = 0.05, 0.11
	below, above := forMark, forMark
	switch {
	case hasStyle(data, styleUpper):
		below = forArrow
	case hasBars(data) && y.lo == y.base:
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
func setX(s *scene, axis *plot.Axis, data *result.Plot, width vg.Length) (xs []coordinates, slot float64) {
	if data.Series[0].Named {
		names, xs := categories(data.Series)
		setNamesAcross(s, axis, data.X, names, width)
		return xs, 1
	}
	x, xs := scaleOf(data, horizontal)
	if hasStyle(data, styleBars) {
		slot = barSlot(data.Series, xs, x.hi-x.lo)
		x.lo, x.hi = x.lo-slot/2, x.hi+slot/2
	}
	x.pad(0.03, 0.03)
	setAxis(s, axis, x, width, x.ticks(width, s.level))
	return xs, slot
}

// A direction picks one of the two axes.
type direction bool

const horizontal, vertical direction = false, true

// scaleOf returns one scale for an axis of all the series, and their coordinates on it.
func scaleOf(data *result.Plot, d direction) (*scale, []coordinates) {
	var numbers [][]number // three lists for each series
	for _, s := range data.Series {
		if d == vertical {
			numbers = append(numbers, parseAll(s.Y), parseAll(s.YLow), parseAll(s.YHigh))
		} else if s.Style == styleHistogram { // the middles of whole bins would call for ticks between them
			numbers = append(numbers, parseAll(s.XLow), parseAll(s.XLow), parseAll(s.XHigh))
		} else {
			numbers = append(numbers, parseAll(s.X), parseAll(s.XLow), parseAll(s.XHigh))
		}
	}
	var sc *scale
	if d == vertical {
		sc = newScale(data.Y, slices.Concat(numbers...), data.LogY, hasBars(data))
	} else {
		sc = newScale(data.X, slices.Concat(numbers...), data.LogX, false)
	}
	place := func(list []number) (at []float64) {
		for _, n := range list {
			at = append(at, sc.at(n))
		}
		return at
	}
	var all []coordinates
	for lists := range slices.Chunk(numbers, 3) {
		all = append(all, coordinates{place(lists[0]), place(lists[1]), place(lists[2])})
	}
	return sc, all
}

// categories lists the names on the x axis, as they first appear, and the slot of every point.
func categories(series []result.Series) (names []string, slots []coordinates) {
	slotOf := map[string]float64{}
	slots = make([]coordinates, len(series))
	for i, s := range series {
		for _, name := range s.X {
			if _, seen := slotOf[name]; !seen {
				slotOf[name] = float64(len(names))
				names = append(names, name)
			}
			slots[i].at = append(slots[i].at, slotOf[name])
		}
	}
	return names, slots
}
