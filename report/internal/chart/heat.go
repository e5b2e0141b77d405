package chart

import (
	"image"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/recount/recount/verify/result"
)

const (
	shades                  = 64  // of a continuous heat map
	maxHeatHeight vg.Length = 330 // of all the cells
	maxCell       vg.Length = 44
	minTile       vg.Length = 7 // smaller cells are the pixels of a picture
	barWidth      vg.Length = 11
)

// A heatMap is the plot.Plotter of the cells.
type heatMap struct {
	scene *scene
	*result.Heat
	palette []ink
	cells   *image.Paletted // an index into palette for each
	scale   *scale          // of the colour bar; nil if the values are categories
}

func drawHeat(s *scene, data *result.Plot) {
	p := newPlot(s)
	h := newHeatMap(s, data.Heat)
	columns, rows := vg.Length(len(h.Columns)), vg.Length(len(h.Rows))
	p.X.Width, p.Y.Width, p.X.Padding, p.Y.Padding = 0, 0, 1, 1
	p.Y.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}}
	setRows := func(height vg.Length) {
		setNames(s, &p.Y, data.Y, h.Rows, height,
			func(name string) string { return s.fit(name, 8*s.fontSize, 1) },
			func(string) vg.Length { return s.fontSize * min(2, max(1.1, 15*rows/height)) })
	}

	// Cells are square, unless that would make the map a thin strip.
	setRows(maxHeatHeight)
	room := roomBeside(p)
	if h.scale != nil {
		room -= 2*barWidth + 3*s.fontSize
	}
	side := min(room/columns, maxHeatHeight/rows, maxCell)
	size := pt(max(side*columns, min(room, 40*columns, 160)), max(side*rows, min(24*rows, 120)))
	setRows(size.Y)
	setNamesAcross(s, &p.X, data.X, h.Columns, size.X)

	p.Add(h)
	area := drawPlot(s, p, size)
	if h.scale != nil {
		h.drawColourBar(area)
		return
	}
	entries := make([]legendEntry, len(h.Legend))
	for i, name := range h.Legend {
		entries[i] = legendEntry{title: title{words: name}, width: 12, sample: func(box vg.Rectangle) {
			s.trace(pen{ink: h.palette[i]}, box.Path())
			s.trace(pen{ink: softInk, width: 0.5}, box.Path())
			if h.tiled(area) {
				s.trace(h.badge(i, box))
			}
		}}
	}
	drawLegend(s, entries, area.Min.X)
}

func newHeatMap(s *scene, data *result.Heat) *heatMap {
	h := &heatMap{scene: s, Heat: data, cells: image.NewPaletted(image.Rect(0, 0, len(data.Columns), len(data.Rows)), nil)}
	values := slices.Concat(data.Values...)
	if len(data.Legend) > 0 {
		h.palette = categoryPalette(len(data.Legend))
		for i, value := range values {
			category, _ := strconv.Atoi(value)
			h.cells.Pix[i] = uint8(category)
		}
	} else {
		numbers := parseAll(values)
		h.palette, h.scale = rampPalette(shades), newScale("", numbers, false, false)
		for i, n := range numbers {
			h.cells.Pix[i] = uint8(min(shades-1, max(0, shades*(h.scale.at(n)-h.scale.lo)/(h.scale.hi-h.scale.lo))))
		}
	}
	for _, colour := range h.palette {
		h.cells.Palette = append(h.cells.Palette, colour)
	}
	return h
}

func (h *heatMap) cellSize(area vg.Rectangle) vg.Point {
	return pt(area.Size().X/vg.Length(len(h.Columns)), area.Size().Y/vg.Length(len(h.Rows)))
}

func (h *heatMap) tiled(area vg.Rectangle) bool {
	cell := h.cellSize(area)
	return min(cell.X, cell.Y) >= minTile
}

func (h *heatMap) Plot(c draw.Canvas, _ *plot.Plot) {
	s, cell := h.scene, h.cellSize(c.Rectangle)
	if !h.tiled(c.Rectangle) {
		s.place(mark{picture: h.cells, frame: c.Rectangle})
		s.trace(pen{ink: softInk, width: 0.5}, c.Path())
		return
	}
	tile := func(i int) vg.Rectangle {
		corner := pt(c.Min.X+cell.X*vg.Length(i%len(h.Columns)), c.Max.Y-cell.Y*vg.Length(1+i/len(h.Columns)))
		return inset(vg.Rectangle{Min: corner, Max: corner.Add(cell)}, 0.4)
	}
	byShade := make([][]int, len(h.palette))
	for i, shade := range h.cells.Pix {
		byShade[shade] = append(byShade[shade], i)
	}
	values := slices.Concat(h.Values...)
	style, legible := h.valueStyle(values, cell)
	for shade, cells := range byShade {
		for _, i := range cells {
			s.trace(pen{ink: h.palette[shade]}, tile(i).Path())
		}
		style.Color = h.palette[shade].contrast()
		for _, i := range cells {
			if h.scale == nil {
				s.trace(h.badge(shade, tile(i)))
			} else if legible {
				s.write(style, middle(tile(i)), withMinus(values[i]))
			}
		}
	}
}

// valueStyle returns the type in which every value fits its cell, if that can be read.
func (h *heatMap) valueStyle(values []string, cell vg.Point) (_ text.Style, legible bool) {
	style := h.scene.style(textInk)
	style.Font.Size = min(11, cell.Y*0.7)
	for _, value := range values {
		style.Font.Size = min(style.Font.Size, (cell.X-3)/vg.Length(h.scene.typesetter.width(withMinus(value))))
	}
	return style, style.Font.Size >= 8.5
}

// badge is the symbol that tells a category's cells apart without colour. The first has none.
func (h *heatMap) badge(category int, tile vg.Rectangle) (pen, vg.Path) {
	if category == 0 {
		return pen{}, nil
	}
	p, radius := pen{ink: h.palette[category].contrast()}, min(3.5, 0.19*min(tile.Size().X, tile.Size().Y))
	if category%2 == 0 {
		p.width = radius / 3
	}
	return p, symbol(category-1, middle(tile), radius)
}

func (h *heatMap) drawColourBar(area vg.Rectangle) {
	s, height := h.scene, max(area.Size().Y, 80)
	left := area.Max.X + barWidth
	bar := vg.Rectangle{Min: pt(left, area.Max.Y-height), Max: pt(left+barWidth, area.Max.Y)}
	for i, colour := range h.palette {
		// Each band runs under the next, so no seam shows.
		band := bar
		band.Min.Y += height * vg.Length(i) / shades
		band.Max.Y = min(bar.Max.Y, band.Min.Y+2*height/shades)
		s.trace(pen{ink: colour}, band.Path())
	}
	edge, style := pen{ink: softInk, width: 0.5}, s.style(softInk)
	style.XAlign = text.XLeft
	s.trace(edge, bar.Path())
	for _, tick := range h.scale.ticks(height, s.upright) {
		at := pt(bar.Max.X, bar.Min.Y+height*vg.Length((tick.Value-h.scale.lo)/(h.scale.hi-h.scale.lo)))
		s.trace(edge, polyline(at, at.Add(pt(3, 0))))
		s.write(style, at.Add(pt(6, 0)), tick.Label)
	}
	style.XAlign, style.YAlign = text.XRight, text.YBottom
	s.write(style, s.bounds.Max, s.fitTitle(h.scale.title, plotWidth))
}
