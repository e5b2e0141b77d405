package census

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// A role is what some digits are for.
type role uint8

const (
	quantity  role = iota
	date           // a year, or a day of a month
	reference      // to one thing: No. 378
	several        // to one of several: Nos. 379, 380 and 381
)

const (
	// Words that a reference follows, in the singular.
	referenceWords = " figure fig table section chapter ch page p equation eq theorem lemma corollary proposition " +
		"definition exercise problem puzzle question volume vol issue appendix footnote version ref isbn issn "
	// These are such words only with a capital.
	capitalWords = " no step case part example note claim remark rule book algorithm listing line go "
	months       = " January February March April May June July August September October November December " +
		"Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec "
	// Words after which four digits are a quantity, and no year.
	quantityWords = " is are was were be gives give get gets equals makes make has have about exactly only than " +
		"least most just nearly all total sum times plus minus or leaves need needs takes "
)

// A label is the last digits that were no quantity. Others may follow it in a list or a range.
type label struct {
	role role
	end  int
}

// classify says what the digits in a span of a text are for.
func (last label) classify(text string, n span, years bool) role {
	digits := text[n.from:n.to]
	before, after := text[:n.from], text[n.to:]
	previous, next := lastWord(before), firstWord(after)
	isCount := strings.HasPrefix(after, "%") || strings.HasPrefix(after, " ") && calc.IsNoun(next, false)
	between := ""
	if last.end >= 0 && n.from-last.end < 8 {
		between = strings.Join(strings.Fields(text[last.end:n.from]), "")
	}
	switch {
	case last.role != quantity && strs.Among(between, "- –") && len(text[last.end:n.from]) == len(between),
		last.role == several && strs.Among(between, ", and ,and or to") && !isCount:
		return last.role
	case strings.Count(digits, ".") > 1, isMark(before, digits, after):
		return reference
	case isDay(digits, previous, next),
		isYear(digits, before, after) && (years || !isCount && mayBeYear(before, after)):
		return date
	}
	return referenceBy(previous, before, isCount)
}

// referenceBy tells "Table 5 shows" and "pp. 3, 4" from "the table 5 times" and "No 5 cards".
func referenceBy(word, before string, isCount bool) role {
	lower := strings.ToLower(word)
	singular := strings.TrimSuffix(lower, "s")
	if lower == "pp" {
		singular = "p"
	}
	stopped := strings.HasSuffix(strings.TrimRightFunc(before, unicode.IsSpace), ".")
	isShort := strs.Among(singular, "no fig ch p eq vol ref")
	switch {
	case singular == "no" && stopped:
	case stopped != isShort, isCount && lower == word && !isShort:
		return quantity
	case !strs.Among(singular, referenceWords) && (lower == word || !strs.Among(singular, capitalWords)):
		return quantity
	}
	if singular != lower {
		return several
	}
	return reference
}

// isMark knows §3, #12, the citation [4] and the (2) of a list within a sentence.
func isMark(before, digits, after string) bool {
	trimmed := strings.TrimRight(before, " \u00a0")
	isEnclosed := func(opener, closer string) bool {
		outside, opened := strings.CutSuffix(before, opener)
		return opened && strings.HasPrefix(after, closer) && (outside == "" || strings.HasSuffix(outside, " "))
	}
	isItem := len(digits) == 1 && isEnclosed("(", ") ") && (len(before) == 1 || endsClause(before[:len(before)-1]))
	isEquation := isEnclosed("(", ")") &&
		strs.Among(strings.ToLower(lastWord(before[:len(before)-1])), "equation eq formula")
	return strings.HasSuffix(trimmed, "§") || strings.HasSuffix(trimmed, "№") || strings.HasSuffix(before, "#") ||
		isEnclosed("[", "]") || isItem || isEquation
}

func endsClause(before string) bool {
	before = strings.TrimSpace(before)
	return before == "" || strings.ContainsAny(before[len(before)-1:], ".,;:") ||
		strs.Among(strings.ToLower(lastWord(before)), "and or either both that")
}

func isDay(digits, previous, next string) bool {
	return len(digits) <= 2 && (strs.Among(previous, months) || strs.Among(next, months))
}

func isYear(digits, before, after string) bool {
	if len(digits) != 4 || strings.Trim(digits, "0123456789") != "" || digits >= "2100" {
		return false
	}
	isDated := strs.Among(strings.ToLower(lastWord(before)), "in year") && firstWord(after) == ""
	return digits >= "1500" || digits > "1000" && isDated
}

func mayBeYear(before, after string) bool {
	sign, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(before, unicode.IsSpace))
	following, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(after, unicode.IsSpace))
	isSign := func(r rune) bool { return unicode.Is(unicode.Sm, r) || unicode.Is(unicode.Sc, r) || r == '/' }
	isAlone := strings.TrimSpace(before) == "" && strings.TrimSpace(after) == ""
	isQuantity := strs.Among(strings.ToLower(lastWord(before)), quantityWords)
	return !isAlone && !isSign(sign) && !isSign(following) && !isQuantity
}

// lastWord returns the word that a text ends with, but for a stop and blanks.
func lastWord(text string) string {
	text = strings.TrimSuffix(strings.TrimRightFunc(text, unicode.IsSpace), ".")
	return text[len(strings.TrimRightFunc(text, unicode.IsLetter)):]
}

// firstWord returns the word that follows the blanks, or the "th" and the blanks, that a text starts with.
func firstWord(text string) string {
	if len(text) > 2 && strs.Among(text[:2], "st nd rd th") {
		text = text[2:]
	}
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	return text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsLetter))]
}
