package chart

import (
	"sync"

	"codeberg.org/go-fonts/latin-modern/lmmath"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/vg"
)

// Liberation Sans has the widths of Arial and Helvetica, one of which most
// browsers have. The maths font supplies the symbols that it lacks.
var faces = [...]func() *sfnt.Font{parsedOnce(liberationsansregular.TTF), parsedOnce(lmmath.TTF)}

func parsedOnce(data []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		face, err := sfnt.Parse(data)
		if err != nil {
			panic("chart: a bundled font is damaged: " + err.Error())
		}
		return face
	})
}

// A glyph is a character in the first font that has it. If none has, face is nil.
type glyph struct {
	face  *sfnt.Font
	index sfnt.GlyphIndex
	width float64 // in ems
}

// em is the size at which glyphs are read.
const em fixed.Int26_6 = 1024 << 6

// glyphs remembers each search, for all figures.
var glyphs sync.Map

func glyphOf(r rune) glyph {
	g, known := glyphs.Load(r)
	if !known {
		g = findGlyph(r)
		glyphs.Store(r, g)
	}
	return g.(glyph)
}

func findGlyph(r rune) glyph {
	buffer := new(sfnt.Buffer)
	for _, parsed := range faces {
		face := parsed()
		index, err := face.GlyphIndex(buffer, r)
		if err != nil || index == 0 {
			continue
		}
		if advance, err := face.GlyphAdvance(buffer, index, em, xfont.HintingNone); err == nil {
			return glyph{face, index, float64(advance) / float64(em)}
		}
	}
	return glyph{width: 1}
}

// outline returns the glyph's shape, each point of it, in ems, passed through place.
func (g glyph) outline(buffer *sfnt.Buffer, place func(x, y float64) vg.Point) (path vg.Path, err error) {
	if g.face == nil {
		return nil, nil
	}
	segments, err := g.face.LoadGlyph(buffer, g.index, em, nil)
	for _, segment := range segments {
		point := func(i int) vg.Point {
			return place(float64(segment.Args[i].X)/float64(em), -float64(segment.Args[i].Y)/float64(em))
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.Move(point(0))
		case sfnt.SegmentOpLineTo:
			path.Line(point(0))
		case sfnt.SegmentOpQuadTo:
			from, control, to := path[len(path)-1].Pos, point(0).Scale(2), point(1)
			path.CubeTo(from.Add(control).Scale(1.0/3), to.Add(control).Scale(1.0/3), to)
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(point(0), point(1), point(2))
		}
	}
	return path, err
}
