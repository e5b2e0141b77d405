package nb

import (
	"fmt"
	"math/big"
	"reflect"
)

// What a Series or Column can say beyond its numbers is wrapped round them, since a
// new field would break a literal without keys, such as nb.Column{"n", sizes}.

type formatted struct {
	values  any
	options string
}

// A spread has either errors, or low and high.
type spread struct{ values, errors, low, high any }

// Format stands for values as a Column's Values, and has them printed with the options of a []{result=…} span,
// such as "digits=3" or "places=1 percent". The CSV file and results.json still hold them in full.
func Format(values any, options string) any { return &formatted{asNow(values), options} }

// PlusMinus stands for values as a Series' X or Y, and gives each an error bar that reaches as far either way.
func PlusMinus(values, errors any) any { return &spread{values: asNow(values), errors: asNow(errors)} }

// Between stands for values as a Series' X or Y, and gives each an error bar from its low to its high.
func Between(values, low, high any) any {
	return &spread{values: asNow(values), low: asNow(low), high: asNow(high)}
}

// asNow copies a slice, so that a later change to it counts under neither engine.
func asNow(list any) any {
	v := reflect.ValueOf(list)
	if v.Kind() != reflect.Slice {
		return list
	}
	return reflect.AppendSlice(reflect.Zero(v.Type()), v).Interface()
}

// unformatted returns the Values of a Column, and the options for printing them.
func unformatted(column Column) (values any, options string) {
	if f, ok := column.Values.(*formatted); ok {
		return f.values, f.options
	}
	return column.Values, ""
}

func isSpread(axis any) bool {
	_, ok := axis.(*spread)
	return ok
}

// unspread returns the values of a Series' X or Y.
func unspread(axis any) any {
	if s, ok := axis.(*spread); ok {
		return s.values
	}
	return axis
}

// errorBars returns the ends of the bars on the values of an axis, if it has any.
func (c figureChecker) errorBars(field string, axis any, values []string, log bool) (low, high []string) {
	s, ok := axis.(*spread)
	if !ok {
		return nil, nil
	}
	each := func(what string, given any) []*big.Rat {
		field := field + "'s " + what
		list := c.list(field, given)
		if list.Len() != len(values) {
			c.fail("%s has length %d, for %d values: each needs one", field, list.Len(), len(values))
		}
		return exactly(c.numbers(field, c.items(field, list), false))
	}
	middles := exactly(values)
	var lows, highs []*big.Rat
	if s.low == nil && s.high == nil {
		for i, size := range each("errors", s.errors) {
			lows = append(lows, new(big.Rat).Sub(middles[i], size))
			highs = append(highs, new(big.Rat).Add(middles[i], size))
		}
	} else {
		lows, highs = each("low", s.low), each("high", s.high)
	}
	for i, middle := range middles {
		low = append(low, spellExactly(lows[i]))
		high = append(high, spellExactly(highs[i]))
		bar := fmt.Sprintf("the error bar of %s[%d] runs from %.40s to %.40s", field, i, low[i], high[i])
		if lows[i].Cmp(middle) > 0 || highs[i].Cmp(middle) < 0 {
			c.fail("%s, so it does not hold its value, %.40s", bar, values[i])
		}
		if log && lows[i].Sign() <= 0 {
			c.fail("%s, but a log axis shows only numbers above zero", bar)
		}
	}
	return low, high
}

// exactly reads numbers that figureChecker.numbers has passed.
func exactly(texts []string) []*big.Rat {
	numbers := make([]*big.Rat, len(texts))
	for i, text := range texts {
		numbers[i], _ = new(big.Rat).SetString(text)
	}
	return numbers
}

// spellExactly writes a decimal if that ends, and otherwise a fraction.
func spellExactly(x *big.Rat) string {
	if places, ends := x.FloatPrec(); ends {
		return x.FloatString(places)
	}
	return x.RatString()
}
