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
	"io/fs"
	"strings"
	"unicode"

	_ "golang.org/x/image/webp" // to be converted

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/chart"
	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/view"
)

// figure prints a plot, diagram or table where it was made. It does not float,
// and keeps the number it has on the page.
func (c *chapter) figure(f *view.Figure) {
	var drawing []byte
	var err error
	if f.Table != nil {
		err = chart.Check(f.Figure)
	} else {
		drawing, err = chart.PDF(f.Figure, c.Formulas())
	}
	switch {
	case err != nil:
		c.err = cmp.Or(c.err, fmt.Errorf("%s:%d:1: figure %q: %w", c.File, f.Block, f.Name, err))
	case f.Table != nil:
		c.out.line(`\recountplace{@}`, c.anchor("figure:"+f.Name))
		c.dataTable(chart.Data(f.Figure))
	default:
		c.out.line(`\recountdrawing{@}{\includegraphics{@}}`, c.anchor("figure:"+f.Name), c.attach("pdf", drawing))
	}
	recorded := spelt("")
	if f.Recorded {
		recorded = recordedMark
	}
	c.out.line(`\recountcaption{@}{@@}`, c.count(f.Label, "figure:"+f.Name), c.words(f.Caption), recorded)
}

// count spells what a figure or table is called, such as "Figure 2", so that a paper can give it its own next number.
func (c *chapter) count(called, anchor string) spelt {
	kind, _, numbered := strings.Cut(called, " ")
	if !numbered {
		return spell("@", called)
	}
	return spell(`\recountcount{@}{@}{@}`, strings.ToLower(kind), c.anchor(anchor), called)
}

// renumbered spells words in which the first number is that of what has the label.
func renumbered(words string, label spelt) spelt {
	start := strings.IndexFunc(words, unicode.IsDigit)
	if start < 0 {
		return spell("@", words)
	}
	rest := strings.TrimLeftFunc(words[start:], unicode.IsDigit)
	return spell(`@\recountcounted{@}{@}@`, words[:start], label, words[start:len(words)-len(rest)], rest)
}

// figureRef prints a reference to a computed figure, given the text just before it.
func (c *chapter) figureRef(ref *book.FigureRef, before string) {
	f := c.Figure(ref.Name)
	if f == nil {
		c.missing("figure " + ref.Name + ": not drawn")
		return
	}
	anchor := c.anchor("figure:" + f.Name)
	c.piece(`\recountlink{@}{@}`, anchor, renumbered(strings.Replace(f.LabelAfter(before), " ", "\u00a0", 1), anchor))
}

// words spells a caption or a computed table's cell, with its formulas set.
func (c *chapter) words(text string) (words spelt) {
	for _, piece := range c.Formulas().Split(text) {
		if !piece.Sound() {
			words += spelt(escape.Narrow(piece.Text))
			continue
		}
		set, _ := c.sheet.Quote(&book.Math{Tree: piece.Formula})
		words += spelt(set)
		if c.Recorded(piece.Formula) {
			words += recordedMark
		}
	}
	return words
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
