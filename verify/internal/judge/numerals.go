package judge

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/result"
)

// numbersAgreeing returns the numbers of the page that are in value=. Where value= is one number, some number of the
// page must be it, if there is any. Where it is a list, each must be an item, or its length.
func (t *trial) numbersAgreeing(meant term) (agreeing []reals.Number, consistent bool) {
	var wanted []*number
	meant.some(func(item term) bool {
		if item.number != nil && item.number.named() != nil {
			wanted = append(wanted, item.number)
		}
		return false
	})
	numerals := t.said.numerals()
	if measures := calc.Measures(t.said.line()); len(measures) > 0 && meant.number != nil && len(wanted) > 0 {
		isMeant := func(measure calc.Amount) bool { return t.shows(calc.Numeral{Amount: measure}, meant.number) }
		return nil, slices.ContainsFunc(measures, isMeant)
	}
	for _, numeral := range numerals {
		isLength := meant.list && order(numeral.Value, reals.Int(int64(len(meant.items)))) == 0
		if isLength || slices.ContainsFunc(wanted, func(n *number) bool { return t.shows(numeral, n) }) {
			agreeing = append(agreeing, numeral.Value)
		}
	}
	switch {
	case len(wanted) == 0 || len(numerals) == 0:
		return agreeing, true
	case meant.list:
		return agreeing, len(agreeing) == len(numerals)
	}
	first, _, _ := strings.Cut(fold(t.Text), " ")
	return agreeing, len(agreeing) > 0 && !strs.Among(first, "not never")
}

// showsAnother reports whether a number of the page passes only by the rounding of value=, and is not the result:
// the 57 of [57 ходов]{value="about 60"}, against 56.
func (t *trial) showsAnother(agreeing []reals.Number, meant *number, v result.Value) bool {
	if meant == nil || meant.named() == nil || t.tol != nil || v.Kind == result.Estimate {
		return false
	}
	return slices.ContainsFunc(t.said.numerals(), func(numeral calc.Numeral) bool {
		isCounted := slices.ContainsFunc(agreeing, func(n reals.Number) bool { return order(n, numeral.Value) == 0 })
		return isCounted && !numeral.StandsFor(calc.Exact(meant.named().Value)) && !numeral.StandsFor(amountOf(v))
	})
}

// shows reports whether a number of the page is that of value=, or has its digits and a scale that is not known here.
func (t *trial) shows(numeral calc.Numeral, meant *number) bool {
	accepted, _ := meant.accepts(numeral.Amount, t.tol)
	return accepted && !numeral.IsLimit() || numeral.StandsFor(calc.Exact(meant.named().Value))
}

// numerals lists the numbers that stand by themselves in the prose, as whole formulas, or as sides of equations.
func (w wording) numerals() (found []calc.Numeral) {
	for _, p := range w.pieces {
		switch {
		case p.premise:
		case !p.formula:
			found = append(found, calc.Numerals(p.line)...)
		default:
			found = append(found, valuesIn(p.line)...)
		}
	}
	return found
}

func valuesIn(formula string) (found []calc.Numeral) {
	sides, relations := calc.Sides(formula)
	for i, side := range sides {
		if i > 0 && relations[i-1] == calc.About {
			side = string(calc.About) + side
		} else if i > 0 && relations[i-1] != calc.Equal {
			break
		}
		if n, err := readNumber(side, calc.Options{}, new(calc.Env)); err == nil && n.lone() != nil {
			found = append(found, calc.Numeral{Amount: *n.lone()})
		}
	}
	return found
}
