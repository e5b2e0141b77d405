package latex

import (
	"bytes"
	"cmp"
	"image"
	"image/draw"
	_ "image/gif" // to be converted
	"image/jpeg"
	"image/png"
	"io/fs"
	"strconv"

	_ "golang.org/x/image/webp" // to be converted

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
)

// A picture is an image file as pdflatex can read it. It has no name if there is no such thing.
type picture struct {
	name  spelt
	width int // in pixels
}

const mostPixels = 8000 // a side; TeX's lengths end at 16384 points

func (c *chapter) image(i *book.Image) {
	p, known := c.images[i.File]
	if !known && i.File != "" && !c.quoting {
		p = c.convert(i.File)
		c.images[i.File] = p
		if p.name == "" {
			const warning = "pdflatex cannot show %s, so a note stands in its place; " +
				"use a PNG or JPEG file of up to %d pixels a side"
			c.warnings = append(c.warnings, i.Pos.Warnf(warning, i.File, mostPixels))
		}
	}
	switch {
	case c.quoting:
		c.text(view.Curl(i.Alt))
	case p.name != "":
		// Tools that gather a paper's files, such as arXiv's, look for this very command.
		c.out.add(`\recountimage{\includegraphics[width=@]{@}}`, imageWidth(i.Width, p.width), p.name)
	case i.File != "":
		c.missing("image " + i.File + ", which pdflatex cannot show: " + i.Alt)
	default:
		c.missing("image: " + i.Alt)
	}
}

// convert decodes an image and encodes it afresh, as a damaged or unusual file would stop pdflatex.
func (d *document) convert(name string) picture {
	data, err := fs.ReadFile(d.book.Files, name)
	if err != nil {
		return picture{}
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || max(size.Width, size.Height) > mostPixels {
		return picture{}
	}
	decoded, format, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return picture{}
	}
	pixels := image.NewNRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, pixels.Rect.Min, draw.Src)
	var out bytes.Buffer
	extension := "png"
	if format == "jpeg" {
		extension = "jpg"
		err = jpeg.Encode(&out, pixels, &jpeg.Options{Quality: 92})
	} else {
		err = png.Encode(&out, pixels)
	}
	if err != nil {
		return picture{}
	}
	return picture{d.attach(extension, out.Bytes()), pixels.Rect.Dx()}
}

// imageWidth returns the length in TeX at which an image of so many pixels across is printed.
func imageWidth(width book.Width, pixels int) spelt {
	if width.Percent > 0 {
		return spelt(strconv.FormatFloat(max(width.Percent, 1)/100, 'f', 3, 64) + `\linewidth`)
	}
	return spelt(strconv.Itoa(max(1, cmp.Or(width.Pixels, pixels)*3/4)) + "bp") // at 96 pixels to the inch
}
