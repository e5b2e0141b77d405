package calc

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/units"
)

// A field is one number of a measure, with the name of its unit.
type field struct {
	number *expr
	unit   string
}

func isMeasure(e *expr) bool { return e.op == measureOp }

// measure reads a term with its units: 56 moves, 2√2 km, £3 2s. 6d., 4 hr. 21 min. 49 1/11 sec.
func (p *parser) measure() *expr {
	if p.Unit == nil {
		e := p.product()
		p.counted(e)
		return e
	}
	if p.sees("-") {
		p.next()
		return node(negateOp, p.measure())
	}
	from := p.at
	var fields []field
	for {
		f := p.field()
		if f.unit == "" && len(fields) == 0 {
			return f.number
		}
		if f.unit == "" {
			p.failf("its last number has no unit")
		}
		fields = append(fields, f)
		if !p.acceptFurtherField() {
			return p.whole(from, fields)
		}
	}
}

// whole puts a measure together. A factor before several fields multiplies them all: 3 × 2s. 6d. is 7s. 6d.
func (p *parser) whole(from int, fields []field) *expr {
	first := fields[0].number
	if len(fields) == 1 || !first.some(isCalculation) {
		return p.converted(fields)
	}
	if !first.bare(multiplyOp) || !first.args[1].bare(literalOp) {
		p.ambiguous(from, "put brackets round the whole measure")
	}
	fields[0].number = first.args[1]
	return node(multiplyOp, first.args[0], p.converted(fields))
}

func (p *parser) field() field {
	if f, ok := p.spokenField(); ok {
		return f
	}
	var f field
	if isCurrency(p.peek()) {
		f.unit = p.next().text
	}
	f.number = p.product()
	length := p.unitLength()
	switch t := p.peek(); {
	case f.unit != "" && p.sees(".") && p.ahead(1).kind == numberToken:
		p.next() // £3. 2s. 6d.
	case f.unit != "":
	case length > 0:
		f.unit = p.unitName(length)
		p.at += length
		p.accept(".")
	case t.kind == wordToken && units.Known(t.text) && t.word() != "in", isCurrency(t):
		f.unit = p.next().text // to be refused by name
	}
	return f
}

// unitLength counts the tokens of the wanted sort of unit that come next: one, or more for "sq. ft" and "half-crown".
func (p *parser) unitLength() int {
	if p.Unit == nil || p.peek().kind == numberToken || p.peek().text < " " || p.isUnknown(p.peek().text) {
		return 0
	}
	for length := 3; length > 0; length-- {
		if last := p.ahead(length - 1); (length == 1 || last.kind == wordToken) && p.Unit.Has(p.unitName(length)) {
			return length
		}
	}
	return 0
}

func (p *parser) unitName(length int) string {
	name := Show(p.line[p.peek().start:p.ahead(length-1).end])
	return strings.Join(strings.Fields(strings.ReplaceAll(name, ".", " ")), " ")
}

// acceptFurtherField takes what parts two fields of a measure, if another field follows.
func (p *parser) acceptFurtherField() bool {
	n := 0
	for _, separator := range []string{",", "and"} {
		if t := p.ahead(n); t.is(separator) || t.word() == separator {
			n++
		}
	}
	t := p.ahead(n)
	if t.kind != numberToken && !t.is(fractionMark) && !IsCardinal(t.word()) && penceOf(t.word()) <= 0 {
		return false
	}
	p.at += n
	return true
}

func (p *parser) converted(fields []field) *expr {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.unit
		if f.number.some(isMeasure) {
			p.failf("it has a unit inside a unit")
		}
	}
	sizes, err := p.Unit.Sizes(names)
	p.check(err)
	e := node(measureOp)
	for i, f := range fields {
		e.args = append(e.args, node(multiplyOp, f.number, constant(reals.Rat(sizes[i]))))
	}
	return e
}

// clock reads a time such as 9:36, whose last field is in the wanted unit, or returns nil.
func (p *parser) clock() *expr {
	if p.Unit == nil || p.peek().kind != numberToken || !p.ahead(1).is(":") {
		return nil
	}
	fields := []field{{number: p.digits()}}
	for p.accept(":") {
		whole, _, _ := strings.Cut(p.peek().text, ".")
		if p.peek().kind != numberToken || len(whole) != 2 || whole >= "60" {
			p.failf("each field of a time after the first has two digits, up to 59")
		}
		fields = append(fields, field{number: p.number()})
	}
	names, err := p.Unit.Clock(len(fields))
	p.check(err)
	for i := range fields {
		fields[i].unit = names[i]
	}
	return p.converted(fields)
}

// Measures returns what a line with units is worth in each built-in unit that it can be turned into.
func Measures(line string) (worth []Amount) {
	const longest = 200
	if len(line) > longest {
		return nil
	}
	tokens := lex(line)
	if !startsNumber(tokens[0]) || !slices.ContainsFunc(tokens, func(t token) bool { return units.Known(t.text) }) {
		return nil
	}
	for _, target := range units.All() {
		e, err := parse(line, Options{Unit: target}, (*parser).side)
		if err != nil || unsigned(e).op != measureOp {
			continue
		}
		if amount, err := new(Env).amount(e, line, false); err == nil {
			worth = append(worth, amount)
		}
	}
	return worth
}
