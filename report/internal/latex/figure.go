package latex

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif" // to be converted
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"

	_ "golang.org/x/image/webp" // to be converted

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/chart"
	"github.com/recount/recount/report/internal/view"
)

// figure prints a plot, diagram or table where it was made. It does not float,
// and keeps the number it has on the page.
func (c *chapter) figure(f *view.Figure) {
	var drawing []byte
	err := chart.Check(f.Figure)
	if err == nil && f.Table == nil {
		drawing, err = chart.PDF(f.Figure, c.Formulas())
	}
	switch {
	case err != nil:
		c.err = cmp.Or(c.err, fmt.Errorf("%s:%d:1: figure %q: %w", c.File, f.Block, f.Name, err))
	case f.Table != nil:
		c.out.line(`\recountplace{@}`, c.anchor("figure:"+f.Name))
		c.dataTable(chart.Data(f.Figure))
	default:
		c.out.line(`\recountfigure{@}{@}`, c.anchor("figure:"+f.Name), c.attach("pdf", drawing))
	}
	recorded := spelt("")
	if f.Recorded {
		recorded = recordedMark
	}
	c.out.line(`\recountcaption{@}{@@}`, f.Label, f.Caption, recorded)
}

// A picture is an image file as pdflatex can read it. It has no name if there is no such thing.
type picture struct {
	name  spelt
	width int // in pixels
}

const mostPixels = 8000 // a side; TeX's lengths end at 16384 points

func (c *chapter) image(i *book.Image) {
	p, known := c.images[i.File]
	if !known && i.File != "" && !c.quoting {
		p = c.convert(filepath.Join(c.book.Root, filepath.FromSlash(i.File)))
		c.images[i.File] = p
		if p.name == "" {
			c.warnings = append(c.warnings, i.Pos.Warnf(
				"pdflatex cannot show %s, so a note stands in its place; use a PNG or JPEG file of up to %d pixels a side",
				i.File, mostPixels))
		}
	}
	switch {
	case c.quoting:
		c.text(view.Curl(i.Alt))
	case p.name != "":
		c.out.add(`\recountimage{@}{@}`, imageWidth(i.Width, p.width), p.name)
	case i.File != "":
		c.missing("image " + i.File + ", which pdflatex cannot show: " + i.Alt)
	default:
		c.missing("image: " + i.Alt)
	}
}

// convert decodes an image and encodes it afresh, as a damaged or unusual file would stop pdflatex.
func (d *document) convert(path string) picture {
	data, err := os.ReadFile(path)
	if err != nil {
		return picture{}
	}
	if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err != nil || max(size.Width, size.Height) > mostPixels {
		return picture{}
	}
	decoded, format, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return picture{}
	}
	pixels := image.NewNRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, pixels.Rect.Min, draw.Src)
	var out bytes.Buffer
	if format == "jpeg" {
		format, err = "jpg", jpeg.Encode(&out, pixels, &jpeg.Options{Quality: 92})
	} else {
		format, err = "png", png.Encode(&out, pixels)
	}
	if err != nil {
		return picture{}
	}
	return picture{d.attach(format, out.Bytes()), pixels.Rect.Dx()}
}
