package calc

import (
	"errors"
	"math/big"

	"github.com/recount/recount/internal/reals"
)

func (env *Env) iterate(e *expr, total number, combine func(number, number) number) number {
	first, err := env.value(e.args[0]).Whole("the limit of a sum or a product")
	if err != nil {
		return reals.Refuse(err)
	}
	end := env.value(e.args[1])
	last, err := end.Whole("the limit of a sum or a product")
	if e.name == index && end.Err() == nil && (err != nil || last.Cmp(big.NewInt(-1)) < 0) {
		err = errNoPattern
	}
	if err != nil {
		return reals.Refuse(err)
	}
	count := new(big.Int).Sub(last, first)
	if count.Cmp(big.NewInt(maxTerms)) >= 0 {
		return reals.Refuse(reals.ErrTooLarge)
	}
	k := reals.Rat(new(big.Rat).SetInt(first))
	if count.Sign() >= 0 {
		if sum, ok := env.sumOfPolynomial(e, k, count.Int64()+1); ok {
			return sum
		}
	}
	for i := int64(0); count.Sign() >= 0 && i <= count.Int64() && total.Err() == nil; i++ {
		total = combine(total, env.valueWith(e.args[2], e.name, k))
		env.work += total.Cost()
		k = k.Add(reals.Int(1))
	}
	return total
}

func (env *Env) overDivisors(e *expr) number {
	n, err := env.value(e.args[0]).Whole("a sum over divisors")
	switch {
	case err != nil:
		return reals.Refuse(err)
	case n.Sign() <= 0:
		return reals.Refuse(errors.New("a sum over divisors needs a positive number"))
	case n.Cmp(big.NewInt(maxTerms*maxTerms)) > 0:
		return reals.Refuse(reals.ErrTooLarge)
	}
	total := reals.Int(0)
	for d := int64(1); d*d <= n.Int64(); d++ {
		env.work++
		if n.Int64()%d != 0 {
			continue
		}
		total = total.Add(env.valueWith(e.args[1], e.name, reals.Int(d)))
		if d*d < n.Int64() {
			total = total.Add(env.valueWith(e.args[1], e.name, reals.Int(n.Int64()/d)))
		}
	}
	return total
}

func (env *Env) valueWith(e *expr, name string, value number) number {
	env.Bind(name, value)
	defer func() { env.bindings = env.bindings[:len(env.bindings)-1] }()
	return env.value(e)
}

// iterated reads a sum or a product after its sign: over k = a up to b, over a ≤ k ≤ b, or over the divisors d ∣ n.
// Its body is one term.
func (p *parser) iterated(o op) *expr {
	e := node(o)
	p.expect("_")
	closer := closerOf(p.next().text)
	switch sign := p.tokens[p.find(p.at, func(t token) bool { return isRelation(t) || t.is("|") })]; {
	case closer == "":
		p.failf("a sum needs its limits")
	case sign.is("="):
		e.name = p.name()
		p.expect("=")
		e.args = append(e.args, p.inside(closer))
		p.expect("^")
		e.args = append(e.args, p.script())
	case o == sumOp && (sign.is("∣") || sign.is("|")):
		e.op = divisorsOp
		e.name = p.name()
		p.next()
		e.args = append(e.args, p.inside(closer))
	default:
		low := p.expression()
		low = node(addOp, low, p.strictness())
		e.name = p.name()
		short := p.strictness()
		e.args = append(e.args, low, node(subtractOp, p.inside(closer), short))
	}
	p.Unknowns = append(p.Unknowns, e.name)
	e.args = append(e.args, p.product())
	p.Unknowns = p.Unknowns[:len(p.Unknowns)-1]
	return e
}

// strictness reads < as 1 and ≤ as 0: how far inside a limit the first or last term lies.
func (p *parser) strictness() *expr {
	if p.accept("<") {
		return constant(reals.Int(1))
	}
	p.expect("≤")
	return constant(reals.Int(0))
}
