package calc

import (
	"cmp"
	"errors"
)

// cases reads a value that is given piece by piece. A value may be words.
func (p *parser) cases() *expr {
	p.expect(Open)
	e := node(casesOp)
	for !p.accept(Close) {
		e.args = append(e.args, p.caseValue())
		p.expect(Open)
		_ = p.accept("if") || p.accept("for") || p.accept("when")
		var condition *Statement
		if !p.accept("otherwise") && !p.accept("else") {
			condition = p.statement()
		}
		e.conditions = append(e.conditions, condition)
		p.expect(Close)
	}
	return e
}

func (p *parser) caseValue() *expr {
	first := p.ahead(1)
	end := p.find(p.at+1, func(t token) bool { return t.kind != wordToken })
	isWords := first.kind == wordToken && p.tokens[end].is(Close) && !first.isLetter() && !p.isUnknown(first.text)
	if !isWords || !p.sees(Open) {
		return p.argument()
	}
	p.at = end + 1
	return &expr{op: wordsOp, name: Show(p.line[first.start:p.tokens[end].start])}
}

// choose returns the value of the case that applies. If several do, they must agree: their order decides nothing.
func (env *Env) choose(cases *expr) (chosen *expr, err error) {
	var otherwise *expr
	for i, condition := range cases.conditions {
		if condition == nil {
			otherwise = cases.args[i]
			continue
		}
		falsehood, err := condition.Refute(env)
		switch {
		case err != nil:
			return nil, err
		case falsehood != nil:
		case chosen != nil && !env.alike(chosen, cases.args[i]):
			return nil, errors.New("two of its cases apply, and they differ")
		default:
			chosen = cases.args[i]
		}
	}
	if chosen == nil && otherwise == nil {
		return nil, errors.New("none of its cases applies")
	}
	return cmp.Or(chosen, otherwise), nil
}

func (env *Env) alike(a, b *expr) bool {
	if a.op == wordsOp || b.op == wordsOp {
		return a.op == b.op && a.name == b.name
	}
	return same(env.value(a), env.value(b)).Err() == nil
}

// Words returns the text that a statement made of cases gives, where each case is words.
func (s *Statement) Words(env *Env) (string, error) {
	if s.chain == nil {
		return "", errNotWords
	}
	last := s.chain.sides[len(s.chain.sides)-1]
	if len(last.values) != 1 || last.values[0].op != casesOp {
		return "", errNotWords
	}
	chosen, err := env.choose(last.values[0])
	switch {
	case err != nil:
		return "", err
	case chosen.op != wordsOp && chosen.op != nameOp:
		return "", errNotWords
	}
	return chosen.name, nil
}

var errNotWords = errors.New(`words are claimed by cases, as in \begin{cases} \text{lost} & N > 3 \\ … \end{cases}`)
