package calc

import (
	"errors"
	"fmt"
	"slices"
)

// An Assertion is what a statement asks of a value that was computed elsewhere.
//
//	P = 125/216 ≈ 57.9%     two tests: = 125/216, and ≈ 57.9%
//	3 < x ≤ 4               two tests: > 3, and ≤ 4
//	7 × 8 = 54              the same with = 56 and = 54, and a Falsehood
type Assertion struct {
	Tests []Test
	// Falsehood is a link between two written sides that is false whatever was computed, or nil.
	Falsehood *Falsehood
	// Unlabelled says that the value is taken to be the first side of an inequality, as no label stands for it.
	Unlabelled bool
}

// A Test asks that the value stand in a relation to an amount.
type Test struct {
	Relation Relation
	Amount
	others func(Amount) (bool, error) // in place of the Amount, for a congruence or a property
}

// Passes reports whether a value passes the test.
func (t Test) Passes(value Amount) (bool, error) {
	switch {
	case t.others != nil:
		return t.others(value)
	case t.unsettled:
		holds, err := t.Holds(value)
		if err == nil && !holds {
			err = ErrHowNear
		}
		return holds && t.Relation == About, err
	case t.usesCut:
		return false, errDots
	case t.Relation == Equal || t.Relation == About:
		return t.Holds(value)
	}
	return relate(value, t.Relation, t.Amount)
}

// String spells the test, with the value of its amount: "≤ 56".
func (t Test) String() string {
	if t.others != nil {
		return t.Spelt
	}
	return string(t.Relation) + " " + spell(t.Value)
}

// IsEquality reports whether the test names the value, exactly or nearly.
func (t Test) IsEquality() bool {
	return t.others == nil && (t.Relation == Equal || t.Relation.isApproximate())
}

// Assert works out what the statement asks of a value.
func (s *Statement) Assert(env *Env) (Assertion, error) {
	var a Assertion
	if s.chain == nil && slices.ContainsFunc(s.parts, func(part *Statement) bool { return part.chain == nil }) ||
		s.chain == nil && s.connective != "∧" {
		return a, errors.New("it is not one value")
	}
	if first, second := s.differentLabels(); first != second {
		return a, fmt.Errorf("it speaks of %s and of %s; claim each alone", clip(first), clip(second))
	}
	for _, c := range s.chains() {
		falsehood, err := c.firstFalseLink(env)
		if err != nil {
			return a, err
		}
		if a.Falsehood == nil {
			a.Falsehood = falsehood
		}
		err = c.addTests(env, &a)
		if err != nil {
			return a, err
		}
	}
	if len(a.Tests) == 0 {
		return a, errors.New("it gives no value")
	}
	return a, nil
}

var reversed = map[Relation]Relation{
	Less: Greater, AtMost: AtLeast, Greater: Less, AtLeast: AtMost,
	Divides: MultipleOf, MultipleOf: Divides, NotDivides: NoMultipleOf, NoMultipleOf: NotDivides,
}

// addTests walks away from the label, both ways, for as long as the sides are equal to the value.
func (c *chain) addTests(env *Env, a *Assertion) error {
	defer env.inAnglesOf(c)()
	label := slices.IndexFunc(c.sides, side.isLabel)
	if label < 0 {
		if c.isCongruence() {
			return errors.New("a congruence needs a name for the value, as in n ≡ 2 (mod 7)")
		}
		a.Unlabelled = len(c.relations) > 0 && c.relations[0] != Equal && c.relations[0] != About
		return c.walk(env, a, append([]Relation{Equal}, c.relations...), c.sides)
	}
	backwards := slices.Clone(c.relations[:label])
	for i, relation := range backwards {
		if reversed[relation] != "" {
			backwards[i] = reversed[relation]
		}
	}
	before := slices.Clone(c.sides[:label])
	slices.Reverse(backwards)
	slices.Reverse(before)
	if err := c.walk(env, a, backwards, before); err != nil {
		return err
	}
	return c.walk(env, a, c.relations[label:], c.sides[label+1:])
}

// walk adds a test for each side, of which the one before leads to it by a relation.
func (c *chain) walk(env *Env, a *Assertion, relations []Relation, sides []side) error {
	approximate := false
	first := len(a.Tests)
	for i, s := range sides {
		relation := relations[i]
		if s.isLabel() {
			continue
		}
		if relation == Equal && approximate {
			relation = About
		}
		approximate = relation == About
		test, err := c.test(env, relation, s)
		if err != nil {
			return err
		}
		if c.exact && relation == Equal && len(a.Tests) == 0 {
			test.Amount = test.unrounded()
		}
		if !test.IsEquality() && len(a.Tests) > first {
			return nil // from here on the chain is about other numbers, and its links are checked
		}
		a.Tests = append(a.Tests, test)
		if !test.IsEquality() {
			return nil
		}
	}
	// A side with no last digit, as in x ≈ 22/7 = 3.14, rests on its link to one that has.
	isLoose := func(t Test) bool { return t.unsettled || t.usesCut }
	if firm := slices.DeleteFunc(slices.Clone(a.Tests[first:]), isLoose); len(firm) > 0 {
		a.Tests = append(a.Tests[:first], firm...)
	}
	return nil
}

func (c *chain) test(env *Env, relation Relation, s side) (Test, error) {
	isModular := relation == Congruent || relation == Incongruent
	if s.property != "" || isModular || len(s.values) > 1 && relation == Unequal {
		others := func(value Amount) (bool, error) {
			_, holds, err := c.linkHolds(env, constant(value.Value), relation, s)
			return holds, err
		}
		described := Amount{Spelt: string(relation) + " " + clip(s.text)}
		return Test{Relation: relation, Amount: described, others: others}, nil
	}
	if len(s.values) > 1 {
		return Test{}, fmt.Errorf("%q is not one value", clip(s.text))
	}
	amount, err := env.amount(s.values[0], s.text, relation.isApproximate())
	return Test{Relation: relation, Amount: amount}, err
}
