package nb

import (
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/recount/recount/verify/result"
)

// Limits on one figure.
const (
	maxText       = 2_000  // characters in a name, label, caption or description
	maxDigits     = 10_000 // characters in a plotted number
	maxSeries     = 24
	maxPoints     = 100_000 // in all series together
	maxHeatCells  = 250_000
	maxCategories = 10 // in the legend of a heat map
	maxTableCells = 100_000
	maxShapes     = 10_000
	maxCoordinate = 1_000_000
	maxPips       = 12
)

// A figureChecker encodes the parts of one figure, and names it in every
// refusal. Each field argument spells a part as the author's Go would.
type figureChecker struct{ call, name string }

func newFigure(call, name, caption, alt string) (figureChecker, *result.Figure) {
	if strings.TrimSpace(name) == "" {
		fail(call, `the Name is empty: give one such as "growth", and prose can refer to it as []{figure=growth}`)
	}
	c := figureChecker{call, name}
	return c, &result.Figure{Name: c.text("Name", name), Caption: c.text("Caption", caption), Alt: c.text("Alt", alt)}
}

func (c figureChecker) fail(format string, args ...any) {
	fail(c.call, "%.60q: %s", c.name, fmt.Sprintf(format, args...))
}

func (c figureChecker) limit(count, limit int, what string) {
	if count > limit {
		c.fail("%d %s are more than %d, the limit", count, what, limit)
	}
}

func (c figureChecker) text(field, text string) string {
	if !utf8.ValidString(text) {
		c.fail("%s is not UTF-8 text: %.40q", field, text)
	}
	c.limit(utf8.RuneCountInString(text), maxText, "characters in "+field)
	return text
}

// list returns the slice or array that x holds.
func (c figureChecker) list(field string, x any) reflect.Value {
	v := reflect.ValueOf(x)
	if !v.IsValid() {
		c.fail("%s is missing: give a slice or an array", field)
	}
	switch x.(type) {
	case *formatted:
		c.fail("%s is from nb.Format, which serves only as a Column's Values", field)
	case *spread:
		c.fail("%s has error bars, which only a Series' X or Y can have", field)
	}
	if v.Kind() != reflect.Slice && v.Kind() != reflect.Array {
		c.fail("%s must be a slice or an array, not a single %s", field, v.Kind())
	}
	return v
}

// items encodes the items of a list as Result would.
func (c figureChecker) items(field string, list reflect.Value) []result.Value {
	e := encoder{call: fmt.Sprintf("%s: %.60q: %s", c.call, c.name, field)}
	return e.list(list, 0).Items
}

func (c figureChecker) table(columns []Column) *result.Table {
	if len(columns) == 0 {
		c.fail("there are no Columns")
	}
	out := &result.Table{}
	first, _ := unformatted(columns[0])
	rows := c.list("Columns[0].Values", first).Len()
	c.limit(max(rows, 1)*len(columns), maxTableCells, "cells")
	for i, column := range columns {
		field := fmt.Sprintf("Columns[%d].", i)
		given, options := unformatted(column)
		values := c.list(field+"Values", given)
		if values.Len() != rows {
			c.fail("%sValues has length %d but Columns[0].Values has length %d: "+
				"every column needs a value for each row", field, values.Len(), rows)
		}
		out.Columns = append(out.Columns, result.Column{
			Label:  c.text(field+"Label", column.Label),
			Values: c.items(field+"Values", values),
			Format: c.text(field+"Values' format", options),
		})
	}
	return out
}
