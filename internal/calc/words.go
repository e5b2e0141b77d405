package calc

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
)

const (
	smallWords = "zero one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
	tensWords     = "twenty thirty forty fifty sixty seventy eighty ninety"
	oddOrdinals   = "first:one second:two third:three fifth:five eighth:eight ninth:nine twelfth:twelve"
	multipleWords = "once twice thrice"
)

// position returns the index of word in a list of words, or -1.
func position(word, list string) int64 {
	index := int64(0)
	for listed := range strings.SplitSeq(list, " ") {
		if listed == word {
			return index
		}
		index++
	}
	return -1
}

// scaleOf returns what a word such as million multiplies by, or zero.
func scaleOf(word string) int64 {
	switch word {
	case "dozen":
		return 12
	case "hundred":
		return 100
	case "thousand":
		return 1e3
	case "million":
		return 1e6
	case "billion":
		return 1e9
	case "trillion":
		return 1e12
	}
	return 0
}

// IsCardinal reports whether a word in lower case counts: seven, forty, dozen, million.
func IsCardinal(word string) bool {
	return strs.Among(word, smallWords) || strs.Among(word, tensWords) || scaleOf(word) > 0
}

// cardinalOf returns "five" for "fifth", or "" if the word is no ordinal.
func cardinalOf(ordinal string) string {
	for pair := range strings.SplitSeq(oddOrdinals, " ") {
		if cardinal, ok := strings.CutPrefix(pair, ordinal+":"); ok {
			return cardinal
		}
	}
	cardinal, ok := strings.CutSuffix(ordinal, "th")
	if stem, tens := strings.CutSuffix(cardinal, "ie"); tens {
		cardinal = stem + "y"
	}
	if !ok || !IsCardinal(cardinal) {
		return ""
	}
	return cardinal
}

// partOf returns 4 for "quarter" and 7 for "seventh", or zero.
func partOf(word string) int64 {
	switch word {
	case "half", "halve":
		return 2
	case "quarter":
		return 4
	case "first", "second":
		return 0
	}
	n, _ := wholeWords([]string{cardinalOf(word)})
	return max(n, scaleOf(cardinalOf(word)))
}

// IsNumberWord reports whether a word in lower case is a cardinal, an ordinal or a part: seven, seventh, halves.
func IsNumberWord(word string) bool {
	if len(word) < len("one") {
		return false
	}
	return IsCardinal(word) || cardinalOf(word) != "" || partOf(strings.TrimSuffix(word, "s")) > 0
}

// IsQuantity reports whether a word in lower case is a number, a part or a multiple, such as "ten", "half" or "twice".
func IsQuantity(word string) bool {
	stem := strings.TrimSuffix(word, "s")
	return IsCardinal(stem) || partOf(stem) > 0 || strs.Among(word, "twice thrice")
}

// inWords reads the longest number in English words that comes next, or returns nil.
func (p *parser) inWords() *expr {
	if e := p.loneWord(); e != nil {
		return e
	}
	const mostWords = 40
	var words []string
	var ends []int
	for i := 0; len(words) < mostWords; i++ {
		if i > 0 && p.ahead(i).is("-") && p.joinsWords(i) {
			i++
		}
		word := p.ahead(i).word()
		if !IsNumberWord(word) && !strs.Among(word, "a an and") {
			break
		}
		words = append(words, word)
		ends = append(ends, p.at+i+1)
	}
	for n := len(words); n > 0; n-- {
		if l := readWords(words[:n]); l != nil {
			p.at = ends[n-1]
			if l.value.IsInt() && scaleOf(p.peek().word()) > 0 {
				p.unexpected()
			}
			if words[n-1] == "dozen" { // which is then what "about" rounds to
				l.step = reals.Int(12)
				l.zeros = 0
			}
			return &expr{literal: p.scaled(l)}
		}
	}
	return nil
}

// joinsWords reports whether a hyphen is that of twenty-three or two-thirds. Any other may mark a range.
func (p *parser) joinsWords(hyphen int) bool {
	left := p.ahead(hyphen - 1).word()
	right := p.ahead(hyphen + 1).word()
	isOnes := position(right, smallWords) > 0 || position(cardinalOf(right), smallWords) > 0
	isCompound := strs.Among(left, tensWords) && isOnes
	return p.ahead(hyphen).glued && (isCompound || fractionWords([]string{left, right}) != nil)
}

// loneWord reads the words that are a number by themselves.
func (p *parser) loneWord() *expr {
	word := p.peek().word()
	times, folded := wholeWords([]string{strings.TrimSuffix(word, "fold")})
	switch {
	case strs.Among(word, "nought no none"):
		p.next()
		return wholeInWords(0)
	case word == "half":
		p.next()
		return p.timesWhatFollows(constant(reals.Fraction(1, 2)))
	case strs.Among(word, multipleWords):
		p.next()
		return p.timesWhatFollows(wholeInWords(position(word, multipleWords) + 1))
	case folded && strings.HasSuffix(word, "fold"):
		p.next()
		return wholeInWords(times)
	case word == "the" && (cardinalOf(p.ahead(1).word()) != "" || p.ahead(2).word() == ordinalSuffix(p.ahead(1).text)):
		p.next()
		return p.primary()
	}
	return nil
}

func wholeInWords(n int64) *expr { return &expr{literal: wholeLiteral(reals.Int(n))} }

// timesWhatFollows reads the rest of "twice 28" or "half a million".
func (p *parser) timesWhatFollows(factor *expr) *expr {
	follows := startsNumber(p.peek()) || p.sees("a") && scaleOf(p.ahead(1).word()) > 0
	if !follows {
		return factor
	}
	product := node(multiplyOp, factor, p.postfix())
	product.bracketed = true
	return product
}

// readWords reads a whole number, an ordinal, a fraction such as two thirds, or a whole number "and" a fraction.
// It leaves "a dozen and a half", whose half is of a dozen.
func readWords(words []string) *literal {
	if whole, ok := wholeWords(words); ok {
		return wholeLiteral(reals.Int(whole))
	}
	if part := fractionWords(words); part != nil {
		return part
	}
	last := len(words) - 1
	if whole, ok := wholeWords(append(slices.Clip(words[:last]), cardinalOf(words[last]))); ok {
		return wholeLiteral(reals.Int(whole))
	}
	if and := len(words) - 3; and > 0 && words[and] == "and" && scaleOf(words[and-1]) == 0 {
		whole, ok := wholeWords(words[:and])
		if part := fractionWords(words[and+1:]); ok && part != nil {
			return exactLiteral(part.value.Add(reals.Int(whole)))
		}
	}
	return nil
}

// fractionWords reads a proper fraction in lowest terms, or returns nil: "two halves" are things, not 1.
func fractionWords(words []string) *literal {
	if len(words) != 2 {
		return nil
	}
	above := position(words[0], smallWords)
	if words[0] == "a" || words[0] == "an" {
		above = 1
	}
	part, plural := strings.CutSuffix(words[1], "s")
	below := partOf(part)
	if above < 1 || above >= below || plural != (above > 1) || reals.Int(above).GCD(reals.Int(below)) != reals.Int(1) {
		return nil
	}
	return exactLiteral(reals.Fraction(above, below))
}
