package formula

import (
	"strconv"
	"strings"

	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/verify/result"
)

func (s *Sheet) value(r *tex.Result) (result.Value, bool) {
	if s.values == nil {
		return result.Value{}, false
	}
	return s.values(r.Name)
}

// symbols is roughly how many a value has when it is set.
func symbols(v result.Value) int {
	n := 1 + len(v.Text)
	for _, item := range v.Items {
		n += symbols(item)
	}
	return n
}

// set returns at least one node for a result, or nil if it has no value.
func (s *Sheet) set(r *tex.Result) tex.Row {
	v, ok := s.value(r)
	if !ok || symbols(v) > tex.MaxGrowth {
		return nil
	}
	format, _ := numeral.Parse(r.Options) // reading has reported any fault
	if number, lone := format.Lone(v); lone {
		return tex.Row{setNumber(number.Grouped(), r.Font)}
	}
	return appendValue(nil, format.Apply(v), r.Font)
}

// appendValue sets a value whose numbers have been rounded. Lists inside a list get brackets.
func appendValue(row tex.Row, v result.Value, font tex.Font) tex.Row {
	number := func(text string) tex.Node { return setNumber(numeral.Read(text), font) }
	switch {
	case v.Kind == result.Integer || v.Kind == result.Rational || v.Kind == result.Float:
		return append(row, number(v.Text))
	case v.Kind == result.Estimate:
		return append(row, number(v.Text), sign(`\pm`), number(v.StdErr))
	case v.Kind != result.List && v.Kind != result.Set || len(v.Items) == 0:
		return append(row, &tex.Text{Text: strings.Join(strings.Fields(v.String()), " ")})
	}
	for i, item := range v.Items {
		if i > 0 {
			row = append(row, sign(","))
		}
		if len(item.Items) == 0 {
			row = appendValue(row, item, font)
			continue
		}
		row = append(row, sign("("))
		row = appendValue(row, item, font)
		row = append(row, sign(")"))
	}
	return row
}

// setNumber returns a symbol for plain digits, and otherwise a group.
func setNumber(n numeral.Number, font tex.Font) tex.Node {
	var row tex.Row
	if n.Negative {
		row = append(row, sign("-"))
	}
	magnitude := digits(n.Digits, font)
	if n.Under != "" {
		magnitude = &tex.Fraction{Over: tex.Row{magnitude}, Under: tex.Row{digits(n.Under, font)}}
	}
	row = append(row, magnitude)
	if n.Exponent != 0 {
		exponent := setNumber(numeral.Read(strconv.Itoa(n.Exponent)), font)
		row = append(row, sign(`\times`), &tex.Scripts{Base: digits("10", font), Sup: tex.Row{exponent}})
	}
	if n.Percent {
		row = append(row, sign(`\%`))
	}
	if len(row) == 1 {
		return row[0]
	}
	return &tex.Group{Body: row}
}

func digits(text string, font tex.Font) tex.Node {
	switch {
	case text == "∞":
		return sign(text)
	case text == "" || strings.Trim(text, "0123456789.,") != "":
		return &tex.Text{Text: text}
	}
	return &tex.Symbol{Kind: tex.Number, Text: text, Spelling: strings.ReplaceAll(text, ",", "{,}"), Font: font}
}

func sign(name string) *tex.Symbol {
	s, _ := tex.Lookup(name)
	return &s
}
