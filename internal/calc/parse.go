package calc

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/reals"
)

// side reads what may stand on one side of a relation.
func (p *parser) side() *expr {
	if clock := p.clock(); clock != nil {
		return clock
	}
	from := p.at
	e := p.expression()
	switch {
	case p.accept("±"):
		return p.plusMinus(from, e)
	case p.sees(":"):
		return p.ratio(from, e)
	case p.seesHedge():
	case p.sees("of") && !e.isWhole():
		p.next()
		p.ambiguous(from, `write × for a part of something, and "out of" for a ratio`)
	case p.accept("to", "the"):
		p.ambiguous(from, "write ^ for a power")
	case p.accept("in"), p.accept("-", "in", "-"), p.accept("out", "of"), p.accept("of"), p.accept("to"):
		_ = p.accept("every") || p.accept("each")
		return node(ratioOp, e, p.expression())
	}
	return e
}

func (p *parser) ratio(from int, left *expr) *expr {
	colon := p.next()
	minutes := p.peek()
	right := p.expression()
	if p.sees(":") || colon.glued && minutes.glued && len(minutes.text) == 2 && right.isWhole() && minutes.text < "60" {
		p.ambiguous(from, "for a time give unit=, and for a ratio of two numbers put blanks round the colon")
	}
	return node(ratioOp, left, right)
}

// expression reads a sum, or a remainder.
func (p *parser) expression() *expr {
	p.descend()
	defer p.ascend()
	from := p.at
	e := p.sum()
	if !p.sees("mod") && !p.sees("modulo") || p.inCongruence(from) {
		return e
	}
	mod := p.at
	p.next()
	modulus := p.sum()
	hasTimes := p.find(mod, func(t token) bool { return t.is("×") }) < p.at
	repeated := p.accept("mod") || p.accept("modulo")
	if e.bare(addOp, subtractOp) || modulus.bare(addOp, subtractOp, divideOp) || hasTimes || repeated {
		p.ambiguous(from, "bracket what stands on each side of mod")
	}
	return node(modOp, e, modulus)
}

// sum reads terms with + and − between them.
func (p *parser) sum() *expr {
	from := p.at
	terms := []term{{expr: p.measure()}}
	for {
		subtracted := p.sees("-") || p.sees("–") || p.sees("minus")
		if !subtracted && !p.sees("+") && !p.sees("plus") || p.sees("-", "in", "-") {
			break
		}
		sign := p.next()
		next := p.measure()
		if subtracted && sign.glued && p.isRange(sign) {
			p.ambiguous(from, `for a range write "between … and …", and for a difference put blanks round the sign`)
		}
		if p.isHyphenatedMixed() {
			p.ambiguous(from, "put a blank in a mixed number, and blanks round a minus sign")
		}
		terms = append(terms, term{next, subtracted})
	}
	if len(terms) == 1 {
		return terms[0].expr
	}
	p.checkTerms(from, terms)
	return p.series(terms, addOp)
}

// isRange reports whether a dash with no blank before it may mark a range: a long one, or a hyphen between the only
// two numbers of a line.
func (p *parser) isRange(dash token) bool {
	isOther := func(t token) bool {
		return t.start != dash.start && (t.kind == signToken && !t.is("%") || t.isLetter())
	}
	return dash.text == "–" || p.line[dash.start] == '-' && !slices.ContainsFunc(p.tokens, isOther)
}

// isHyphenatedMixed reports whether the line is just the likes of 3-1/2, which some write for 3½.
func (p *parser) isHyphenatedMixed() bool {
	t := p.tokens
	return len(t) == 6 && isWholeToken(t[0]) && t[1].glued && p.line[t[1].start] == '-' &&
		isWholeToken(t[2]) && t[3].is("/") && isWholeToken(t[4])
}

func (p *parser) checkTerms(from int, terms []term) {
	first := terms[0].expr
	isOne := first.isWhole() && first.literal.value == reals.Int(1)
	for _, t := range terms[1:] {
		if t.isPercent() && first.bare(literalOp) && !first.isPercent() && !isOne {
			p.ambiguous(from, "say what the percentage is of")
		}
		if t.op != dotsOp && t.some(isMeasure) != first.some(isMeasure) {
			p.ambiguous(from, "give every term its unit, or bracket the sum")
		}
	}
}

// product reads factors with ×, ÷ or / between them.
func (p *parser) product() *expr {
	from := p.at
	factors := []term{{expr: p.signed(p.juxtaposed)}}
	for before := ""; ; {
		sign := p.productSign(factors[len(factors)-1].expr)
		if sign == "" {
			return p.series(factors, multiplyOp)
		}
		factor := p.signed(p.juxtaposed)
		if sign != "×" && unsigned(factor).bare(multiplyOp) || sign == "/" && (before == "/" || before == "÷") {
			p.ambiguous(from, "bracket the divisor, or the quotient")
		}
		factors = append(factors, term{factor, sign != "×"})
		before = sign
	}
}

// productSign takes a sign or a word that multiplies or divides, and returns it as ×, ÷ or /.
func (p *parser) productSign(left *expr) string {
	t := p.peek()
	operand := startsNumber(p.ahead(1))
	isShare := left.bare(literalOp) && (left.literal.percent || left.literal.step == reals.Int(0))
	switch {
	case t.is("×") && p.ahead(1).kind == endToken:
		p.next() // 3.2×
		return ""
	case t.is("×"), t.is("÷"), t.is("/"):
		return p.next().text
	case p.accept("divided", "by"):
		return "÷"
	case p.accept("multiplied", "by"):
		return "×"
	case operand && p.isTimesLetter(), operand && p.sees("times"), p.sees("of") && isShare:
		p.next()
		return "×"
	case left.op == dotsOp && p.startsFactor(), t.is("…") && p.ahead(1).kind != endToken && p.at > 0:
		return "×" // 1·2⋯n
	}
	return ""
}

// isTimesLetter reports whether the next token is the x of "3 x 17", which is set alike on both sides.
func (p *parser) isTimesLetter() bool {
	t := p.peek()
	after := p.ahead(1)
	alike := t.spaced && after.spaced || t.glued && after.glued || after.text == "10"
	return t.word() == "x" && !p.isUnknown(t.text) && alike && after.kind == numberToken
}

func startsNumber(t token) bool {
	return t.kind == numberToken || IsNumberWord(t.word()) || t.is("(") || t.is(fractionMark) || isCurrency(t)
}

func isCurrency(t token) bool {
	r, _ := utf8.DecodeRuneInString(t.text)
	return t.kind == signToken && unicode.Is(unicode.Sc, r)
}

// signed reads an operand after at most one sign, so −2² is −4.
func (p *parser) signed(operand func() *expr) *expr {
	switch {
	case p.accept("-"), p.accept("–"), p.accept("minus"), p.accept("negative"):
		return node(negateOp, operand())
	case p.accept("+"):
	}
	return operand()
}
