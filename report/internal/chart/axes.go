package chart

import (
	"iter"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A plot is plotWidth units wide, which a phone shows as about as many pixels.
const (
	plotWidth  vg.Length = 400
	dataHeight vg.Length = 205
)

// newPlot readies the scene for a plot, and returns one with bare axes in the house style.
func newPlot(s *scene) *plot.Plot {
	s.class = "chart-plot"
	s.zoom = 1.4
	s.fontSize = 13
	if s.typesetter.medium == paper {
		s.fontSize = 11
	}
	p := plot.New()
	p.BackgroundColor = nil
	p.Legend.TextStyle = s.style(textInk) // it stays empty, but is measured all the same
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Padding = 0
		axis.LineStyle = draw.LineStyle{Color: softInk, Width: 0.8}
		axis.Tick.LineStyle = axis.LineStyle
		axis.Tick.Length = 4
		axis.Tick.Marker = plot.ConstantTicks{}
		axis.Tick.Label = s.style(softInk)
		axis.Label.Padding = 4
		axis.Label.TextStyle = s.style(textInk)
		axis.Label.TextStyle.YAlign = text.YBottom
	}
	p.X.Label.Padding = 2
	p.X.Tick.Label.YAlign = text.YTop
	p.Y.Tick.Label.XAlign = text.XRight
	return p
}

// setAxis gives an axis of that length the scale's range and title, and these ticks.
func setAxis(s *scene, axis *plot.Axis, sc *scale, length vg.Length, ticks []plot.Tick) {
	axis.Min, axis.Max = sc.lo, sc.hi
	axis.Label.Text = s.fitTitle(sc.title, max(length, dataHeight))
	axis.Tick.Marker = plot.ConstantTicks(ticks)
}

// roomBeside is the width left for data beside the vertical axis.
func roomBeside(s *scene, p *plot.Plot) vg.Length {
	area := p.DataCanvas(draw.NewCanvas(s, plotWidth, plotWidth))
	return area.Size().X
}

// drawPlot draws the plot with a data area of that size, and returns where that area lies.
func drawPlot(s *scene, p *plot.Plot, size vg.Point) vg.Rectangle {
	var area dataArea
	p.Add(&area)
	c := draw.NewCanvas(s, 2*plotWidth, 2*plotWidth)
	c.Max = c.Max.Sub(p.DataCanvas(c).Size()).Add(size)
	p.Draw(c)
	return vg.Rectangle(area)
}

// A dataArea draws nothing, but notes where gonum/plot would have it draw.
type dataArea vg.Rectangle

func (a *dataArea) Plot(c draw.Canvas, _ *plot.Plot) { *a = dataArea(c.Rectangle) }

// upright and level say how much of an axis one of its labels needs.
func (s *scene) upright(string) vg.Length { return 2 * s.fontSize }

func (s *scene) level(label string) vg.Length { return s.style(softInk).Width(label) + 1.2*s.fontSize }

// everyFew yields ticks for every name, then for ever fewer. Of consecutive
// whole numbers, it keeps the round ones.
func everyFew(names []string, length vg.Length, label func(name string) string) iter.Seq[[]plot.Tick] {
	first, _ := strconv.Atoi(names[0])
	for i, name := range names {
		if first != 0 && name != strconv.Itoa(first+i) {
			first = 0
		}
	}
	return func(yield func([]plot.Tick) bool) {
		for _, stride := range roundSteps(max(1, float64(len(names))*10/float64(length))) {
			var ticks []plot.Tick
			for i, name := range names {
				if (first+i)%int(stride) == 0 {
					ticks = append(ticks, plot.Tick{Value: float64(i), Label: label(name)})
				}
			}
			if len(ticks) == 0 || !yield(ticks) || len(ticks) == 1 {
				return
			}
		}
	}
}

// names are the categories along an axis.
type names struct {
	all   []string
	label func(name string) string     // fits a name to its place
	room  func(label string) vg.Length // says how much of the axis a label needs
}

// setNames gives an axis a slot for each name, the ith centred on i, and as many labels as have room.
func setNames(s *scene, axis *plot.Axis, words string, length vg.Length, n names) {
	sc := &scale{title: title{words: words}, lo: -0.5, hi: float64(len(n.all)) - 0.5}
	sc.choices = func(_, _ float64) iter.Seq[[]plot.Tick] { return everyFew(n.all, length, n.label) }
	setAxis(s, axis, sc, length, sc.ticks(length, n.room))
}

// setNamesAcross labels the horizontal axis. Names too wide for their slots are slanted, and numbers thinned out.
func setNamesAcross(s *scene, axis *plot.Axis, words string, all []string, length vg.Length) {
	const maxLines = 3
	slot := length / vg.Length(len(all))
	gap := s.fontSize / 3
	n := names{
		all:   all,
		label: func(name string) string { return s.fit(name, slot-gap, maxLines) },
		room:  func(label string) vg.Length { return axis.Tick.Label.Width(label) + gap - 1e-6 },
	}
	cramped := slices.ContainsFunc(all, func(name string) bool {
		_, whole := s.typesetter.wrap(name, float64((slot-gap)/s.fontSize), maxLines)
		return !whole
	})
	if cramped {
		n.label = func(name string) string { return s.fit(name, 10*s.fontSize, 1) }
		n.room = s.level
		if slices.ContainsFunc(all, func(name string) bool { return !isNumber(name) }) {
			axis.Tick.Label.Rotation = math.Pi / 4
			axis.Tick.Label.XAlign = text.XRight
			n.room = func(string) vg.Length { return math.Sqrt2 * s.fontSize }
		}
	}
	setNames(s, axis, words, length, n)
}
