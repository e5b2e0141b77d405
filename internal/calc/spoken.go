package calc

import "strings"

// spokenField reads the likes of "sixpence", "an hour", "half-a-crown" and "three quarters of a mile".
func (p *parser) spokenField() (field, bool) {
	if pence := penceOf(p.peek().word()); pence > 0 {
		p.next()
		return field{wholeInWords(pence), "pence"}, true
	}
	if p.isUnknown(p.peek().text) || p.isUnknown("a") || p.isUnknown("A") {
		return field{}, false
	}
	from := p.at
	number := p.inWords()
	isPart := number != nil && number.op == literalOp && !number.literal.value.IsInt()
	if number == nil {
		number = wholeInWords(1)
	}
	if isPart {
		p.accept("of")
	}
	if (isPart || p.at == from) && (p.accept("a") || p.accept("an") || isPart && p.accept("-", "a", "-")) {
		if length := p.unitLength(); length > 0 {
			unit := p.unitName(length)
			p.at += length
			return field{number, unit}, true
		}
	}
	p.at = from
	return field{}, false
}

// penceOf returns 6 for "sixpence", or no more than zero for any other sort of word.
func penceOf(word string) int64 {
	cardinal, isPence := strings.CutSuffix(word, "pence")
	if !isPence {
		return 0
	}
	return position(cardinal, smallWords)
}
