package nb

import (
	"cmp"
	"fmt"
	"math"

	"github.com/recount/recount/verify/result"
)

func (c figureChecker) diagram(shapes []Shape) *result.Diagram {
	if len(shapes) == 0 {
		c.fail("there are no Shapes")
	}
	c.limit(len(shapes), maxShapes, "shapes")
	out := &result.Diagram{}
	for i, s := range shapes {
		out.Shapes = append(out.Shapes, c.shape(fmt.Sprintf("Shapes[%d]", i), s))
	}
	return out
}

func (c figureChecker) shape(field string, s Shape) result.Shape {
	for i, v := range [...]float64{s.X, s.Y, s.W, s.H} {
		if math.IsNaN(v) || math.Abs(v) > maxCoordinate {
			c.fail("%s.%c is %v: it must lie between -%[4]d and %[4]d", field, "XYWH"[i], v, maxCoordinate)
		}
	}
	s.Kind = cmp.Or(s.Kind, Box)
	switch s.Kind {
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
	case "", Muted, Dark, Accent, Alert, Red:
	default:
		c.fail("%s.Tone is %.40q: leave it out, or use nb.Muted, nb.Dark, nb.Accent, nb.Alert or nb.Red",
			field, s.Tone)
	}
	if s.Pips < 0 || s.Pips > maxPips {
		c.fail("%s.Pips is %d: a shape holds 0 to %d, so write other numbers as its Label", field, s.Pips, maxPips)
	}
	return result.Shape{
		Kind: string(s.Kind), X: s.X, Y: s.Y, W: s.W, H: s.H,
		Label: c.text(field+".Label", s.Label), Pips: s.Pips, Tone: string(s.Tone),
	}
}
