package chart

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/recount/recount/verify/result"
)

// A dot is the mark of the nth series. Every other one is hollow.
type dot int

func (d dot) hollow() bool { return d%2 == 1 }

func (d dot) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	shapes := [...]draw.GlyphDrawer{
		draw.CircleGlyph{}, draw.SquareGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{},
		draw.BoxGlyph{}, draw.TriangleGlyph{}, draw.CrossGlyph{}, draw.PlusGlyph{},
	}
	c.SetColor(style.Color)
	bold := draw.Canvas{Canvas: fixedNib{c.Canvas, 0.35 * style.Radius}}
	shapes[int(d)%len(shapes)].DrawGlyph(&bold, style, at)
}

// A fixedNib strokes at one width. gonum/plot's own hollow marks are too faint.
type fixedNib struct {
	vg.Canvas
	width vg.Length
}

func (c fixedNib) SetLineWidth(vg.Length) { c.Canvas.SetLineWidth(c.width) }

// A bound is a bar at the value, with an arrow towards the side where the truth lies.
type bound struct {
	scene     *scene
	direction vg.Length // 1 for up, -1 for down
	length    vg.Length
}

func (b bound) DrawGlyph(_ *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	b.draw(inkOf(style.Color), at)
}

func (b bound) draw(colour ink, at vg.Point) {
	tip := at.Add(pt(0, b.direction*b.length))
	barb := func(side vg.Length) vg.Point { return tip.Add(pt(side, -4.5*b.direction)) }
	b.scene.trace(pen{ink: colour, width: 1.5}, slices.Concat(
		polyline(at.Sub(pt(5, 0)), at.Add(pt(5, 0))), polyline(at, tip), polyline(barb(-3.2), tip, barb(3.2))))
}

// bars is one series in a group of bars that share the slot round each x.
type bars struct {
	scene *scene
	placed
	ink              ink
	place, groupSize int
	slot, base       float64
}

func (b *bars) width() float64 { return 0.76 * b.slot / float64(b.groupSize) }

// offset is how far the middle of each bar is from its x.
func (b *bars) offset() float64 { return b.width() * (float64(b.place) - float64(b.groupSize-1)/2) }

// bins are the bars of a histogram. They touch, and lie over those of an earlier one, which show through.
type bins struct{ bars }

func (b *bins) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	for i, point := range b.points {
		left, right := x(b.x.low[i]), x(b.x.high[i])
		gap := min(0.4, (right-left)/8)
		if point.Y != b.base {
			b.paint(vg.Rectangle{Min: pt(left+gap, y(b.base)), Max: pt(right-gap, y(point.Y))})
		}
	}
}

func (b *bars) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	for _, point := range b.points {
		centre := x(point.X + b.offset())
		half := max(0.3, (x(b.width())-x(0))/2)
		if b.groupSize > 1 {
			half = max(0.85*half, half-0.7)
		}
		foot, head := y(b.base), y(point.Y)
		b.paint(vg.Rectangle{Min: pt(centre-half, min(foot, head)), Max: pt(centre+half, max(foot, head))})
	}
	if b.place == b.groupSize-1 && b.base > p.Y.Min {
		c.StrokeLine2(p.X.LineStyle, c.Min.X, y(b.base), c.Max.X, y(b.base))
	}
}

// paint draws one bar: solid, hatched one way, hollow or hatched the other way, by its place in the group.
func (b *bars) paint(r vg.Rectangle) {
	const spacing, edge = 4, 1
	size := r.Size()
	if b.place%4 == 0 || min(size.X, size.Y) < 2*edge {
		b.scene.trace(pen{ink: b.ink}, r.Path())
		return
	}
	r = inset(r, edge/2.0)
	path := r.Path()
	for rise := -size.X; b.place%2 == 1 && rise < size.Y; rise += spacing {
		from, to := pt(r.Min.X, r.Min.Y+rise), pt(r.Max.X, r.Min.Y+rise+size.X)
		if b.place%4 == 3 {
			from.X, to.X = to.X, from.X
		}
		for _, line := range (&draw.Canvas{Rectangle: r}).ClipLinesY([]vg.Point{from, to}) {
			path = append(path, polyline(line...)...)
		}
	}
	b.scene.trace(pen{ink: b.ink, width: edge}, path)
}

// barSlot is the least distance between two places that have bars, or half the span if there is only one.
func barSlot(series []result.Series, xs []coordinates, span float64) float64 {
	var places []float64
	for i, s := range series {
		if s.Style == styleBars {
			places = append(places, xs[i].at...)
		}
	}
	slices.Sort(places)
	places = slices.Compact(places)
	if len(places) == 1 {
		return span / 2
	}
	for i := 1; i < len(places); i++ {
		span = min(span, places[i]-places[i-1])
	}
	return span
}
