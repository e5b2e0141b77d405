package calc

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/recount/recount/internal/reals"
)

// ErrHowNear is the refusal of an approximation that has no last digit, such as π ≈ 22/7.
var ErrHowNear = errors.New("it does not say how near is near enough")

var (
	errDots   = errors.New("it depends on the digits that its dots leave out")
	errMargin = errors.New("it depends on where the value lies within its margin")
)

// relate says whether a relation holds between two amounts.
func relate(a Amount, relation Relation, b Amount) (bool, error) {
	if err := cmp.Or(a.leavesOpen(relation, b), b.leavesOpen(relation, a)); err != nil {
		return false, err
	}
	switch relation {
	case Equal, Congruent:
		return equal(a, b)
	case About:
		return near(a, b)
	case Divides, NotDivides:
		holds, err := divides(a.Value, b.Value)
		return holds == (relation == Divides), err
	case MultipleOf, NoMultipleOf:
		holds, err := divides(b.Value, a.Value)
		return holds == (relation == MultipleOf), err
	}
	side, err := compare(a, b)
	switch relation {
	case Less:
		return side < 0, err
	case AtMost:
		return side <= 0, err
	case Greater:
		return side > 0, err
	case AtLeast:
		return side >= 0, err
	case JustUnder, JustOver:
		return isJustBeside(a, relation, b)
	}
	return side != 0, err
}

// isJustBeside settles "nearly 60" and "just over 56".
func isJustBeside(a Amount, relation Relation, b Amount) (bool, error) {
	if sign, _ := b.Value.Sign(); sign < 0 {
		return false, fmt.Errorf(`beside a negative number, its words %w; write "about", or < or >`, ErrAmbiguous)
	}
	side, err := compare(a, b)
	holds, nearErr := near(a, b)
	holds = holds && side != 0 && side < 0 == (relation == JustUnder)
	if holds && b.IsFarFrom(a.Value) {
		return false, ErrHowNear // 140 rounds to 100, and is not just over it
	}
	return holds, cmp.Or(err, nearErr)
}

// IsFarFrom reports whether a number differs from the amount by more than a fifth of it.
func (a Amount) IsFarFrom(x reals.Number) bool {
	side, err := a.Value.Sub(x).Abs().Mul(reals.Int(5)).Compare(a.Value.Abs())
	return err == nil && side > 0
}

// leavesOpen refuses a relation that is decided by what the amount does not show. Taken to the letter,
// 0.999… would be less than 1, and 1 − 0.999… would be 0.001.
func (a Amount) leavesOpen(relation Relation, other Amount) error {
	switch {
	case relation.isApproximate(), relation == Equal && (!a.usesCut || other.cutShort || other.usesCut):
		return nil
	case a.usesCut:
		return errDots
	case !a.cutShort && !a.hasMargin:
		return nil
	}
	inside, err := a.Holds(other)
	switch {
	case !inside:
		return err
	case a.cutShort:
		return errDots
	}
	return errMargin
}

// equal lets a decimal on the right be rounded, and one on the left if a calculation follows it.
func equal(a, b Amount) (bool, error) {
	holds, err := b.Holds(a)
	if holds || err != nil || !a.Rounded || b.written && !a.cutShort || a.Value.IsInt() && !a.cutShort {
		return holds, err
	}
	return a.Holds(b)
}

// near lets either side be the rounded one.
func near(a, b Amount) (bool, error) {
	for _, pair := range [][2]Amount{{b, a}, {a, b}} {
		holds, err := pair[0].Holds(pair[1])
		if holds || err != nil {
			return holds, err
		}
		if b.Rounded && !a.Decimal {
			break // 100 ≈ 140 rounds the wrong way
		}
	}
	if !b.Rounded && (!a.Rounded || b.unsettled && b.written) {
		return false, ErrHowNear
	}
	return false, nil
}

func divides(divisor, multiple number) (bool, error) {
	_, divisorErr := divisor.Whole("dividing")
	_, multipleErr := multiple.Whole("dividing")
	if err := cmp.Or(divisorErr, multipleErr); err != nil {
		return false, err
	}
	if divisor != reals.Int(0) {
		multiple = multiple.Mod(divisor.Abs())
	}
	sign, err := multiple.Sign()
	return sign == 0, err
}

func hasProperty(x number, property string) (bool, error) {
	switch property {
	case "prime":
		return x.IsPrime()
	case "square":
		_, err := x.Whole("being a square")
		return err == nil && sqrt(x.Floor()).IsInt(), err
	}
	even, err := divides(reals.Int(2), x)
	return even == (property == "even"), err
}
