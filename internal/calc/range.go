package calc

import "github.com/recount/recount/internal/reals"

// A range is two numbers, of which the second often carries the scale or the unit of both:
//
//	between 3 and 4 million      3 million to 4 million
//	between 500 and 4 million    500 to 4 million
//	4.2 ± 0.3 km                 4.2 km, give or take 0.3 km
//
// A range that is read too wide confirms almost anything, so where it is not plain what is shared, it is refused.

// between reads two limits, both included. The last "and" at which both can be read parts them.
func (p *parser) between(word string) *chain {
	from := p.at
	for i := len(p.tokens) - 2; i > from; i-- {
		if p.tokens[i].word() != word {
			continue
		}
		lowText := p.line[p.peek().start:p.tokens[i].start]
		highText := p.line[p.tokens[i].end:]
		low, lowErr := parse(lowText, p.Options, (*parser).expression)
		high, highErr := parse(highText, p.Options, (*parser).expression)
		if lowErr != nil || highErr != nil {
			continue
		}
		p.at = len(p.tokens) - 1
		low = p.lowLimit(from, low, high)
		if isLess(high, low) {
			p.failf("its limits are in falling order; put the lower one first")
		}
		sides := []side{{values: []*expr{low}, text: lowText}, {}, {values: []*expr{high}, text: highText}}
		return &chain{sides: sides, relations: []Relation{AtMost, AtMost}, phrased: true}
	}
	p.failf("it needs two numbers, with %q between them", word)
	return nil
}

const (
	bothPercentages = "give both numbers as percentages, or neither"
	eachItsUnit     = "give each number its unit"
)

// lowLimit gives the lower limit what it shares with the higher.
func (p *parser) lowLimit(from int, low, high *expr) *expr {
	if unsigned(low).isPercent() && scaleIn(high) == reals.Int(1) && isLess(constant(reals.Int(1)), high) {
		p.ambiguous(from, bothPercentages)
	}
	lowNumber, _ := cutUnit(low)
	highNumber, _ := cutUnit(high)
	scales := isLess(lowNumber, node(divideOp, highNumber, constant(scaleIn(high))))
	if high.some(isMeasure) && !low.some(isMeasure) && !isLess(low, highNumber) {
		p.ambiguous(from, eachItsUnit) // between 500 and 4 km
	}
	return p.share(from, low, high, scales)
}

// plusMinus reads the margin after a middle and its sign.
func (p *parser) plusMinus(from int, middle *expr) *expr {
	margin := p.expression()
	if margin.isPercent() != unsigned(middle).isPercent() {
		p.ambiguous(from, bothPercentages)
	}
	isRoot := func(e *expr) bool { return e.op == callOp && (e.name == "root" || e.name == "sqrt") }
	isMeasured := func(e *expr) bool { return e.op == nameOp || e.op == literalOp && e.literal.rounded }
	if margin.some(isRoot) && !middle.some(isMeasured) && !margin.some(isMeasured) {
		p.ambiguous(from, `claim each of two values alone, and for a range write "between … and …"`) // 1 ± √2
	}
	return node(plusMinusOp, p.share(from, middle, margin, true), margin)
}

// share gives the first number of a range the unit of the second and, if it scales, the scale, unless it has its own.
func (p *parser) share(from int, first, second *expr, scales bool) *expr {
	number, unit := cutUnit(first)
	secondNumber, secondUnit := cutUnit(second)
	hasUnit := first.some(isMeasure)
	if hasUnit != second.some(isMeasure) && (hasUnit || secondUnit == nil) {
		p.ambiguous(from, eachItsUnit)
	}
	if !hasUnit && secondUnit != nil {
		first = node(multiplyOp, first, secondUnit)
		unit = secondUnit
	}
	switch scale := scaleIn(second); {
	case number.some(isCalculation) || scaleIn(number) != reals.Int(1):
	case isScientific(unsigned(secondNumber)) && mayBeMantissa(number, unsigned(secondNumber)):
		p.ambiguous(from, "give each number its power of ten")
	case scale == reals.Int(1):
	case !number.bare(literalOp) || unit != nil && secondUnit != nil && !isSame(unit, secondUnit):
		p.ambiguous(from, "give each number its scale, or write it in full")
	case scales:
		return node(multiplyOp, first, constant(scale))
	}
	return first
}

// cutUnit takes apart a measure in one unit, such as −3 km. Any other expression is all number, and its unit is nil.
func cutUnit(e *expr) (number, unit *expr) {
	measure := unsigned(e)
	if !measure.bare(measureOp) || len(measure.args) > 1 {
		return e, nil
	}
	number, unit = measure.args[0].args[0], measure.args[0].args[1]
	if e.op == negateOp {
		number = node(negateOp, number)
	}
	return number, unit
}

// scaleIn returns what a word or a sign, such as million or %, has multiplied one written number by; or else 1.
func scaleIn(e *expr) number {
	e, _ = cutUnit(e)
	if digits := unsigned(e); digits.bare(literalOp) {
		return digits.literal.scale
	}
	return reals.Int(1)
}

// mayBeMantissa reports whether a number may share the positive power of ten of another, as in 4.2 ± 0.3 × 10⁶.
func mayBeMantissa(e, scientific *expr) bool {
	size := call("abs", e)
	isPositivePower := scientific.args[1].args[1].op == literalOp
	return isPositivePower && isLess(constant(reals.Int(0)), size) && isLess(size, constant(reals.Int(100)))
}

func isLess(a, b *expr) bool {
	env := new(Env)
	side, err := env.value(a).Compare(env.value(b))
	return err == nil && side < 0
}

func isSame(a, b *expr) bool { return !isLess(a, b) && !isLess(b, a) }
