package chart

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/verify/result"
)

const (
	maxPips       = 12
	maxCoordinate = 1e6
)

// Check says why a figure cannot be shown, or returns nil. It draws nothing.
// Package nb leaves a column's format to it; any other fault can come only from a stored file.
func Check(f result.Figure) error {
	switch plot, diagram, table := f.Plot != nil, f.Diagram != nil, f.Table != nil; {
	case plot && !diagram && !table:
		return checkPlot(f.Plot)
	case diagram && !plot && !table:
		return checkDiagram(f.Diagram)
	case table && !plot && !diagram:
		return checkTable(f.Table)
	}
	return errors.New("it must be exactly one of a plot, a diagram and a table")
}

func checkPlot(p *result.Plot) error {
	if (p.Heat != nil) == (len(p.Series) > 0) {
		return errors.New("a plot needs either series or a heat map")
	}
	if p.Heat != nil {
		return checkHeat(p.Heat)
	}
	styles := []string{"", styleLines, stylePoints, styleBars, styleLower, styleUpper, styleHistogram}
	for i, s := range p.Series {
		var err error
		switch {
		case !slices.Contains(styles, s.Style):
			err = fmt.Errorf("unknown style %q", s.Style)
		case len(s.X) == 0 || len(s.X) != len(s.Y):
			err = fmt.Errorf("x has length %d and y has length %d", len(s.X), len(s.Y))
		case s.Named != p.Series[0].Named:
			err = errors.New("names and numbers share the x axis")
		case !hasEnds(s.X, s.XLow, s.XHigh) || !hasEnds(s.Y, s.YLow, s.YHigh) || s.Named && len(s.XLow) > 0:
			err = errors.New("its error bars do not match its points")
		case s.Style == styleHistogram && len(s.XLow) == 0:
			err = errors.New("its bins have no edges")
		case !s.Named:
			err = checkNumbers(slices.Concat(s.X, s.XLow, s.XHigh), p.LogX)
		}
		if err == nil {
			err = checkNumbers(slices.Concat(s.Y, s.YLow, s.YHigh), p.LogY)
		}
		if err != nil {
			return fmt.Errorf("series %d: %w", i+1, err)
		}
	}
	return nil
}

// hasEnds reports whether every value has both ends, or none has any.
func hasEnds(values, low, high []string) bool {
	return len(low) == len(high) && (len(low) == 0 || len(low) == len(values))
}

func checkNumbers(texts []string, log bool) error {
	for _, text := range texts {
		n, ok := parse(text)
		if !ok {
			return fmt.Errorf("%.40q is not a finite number", text)
		}
		if log && n.sign() <= 0 {
			return fmt.Errorf("%.40s has no place on a log axis", text)
		}
	}
	return nil
}

func checkHeat(h *result.Heat) error {
	if len(h.Rows) == 0 || len(h.Columns) == 0 || len(h.Values) != len(h.Rows) {
		return errors.New("a heat map needs cells, and a label for each row and column")
	}
	if len(h.Legend) > len(categoryInks) {
		return fmt.Errorf("a heat map can tell only %d categories apart", len(categoryInks))
	}
	for i, row := range h.Values {
		if len(row) != len(h.Columns) {
			return fmt.Errorf("row %d has length %d, not %d", i+1, len(row), len(h.Columns))
		}
		if err := checkNumbers(row, false); err != nil {
			return fmt.Errorf("row %d: %w", i+1, err)
		}
		if len(h.Legend) == 0 {
			continue
		}
		for _, text := range row {
			if k, err := strconv.Atoi(text); err != nil || k < 0 || k >= len(h.Legend) {
				return fmt.Errorf("row %d: the legend has no name for %.40s", i+1, text)
			}
		}
	}
	return nil
}

func checkDiagram(d *result.Diagram) error {
	if len(d.Shapes) == 0 {
		return errors.New("a diagram needs shapes")
	}
	for i, s := range d.Shapes {
		_, knownTone := toneOf(s.Tone)
		switch reach := max(math.Abs(s.X), math.Abs(s.Y), math.Abs(s.W), math.Abs(s.H)); {
		case !slices.Contains(shapeKinds, s.Kind):
			return fmt.Errorf("shape %d: unknown kind %q", i+1, s.Kind)
		case !knownTone:
			return fmt.Errorf("shape %d: unknown tone %q", i+1, s.Tone)
		case s.Pips < 0 || s.Pips > maxPips:
			return fmt.Errorf("shape %d: %d pips", i+1, s.Pips)
		case math.IsNaN(reach) || reach > maxCoordinate || !isConnector(s) && min(s.W, s.H) <= 0:
			return fmt.Errorf("shape %d: its place or size is out of range", i+1)
		}
	}
	return nil
}

func checkTable(t *result.Table) error {
	if len(t.Columns) == 0 {
		return errors.New("a table needs columns")
	}
	for i, column := range t.Columns {
		if rows := len(t.Columns[0].Values); len(column.Values) != rows {
			return fmt.Errorf("column %d has length %d, not %d", i+1, len(column.Values), rows)
		}
		format, err := numeral.Parse(column.Format)
		if err != nil {
			return fmt.Errorf("column %d: %w", i+1, err)
		}
		// Text, such as a dash for a missing value, may stand among the numbers.
		if len(column.Values) > 0 && !slices.ContainsFunc(column.Values, format.Fits) {
			return fmt.Errorf("column %d: %s is for numbers, and it holds none", i+1, format)
		}
	}
	return nil
}
