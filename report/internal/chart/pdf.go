package chart

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/vg"
)

// The largest page, and the points to one CSS pixel on any smaller one.
const (
	maxPageWidth  = 12 * vg.Centimeter
	maxPageHeight = 17 * vg.Centimeter
	pointsPerPx   = 0.62
)

// A pdfWriter draws with gonum/plot's PDF library directly, since vgpdf cannot
// round a line's corners or date one document without dating all.
type pdfWriter struct {
	doc   *fpdf.Fpdf
	page  vg.Rectangle
	scale float64 // points to one unit of the scene
}

func (s *scene) pdf() ([]byte, error) {
	w := &pdfWriter{page: s.page()}
	size := w.page.Size()
	w.scale = min(s.zoom*pointsPerPx, float64(maxPageWidth/size.X), float64(maxPageHeight/size.Y))
	sheet := fpdf.SizeType{Wd: w.length(size.X), Ht: w.length(size.Y)}
	w.doc = fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: sheet})
	w.doc.SetCreationDate(time.Unix(0, 0).UTC())
	w.doc.SetModificationDate(time.Unix(0, 0).UTC())
	w.doc.SetCatalogSort(true)
	w.doc.SetLineCapStyle("round")
	w.doc.SetLineJoinStyle("round")
	w.doc.AddPage()
	for i, m := range s.marks {
		switch {
		case m.label != nil:
			outlines, err := s.typesetter.outlines(m.label)
			w.doc.SetError(err)
			w.path(m.pen, outlines)
		case m.picture != nil:
			w.picture(strconv.Itoa(i), m)
		default:
			w.path(m.pen, m.path)
		}
	}
	var out bytes.Buffer
	err := w.doc.Output(&out)
	return out.Bytes(), err
}

func (w *pdfWriter) length(l vg.Length) float64 { return float64(l) * w.scale }

func (w *pdfWriter) flip(p vg.Point) (x, y float64) {
	return w.length(p.X - w.page.Min.X), w.length(w.page.Max.Y - p.Y)
}

func (w *pdfWriter) path(p pen, path vg.Path) {
	if len(path) == 0 {
		return
	}
	r, g, b := p.ink.channels()
	if p.width == 0 {
		w.doc.SetFillColor(int(r), int(g), int(b))
		w.trace(path)
		w.doc.DrawPath("F")
		return
	}
	var dashes []float64
	for _, dash := range p.dashes {
		dashes = append(dashes, w.length(dash))
	}
	w.doc.SetDrawColor(int(r), int(g), int(b))
	w.doc.SetLineWidth(w.length(p.width))
	w.doc.SetDashPattern(dashes, 0)
	w.trace(path)
	w.doc.DrawPath("D")
}

func (w *pdfWriter) trace(path vg.Path) {
	for _, part := range path {
		x, y := w.flip(part.Pos)
		switch part.Type {
		case vg.MoveComp:
			w.doc.MoveTo(x, y)
		case vg.LineComp:
			w.doc.LineTo(x, y)
		case vg.CurveComp:
			x0, y0 := w.flip(part.Control[0])
			x1, y1 := w.flip(part.Control[1])
			w.doc.CurveBezierCubicTo(x0, y0, x1, y1, x, y)
		case vg.ArcComp:
			w.trace(ellipse(around(part.Pos, part.Radius)))
		case vg.CloseComp:
			w.doc.ClosePath()
		}
	}
}

// picture repeats each pixel first, because viewers blur an image that they enlarge.
func (w *pdfWriter) picture(name string, m mark) {
	const sharp = 1200 // pixels along each side
	size := m.picture.Rect.Size()
	across, down := 1+sharp/size.X, 1+sharp/size.Y
	large := image.NewPaletted(image.Rect(0, 0, size.X*across, size.Y*down), m.picture.Palette)
	for y := range large.Rect.Dy() {
		for x := range large.Rect.Dx() {
			large.SetColorIndex(x, y, m.picture.ColorIndexAt(x/across, y/down))
		}
	}
	var encoded bytes.Buffer
	w.doc.SetError(png.Encode(&encoded, large))
	options := fpdf.ImageOptions{ImageType: "png"}
	w.doc.RegisterImageOptionsReader(name, options, &encoded)
	x, y := w.flip(pt(m.frame.Min.X, m.frame.Max.Y))
	w.doc.ImageOptions(name, x, y, w.length(m.frame.Size().X), w.length(m.frame.Size().Y), false, options, 0, "")
}

// outlines returns the shapes of a label's letters.
func (t *typesetter) outlines(l *label) (path vg.Path, _ error) {
	buffer := new(sfnt.Buffer)
	sin, cos := math.Sincos(l.angle)
	for n, line := range l.lines {
		left, baseline := float64(l.align)*t.width(line), l.baseline-float64(n)*lineHeight
		for run := range runs(line) {
			for _, r := range run.Text {
				g := glyphOf(r)
				outline, err := g.outline(buffer, func(x, y float64) vg.Point {
					if run.Italic {
						x += slant * (y - 0.25)
					}
					x, y = left+x*run.size(), baseline+run.rise()+y*run.size()
					return l.at.Add(pt(vg.Length(x*cos-y*sin), vg.Length(x*sin+y*cos)).Scale(l.size))
				})
				if err != nil {
					return nil, err
				}
				path = append(path, outline...)
				left += g.width * run.size()
			}
		}
	}
	return path, nil
}
