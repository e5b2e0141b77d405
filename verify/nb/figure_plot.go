package nb

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/recount/recount/verify/result"
)

func (c figureChecker) plot(f Figure) *result.Plot {
	out := &result.Plot{X: c.text("X", f.X), Y: c.text("Y", f.Y), LogX: f.LogX, LogY: f.LogY}
	isHeat := f.Heat.Values != nil || f.Heat.Columns != nil || f.Heat.Rows != nil || f.Heat.Legend != nil
	switch {
	case isHeat && len(f.Series) > 0:
		c.fail("it has both Series and Heat: make two plots")
	case isHeat && (f.LogX || f.LogY):
		c.fail("a heat map has rows and columns, not scales: remove LogX and LogY")
	case isHeat:
		out.Heat = c.heat(f.Heat)
	case len(f.Series) == 0:
		c.fail("there is nothing to plot: give Series or Heat")
	}
	c.limit(len(f.Series), maxSeries, "series")
	points := 0
	samples := c.samples(f.Series)
	for i, s := range f.Series {
		field := fmt.Sprintf("Series[%d]", i)
		if x, ok := s.X.(*sample); ok {
			edges := c.edges(field+"'s bins", x.bins, slices.Concat(samples...))
			out.Series = append(out.Series, c.histogram(field, s, samples[i], edges, f))
		} else {
			points += c.list(field+".X", unspread(s.X)).Len()
			c.limit(points, maxPoints, "points")
			out.Series = append(out.Series, c.series(field, s, f.LogX, f.LogY))
		}
		if out.Series[i].Named != out.Series[0].Named {
			c.fail("of Series[0].X and %s.X, one holds names and the other numbers: "+
				"they share an axis, so use one kind", field)
		}
	}
	return out
}

func (c figureChecker) series(field string, s Series, logX, logY bool) result.Series {
	switch s.Style {
	case "", Lines, Points, Bars, LowerBound, UpperBound:
	default:
		c.fail("%s.Style is %.40q: leave it out, "+
			"or use nb.Lines, nb.Points, nb.Bars, nb.LowerBound or nb.UpperBound", field, s.Style)
	}
	xList, yList := c.list(field+".X", unspread(s.X)), c.list(field+".Y", unspread(s.Y))
	if xList.Len() != yList.Len() {
		c.fail("%s has X of length %d but Y of length %d: each point needs one of each",
			field, xList.Len(), yList.Len())
	}
	if xList.Len() == 0 {
		c.fail("%s has no points", field)
	}
	xs := c.items(field+".X", xList)
	out := result.Series{Label: c.text(field+".Label", s.Label), Style: string(s.Style)}
	out.Named = xs[0].Kind == result.String
	switch {
	case out.Named && logX:
		c.fail("%s.X holds names, which have no logarithm: remove LogX", field)
	case out.Named && isSpread(s.X):
		c.fail("%s.X holds names, which can have no error bars", field)
	case out.Named:
		out.X = c.labels(field+".X", xs)
	default:
		out.X = c.numbers(field+".X", xs, logX)
	}
	out.Y = c.numbers(field+".Y", c.items(field+".Y", yList), logY)
	out.XLow, out.XHigh = c.errorBars(field+".X", s.X, out.X, logX)
	out.YLow, out.YHigh = c.errorBars(field+".Y", s.Y, out.Y, logY)
	if s.Style == Bars {
		first := map[string]int{}
		for i, x := range out.X {
			if j, seen := first[x]; seen {
				c.fail("%s.X[%d] and X[%d] are both %.40s, so one bar would hide the other: "+
					"add them up, or use two series",
					field, j, i, x)
			}
			first[x] = i
		}
	}
	return out
}

func (c figureChecker) heat(h Heat) *result.Heat {
	rows := c.list("Heat.Values", h.Values)
	if rows.Len() == 0 {
		c.fail("Heat.Values has no rows")
	}
	out := &result.Heat{}
	width := c.list("Heat.Values[0]", rows.Index(0).Interface()).Len()
	if width == 0 {
		c.fail("Heat.Values[0] is empty")
	}
	c.limit(rows.Len()*width, maxHeatCells, "cells")
	c.limit(len(h.Legend), maxCategories, "names in Heat.Legend")
	for i, name := range h.Legend {
		out.Legend = append(out.Legend, c.text(fmt.Sprintf("Heat.Legend[%d]", i), name))
	}
	for i := range rows.Len() {
		field := fmt.Sprintf("Heat.Values[%d]", i)
		row := c.list(field, rows.Index(i).Interface())
		if row.Len() != width {
			c.fail("%s has length %d but Heat.Values[0] has length %d: the rows must make a rectangle",
				field, row.Len(), width)
		}
		out.Values = append(out.Values, c.numbers(field, c.items(field, row), false))
		if len(h.Legend) > 0 {
			c.categories(field, out.Values[i], len(h.Legend))
		}
	}
	out.Columns = c.heatLabels("Heat.Columns", h.Columns, width)
	out.Rows = c.heatLabels("Heat.Rows", h.Rows, rows.Len())
	return out
}

func (c figureChecker) categories(field string, row []string, count int) {
	for i, text := range row {
		if k, err := strconv.Atoi(text); err != nil || k < 0 || k >= count {
			c.fail("%s[%d] is %.40s, but Heat.Legend names only the whole numbers from 0 to %d",
				field, i, text, count-1)
		}
	}
}

func (c figureChecker) heatLabels(field string, given any, count int) []string {
	if given == nil {
		labels := make([]string, count)
		for i := range labels {
			labels[i] = strconv.Itoa(i + 1)
		}
		return labels
	}
	list := c.list(field, given)
	if list.Len() != count {
		c.fail("%s has length %d but Heat.Values needs %d: give a label for each, or none", field, list.Len(), count)
	}
	return c.labels(field, c.items(field, list))
}

func (c figureChecker) labels(field string, items []result.Value) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		if isList(item) {
			c.fail("%s[%d] is a %s, not a string or a number", field, i, item.Kind)
		}
		texts[i] = c.text(field, item.Text)
	}
	return texts
}

func (c figureChecker) numbers(field string, items []result.Value, log bool) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		switch text := item.Text; {
		case !isNumber(item):
			c.fail("%s[%d] is a %s, not a number", field, i, item.Kind)
		case !isFinite(item):
			c.fail("%s[%d] is %s: only finite numbers can be plotted", field, i, text)
		case log && (text == "0" || text[0] == '-'):
			c.fail("%s[%d] is %.40s, but a log axis shows only numbers above zero: "+
				"leave the point out, or use a linear axis", field, i, text)
		case len(text) > maxDigits:
			c.limit(len(text), maxDigits, fmt.Sprintf("digits in %s[%d]", field, i))
		}
		texts[i] = item.Text
	}
	return texts
}
