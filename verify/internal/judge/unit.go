package judge

import (
	"fmt"
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A word after a number may name what is counted ("56 moves") or change the
// number ("5 squared", "5 less"). No list of the second sort is complete, so
// a unit must look like one: a plural, or one of the measures here. Only a
// number from zero to one takes a singular, and then the lists below decide.
const (
	measures = "men women children people pence feet teeth dice mice geese oxen sheep deer fish cattle " +
		"series species aircraft offspring data criteria radii foci polyhedra tetrahedra maxima minima " +
		"yen yuan euro mm cm km mg kg ml ms ns µs hz khz mhz ghz kb mb gb tb kib mib gib " +
		"mi ft yd lb oz mph kph sec hr px usd gbp eur batsmen fieldsmen chessmen"

	modifiers = "less fewer more plus minus over under above below short extra off out up down either " +
		"or and nor not no never but if so too only just about around approx circa near almost maybe perhaps " +
		"odd ish tops max min maximum minimum most least thereabouts upward downward onward wrong false " +
		"is was has does as versus vs yes fails exceeds differs suffices always sometimes besides " +
		"squared cubed factorial doubled halved double triple twice thrice negative inverse reciprocal " +
		"recurring repeating choose mod modulo percent percentage permille pct pc ppm " +
		"pi tau phi π bn mn mil gross score grand lakh crore myriad googol " +
		"half halve quarter fourth first binary octal hex hexadecimal bc bce"
)

// readWithUnit reads a number and the one word or sign that says what it counts.
func readWithUnit(text string) (*number, error) {
	if last, size := utf8.DecodeLastRuneInString(text); last == '°' || unicode.Is(unicode.Sc, last) && last != '$' {
		return readScaled(strings.TrimSuffix(text[:len(text)-size], " "))
	}
	rest, unit := cutLastWord(text)
	if unit == "" || strings.TrimFunc(unit, unicode.IsLetter) != "" {
		return nil, errNoNumber
	}
	if rest == "no" {
		rest = "zero"
	}
	n, err := readScaled(rest)
	if err != nil {
		return nil, err
	}
	if !isUnit(unit, n.value.Cmp(big.NewRat(1, 1)) <= 0) {
		return nil, fmt.Errorf("%q may be more than a plain unit", clip(unit))
	}
	return n, nil
}

func isUnit(word string, singular bool) bool {
	stem, plural := strings.CutSuffix(word, "s")
	switch {
	case among(word, measures):
		return true
	case utf8.RuneCountInString(stem) < 2, among(word, modifiers), among(stem, modifiers) && !among(word, "doubles triples scores"):
		return false
	case isNumberWord(stem), isNumberWord(strings.TrimSuffix(stem, "e")):
		return false
	case plural && !strings.HasSuffix(stem, "s") && !strings.HasSuffix(stem, "u"):
		return true
	}
	_, derived := cutAnySuffix(word, "ly", "ed", "ish", "fold", "less")
	return singular && !derived && strings.TrimFunc(word, isLatinLetter) == ""
}

// isNumberWord knows cardinals, scales and ordinals, in the singular.
func isNumberWord(word string) bool {
	cardinal := strings.TrimSuffix(word, "th")
	if stem, ok := strings.CutSuffix(cardinal, "ie"); ok {
		cardinal = stem + "y"
	}
	return among(cardinal, smallWords) || among(cardinal, tensWords) || among(word, partWords) || scaleOf(cardinal) > 0 ||
		strings.Contains(word, "illion") || strings.Contains(word, "illon") || strings.Contains(word, "illiard")
}
