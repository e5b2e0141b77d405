package judge

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/result"
)

// A shape is the kinds that a value has at each depth. Claimed text is read by
// the shape alone, so the reading cannot lean towards the answer.
type shape struct {
	number, text, truth bool
	float               bool   // some of the numbers are floats
	item                *shape // not nil where there are lists or sets
	unordered           bool   // some of those are sets
}

// shapeOf also refuses a value that nothing can be compared with.
func shapeOf(v result.Value) (*shape, error) {
	s := new(shape)
	return s, s.add(v)
}

func (s *shape) add(v result.Value) error {
	switch v.Kind {
	case result.Integer, result.Rational:
		s.number = true
	case result.Float, result.Estimate:
		s.number = true
		s.float = true
		if strs.Among(v.Text, "NaN +Inf -Inf") {
			return fmt.Errorf("the code computed %s, which is no number to compare with", v.Text)
		}
	case result.String:
		s.text = true
	case result.Bool, result.Cases:
		s.truth = true
	case result.List, result.Set:
		if s.item == nil {
			s.item = new(shape)
		}
		s.unordered = s.unordered || v.Kind == result.Set
		for _, item := range v.Items {
			if err := s.item.add(item); err != nil {
				return err
			}
		}
	default:
		return fmt.Errorf("the result is of the unknown kind %q", v.Kind)
	}
	if isNumber(v) && isMalformed(v.Text) || v.Kind == result.Estimate && isMalformed(v.StdErr) {
		return fmt.Errorf("the result holds the malformed number %q", clip(v.String()))
	}
	return nil
}

func isMalformed(number string) bool { return !isDigits(number) && rational(number) == nil }

func (s *shape) holds(test func(*shape) bool) bool {
	return s != nil && (test(s) || s.item.holds(test))
}

func (s *shape) holdsNumbers() bool { return s.holds(func(s *shape) bool { return s.number }) }
func (s *shape) holdsText() bool    { return s.holds(func(s *shape) bool { return s.text }) }

// kinds counts the kinds that stand at this depth: none for the items of an empty list.
func (s *shape) kinds() (n int) {
	for _, present := range []bool{s.number, s.text, s.truth, s.item != nil} {
		if present {
			n++
		}
	}
	return n
}

func isNumber(v result.Value) bool {
	return slices.Contains([]result.Kind{result.Integer, result.Rational, result.Float, result.Estimate}, v.Kind)
}

func isList(v result.Value) bool { return v.Kind == result.List || v.Kind == result.Set }

// amountOf is a number as the page prints it: a float is its shortest decimal.
func amountOf(v result.Value) calc.Amount {
	if v.Kind == result.Float {
		return calc.Float(numberOf(v.Text))
	}
	return calc.Exact(numberOf(v.Text))
}

// binaryValue is the number that a float holds.
func binaryValue(v result.Value) reals.Number {
	x, _ := strconv.ParseFloat(v.Text, 64)
	return reals.Rat(new(big.Rat).SetFloat64(x))
}

// numberOf reads the text of a computed number.
func numberOf(text string) reals.Number {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return reals.Int(n)
	}
	if r := rational(text); r != nil {
		return reals.Rat(r)
	}
	return reals.Refuse(fmt.Errorf("the code computed %s, which is no number to compare with", clip(text)))
}

func rational(text string) *big.Rat {
	r, _ := new(big.Rat).SetString(text)
	return r
}

func describe(v result.Value) string {
	switch {
	case isNumber(v):
		return "a number"
	case v.Kind == result.Bool, v.Kind == result.Cases:
		return "true or false"
	case v.Kind == result.Readings, v.Kind == result.Observations, v.Kind == result.Cells:
		return string(v.Kind)
	}
	return "a " + string(v.Kind)
}
