package calc

import (
	"errors"

	"github.com/recount/recount/internal/reals"
)

// residue is the remainder of an expression. A power too large to write out is reduced as it is worked.
func (env *Env) residue(e *expr, modulus number) number {
	value := env.value(e)
	if !errors.Is(value.Err(), reals.ErrTooLarge) {
		return value.Mod(modulus)
	}
	combine := ringRules[e.op]
	switch {
	case e.op == powerOp:
		return env.value(e.args[0]).PowMod(env.value(e.args[1]), modulus)
	case combine != nil && modulus.IsInt():
		left := env.residue(e.args[0], modulus)
		right := env.residue(e.args[1], modulus)
		if left.IsInt() && right.IsInt() {
			return combine(left, right).Mod(modulus)
		}
	}
	return value
}

var ringRules = map[op]func(number, number) number{addOp: number.Add, subtractOp: number.Sub, multiplyOp: number.Mul}

// modulus reads the one that may end a chain, and makes congruences of its equations if it has no others.
func (p *parser) modulus(c *chain) {
	from := p.at
	switch {
	case p.accept("(", "mod"):
		c.modulus = p.inside(")")
	case p.accept("mod"), p.accept("modulo"):
		c.modulus = p.product()
	default:
		return
	}
	if len(c.relations) == 0 {
		p.ambiguous(from, `write \bmod for a remainder`)
	}
	if c.isCongruence() {
		return
	}
	for i, relation := range c.relations {
		c.relations[i] = map[Relation]Relation{Equal: Congruent, Unequal: Incongruent}[relation]
		if c.relations[i] == "" {
			p.failf("%s takes no modulus", relation)
		}
	}
}

// inCongruence reports whether ≡ stands before a token in its clause, so that a mod after it belongs to the relation.
func (p *parser) inCongruence(at int) bool {
	for i := at - 1; i >= 0 && closerOf(p.tokens[i].text) == ""; i-- {
		if t := p.tokens[i]; t.is("≡") || t.is("≢") {
			return true
		} else if t.word() == "mod" {
			return false
		}
	}
	return false
}

// shareModulus lets the modulus at the end of "N ≡ 0 or N ≡ 2 (mod 4)" serve both congruences.
func (p *parser) shareModulus(chains []*chain) {
	var later *expr
	for i := len(chains) - 1; i >= 0; i-- {
		c := chains[i]
		switch {
		case c.modulus != nil:
			later = c.modulus
		case c.isCongruence() && later == nil && p.depth == 1:
			p.failf("a congruence needs its modulus")
		case c.isCongruence():
			c.modulus = later
		}
	}
}
