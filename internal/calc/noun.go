package calc

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/units"
)

// A word after a number may name what is counted ("56 moves") or change the number ("5 less", "5 grand"). No list of
// the second sort is complete, so a noun must look like one: a plural, or one of the measures here. Only a number from
// zero to one takes a singular, and then the lists below decide.
const (
	measures = "men women children people pence feet teeth dice mice geese oxen sheep deer fish cattle " +
		"series species aircraft offspring data criteria radii foci polyhedra tetrahedra maxima minima " +
		"yen yuan euro mm cm km mg kg ml ms ns µs hz khz mhz ghz kb mb gb tb kib mib gib " +
		"mi ft yd lb oz mph kph sec min hr px usd gbp eur batsmen fieldsmen chessmen"

	scales = "percent percentage permille pct pc ppm bn mn tn cr mil mio mrd bil dz doz thou " +
		"gross score grand lac lakh crore myriad googol"

	modifiers = "less fewer more plus minus over under above below short extra off out up down either " +
		"or and nor not no never but if so too only just about around approx circa near almost maybe perhaps " +
		"odd ish tops max maximum minimum most least thereabouts upward downward onward wrong false " +
		"is was has does as versus vs yes fails exceeds differs suffices always sometimes besides " +
		"squared cubed factorial doubled halved double triple twice thrice negative inverse reciprocal " +
		"recurring repeating choose mod modulo pi tau phi π " + scales + " " +
		"half halve quarter fourth first binary octal hex hexadecimal bc bce divides implies"

	// joiners are no nouns, though their plurals may be: 12 ins, 5 mills.
	joiners = "in of to by mill"

	// adjectives may stand before the noun: they cannot change the number.
	adjectives = "distinct different possible legal such separate unique valid whole complete consecutive equal " +
		"square cubic unordered ordered white black red"

	// Misspellings of the lookalikes must not pass for nouns. The nearNouns are true nouns, though one slip away.
	lookalikes = "hundred thousand million billion trillion percent dozens squared thirds fourths fifths sixths " +
		"sevenths eighths ninths tenths twelfths quarters"
	nearNouns = "tents tenets quartets quartet square squares squarers squired thirsts firths filths " +
		"bullion bullions percept percepts dozers dozes doyens"
)

// IsNoun reports whether a word after a number can only say what is counted.
// Only a number that is not above one may take a singular.
func IsNoun(word string, singular bool) bool {
	word = strings.ToLower(word)
	stem, plural := strings.CutSuffix(word, "s")
	switch {
	case strs.Among(word, measures):
		return true
	case utf8.RuneCountInString(stem) < 2, strings.TrimFunc(word, unicode.IsLetter) != "", strs.Among(word, modifiers):
		return false
	case strs.Among(stem, modifiers) && !strs.Among(word, "doubles triples scores"):
		return false
	case stem != "second" && (IsNumberWord(stem) || IsNumberWord(strings.TrimSuffix(stem, "e"))):
		return false
	case isMisspeltNumber(word):
		return false
	case plural && !strings.HasSuffix(stem, "s") && !strings.HasSuffix(stem, "u"):
		return true
	}
	for _, ending := range []string{"ly", "ed", "ish", "fold", "less"} {
		if strings.HasSuffix(word, ending) {
			return false
		}
	}
	isLatin := strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == ""
	return singular && isLatin && !strs.Among(word, joiners) && !isShortForNumber(word)
}

// isShortForNumber tells mln and thsd, which keep some consonants of a word that changes a number, from kW and tsp.
func isShortForNumber(word string) bool {
	if len(word) < 3 || strings.ContainsAny(word, "aeiouy") {
		return false
	}
	for meant := range strings.SplitSeq(lookalikes, " ") {
		rest := word
		for _, letter := range meant {
			rest = strings.TrimPrefix(rest, string(letter))
		}
		if rest == "" && word[0] == meant[0] {
			return true
		}
	}
	return false
}

func isMisspeltNumber(word string) bool {
	if strings.Contains(word, "illion") || strings.Contains(word, "illon") || strings.Contains(word, "illiard") {
		return true
	}
	if strs.Among(word, nearNouns) {
		return false
	}
	for meant := range strings.SplitSeq(lookalikes, " ") {
		if word[0] == meant[0] && (nearest.OneSlip(word, meant) || nearest.OneSlip(word, meant+"s")) {
			return true
		}
	}
	return false
}

// counted takes the words after a term that say what it counts, where no unit is wanted.
func (p *parser) counted(e *expr) {
	if isCurrency(p.peek()) && !p.sees("$") {
		p.counts(p.next().text)
		return
	}
	n := 0
	mayBeNoun := func(t token) bool { return t.kind == wordToken && !strs.Among(t.word(), modifiers) }
	for strs.Among(p.ahead(n).word(), adjectives) && mayBeNoun(p.ahead(n+1)) {
		n++
	}
	t := p.ahead(n)
	if t.kind != wordToken || p.isUnknown(t.text) || p.seesHedge() || t.glued && !strs.Among(t.word(), measures) {
		return
	}
	isInch := t.word() == "in" && p.ahead(n+1).kind == endToken && isAtMostOne(e)
	if !isInch && !IsNoun(t.text, isAtMostOne(e)) {
		if !t.isLetter() && !strs.Among(t.word(), "and or in out of to is mod modulo plus minus divides implies") {
			p.failf("%q may be more than a plain unit", clip(t.text))
		}
		return
	}
	p.at += n + 1
	if !repeatsCurrency(p.noun, t.word()) {
		p.counts(t.word())
	}
	if p.sees("^") && units.Known(t.text) {
		p.next()
		p.at = p.after(p.at) // cm²
	}
}

// repeatsCurrency holds for the word of "£7 pounds" or "£7 notes", which is no second unit.
func repeatsCurrency(sign, word string) bool {
	word = strings.TrimSuffix(word, "s")
	isSign := isCurrency(token{kind: signToken, text: sign})
	return isSign && (!units.Known(word) || strs.Among(sign+word, "£pound £gbp $dollar $usd €euro €eur"))
}

func isAtMostOne(e *expr) bool {
	for e.op == negateOp {
		e = e.args[0]
	}
	isPlain := !e.some(func(e *expr) bool { return e.op != literalOp && e.op != divideOp })
	if !isPlain {
		return false
	}
	value, err := new(Env).evaluate(e)
	side, _ := value.Compare(reals.Int(1))
	return err == nil && side <= 0
}

// counts notes what a number counts. A chain that counts two things is a conversion, and needs a unit.
func (p *parser) counts(noun string) {
	noun = strings.TrimSuffix(noun, "s")
	if p.noun != "" && p.noun != noun {
		p.failf("it mixes two units; name the unit of the result with unit=")
	}
	p.noun = noun
}
