package calc

import (
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
)

// digits reads one number token, and no more.
func (p *parser) digits() *expr {
	t := p.next()
	if len(t.text) == 3 && t.text[0] == '0' && isWholeToken(t) && t.glued && p.ahead(-2).is(",") {
		p.ambiguous(max(p.at-3, 0), "put a blank after a comma that parts two numbers") // max(1,000,2)
	}
	l, err := readDigits(t.text)
	p.check(err)
	p.work += l.step.Cost() // a short exponent makes a long number
	if p.work > maxWork/2 {
		p.check(reals.ErrTooLarge)
	}
	return &expr{literal: l}
}

// number reads digits with all that may belong to them: 4 5/8, 0.(3), 0.666…, 23rd, 3.6 million, 66.5%.
func (p *parser) number() *expr {
	from := p.at
	text := p.peek().text
	e := p.digits()
	l := e.literal
	switch {
	case e.isWhole() && p.sees("/") && strings.Contains(text, " ") && p.ahead(1).kind == numberToken:
		p.at += 2
		p.ambiguous(from, "it may be a mixed number or one fraction")
	case e.isWhole() && p.seesFractionalPart():
		l = p.mixed(from, l)
	case e.isWhole() && p.seesScaledFraction():
		l = p.scaledFraction(from, l.value)
	case e.isWhole() && p.sees(".", "(") && p.seesCycle(1):
		l = exactLiteral(repeating(onlyDigits(text), "", p.ahead(2).text))
		p.at += 4
	case l.pointed && p.seesCycle(0):
		p.at += 3
		p.ambiguous(from, `write × for a product, \overline for digits that repeat, and ± for an error`)
	case l.pointed && (p.sees("recurring") || p.sees("repeating")):
		l = p.recurring(from, text)
	case l.pointed && p.sees("…") && !p.peek().spaced && !startsNumber(p.ahead(1)):
		p.next()
		l.dotted = true
		l.spelt += "…"
	case e.isWhole() && !p.peek().spaced && p.sees(ordinalSuffix(text)):
		p.next()
		return e
	}
	e.literal = p.scaled(l)
	return e
}

func (p *parser) seesCycle(at int) bool {
	cycle := p.ahead(at + 1)
	return p.ahead(at).is("(") && !p.ahead(at).spaced && onlyDigits(cycle.text) == cycle.text && p.ahead(at+2).is(")")
}

func (p *parser) recurring(from int, text string) *literal {
	p.next()
	whole, decimals, _ := strings.Cut(text, ".")
	if strings.Trim(decimals, decimals[:1]) != "" {
		p.ambiguous(from, `put the digits that repeat under \overline`)
	}
	return exactLiteral(repeating(onlyDigits(whole), "", decimals[:1]))
}

func ordinalSuffix(digits string) string {
	n, _ := strconv.Atoi(onlyDigits(digits[max(len(digits)-2, 0):]))
	if n/10 != 1 && n%10 >= 1 && n%10 <= 3 {
		return []string{"st", "nd", "rd"}[n%10-1]
	}
	return "th"
}

func isWholeToken(t token) bool {
	return t.kind == numberToken && !strings.ContainsAny(t.text, ".eExbo")
}

// seesFractionalPart reports whether a fraction of whole numbers comes next, built up or after a blank.
func (p *parser) seesFractionalPart() bool {
	if p.sees(fractionMark, Open) {
		return isWholeToken(p.ahead(2)) && p.ahead(3).is(Close) && isWholeToken(p.ahead(5)) && p.ahead(6).is(Close)
	}
	slash := p.ahead(1)
	return p.peek().spaced && isWholeToken(p.peek()) && slash.is("/") && !slash.spaced && isWholeToken(p.ahead(2))
}

// mixed reads the fraction of a mixed number, which binds tighter than any product: 2 × 4⅝ is 9¼.
func (p *parser) mixed(from int, whole *literal) *literal {
	var above, below *expr
	if p.accept(fractionMark) {
		above = p.argument()
		below = p.argument()
	} else {
		above = p.digits()
		p.next()
		below = p.digits()
	}
	part := above.literal.value.Div(below.literal.value)
	side, err := part.Compare(reals.Int(1))
	p.check(err)
	if side >= 0 {
		p.ambiguous(from, "the fraction in a mixed number is less than one; write × for a product")
	}
	if p.sees("^") || p.sees("!") {
		p.ambiguous(from, "bracket the mixed number before raising it")
	}
	return exactLiteral(whole.value.Add(part))
}

// seesScaledFraction reports whether the rest of 1/2% or 3/4 million comes next.
func (p *parser) seesScaledFraction() bool {
	if !p.sees("/") || !isWholeToken(p.ahead(1)) {
		return false
	}
	p.at += 2
	defer func() { p.at -= 2 }()
	return p.seesScale() || p.sees("of")
}

// scaledFraction reads the rest of 1/2% or 100/3%. Nobody writes 20% as 100/5%, so in a calculation
// that may be a division by 5%.
func (p *parser) scaledFraction(from int, above number) *literal {
	p.next()
	below := p.digits().literal.value
	side, _ := above.Compare(below)
	isSign := func(t token) bool { return t.kind == signToken && strs.Among(t.text, "+ × ÷ = ≈ < > ≤ ≥") }
	inCalculation := p.isTerm || slices.ContainsFunc(p.tokens, isSign)
	if inCalculation && p.seesScale() && side >= 0 && (below == reals.Int(1) || above.GCD(below) != reals.Int(1)) {
		p.next()
		p.ambiguous(from, "bracket the fraction, or the divisor")
	}
	return exactLiteral(above.Div(below))
}

func (p *parser) seesScale() bool {
	return p.sees("%") || p.sees("‰") || p.sees("percent") || p.sees("per", "cent") || scaleOf(p.peek().word()) > 0
}

// scaled reads a word such as million, and a per cent sign, after a number.
func (p *parser) scaled(l *literal) *literal {
	p.check(l.value.Err())
	if word := p.peek().word(); scaleOf(word) > 0 {
		p.next()
		l.multiply(reals.Int(scaleOf(word)))
		l.spelt += " " + word
		if !l.rounded {
			l.spelt = l.value.String()
		}
	}
	switch {
	case p.accept("%"), p.accept("percent"), p.accept("per", "cent"):
		l.inParts(100, "%")
		if p.sees("%") {
			p.unexpected()
		}
	case p.accept("‰"):
		l.inParts(1000, "‰")
	case p.accept("-", "fold"), p.accept("fold"):
	}
	return l
}

// inParts makes the number a percentage, or the like. A whole one is then to the digits printed.
func (l *literal) inParts(parts int64, sign string) {
	l.rounded = l.step != reals.Int(0)
	l.percent = true
	l.spelt += sign
	l.multiply(reals.Fraction(1, parts))
}

// inOtherBase reads a numeral with its base as a subscript, such as 1011₂, 2A₁₆ or (777)₈, or returns nil.
func (p *parser) inOtherBase() *expr {
	start := p.at
	if p.sees("(") {
		start++
	}
	end := start
	for t := p.tokens[end]; (t.kind == numberToken || t.kind == wordToken) && (end == start || !t.spaced); {
		end++
		t = p.tokens[end]
	}
	mark := end + start - p.at
	if end == start || mark >= len(p.tokens)-1 || !p.tokens[mark].is("_") || start > p.at && !p.tokens[end].is(")") {
		return nil
	}
	digits := Show(p.line[p.tokens[start].start:p.tokens[end-1].end])
	after := p.after(mark + 1)
	base := baseOf(Name(p.line[p.tokens[mark].end:p.tokens[after-1].end]))
	if base == 0 || !p.isNumeral(digits, base, p.tokens[end-1].text) {
		return nil
	}
	p.at = after
	whole, decimals, _ := strings.Cut(digits, ".")
	value := inBase(whole+decimals, base).Div(reals.Int(int64(base)).Pow(reals.Int(int64(len(decimals)))))
	p.check(value.Err())
	return constant(value)
}

// isNumeral tells 2A₁₆ and FF₁₆ from 2x₂ and F₁₆.
func (p *parser) isNumeral(digits string, base int, last string) bool {
	if strings.Trim(digits, "0123456789.") == "" {
		return true
	}
	_, err := strconv.ParseUint(digits, base, 64)
	return err == nil && len(digits) > 1 && strings.ToUpper(digits) == digits && !p.isUnknown(last+strconv.Itoa(base))
}

func baseOf(written string) int {
	base, err := strconv.Atoi(written)
	if err != nil {
		base = int(position(written, smallWords))
	}
	if base < 2 || base > 36 || written[0] == '0' { // 1_024 is no numeral in base 24
		return 0
	}
	return base
}
