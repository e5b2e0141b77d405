package calc

import (
	"slices"

	"github.com/recount/recount/internal/strs"
)

// A Relation stands between two sides.
type Relation string

// The relations.
const (
	Equal        Relation = "="
	Unequal      Relation = "≠"
	Less         Relation = "<"
	AtMost       Relation = "≤"
	Greater      Relation = ">"
	AtLeast      Relation = "≥"
	About        Relation = "≈"
	JustUnder    Relation = "⪅" // about, and below
	JustOver     Relation = "⪆"
	Congruent    Relation = "≡"
	Incongruent  Relation = "≢"
	Divides      Relation = "∣"
	NotDivides   Relation = "∤"
	MultipleOf   Relation = "is a multiple of"
	NoMultipleOf Relation = "is not a multiple of"
	HasProperty  Relation = "is"
	LackProperty Relation = "is not"
)

func (r Relation) isApproximate() bool { return r == About || r == JustUnder || r == JustOver }

// A chain is sides with a relation between each two.
type chain struct {
	sides     []side
	relations []Relation
	modulus   *expr
	phrased   bool // it only describes a value, which is its unwritten first side
	exact     bool // the words say that its first value is not rounded
}

// A side is a label, or one value, or several: "x, y ≥ 0" holds of each, and "N ≡ 0, 2" of any.
type side struct {
	values   []*expr
	property string // after "is"
	text     string
	start    int // in the line
}

func (s side) isLabel() bool { return len(s.values) == 0 && s.property == "" }

// isClosed reports whether the side is a value with no name in it.
func (s side) isClosed() bool {
	return !s.isLabel() && !slices.ContainsFunc(s.values, func(e *expr) bool { return e.some(isName) })
}

func (c *chain) isCongruence() bool {
	return slices.Contains(c.relations, Congruent) || slices.Contains(c.relations, Incongruent)
}

func isRelation(t token) bool {
	return t.kind == signToken && strs.Among(t.text, "= ≠ < ≤ > ≥ ≈ ≡ ≢ ∣ ∤ ∈ ∉") || strs.Among(t.word(), "is divides")
}

// relationAhead reports whether a relation stands outside brackets, between a token and the first stop.
func (p *parser) relationAhead(from int, stop func(token) bool) bool {
	return isRelation(p.tokens[p.find(from, func(t token) bool { return isRelation(t) || stop(t) })])
}

func isConnective(t token) bool { return connectiveOf(t) != "" }

func (p *parser) chain() *chain {
	p.noun = ""
	c := &chain{sides: []side{p.firstSide()}}
	if p.sees("∈", "(") || p.sees("∈", "[") {
		return p.interval(c.sides[0])
	}
	for isRelation(p.peek()) {
		relation, s := p.link(c)
		c.relations = append(c.relations, relation)
		c.sides = append(c.sides, s)
	}
	p.modulus(c)
	return c
}

func (p *parser) firstSide() side {
	if label, ok := p.label(); ok {
		return label
	}
	from := p.at
	s := side{values: []*expr{p.side()}, start: p.tokens[from].start}
	for p.sees(",") && p.relationAhead(p.at, func(t token) bool { return isConnective(t) && !t.is(",") }) {
		p.next()
		s.values = append(s.values, p.side())
	}
	s.text = p.since(from)
	return s
}

// interval reads the rest of x ∈ (3, 4] as 3 < x ≤ 4.
func (p *parser) interval(member side) *chain {
	limit := func() side {
		from := p.at
		value := p.expression()
		return side{values: []*expr{value}, text: p.since(from), start: p.tokens[from].start}
	}
	relations := map[string]Relation{"(": Less, ")": Less, "[": AtMost, "]": AtMost}
	p.expect("∈")
	opener := p.next().text
	low := limit()
	p.expect(",")
	high := limit()
	if !p.sees(")") && !p.sees("]") || len(member.values) > 1 {
		p.unexpected()
	}
	closer := p.next().text
	return &chain{sides: []side{low, member, high}, relations: []Relation{relations[opener], relations[closer]}}
}

// link reads a relation and the side after it.
func (p *parser) link(c *chain) (Relation, side) {
	sign := p.next()
	from := p.at
	relation := Relation(sign.text)
	var s side
	switch {
	case sign.word() == "is":
		relation, s = p.predicate()
	case sign.is("∈"), sign.is("∉"):
		relation = map[string]Relation{"∈": Equal, "∉": Unequal}[sign.text]
		s.values = p.members()
	default:
		if sign.word() == "divides" {
			relation = Divides
		}
		s = p.laterSide(c, relation)
	}
	s.text = p.since(from)
	s.start = p.tokens[from].start
	return relation, s
}

func (p *parser) laterSide(c *chain, relation Relation) side {
	allLabels := !slices.ContainsFunc(c.sides, func(s side) bool { return !s.isLabel() })
	if allLabels && relation == Equal || !slices.ContainsFunc(c.sides, side.isLabel) {
		from := p.at
		label, ok := p.label()
		// Among unknowns, a name at the end is more likely one that was not observed.
		if ok && (len(p.Unknowns) == 0 && !allLabels || isRelation(p.peek())) {
			return label
		}
		p.at = from
	}
	from := p.at
	s := side{values: []*expr{p.side()}}
	for strs.Among(string(relation), "= ≠ ≡ ≢") && p.acceptAlternative() {
		betweenDigits := p.ahead(-2).kind == numberToken && p.ahead(-1).is(",") && p.peek().glued
		s.values = append(s.values, p.side())
		if betweenDigits && strs.Among(string(relation), "= ≠") && c.sides[0].isClosed() {
			p.ambiguous(from, `write a point for a decimal, and "or" between two values`) // 6/2 = 3,5
		}
	}
	return s
}

// acceptAlternative takes a comma or "or" if a value follows, and not another relation.
func (p *parser) acceptAlternative() bool {
	n := 0
	for p.ahead(n).is(",") || p.ahead(n).word() == "or" {
		n++
	}
	if n == 0 || p.seesHedge() || p.ahead(n).word() == "and" || p.relationAhead(p.at+n, isConnective) {
		return false
	}
	p.at += n
	return true
}

func (p *parser) members() []*expr {
	p.expect("{")
	members := []*expr{p.expression()}
	for p.accept(",") {
		members = append(members, p.expression())
	}
	p.expect("}")
	return members
}

// predicate reads what follows "is".
func (p *parser) predicate() (Relation, side) {
	relation, divisibility := HasProperty, MultipleOf
	if p.accept("not") {
		relation, divisibility = LackProperty, NoMultipleOf
	}
	if p.accept("a", "multiple", "of") || p.accept("divisible", "by") {
		return divisibility, side{values: []*expr{p.expression()}}
	}
	p.accept("a")
	p.accept("perfect")
	if !strs.Among(p.peek().word(), "even odd prime square") {
		p.unexpected()
	}
	return relation, side{property: p.next().word()}
}
