package reals

import (
	"cmp"
	"errors"
)

// Precisions, in bits.
const (
	firstPrecision = 256 // at which every recipe is worked out
	sureMargin     = 512 // beyond the size of the numbers, for a difference to count as none
	maxPrecision   = 1 << 17
)

// maxRefinement bounds the work of one refinement: the cost of the steps, times the square of the precision in words.
const maxRefinement = 100_000_000

var errUndecided = errors.New("it would take too many digits to settle")

// A recipe encloses a number that may be irrational.
type recipe struct {
	enclose   func(precision uint) interval
	bounds    interval // the best so far
	precision uint     // of bounds

	size     int // in bits, of the largest or smallest number met on the way
	lastCost int // of the last step, where an addition costs 1
	cost     int // of all steps
}

// derive returns the number that enclose bounds, in a step of some cost from its operands.
func derive(cost int, enclose func(precision uint) interval, operands ...Number) Number {
	r := &recipe{enclose: enclose, lastCost: cost, cost: cost}
	for _, operand := range operands {
		if operand.refusal != nil {
			return operand
		}
		r.size = max(r.size, operand.size())
		if operand.recipe != nil {
			r.cost = min(r.cost+operand.recipe.cost, maxRefinement)
		}
	}
	r.size = max(r.size, r.at(firstPrecision).magnitude())
	if r.size > maxBits {
		return Refuse(ErrTooLarge)
	}
	return Number{recipe: r}
}

// combine is derive for the four rules.
func combine(x, y Number, rule func(a, b interval, precision uint) interval) Number {
	if err := cmp.Or(x.Err(), y.Err()); err != nil {
		return Refuse(err)
	}
	enclose := func(precision uint) interval { return rule(x.at(precision), y.at(precision), precision) }
	return derive(1, enclose, x, y)
}

// at encloses x, working to a precision. Cancellation on the way may leave the bounds far wider than that.
func (x Number) at(precision uint) interval {
	if x.recipe != nil {
		return x.recipe.at(precision)
	}
	return around(x.Rat(), precision)
}

func (r *recipe) at(precision uint) interval {
	if precision > r.precision {
		r.bounds = r.enclose(precision)
		r.precision = precision
	}
	return r.bounds
}

// refine narrows the bounds until they are good enough, or as narrow as they are sure ever to need to be.
func (r *recipe) refine(enough func(interval) bool) error {
	for precision := r.precision; ; precision *= 2 {
		words := int(precision / 64)
		if precision > maxPrecision || precision > r.precision && r.cost*words*words > maxRefinement {
			return errUndecided
		}
		bounds := r.at(precision)
		if bounds.known() && enough(bounds) || bounds.narrowerThan(-sureMargin-4*r.size) {
			return nil
		}
	}
}

func (r *recipe) sign() (int, error) {
	err := r.refine(func(bounds interval) bool { return bounds.sign() != 0 })
	if err != nil {
		return 0, err
	}
	return r.bounds.sign(), nil
}
