package numeral

import (
	"slices"

	"github.com/recount/recount/verify/result"
)

// IsNumber reports whether the value is a single number.
func IsNumber(v result.Value) bool {
	return v.Kind == result.Integer || v.Kind == result.Rational || v.Kind == result.Float
}

// Fits reports whether the format suits the value. All but the zero Format need it to hold numbers alone.
func (f Format) Fits(v result.Value) bool {
	switch v.Kind {
	case result.Integer, result.Rational, result.Float, result.Estimate:
		return true
	case result.List, result.Set, result.Readings:
		return !slices.ContainsFunc(v.Items, func(item result.Value) bool { return !f.Fits(item) })
	}
	return f == Format{}
}

// Apply returns the value with each number rounded, for Read to take apart. A format that does not fit is ignored.
func (f Format) Apply(v result.Value) result.Value {
	if !f.Fits(v) {
		f = Format{}
	}
	return eachNumber(v, func(n result.Value) result.Value {
		if n.Kind == result.Estimate {
			n.Text, n.StdErr = f.estimate(n.Text, n.StdErr)
		} else {
			n.Text = f.number(n.Text)
		}
		return n
	})
}

// Text prints the value for a reader, as plain text. A format that does not fit is ignored.
func (f Format) Text(v result.Value) string {
	if n, ok := f.Lone(v); ok {
		return n.Grouped().String()
	}
	return eachNumber(f.Apply(v), func(n result.Value) result.Value {
		n.Text = Read(n.Text).String()
		n.StdErr = Read(n.StdErr).String()
		return n
	}).String()
}

// Lone returns the rounded value, if it is a single number.
func (f Format) Lone(v result.Value) (Number, bool) {
	if !IsNumber(v) {
		return Number{}, false
	}
	return Read(f.number(v.Text)), true
}

// eachNumber returns a copy of v in which every number and estimate has been changed.
func eachNumber(v result.Value, change func(result.Value) result.Value) result.Value {
	if IsNumber(v) || v.Kind == result.Estimate {
		return change(v)
	}
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = eachNumber(item, change)
	}
	return v
}
