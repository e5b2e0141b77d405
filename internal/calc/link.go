package calc

import (
	"errors"
	"fmt"
	"slices"

	"github.com/recount/recount/internal/strs"
)

// A Falsehood is a link of a chain that does not hold.
type Falsehood struct {
	Link   string // as it was written
	Reason string // with the values of its sides: "the left side is 56"
	Offset int    // in the line, of its left side

	Message string // in place of all those, from a caller that has worded it
}

func (f *Falsehood) String() string {
	if f.Message != "" {
		return f.Message
	}
	if f.Reason == "" {
		return f.Link + " is false"
	}
	return f.Link + " is false: " + f.Reason
}

// refute holds every link of a chain that has no labels.
func (c *chain) refute(env *Env) (*Falsehood, error) {
	if c.phrased || len(c.relations) == 0 {
		return nil, errors.New("it is a value, and no relation")
	}
	if i := slices.IndexFunc(c.sides, side.isLabel); i >= 0 {
		return nil, &UnknownError{c.sides[i].text}
	}
	return c.firstFalseLink(env)
}

// firstFalseLink passes over the links to a label.
func (c *chain) firstFalseLink(env *Env) (*Falsehood, error) {
	defer env.inAnglesOf(c)()
	for i, relation := range c.relations {
		left, right := c.sides[i], c.sides[i+1]
		if left.isLabel() || right.isLabel() {
			continue
		}
		for _, value := range left.values {
			reason, holds, err := c.linkHolds(env, value, relation, right)
			if err != nil {
				return nil, err
			}
			if !holds {
				link := clip(left.text) + " " + string(relation) + " " + clip(right.text)
				return &Falsehood{Link: link, Reason: reason, Offset: left.start}, nil
			}
		}
	}
	return c.falseAcrossRounding(env)
}

// falseAcrossRounding holds exact sides to each other where only decimals stand between: 22/7 = 3.14 = π.
func (c *chain) falseAcrossRounding(env *Env) (*Falsehood, error) {
	exact := -1
	for i, s := range c.sides {
		if len(s.values) != 1 || i > 0 && c.relations[i-1] != Equal {
			exact = -1
		}
		if len(c.sides) < 3 || len(s.values) != 1 || s.values[0].some(isInexact) {
			continue
		}
		if exact >= 0 && exact < i-1 {
			direct := chain{sides: []side{c.sides[exact], s}, relations: []Relation{Equal}}
			falsehood, err := direct.firstFalseLink(env)
			if falsehood != nil || err != nil {
				return falsehood, err
			}
		}
		exact = i
	}
	return nil, nil
}

func isInexact(e *expr) bool {
	return e.op == literalOp && e.literal.rounded || e.op == plusMinusOp || isScientific(e)
}

// inAnglesOf makes a degree π/180 if the chain also has radians, as in π/6 = 30°, until its result is called.
func (env *Env) inAnglesOf(c *chain) (restore func()) {
	var degrees, radians bool
	for _, s := range c.sides {
		for _, value := range s.values {
			degrees = degrees || hasBareDegrees(value)
			radians = radians || isInRadians(value) || value.some(mixesAngles)
		}
	}
	before := env.radians
	env.radians = before || degrees && radians
	return func() { env.radians = before }
}

func hasBareDegrees(e *expr) bool {
	if e.op == callOp && functions[e.name].angle {
		return false
	}
	return e.op == degreesOp || slices.ContainsFunc(e.args, hasBareDegrees)
}

func isInRadians(e *expr) bool {
	givesRadians := func(e *expr) bool { return strs.Among(e.name, "π arcsin arccos arctan asin acos atan") }
	return e.some(givesRadians) && !hasBareDegrees(e)
}

// mixesAngles holds for a sum such as π + 90°.
func mixesAngles(e *expr) bool {
	isSum := e.op == addOp || e.op == subtractOp
	return isSum && slices.ContainsFunc(e.args, hasBareDegrees) && slices.ContainsFunc(e.args, isInRadians)
}

// linkHolds holds a value to a side: to any of its values, or for a denial to all.
func (c *chain) linkHolds(env *Env, left *expr, relation Relation, right side) (reason string, holds bool, err error) {
	denial := relation == Unequal || relation == Incongruent
	a, err := c.amount(env, left, relation)
	if err != nil {
		return "", false, err
	}
	if right.property != "" {
		holds, err = hasProperty(a.Value, right.property)
		return describeSides(a, Amount{written: true}), holds == (relation == HasProperty), err
	}
	for _, value := range right.values {
		b, err := c.amount(env, value, relation)
		if err != nil {
			return "", false, err
		}
		if env.Margin != nil && (relation == Equal || relation == About) {
			holds, err = b.Within(env.Margin(b.Value)).Holds(a)
		} else {
			holds, err = relate(a, relation, b)
		}
		env.work += a.Value.Refinement() + b.Value.Refinement()
		if !holds && reason == "" {
			reason = describeSides(a, b)
		}
		if err != nil || holds != denial {
			return reason, holds, err
		}
	}
	return reason, holds, nil
}

// amount is a side of a link. That of a congruence is its remainder.
func (c *chain) amount(env *Env, e *expr, relation Relation) (Amount, error) {
	if relation != Congruent && relation != Incongruent {
		return env.amount(e, "", relation.isApproximate())
	}
	if c.modulus == nil {
		return Amount{}, errors.New("a congruence needs its modulus")
	}
	modulus := env.value(c.modulus)
	if value := env.value(e); value.Err() == nil && !value.IsInt() && modulus.IsInt() {
		return Amount{}, fmt.Errorf("a congruence needs whole numbers, not %s", spell(value))
	}
	a := Exact(env.residue(e, modulus))
	a.isRemainder = true
	return a, a.Value.Err()
}

// describeSides gives the value of each side that is a calculation.
func describeSides(a, b Amount) string {
	switch {
	case a.isRemainder:
		return fmt.Sprintf("the sides leave %s and %s", spell(a.Value), spell(b.Value))
	case a.written && b.written:
		return ""
	case b.written:
		return "the left side is " + b.Beside(a.Value)
	case a.written:
		return "the right side is " + a.Beside(b.Value)
	}
	return fmt.Sprintf("the left side is %s and the right side %s", spell(a.Value), spell(b.Value))
}
