package chart

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// A scene is gonum/plot's canvas, which records what it is told to draw.
var _ vg.Canvas = (*scene)(nil)

func (s *scene) SetLineWidth(width vg.Length)                { s.pen.width = width }
func (s *scene) SetLineDash(dashes []vg.Length, _ vg.Length) { s.pen.dashes = dashes }
func (s *scene) SetColor(c color.Color)                      { s.pen.ink = inkOf(c) }
func (s *scene) Fill(path vg.Path)                           { s.trace(pen{ink: s.pen.ink}, s.drawable(path)) }

func (s *scene) Stroke(path vg.Path) {
	if s.pen.width > 0 {
		s.trace(s.pen, s.drawable(path))
	}
}

func (s *scene) DrawImage(frame vg.Rectangle, picture image.Image) {
	s.place(mark{picture: indexed(picture), frame: frame})
}

// gonum/plot calls the rest only to set text, which the typesetter does instead.
// A drawing that needed one would be wrong, so it is an error.

func (s *scene) FillString(font.Face, vg.Point, string) { s.refuse("text in a font of its own") }
func (s *scene) Rotate(float64)                         { s.refuse("a rotation") }
func (s *scene) Translate(vg.Point)                     { s.refuse("a translation") }
func (s *scene) Scale(_, _ float64)                     { s.refuse("a change of scale") }
func (s *scene) Push()                                  { s.refuse("a saved state") }
func (s *scene) Pop()                                   { s.refuse("a saved state") }

func (s *scene) refuse(what string) {
	s.err = fmt.Errorf("its drawing needs %s, which recount cannot write", what)
}

// drawable returns the path as a mark holds it: lines, cubic curves and whole circles.
func (s *scene) drawable(path vg.Path) vg.Path {
	if len(path) == 3 && path[1].Type == vg.ArcComp && path[1].Angle == 2*math.Pi {
		return path[1:2]
	}
	for _, part := range path {
		if part.Type == vg.ArcComp || part.Type == vg.CurveComp && len(part.Control) != 2 {
			s.refuse("an arc")
			return nil
		}
	}
	return path
}

// indexed returns a picture of few colours with a byte for each pixel.
func indexed(picture image.Image) *image.Paletted {
	box := picture.Bounds()
	out := image.NewPaletted(box, nil)
	indexOf := map[ink]uint8{}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			colour := inkOf(picture.At(x, y))
			if _, known := indexOf[colour]; !known {
				indexOf[colour] = uint8(len(out.Palette))
				out.Palette = append(out.Palette, colour)
			}
			out.SetColorIndex(x, y, indexOf[colour])
		}
	}
	return out
}
