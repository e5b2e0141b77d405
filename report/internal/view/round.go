package view

import (
	"math/big"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// Printed is the text of a []{result=…} span. It is false if the span asks to
// round a value that holds anything but numbers; the text is then exact.
func Printed(ref *book.ResultRef, v result.Value) (text string, ok bool) {
	if !ref.Rounded {
		return Spell(v), true
	}
	if rounded, ok := round(v, ref.Places); ok {
		return rounded.String(), true
	}
	return Spell(v), false
}

func round(v result.Value, places int) (result.Value, bool) {
	switch v.Kind {
	case result.Integer, result.Rational, result.Float:
		v.Text = decimal(v.Text, places)
	case result.Estimate:
		v.Text, v.StdErr = decimal(v.Text, places), decimal(v.StdErr, places)
	case result.List, result.Set, result.Readings:
		v.Items = slices.Clone(v.Items)
		for i, item := range v.Items {
			rounded, ok := round(item, places)
			if !ok {
				return v, false
			}
			v.Items[i] = rounded
		}
	default:
		return v, false
	}
	return v, true
}

// decimal rounds halves away from zero, and leaves NaN and infinities as they are.
func decimal(number string, places int) string {
	exact, ok := new(big.Rat).SetString(number)
	if !ok {
		return number
	}
	text := exact.FloatString(places)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}
