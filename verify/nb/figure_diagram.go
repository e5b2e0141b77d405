package nb

import (
	"cmp"
	"fmt"
	"math"
)

type diagramData struct {
	Shapes []shapeData `json:"shapes"`
}

type shapeData struct {
	Kind  Kind    `json:"kind"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	W     float64 `json:"w"`
	H     float64 `json:"h"`
	Label string  `json:"label,omitempty"`
	Pips  int     `json:"pips,omitempty"`
	Tone  Tone    `json:"tone,omitempty"`
}

func (c figureChecker) diagram(shapes []Shape) *diagramData {
	if len(shapes) == 0 {
		c.fail("there are no Shapes")
	}
	c.limit(len(shapes), maxShapes, "shapes")
	out := &diagramData{}
	for i, s := range shapes {
		out.Shapes = append(out.Shapes, c.shape(fmt.Sprintf("Shapes[%d]", i), s))
	}
	return out
}

func (c figureChecker) shape(field string, s Shape) shapeData {
	for i, v := range [...]float64{s.X, s.Y, s.W, s.H} {
		if math.IsNaN(v) || math.Abs(v) > maxCoordinate {
			c.fail("%s.%c is %v: it must lie between -%[4]d and %[4]d", field, "XYWH"[i], v, maxCoordinate)
		}
	}
	switch s.Kind = cmp.Or(s.Kind, Box); s.Kind {
	case Line, Arrow:
		if s.W == 0 && s.H == 0 {
			c.fail("%s has no length: the %s runs from (X, Y) to (X+W, Y+H), so set W or H", field, s.Kind)
		}
		if s.Pips != 0 {
			c.fail("%s has Pips, which the %s has no room for", field, s.Kind)
		}
	case Box, Card, Disc, Text:
		if s.W < 0 || s.H < 0 {
			c.fail("%s is %v by %v: only a line or an arrow may have a negative W or H", field, s.W, s.H)
		}
		s.W, s.H = cmp.Or(s.W, 1), cmp.Or(s.H, 1)
	default:
		c.fail("%s.Kind is %.40q: use nb.Box, nb.Card, nb.Disc, nb.Line, nb.Arrow or nb.Text", field, s.Kind)
	}
	switch s.Tone {
	case "", Muted, Dark, Accent, Alert:
	default:
		c.fail("%s.Tone is %.40q: leave it out, or use nb.Muted, nb.Dark, nb.Accent or nb.Alert", field, s.Tone)
	}
	if s.Pips < 0 || s.Pips > maxPips {
		c.fail("%s.Pips is %d: a shape holds 0 to %d, so write other numbers as its Label", field, s.Pips, maxPips)
	}
	c.text(field+".Label", s.Label)
	return shapeData(s)
}
