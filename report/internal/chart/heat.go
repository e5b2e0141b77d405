package chart

import (
	"image/color"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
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

// A heatMap is the grid and the palette from which gonum/plot colours the cells.
type heatMap struct {
	scene *scene
	*result.Heat
	palette []ink
	shades  []int  // an index into palette for each cell, row by row from the top
	scale   *scale // of the colour bar; nil if the values are categories
}

func (h *heatMap) Dims() (columns, rows int) { return len(h.Columns), len(h.Rows) }
func (h *heatMap) X(column int) float64      { return float64(column) }
func (h *heatMap) Y(row int) float64         { return float64(row) }

// Z counts rows from the foot, as gonum/plot does.
func (h *heatMap) Z(column, row int) float64 {
	return float64(h.shades[(len(h.Rows)-1-row)*len(h.Columns)+column])
}

// Colors has one more than is used, since a range of values may not be empty.
func (h *heatMap) Colors() (colours []color.Color) {
	for _, colour := range h.palette {
		colours = append(colours, colour)
	}
	return append(colours, paperInk)
}

func drawHeat(s *scene, data *result.Plot) {
	p := newPlot(s)
	h := newHeatMap(s, data.Heat)
	size := h.setAxes(p, data)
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
				h.badge(i, box)
			}
		}}
	}
	drawLegend(s, entries, area.Min.X)
}

func newHeatMap(s *scene, data *result.Heat) *heatMap {
	h := &heatMap{scene: s, Heat: data}
	values := slices.Concat(data.Values...)
	if len(data.Legend) > 0 {
		h.palette = categoryPalette(len(data.Legend))
		for _, value := range values {
			category, _ := strconv.Atoi(value)
			h.shades = append(h.shades, category)
		}
		return h
	}
	numbers := parseAll(values)
	h.palette = rampPalette(shades)
	h.scale = newScale("", numbers, false, false)
	for _, n := range numbers {
		h.shades = append(h.shades, int(min(shades-1, max(0, shades*h.scale.share(h.scale.at(n))))))
	}
	return h
}

// setAxes labels the rows and columns, and returns the size of all the cells.
// They are square, unless that would make the map a thin strip.
func (h *heatMap) setAxes(p *plot.Plot, data *result.Plot) vg.Point {
	s := h.scene
	columns, rows := vg.Length(len(h.Columns)), vg.Length(len(h.Rows))
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Width = 0
		axis.Padding = 1
	}
	setRows := func(height vg.Length) {
		setNames(s, &p.Y, data.Y, height, names{
			all:   h.Rows,
			label: func(name string) string { return s.fit(name, 8*s.fontSize, 1) },
			room:  func(string) vg.Length { return s.fontSize * min(2, max(1.1, 15*rows/height)) },
		})
		for i, tick := range p.Y.Tick.Marker.(plot.ConstantTicks) { // the first row is at the top
			p.Y.Tick.Marker.(plot.ConstantTicks)[i].Value = float64(rows) - 1 - tick.Value
		}
	}
	setRows(maxHeatHeight)
	room := roomBeside(s, p)
	if h.scale != nil {
		room -= 2*barWidth + 3*s.fontSize
	}
	side := min(room/columns, maxHeatHeight/rows, maxCell)
	size := pt(max(side*columns, min(room, 40*columns, 160)), max(side*rows, min(24*rows, 120)))
	setRows(size.Y)
	setNamesAcross(s, &p.X, data.X, h.Columns, size.X)
	return size
}

func (h *heatMap) cellSize(area vg.Rectangle) vg.Point {
	return pt(area.Size().X/vg.Length(len(h.Columns)), area.Size().Y/vg.Length(len(h.Rows)))
}

func (h *heatMap) tiled(area vg.Rectangle) bool {
	cell := h.cellSize(area)
	return min(cell.X, cell.Y) >= minTile
}

// Plot colours the cells and, where they have room, rules them off and says what each holds.
func (h *heatMap) Plot(c draw.Canvas, p *plot.Plot) {
	cells := plotter.HeatMap{GridXYZ: h, Palette: h, Max: float64(len(h.palette)), Rasterized: !h.tiled(c.Rectangle)}
	cells.Plot(c, p)
	if cells.Rasterized {
		h.scene.trace(pen{ink: softInk, width: 0.5}, c.Path())
		return
	}
	cell := h.cellSize(c.Rectangle)
	rule := draw.LineStyle{Color: paperInk, Width: 0.8}
	for i := 1; i < len(h.Columns); i++ {
		x := c.Min.X + cell.X*vg.Length(i)
		c.StrokeLine2(rule, x, c.Min.Y, x, c.Max.Y)
	}
	for i := 1; i < len(h.Rows); i++ {
		y := c.Min.Y + cell.Y*vg.Length(i)
		c.StrokeLine2(rule, c.Min.X, y, c.Max.X, y)
	}
	values := slices.Concat(h.Values...)
	style, legible := h.valueStyle(values, cell)
	for i, shade := range h.shades {
		corner := pt(c.Min.X+cell.X*vg.Length(i%len(h.Columns)), c.Max.Y-cell.Y*vg.Length(1+i/len(h.Columns)))
		tile := vg.Rectangle{Min: corner, Max: corner.Add(cell)}
		if h.scale == nil {
			h.badge(shade, tile)
		} else if legible {
			style.Color = h.palette[shade].contrast()
			h.scene.write(style, middle(tile), withMinus(values[i]))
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

// badge draws the symbol that tells a category's cells apart without colour. The first has none.
func (h *heatMap) badge(category int, tile vg.Rectangle) {
	if category == 0 {
		return
	}
	radius := min(3.5, 0.19*min(tile.Size().X, tile.Size().Y))
	style := draw.GlyphStyle{Color: h.palette[category].contrast(), Radius: radius}
	dot(category-1).DrawGlyph(&draw.Canvas{Canvas: h.scene}, style, middle(tile))
}

// drawColourBar sets the key to the right of the cells, where gonum/plot can put no axis.
func (h *heatMap) drawColourBar(area vg.Rectangle) {
	s := h.scene
	height := max(area.Size().Y, 80)
	left := area.Max.X + barWidth
	bar := vg.Rectangle{Min: pt(left, area.Max.Y-height), Max: pt(left+barWidth, area.Max.Y)}
	for i, colour := range h.palette {
		// Each band runs under the next, so no seam shows.
		band := bar
		band.Min.Y += height * vg.Length(i) / shades
		band.Max.Y = min(bar.Max.Y, band.Min.Y+2*height/shades)
		s.trace(pen{ink: colour}, band.Path())
	}
	edge := pen{ink: softInk, width: 0.5}
	s.trace(edge, bar.Path())
	style := s.style(softInk)
	style.XAlign = text.XLeft
	for _, tick := range h.scale.ticks(height, s.upright) {
		at := pt(bar.Max.X, bar.Min.Y+height*vg.Length(h.scale.share(tick.Value)))
		s.trace(edge, polyline(at, at.Add(pt(3, 0))))
		s.write(style, at.Add(pt(6, 0)), tick.Label)
	}
	style.XAlign, style.YAlign = text.XRight, text.YBottom
	s.write(style, s.bounds.Max, s.fitTitle(h.scale.title, plotWidth))
}
