package chart

import (
	"math"

	"gonum.org/v1/plot/vg"
)

func pt(x, y vg.Length) vg.Point { return vg.Point{X: x, Y: y} }

func middle(r vg.Rectangle) vg.Point { return r.Min.Add(r.Max).Scale(0.5) }

func around(centre vg.Point, reach vg.Length) vg.Rectangle {
	return inset(vg.Rectangle{Min: centre, Max: centre}, -reach)
}

func inset(r vg.Rectangle, by vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: r.Min.Add(pt(by, by)), Max: r.Max.Sub(pt(by, by))}
}

func polyline(points ...vg.Point) vg.Path {
	path := make(vg.Path, 0, len(points)+1)
	path.Move(points[0])
	for _, p := range points[1:] {
		path.Line(p)
	}
	return path
}

func polygon(points ...vg.Point) vg.Path {
	path := polyline(points...)
	path.Close()
	return path
}

func circle(centre vg.Point, radius vg.Length) (path vg.Path) {
	path.Arc(centre, radius, 0, 2*math.Pi)
	return path
}

// rounded outlines r with quarter ellipses of these radii for corners.
func rounded(r vg.Rectangle, radii vg.Point) (path vg.Path) {
	const pull = 0.5523 // of a Bézier curve's control points towards the corner, for a circle
	across, up := pt(radii.X, 0), pt(0, radii.Y)
	corner := func(at, from, to vg.Point) {
		if len(path) == 0 {
			path.Move(at.Add(from))
		} else {
			path.Line(at.Add(from))
		}
		path.CubeTo(at.Add(from.Scale(1-pull)), at.Add(to.Scale(1-pull)), at.Add(to))
	}
	corner(r.Min, up, across)
	corner(pt(r.Max.X, r.Min.Y), across.Scale(-1), up)
	corner(r.Max, up.Scale(-1), across.Scale(-1))
	corner(pt(r.Min.X, r.Max.Y), across, up.Scale(-1))
	path.Close()
	return path
}

func ellipse(r vg.Rectangle) vg.Path { return rounded(r, r.Size().Scale(0.5)) }

// arrowhead is a triangle with its tip at tip, and the middle of its base at tip + back.
func arrowhead(tip, back vg.Point) vg.Path {
	base, side := tip.Add(back), pt(-back.Y, back.X).Scale(0.45)
	return polygon(tip, base.Add(side), base.Sub(side))
}
