package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/result"
)

// describe returns the figure's Alt, or else a description made from its data.
// The figure must pass Check.
func describe(f result.Figure) string {
	switch {
	case strings.TrimSpace(f.Alt) != "":
		return f.Alt
	case f.Diagram != nil:
		return describeDiagram(f.Diagram)
	case f.Table != nil:
		return fmt.Sprintf("Table of %s and %s.",
			plural.Count(len(f.Table.Columns), "column"), plural.Count(len(f.Table.Columns[0].Values), "row"))
	case f.Plot.Heat != nil:
		return describeHeat(f.Plot)
	}
	return describeSeries(f.Plot)
}

// Labels lists the author's words in a figure, besides its caption. The figure must pass Check.
func Labels(f result.Figure) (labels []string) {
	switch {
	case f.Diagram != nil:
		for _, shape := range f.Diagram.Shapes {
			labels = append(labels, shape.Label)
		}
	case f.Table != nil:
		for _, column := range f.Table.Columns {
			labels = append(labels, column.Label)
		}
	case f.Plot.Heat != nil:
		labels = slices.Concat([]string{f.Plot.X, f.Plot.Y}, f.Plot.Heat.Legend, f.Plot.Heat.Rows, f.Plot.Heat.Columns)
	default:
		labels = []string{f.Plot.X, f.Plot.Y}
		for _, s := range f.Plot.Series {
			labels = append(labels, s.Label)
			if s.Named {
				labels = append(labels, s.X...)
			}
		}
	}
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(labels, func(label string) bool {
		repeated := seen[label]
		seen[label] = true
		return repeated
	})
}

func describeSeries(p *result.Plot) string {
	kind := "Plot"
	if p.Series[0].Style == styleBars {
		kind = "Bar chart"
	}
	if p.Series[0].Style == styleHistogram {
		kind = "Histogram"
	}
	text := fmt.Sprintf("%s of %s against %s.",
		kind, axisTitle(cmp.Or(p.Y, "y"), p.LogY), axisTitle(cmp.Or(p.X, "x"), p.LogX))
	for i, series := range p.Series {
		text += " " + seriesTitle(p, i).String() + ": " + describePoints(series)
		if len(series.YLow) > 0 || len(series.XLow) > 0 && series.Style != styleHistogram {
			text += ", with error bars"
		}
		text += "."
	}
	return text
}

// describePoints lists a few points, and gives the ends and extremes of more.
func describePoints(s result.Series) string {
	ys, last := parseAll(s.Y), len(s.Y)-1
	point := func(i int) string {
		if s.Named {
			return ys[i].brief() + " for " + s.X[i]
		}
		if s.Style == styleHistogram {
			bin := parseAll([]string{s.XLow[i], s.XHigh[i]})
			return ys[i].brief() + " between " + bin[0].brief() + " and " + bin[1].brief()
		}
		x, _ := parse(s.X[i])
		return ys[i].brief() + " at " + x.brief()
	}
	if len(ys) <= 4 {
		var points []string
		for i := range ys {
			points = append(points, point(i))
		}
		return strings.Join(points, ", ")
	}
	text := fmt.Sprintf("%d points, from %s to %s", len(ys), point(0), point(last))
	for i, extreme := range []number{slices.MinFunc(ys, compare), slices.MaxFunc(ys, compare)} {
		if compare(extreme, ys[0]) != 0 && compare(extreme, ys[last]) != 0 {
			text += []string{", lowest ", ", highest "}[i] + point(slices.Index(ys, extreme))
		}
	}
	return text
}

func describeHeat(p *result.Plot) string {
	h := p.Heat
	side := func(labels []string, noun, title string) string {
		span := labels[0]
		if len(labels) > 1 {
			span += " to " + labels[len(labels)-1]
		}
		return fmt.Sprintf("%s (%s)", plural.Count(len(labels), noun), strings.TrimSpace(title+" "+span))
	}
	text := fmt.Sprintf("Heat map of %s and %s. ", side(h.Rows, "row", p.Y), side(h.Columns, "column", p.X))
	values := parseAll(slices.Concat(h.Values...))
	if len(h.Legend) == 0 {
		return text + fmt.Sprintf("Values run from %s to %s.",
			slices.MinFunc(values, compare).brief(), slices.MaxFunc(values, compare).brief())
	}
	cells := make([]int, len(h.Legend))
	for _, value := range values {
		cells[int(value.near)]++
	}
	parts := make([]string, len(cells))
	for i, name := range h.Legend {
		parts[i] = name + ": " + plural.Count(cells[i], "cell")
	}
	return text + strings.Join(parts, "; ") + "."
}

func describeDiagram(d *result.Diagram) string {
	const maxListed = 60
	kinds := map[string]int{}
	var labels []string
	for _, shape := range d.Shapes {
		kinds[shape.Kind]++
		if shape.Label != "" {
			labels = append(labels, shape.Label)
		}
		if shape.Pips > 0 {
			labels = append(labels, plural.Count(shape.Pips, "pip"))
		}
	}
	var parts []string
	for _, kind := range shapeKinds {
		if n := kinds[kind]; n > 0 {
			parts = append(parts, plural.Count(n, strings.Replace(kind, "text", "label", 1)))
		}
	}
	text := "Diagram of " + strings.Join(parts, ", ") + "."
	if len(labels) > maxListed {
		labels = append(labels[:maxListed], fmt.Sprintf("and %d more", len(labels)-maxListed))
	}
	if len(labels) > 0 {
		text += " In the order drawn: " + strings.Join(labels, ", ") + "."
	}
	return text
}
