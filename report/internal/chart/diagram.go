package chart

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/recount/recount/verify/result"
)

var shapeKinds = []string{"box", "card", "disc", "line", "arrow", "text"}

// In a diagram's scene a unit is a CSS pixel.
const (
	cellSize   = 42  // of the author's unit, where the diagram has room
	maxDiagram = 620 // along either side
	minLabel   = 8   // the smallest type
)

func isConnector(s result.Shape) bool { return s.Kind == "line" || s.Kind == "arrow" }

type diagram struct {
	*scene
	unit   vg.Length // the author's
	stroke vg.Length
	faces  []face // drawn so far
}

// A face is the inside of a box, card or disc.
type face struct {
	vg.Rectangle
	dark bool
}

func drawDiagram(s *scene, data *result.Diagram) {
	s.class = "chart-diagram"
	s.zoom = 1
	s.fontSize = 19
	left, right, top, bottom := math.Inf(1), math.Inf(-1), math.Inf(1), math.Inf(-1)
	for _, shape := range data.Shapes {
		left, right = min(left, shape.X, shape.X+shape.W), max(right, shape.X, shape.X+shape.W)
		top, bottom = min(top, shape.Y, shape.Y+shape.H), max(bottom, shape.Y, shape.Y+shape.H)
	}
	extent := max(right-left, bottom-top, 1e-9)
	d := &diagram{scene: s, unit: vg.Length(min(cellSize/min(extent, 1), maxDiagram/extent))}
	d.stroke = min(1.3, max(0.6, d.unit/25))
	for _, shape := range data.Shapes {
		from := pt(vg.Length(shape.X-left), vg.Length(top-shape.Y)).Scale(d.unit)
		to := from.Add(pt(vg.Length(shape.W), vg.Length(-shape.H)).Scale(d.unit))
		colours, _ := toneOf(shape.Tone)
		if isConnector(shape) {
			d.connector(shape, colours, from, to)
		} else {
			d.tile(shape, colours, vg.Rectangle{Min: pt(from.X, to.Y), Max: pt(to.X, from.Y)})
		}
	}
}

// looseSize is the size of type that has no shape to fit.
func (d *diagram) looseSize() vg.Length { return min(17.5, max(13, 0.48*d.unit)) }

// weight is the width of a line. Tones that call for attention are heavier, which shows without colour.
func (d *diagram) weight(shape result.Shape) vg.Length {
	if shape.Tone == "accent" || shape.Tone == "alert" || shape.Tone == "dark" && isConnector(shape) {
		return 1.8 * d.stroke
	}
	return d.stroke
}

// loose returns the ink for a line or text from one point to another: white if it lies on dark faces.
func (d *diagram) loose(colours tone, from, to vg.Point) ink {
	onDark := func(p vg.Point) bool {
		for _, f := range slices.Backward(d.faces) {
			if f.Min.X <= p.X && p.X <= f.Max.X && f.Min.Y <= p.Y && p.Y <= f.Max.Y {
				return f.dark
			}
		}
		return false
	}
	if colours.loose == textInk && onDark(from) && onDark(from.Add(to).Scale(0.5)) && onDark(to) {
		return ink{rgb: 0xffffff}
	}
	return colours.loose
}

func (d *diagram) connector(shape result.Shape, colours tone, from, to vg.Point) {
	p := pen{ink: d.loose(colours, from, to), width: 1.15 * d.weight(shape)}
	end := to
	length := vg.Length(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)))
	if shape.Kind == "arrow" && length > 1e-6 {
		back := from.Sub(to).Scale(min(4+3*p.width, 0.7*length) / length)
		end = to.Add(back)
		d.trace(pen{ink: p.ink}, arrowhead(to, back))
	}
	d.trace(p, polyline(from, end))
	if strings.TrimSpace(shape.Label) == "" {
		return
	}
	style, centre := d.style(colours.loose), from.Add(to).Scale(0.5)
	style.Font.Size = d.looseSize()
	words, _ := d.typesetter.wrap(shape.Label, 20, 6)
	d.trace(pen{ink: paperInk}, rounded(inset(style.Rectangle(words).Add(centre), -2.5), pt(3, 3)))
	d.write(style, centre, words)
}

// tile draws any shape that fills a rectangle.
func (d *diagram) tile(shape result.Shape, colours tone, r vg.Rectangle) {
	d.include(r)
	side := min(r.Size().X, r.Size().Y, d.unit)
	outline := r.Path()
	inside := inset(r, 0.05*side)
	writing := colours.label
	switch shape.Kind {
	case "card":
		r = inset(r, 0.06*side)
		outline = rounded(r, pt(side, side).Scale(0.13))
		inside = inset(r, 0.05*side)
		if writing == textInk && isRedSuit(shape.Label) {
			writing = redInk
		}
	case "disc":
		r = inset(r, 0.04*side)
		margin := r.Size().Scale(0.11)
		outline = ellipse(r)
		inside = vg.Rectangle{Min: r.Min.Add(margin), Max: r.Max.Sub(margin)}
		if shape.Tone == "" { // a white piece stays white on a dark page
			colours.face = ink{rgb: 0xffffff}
			writing = colours.face.contrast()
		}
	case "text":
		outline = nil
		writing = d.loose(colours, middle(r), middle(r))
	}
	if outline != nil {
		d.trace(pen{ink: colours.face}, outline)
		d.trace(pen{ink: colours.edge, width: d.weight(shape)}, outline)
		d.faces = append(d.faces, face{r, shape.Tone == "dark"})
	}
	if shape.Pips > 0 {
		field := inside
		if shape.Label != "" {
			field.Min.Y += 0.4 * inside.Size().Y
			inside.Max.Y = field.Min.Y
		}
		d.trace(pen{ink: writing}, pips(shape.Pips, field))
	}
	if shape.Label != "" {
		d.label(shape, writing, inside)
	}
}

// isRedSuit reports whether a card's label makes it a heart or a diamond.
func isRedSuit(label string) bool {
	return strings.ContainsAny(label, "♥♦♡♢") && !strings.ContainsAny(label, "♠♣♤♧")
}

// label sets a shape's label in the largest type that fits. Bare text keeps its
// size and spreads past its rectangle instead.
func (d *diagram) label(shape result.Shape, writing ink, r vg.Rectangle) {
	style, room := d.style(writing), r.Size()
	var words string
	if shape.Kind == "text" {
		style.Font.Size = d.looseSize()
		words, _ = d.typesetter.wrap(shape.Label, max(24, float64(room.X/style.Font.Size)), 12)
	} else {
		largest := max(min(d.fontSize, 0.62*room.Y), min(minLabel, room.Y/lineHeight), 1)
		for size := largest; ; size = max(minLabel, 0.92*size) {
			var whole bool
			style.Font.Size = size
			words, whole = d.typesetter.wrap(shape.Label, float64(room.X/size), max(1, int(room.Y/size/lineHeight)))
			if whole {
				break
			}
			if size <= minLabel { // cutting a label short would change what the diagram says
				words, _ = d.typesetter.wrap(shape.Label, max(8, float64(room.X/size)), 12)
				break
			}
		}
	}
	d.write(style, middle(r), words)
}

// pips lays out n dots as on a die or domino, in the largest square that r holds.
func pips(n int, r vg.Rectangle) (path vg.Path) {
	// Each layout is rows of three places; an o is a dot.
	rows := strings.Fields([maxPips]string{
		"... .o. ...", "..o ... o..", "..o .o. o..", "o.o ... o.o", "o.o .o. o.o", "o.o o.o o.o",
		"o.o ooo o.o", "ooo o.o ooo", "ooo ooo ooo", "ooo o.o o.o ooo", "ooo o.o o.o ooo", "ooo ooo ooo ooo",
	}[n-1])
	side := min(r.Size().X, r.Size().Y)
	across, down, radius := 0.26*side, 0.26*side, 0.092*side
	if len(rows) == 4 {
		down, radius = 0.21*side, 0.075*side
	}
	for y, row := range rows {
		for x, place := range row {
			if place == 'o' {
				offset := pt(vg.Length(x-1)*across, (vg.Length(len(rows)-1)/2-vg.Length(y))*down)
				path = append(path, circle(middle(r).Add(offset), radius)...)
			}
		}
	}
	if n == 11 {
		path = append(path, circle(middle(r), radius)...)
	}
	return path
}
