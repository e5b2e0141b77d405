package calc

import (
	"slices"

	"github.com/recount/recount/internal/reals"
)

// An op says what an expr does with its args.
type op uint8

const (
	literalOp op = iota
	nameOp       // an unknown, or π or e
	wordsOp      // text as a value of cases
	negateOp
	addOp
	subtractOp
	multiplyOp
	divideOp
	ratioOp // as divideOp, but either side may be rounded: 1 in 6.5
	powerOp
	modOp
	degreesOp
	callOp      // of the function of that name
	sumOp       // from, to and body, over the name
	productOp   // likewise
	divisorsOp  // n and body: a sum over the name that divides n
	casesOp     // the arg whose condition holds
	measureOp   // the sum of its args, each a number times a unit; the last may be rounded
	plusMinusOp // a middle and a margin
	dotsOp      // the … of a series, until that is read
	sameOp      // the value that all its args must share: where a series ends
)

// An expr is a formula that has a value.
type expr struct {
	op         op
	bracketed  bool
	args       []*expr
	name       string
	literal    *literal
	conditions []*Statement // of cases; nil for "otherwise"
}

func node(o op, args ...*expr) *expr { return &expr{op: o, args: args} }

func call(name string, args ...*expr) *expr { return &expr{op: callOp, name: name, args: args} }

func constant(value reals.Number) *expr { return &expr{literal: exactLiteral(value)} }

// bare reports whether the expression is one of the ops, with no brackets round it.
func (e *expr) bare(ops ...op) bool {
	return !e.bracketed && slices.Contains(ops, e.op)
}

// some reports whether the expression, or any inside it, passes the test.
func (e *expr) some(test func(*expr) bool) bool {
	if test(e) {
		return true
	}
	for _, arg := range e.args {
		if arg.some(test) {
			return true
		}
	}
	return false
}

// A literal is one number as it was written.
type literal struct {
	value reals.Number
	step  reals.Number // what one unit of its last digit is worth; zero if it has none, as 2/3
	zeros int          // that end a whole number, which "about" does not count
	scale reals.Number // by which a word or a sign after the digits multiplied them

	rounded bool // it stands for what rounds to it: a decimal, a percentage, or a number with an exponent
	pointed bool // it has a decimal point
	dotted  bool // dots follow, so it may have been cut
	percent bool
	spelt   string // in digits, without separators
}

// isWhole reports whether the expression is a whole number written out.
func (e *expr) isWhole() bool {
	return e.bare(literalOp) && !e.literal.rounded && e.literal.step == reals.Int(1)
}

func (e *expr) isPercent() bool { return e.bare(literalOp) && e.literal.percent }

func (l *literal) multiply(factor reals.Number) {
	l.value = l.value.Mul(factor)
	l.step = l.step.Mul(factor)
	l.scale = l.scale.Mul(factor)
}
