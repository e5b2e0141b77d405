package calc

import (
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
)

// A Numeral is a number that stands by itself in some prose.
type Numeral struct {
	Amount
	scaled bool     // what follows it may multiply it, as in "5k" or "5 lakhs"
	hedge  Relation // that the words before it give, if any
}

// IsLimit reports whether the words before the numeral, such as "more than", say that it is not the value.
func (n Numeral) IsLimit() bool { return n.hedge == Less || n.hedge == Greater }

// StandsFor reports whether the numeral may mean a value, if need be on a scale that is not known here.
func (n Numeral) StandsFor(value Amount) bool {
	if n.IsLimit() {
		holds, _ := relate(value, n.hedge, n.Amount)
		return holds
	}
	least, most, step := 0, 0, 1
	if n.Percent { // the value may be counted in hundredths
		least, step = -2, 2
	} else if n.scaled {
		least, most = -24, 24
	}
	for zeros := least; zeros <= most; zeros += step {
		scaled := value
		scaled.Value = value.Value.Mul(reals.PowerOfTen(zeros))
		if holds, _ := n.Holds(scaled); holds {
			return true
		}
	}
	return false
}

// Numerals lists the numbers of some prose that stand by themselves: not in a compound such as "double-six", nor as
// an ordinal, a script or an operand. As in a chapter's count of its numbers, words for those up to two are none.
func Numerals(line string) []Numeral {
	var found []Numeral
	tokens := lex(line)
	for i := 0; i < len(tokens)-1; i++ {
		t := tokens[i]
		isInWords := IsCardinal(t.word()) && !strs.Among(t.word(), "zero one two") ||
			strs.Among(t.word(), "one two") && scaleOf(tokens[i+1].word()) > 0
		if t.kind != numberToken && !t.is(fractionMark) && !isInWords {
			continue
		}
		p := &parser{line: line, tokens: tokens, at: i}
		e, err := attempt(p, (*parser).primary)
		if err != nil {
			continue
		}
		negative := i > 0 && tokens[i-1].is("-") && t.glued && (i == 1 || tokens[i-1].spaced) ||
			i == 1 && strs.Among(tokens[0].word(), "minus negative")
		if negative {
			e = node(negateOp, e)
		}
		joined := !negative && i > 0 && (isOperator(tokens[i-1]) || tokens[i-1].kind == wordToken && !t.spaced)
		next := p.peek()
		isOrdinal := strs.Among(p.ahead(-1).word(), "st nd rd th") || cardinalOf(p.ahead(-1).word()) != ""
		hedge := relationOf(HedgeBefore(line[tokens[max(i-longestHedge, 0)].start:t.start]))
		amount, err := new(Env).amount(e, "", hedge.isApproximate())
		if err == nil && !joined && !isOperator(next) && !isOrdinal {
			hasScale := scaleOf(p.ahead(-1).word()) > 0
			scaled := next.kind == wordToken && (next.glued || mayScale(next.word())) && !hasScale
			found = append(found, Numeral{amount, scaled, hedge})
		}
		i = p.at - 1
	}
	return found
}

// mayScale reports whether a word after a number may multiply it by a power of ten, as "of" and "only" cannot.
func mayScale(word string) bool {
	isPlain := strs.Among(word, modifiers) && !strs.Among(word, scales) || strs.Among(word, "in of to by")
	return !isPlain && !IsNoun(word, true)
}

func isOperator(t token) bool {
	return t.kind == signToken && strs.Among(t.text, "+ - × ÷ / ^ _ √ "+Open+" "+Close)
}
