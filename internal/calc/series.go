package calc

import (
	"slices"

	"github.com/recount/recount/internal/reals"
)

// A sum or a product with dots is read only where its first terms leave no choice. They must be alike but for numbers
// that go up or down in equal steps, and the last term must be like them:
//
//	1/(1·2) + 1/(2·3) + … + 1/(n(n+1))
//
// has the pattern 1/((1+i)·(2+i)). The last term gives 1+i = n and 2+i = n+1, which must agree on a whole i.
// Two terms suffice for steps of one; other steps need three. Plain numbers may instead have a constant ratio.

// A term is one operand of a sum or a product.
type term struct {
	*expr
	inverted bool // subtracted, or divided by
}

// index is the name of the counter of a series, which no line can spell.
const index = " i"

// series joins terms by addOp or multiplyOp, and reads any dots among them.
func (p *parser) series(terms []term, o op) *expr {
	dots := slices.IndexFunc(terms, func(t term) bool { return t.op == dotsOp })
	if dots < 0 || len(terms) == 1 {
		return join(terms, o)
	}
	head := terms[:dots]
	tail := terms[dots+1:]
	switch {
	case len(tail) == 0:
		p.failf("a series that does not end is not worked out")
	case len(head) < 2 || slices.ContainsFunc(terms, func(t term) bool { return t.inverted }):
		p.failf(`its dots %w; write \sum or \prod`, ErrAmbiguous)
	}
	pattern := &pattern{head: len(head)}
	body := pattern.unify(exprsOf(head), exprsOf(tail))
	if body == nil || len(pattern.ends) == 0 {
		p.failf(`its dots %w; write \sum or \prod`, ErrAmbiguous)
	}
	e := &expr{op: sumOp, name: index, args: []*expr{constant(reals.Int(0)), node(sameOp, pattern.ends...), body}}
	if o == multiplyOp {
		e.op = productOp
	}
	return e
}

func join(terms []term, o op) *expr {
	inverse := subtractOp
	if o == multiplyOp {
		inverse = divideOp
	}
	e := terms[0].expr
	for _, t := range terms[1:] {
		if t.inverted {
			e = node(inverse, e, t.expr)
		} else {
			e = node(o, e, t.expr)
		}
	}
	return e
}

func exprsOf(terms []term) []*expr {
	exprs := make([]*expr, len(terms))
	for i, t := range terms {
		exprs[i] = t.expr
	}
	return exprs
}

// A pattern collects what the terms after the dots say the last index is.
type pattern struct {
	head int // how many terms stand before the dots
	ends []*expr
}

// unify returns the general term of those before and after the dots, or nil.
func (pat *pattern) unify(head, tail []*expr) *expr {
	first := head[0]
	if !slices.ContainsFunc(head, func(e *expr) bool { return e.op != literalOp }) {
		return pat.progression(head, tail)
	}
	differs := func(e *expr) bool { return e.op != first.op || e.name != first.name || len(e.args) != len(first.args) }
	if slices.ContainsFunc(head, differs) || slices.ContainsFunc(tail, differs) || first.op == casesOp {
		return nil
	}
	general := &expr{op: first.op, name: first.name}
	for i := range first.args {
		arg := pat.unify(argsAt(head, i), argsAt(tail, i))
		if arg == nil {
			return nil
		}
		general.args = append(general.args, arg)
	}
	return general
}

func argsAt(exprs []*expr, i int) []*expr {
	args := make([]*expr, len(exprs))
	for j, e := range exprs {
		args[j] = e.args[i]
	}
	return args
}

// progression continues numbers that have a constant difference or ratio.
func (pat *pattern) progression(head, tail []*expr) *expr {
	start := head[0].literal.value
	counter := &expr{op: nameOp, name: index}
	step, arithmetic := commonStep(head, number.Sub)
	ratio, geometric := commonStep(head, number.Div)
	var general *expr
	var indexOf func(*expr) *expr
	switch {
	case arithmetic && step == reals.Int(0):
		if _, same := commonStep(append(head[:2:2], tail...), number.Sub); !same {
			return nil
		}
		return head[0]
	case arithmetic && (pat.head > 2 || step.Abs() == reals.Int(1)):
		general = node(addOp, constant(start), node(multiplyOp, constant(step), counter))
		indexOf = func(e *expr) *expr { return node(divideOp, node(subtractOp, e, constant(start)), constant(step)) }
	case geometric && pat.head > 2:
		general = node(multiplyOp, constant(start), node(powerOp, constant(ratio), counter))
		indexOf = func(e *expr) *expr { return call("log", node(divideOp, e, constant(start)), constant(ratio)) }
	default:
		return nil
	}
	for i, e := range tail {
		toGo := constant(reals.Int(int64(len(tail) - 1 - i)))
		pat.ends = append(pat.ends, node(addOp, indexOf(e), toGo))
	}
	return general
}

// commonStep returns the difference or the ratio of neighbours, if all are numbers and it is the same throughout.
func commonStep(exprs []*expr, between func(later, earlier number) number) (step number, common bool) {
	for i := 1; i < len(exprs); i++ {
		if exprs[i].op != literalOp {
			return step, false
		}
		next := between(exprs[i].literal.value, exprs[i-1].literal.value)
		if i == 1 {
			step = next
		}
		if side, err := next.Compare(step); side != 0 || err != nil {
			return step, false
		}
	}
	return step, true
}
