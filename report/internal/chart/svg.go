package chart

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image/png"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// An svgWriter puts the top left corner of the page at the origin, with y downwards.
type svgWriter struct {
	strings.Builder
	page     vg.Rectangle
	fontSize vg.Length
}

func (s *scene) svg(description string) (string, error) {
	w := &svgWriter{page: s.page(), fontSize: s.fontSize}
	w.Grow(512 + 192*len(s.marks))
	size := w.page.Size()
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" class="chart %s" role="img" aria-label="`, s.class)
	w.escape(description)
	fmt.Fprintf(w, `" viewBox="0 0 %.2f %.2f"`, size.X, size.Y)
	fmt.Fprintf(w, ` width="%.0f" height="%.0f"`, float64(size.X)*s.zoom, float64(size.Y)*s.zoom)
	fmt.Fprintf(w, ` style="--least-width: %.0fpx"`, s.leastWidth())
	fmt.Fprintf(w, ` font-family="sans-serif" font-size="%v" fill="currentColor"`, s.fontSize)
	w.WriteString(` stroke-linejoin="round" stroke-linecap="round">`)
	for _, m := range s.marks {
		switch {
		case m.label != nil:
			w.label(m.label, m.ink)
		case m.picture != nil:
			if err := w.picture(m); err != nil {
				return "", err
			}
		default:
			w.path(m)
		}
	}
	w.WriteString("</svg>")
	return w.String(), nil
}

// leastWidth is the width in CSS pixels at which the scene's smallest label can just be read.
func (s *scene) leastWidth() (width vg.Length) {
	legible := vg.Length(12)
	if s.class == "chart-plot" { // whose usual type must fit a phone with no scrolling
		legible = 10
	}
	for _, m := range s.marks {
		if m.label != nil {
			width = max(width, s.page().Size().X*legible/max(m.label.size, minLabel))
		}
	}
	return width
}

func (w *svgWriter) escape(words string) {
	_ = xml.EscapeText(w, []byte(words)) // a Builder takes everything
}

// number writes prefix, and then x to two decimal places.
func (w *svgWriter) number(prefix string, x float64) {
	w.WriteString(prefix)
	w.Write(strconv.AppendFloat(make([]byte, 0, 24), math.Round(x*100)/100+0, 'f', -1, 64))
}

func (w *svgWriter) attribute(name string, x float64) {
	w.WriteByte(' ')
	w.WriteString(name)
	w.number(`="`, x)
	w.WriteByte('"')
}

func (w *svgWriter) flip(p vg.Point) (x, y float64) {
	return float64(p.X - w.page.Min.X), float64(w.page.Max.Y - p.Y)
}

func (w *svgWriter) point(prefix string, p vg.Point) {
	x, y := w.flip(p)
	w.number(prefix, x)
	w.number(" ", y)
}

func (w *svgWriter) open(element string, i ink) {
	fmt.Fprintf(w, `<%s color="#%06x"`, element, i.rgb)
	if i.class != "" {
		w.WriteString(` class="` + i.class + `"`)
	}
}

func (w *svgWriter) path(m mark) {
	w.open("path", m.ink)
	if m.width > 0 {
		w.WriteString(` fill="none" stroke="currentColor"`)
		w.attribute("stroke-width", float64(m.width))
	}
	if len(m.dashes) > 0 {
		prefix := ` stroke-dasharray="`
		for _, dash := range m.dashes {
			w.number(prefix, float64(dash))
			prefix = " "
		}
		w.WriteByte('"')
	}
	w.WriteString(` d="`)
	for _, part := range m.path {
		switch part.Type {
		case vg.MoveComp:
			w.point("M", part.Pos)
		case vg.LineComp:
			w.point("L", part.Pos)
		case vg.CurveComp:
			w.point("C", part.Control[0])
			w.point(" ", part.Control[1])
			w.point(" ", part.Pos)
		case vg.ArcComp:
			w.point("M", part.Pos.Sub(pt(part.Radius, 0)))
			for _, half := range [...]string{"a.1 .1 0 0 0 ", "a.1 .1 0 0 0 -"} { // radii too small grow to fit
				w.number(half, 2*float64(part.Radius))
				w.WriteString(" 0")
			}
			w.WriteByte('z')
		case vg.CloseComp:
			w.WriteByte('z')
		}
	}
	w.WriteString(`"/>`)
}

// label sets each line off from the label's point in ems, so that the text
// keeps its place when chart.css changes its size.
func (w *svgWriter) label(l *label, i ink) {
	x, y := w.flip(l.at)
	for n, line := range l.lines {
		w.open("text", i)
		w.attribute("x", x)
		w.attribute("y", y)
		w.number(` dy="`, float64(n)*lineHeight-l.baseline)
		w.WriteString(`em"`)
		if l.size != w.fontSize {
			w.attribute("font-size", float64(l.size))
		}
		switch l.align {
		case text.XCenter:
			w.WriteString(` text-anchor="middle"`)
		case text.XRight:
			w.WriteString(` text-anchor="end"`)
		}
		if l.angle != 0 {
			w.number(` transform="rotate(`, -l.angle*180/math.Pi)
			w.point(" ", l.at)
			w.WriteString(`)"`)
		}
		w.WriteByte('>')
		w.line(line)
		w.WriteString("</text>")
	}
}

func (w *svgWriter) line(line string) {
	rise := 0.0
	for run := range runs(line) {
		if run.rise() == 0 && rise == 0 && !run.Italic {
			w.escape(run.Text)
			continue
		}
		w.number(`<tspan dy="`, (rise-run.rise())/run.size())
		w.number(`em" font-size="`, run.size())
		if run.Italic {
			w.WriteString(`em" font-style="italic">`)
		} else {
			w.WriteString(`em">`)
		}
		w.escape(run.Text)
		w.WriteString("</tspan>")
		rise = run.rise()
	}
}

func (w *svgWriter) picture(m mark) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, m.picture); err != nil {
		return err
	}
	x, y := w.flip(pt(m.frame.Min.X, m.frame.Max.Y))
	size := m.frame.Size()
	fmt.Fprintf(w, `<image x="%.2f" y="%.2f" width="%.2f" height="%.2f"`, x, y, size.X, size.Y)
	fmt.Fprintf(w, ` preserveAspectRatio="none" href="data:image/png;base64,%s"/>`,
		base64.StdEncoding.EncodeToString(encoded.Bytes()))
	return nil
}
