package truetype

import (
	"image"
	"math"
	"math/cmplx"

	"golang.org/x/image/font/sfnt"
)

// An outline is closed contours of straight lines and quadratic curves.
type outline struct {
	points []point
	ends   []int // the index of each contour's last point
}

// A point lies on the outline, or else is the control point of a curve.
type point struct {
	image.Point
	on bool
}

// trace follows a glyph's segments, whose y grows downwards. Positions are complex numbers.
func trace(segments sfnt.Segments) outline {
	var o outline
	var at complex128
	for i, s := range segments {
		var p [3]complex128
		for j, arg := range s.Args {
			p[j] = complex(float64(arg.X), -float64(arg.Y))
		}
		if s.Op == sfnt.SegmentOpCubeTo {
			o.cubic(at, p[0], p[1], p[2])
			at = p[2]
		} else { // a move or a line: PostScript has no other
			at = p[0]
			o.add(at, true)
		}
		if i+1 == len(segments) || segments[i+1].Op == sfnt.SegmentOpMoveTo {
			o.ends = append(o.ends, len(o.points)-1)
		}
	}
	return o
}

func (o *outline) add(p complex128, on bool) {
	o.points = append(o.points, point{image.Pt(int(math.Round(real(p))), int(math.Round(imag(p)))), on})
}

// cubic adds the curve from a to d, halving it until a quadratic strays from each part by under half a unit.
func (o *outline) cubic(a, b, c, d complex128) {
	if stray := math.Sqrt(3) / 36 * cmplx.Abs(d-3*c+3*b-a); stray < 0.5 {
		o.add((3*(b+c)-a-d)/4, false)
		o.add(d, true)
		return
	}
	middle := (a + 3*(b+c) + d) / 8
	o.cubic(a, (a+b)/2, (a+2*b+c)/4, middle)
	o.cubic(middle, (b+2*c+d)/4, (c+d)/2, d)
}

func (o outline) bounds() (box image.Rectangle) {
	for i, p := range o.points {
		if i == 0 {
			box.Min, box.Max = p.Point, p.Point
		}
		box.Min = image.Pt(min(box.Min.X, p.X), min(box.Min.Y, p.Y))
		box.Max = image.Pt(max(box.Max.X, p.X), max(box.Max.Y, p.Y))
	}
	return box
}

// appendTo adds the outline to a glyf table. An empty one takes no room.
func (o outline) appendTo(glyf []byte) []byte {
	if len(o.points) == 0 {
		return glyf
	}
	box := o.bounds()
	glyf = appendWords(glyf, len(o.ends), box.Min.X, box.Min.Y, box.Max.X, box.Max.Y)
	glyf = appendWords(appendWords(glyf, o.ends...), 0) // and no hinting instructions
	var xs, ys []int
	var last image.Point
	for _, p := range o.points {
		var flags byte
		if p.on {
			flags = 1
		}
		glyf, xs, ys = append(glyf, flags), append(xs, p.X-last.X), append(ys, p.Y-last.Y)
		last = p.Point
	}
	return padded(appendWords(appendWords(glyf, xs...), ys...))
}
