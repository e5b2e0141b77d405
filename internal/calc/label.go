package calc

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/strs"
)

// label takes a side that only names a value: n, L(7), P(X ≤ 3), |S|, r², the mean. It starts with a name that has
// no value, and holds no number or operation outside its brackets and scripts.
func (p *parser) label() (side, bool) {
	from := p.at
	end := p.find(from, func(t token) bool { return isRelation(t) || isConnective(t) })
	if !p.startsLabel(end) || !isRelation(p.tokens[end]) && (from == 0 || !isRelation(p.tokens[from-1])) {
		return side{}, false
	}
	for i := from; i < end; i = p.after(i) {
		if !p.continuesLabel(i, i == from) {
			return side{}, false
		}
	}
	if tokens := p.tokens[from:end]; isBinomial(tokens) || isPart(tokens) || endsInDenial(tokens) {
		return side{}, false
	}
	p.at = end
	return side{text: p.since(from), start: p.tokens[from].start}, true
}

// continuesLabel reports whether a token outside brackets may be part of a label. An observed unknown may not,
// unless as a subscript: kn and kⁿ are formulas, of which k was not observed.
func (p *parser) continuesLabel(i int, first bool) bool {
	t := p.tokens[i]
	isObserved := func(t token) bool { return t.kind == wordToken && p.isUnknown(Name(t.text)) }
	switch {
	case !first && p.tokens[i-1].is("^"):
		return !slices.ContainsFunc(p.tokens[i:p.after(i)], isObserved)
	case !first && (p.tokens[i-1].is("_") || t.kind == numberToken && t.glued):
		return true
	case t.is("-"):
		next := p.tokens[i+1]
		return t.glued && next.glued && strs.Among(next.word(), "value score statistic") // p-value
	case t.kind == wordToken:
		isCall := p.tokens[i+1].is("(") && p.tokens[i+2].kind == numberToken && strs.Among(t.word(), calculations)
		return !IsCardinal(t.word()) && !strs.Among(t.word(), changingWords) && !isCall && (first || !isObserved(t))
	}
	return t.kind == signToken && strs.Among(t.text, labelSigns)
}

const (
	// changingWords make a side something other than the value: "n squared", "unless n".
	changingWords = "plus minus squared cubed doubled halved than unless except wrongly falsely"
	// calculations are not worked out, but with numbers for arguments a reader takes them to be: choose(8, 3).
	calculations = "factorial choose comb combin ncr npr perm cbrt round sum prod mean"
)

// differentLabels returns the first labels of two chains that name different values, as in "n = 5, m < 9".
// If there are none, it returns one string twice.
func (s *Statement) differentLabels() (first, second string) {
	for _, c := range s.chains() {
		i := slices.IndexFunc(c.sides, side.isLabel)
		switch {
		case i < 0:
		case first == "":
			first = c.sides[i].text
		case Name(first) != Name(c.sides[i].text):
			return first, c.sides[i].text
		}
	}
	return first, first
}

// isBinomial holds for a C with a number below and a number above, which is a binomial coefficient to many readers.
func isBinomial(tokens []token) bool {
	var shape strings.Builder
	for _, t := range tokens {
		switch {
		case t.kind == numberToken:
			shape.WriteString("0")
		case !t.is(Open) && !t.is(Close):
			shape.WriteString(t.text)
		}
	}
	return strs.Among(shape.String(), "C_0^0 C^0_0")
}

// isPart holds for the likes of "a quarter".
func isPart(tokens []token) bool {
	return len(tokens) == 2 && fractionWords([]string{tokens[0].word(), tokens[1].word()}) != nil
}

// endsInDenial holds for "n does not" and "n doesn't", which turn round the relation after them.
func endsInDenial(tokens []token) bool {
	last := len(tokens) - 1
	isContracted := last > 0 && tokens[last-1].is("'") && tokens[last].text == "t"
	return isContracted || strs.Among(tokens[last].word(), "not never cannot")
}

const labelSigns = "( [ { _ ^ ′ ' ! | ‖ # ∠ △ " + Open + " " + barsMark + " " + opaqueMark

func (p *parser) startsLabel(end int) bool {
	from := p.at
	defer func() { p.at = from }()
	for p.at < end && strs.Among(p.peek().text, "| ‖ # ∠ △ "+Open+" "+barsMark+" "+opaqueMark) {
		p.next()
	}
	t := p.peek()
	switch {
	case p.at == end || t.kind != wordToken && !t.is(`\`), strs.Among(t.word(), "not never no none pi half"):
		return false
	case t.text == "e":
		return end == p.at+1 && from == 0 && !p.isUnknown("e") || p.ahead(1).is("_") || p.ahead(1).is("(")
	case t.text == "π":
		return p.ahead(1).is("_") || p.ahead(1).is("(") && p.ahead(3).is(")") && end == p.at+4
	case p.seesFunction():
		return !slices.ContainsFunc(p.tokens[p.at:end], p.hasValue)
	case t.is(`\`), IsNumberWord(t.word()), strs.Among(t.word(), multipleWords):
		return false
	}
	return p.inOtherBase() == nil && !p.isUnknown(p.name())
}

// hasValue reports whether a token is a number, a constant or a known unknown.
func (p *parser) hasValue(t token) bool {
	return t.kind == numberToken || strs.Among(t.text, "π pi e") || t.kind == wordToken && p.isUnknown(Name(t.text))
}
