package calc

import (
	"strings"

	"github.com/recount/recount/internal/reals"
)

// A Term is one side of a relation, read by itself, for a caller that finds its own sides in running text.
type Term struct {
	e    *expr
	text string
}

// ParseTerm reads a line that is one value.
func ParseTerm(line string) (Term, error) {
	e, err := parse(line, Options{}, func(p *parser) *expr {
		p.isTerm = true
		return p.side()
	})
	return Term{e, line}, err
}

// Link returns nil if a relation holds between two terms, and otherwise why not. Only a congruence has a modulus.
func (env *Env) Link(left Term, relation Relation, right Term, modulus *Term) (*Falsehood, error) {
	c := chain{
		sides:     []side{{values: []*expr{left.e}, text: left.text}, {values: []*expr{right.e}, text: right.text}},
		relations: []Relation{relation},
	}
	if modulus != nil {
		c.modulus = modulus.e
	}
	return c.firstFalseLink(env)
}

// Amount works a term out. If it is said to be approximate, a whole number is rounded too, its final zeros aside.
func (env *Env) Amount(t Term, approximate bool) (Amount, error) {
	return env.amount(t.e, t.text, approximate)
}

// Slack returns how far a term's value may be out because its decimals were rounded before it was written down.
// It is the sum of what half a unit in the last place of each makes, over those whose digits pass the test.
func (env *Env) Slack(t Term, mayBeRounded func(digits string) bool) reals.Number {
	value := env.value(t.e)
	slack := reals.Int(0)
	t.e.some(func(e *expr) bool {
		if e.op != literalOp || !e.literal.rounded {
			return false
		}
		digits, _, _ := strings.Cut(e.literal.spelt, "e")
		if mayBeRounded(strings.TrimLeft(onlyDigits(digits), "0")) {
			slack = slack.Add(env.sway(t.e, e.literal, value))
		}
		return slack.Err() != nil
	})
	return slack
}

// sway is the most that an expression moves from its value when one literal moves by half a step.
func (env *Env) sway(e *expr, l *literal, value number) number {
	written := l.value
	defer func() { l.value = written }()
	most := reals.Int(0)
	for _, half := range []number{reals.Fraction(1, 2), reals.Fraction(-1, 2)} {
		l.value = written.Add(l.step.Mul(half))
		if moved := env.value(e); moved.Err() == nil {
			most = greater(most, moved.Sub(value).Abs())
		}
	}
	return most
}
