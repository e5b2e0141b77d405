package chart

import (
	"image"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// A scene is what has been drawn, in order, with y upwards. Its page is
// whatever holds all of it, so nothing is ever cut off.
type scene struct {
	typesetter *typesetter
	class      string    // of the svg element
	zoom       float64   // CSS pixels to one unit
	fontSize   vg.Length // of most labels
	marks      []mark
	parts      vg.Path // of all the marks, in order
	bounds     vg.Rectangle
	pen        pen
	err        error // why the drawing is not whole
}

// A pen strokes, or fills if its width is zero.
type pen struct {
	ink    ink
	width  vg.Length
	dashes []vg.Length
}

// A mark is a path, a label or a picture.
type mark struct {
	pen
	path    vg.Path // an arc in it is a whole circle
	label   *label
	picture *image.Paletted
	frame   vg.Rectangle // of the label or picture
}

// A label is lines of text, placed about a point.
type label struct {
	lines    []string
	at       vg.Point
	size     vg.Length
	align    text.XAlignment
	baseline float64 // of the first line, in ems above the point
	angle    float64 // anticlockwise, in radians
}

// scenes keeps those that have been written, so that the next has their room.
var scenes = sync.Pool{New: func() any { return new(scene) }}

func newScene(m medium) *scene {
	far := vg.Length(math.Inf(1))
	s := scenes.Get().(*scene)
	*s = scene{marks: s.marks[:0], parts: s.parts[:0], bounds: vg.Rectangle{Min: pt(far, far), Max: pt(-far, -far)}}
	s.typesetter = &typesetter{scene: s, medium: m, widths: map[string]float64{}}
	return s
}

// trace adds a path, to the last mark if that has the same pen.
func (s *scene) trace(p pen, path vg.Path) {
	if len(path) == 0 {
		return
	}
	for _, part := range path {
		if part.Type != vg.CloseComp {
			s.include(around(part.Pos, part.Radius+p.width/2))
		}
	}
	start := len(s.parts)
	s.parts = append(s.parts, path...) // a copy, as gonum/plot reuses its paths
	if n := len(s.marks); n > 0 {
		last := &s.marks[n-1]
		if last.path != nil && last.ink == p.ink && last.width == p.width && slices.Equal(last.dashes, p.dashes) {
			last.path = s.parts[start-len(last.path):]
			return
		}
	}
	s.marks = append(s.marks, mark{pen: p, path: s.parts[start:]})
}

// place adds a label or a picture.
func (s *scene) place(m mark) {
	s.include(m.frame)
	s.marks = append(s.marks, m)
}

func (s *scene) include(r vg.Rectangle) {
	s.bounds.Min = pt(min(s.bounds.Min.X, r.Min.X), min(s.bounds.Min.Y, r.Min.Y))
	s.bounds.Max = pt(max(s.bounds.Max.X, r.Max.X), max(s.bounds.Max.Y, r.Max.Y))
}

func (s *scene) page() vg.Rectangle { return inset(s.bounds, -2) }

// style returns centred text of the usual size.
func (s *scene) style(i ink) text.Style {
	return text.Style{
		Color:   i,
		Font:    font.Font{Size: s.fontSize},
		XAlign:  text.XCenter,
		YAlign:  text.YCenter,
		Handler: s.typesetter,
	}
}

func (s *scene) write(style text.Style, at vg.Point, words string) {
	s.typesetter.Draw(s, words, style, at)
}
