package judge

import (
	"slices"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// The words beside an observed formula are not evaluated, so those that would change its meaning are refused.
const (
	denyingWords = "not never cannot unless except neither nor save excluding excepting apart unlike unequal " +
		"differs rarely seldom"
	// condemningWords say of a formula that it is not so: "is wrong", "is an overestimate".
	condemningWords = "not never false wrong untrue incorrect too impossible overestimate underestimate"
	// linkingWords may stand between a denial and what it denies: "not always equal to".
	linkingWords = "be is it that the same as equal equals to always exactly true so when if where for"

	operatorsBefore = "+ - − – × · * ÷ / ^ √ ± ¬ plus minus times less than negative double triple quadruple " +
		"exceed exceeds exceeding within beyond but log ln beat beats"
	// functionNouns make an operation with "of": "the square root of".
	functionNouns = "% cent percent root square cube power log logarithm reciprocal inverse negative double " +
		"multiple factor divisor fraction factorial floor ceiling short excess ahead instead " +
		"successor predecessor digit"

	operatorsAfter = "! ^ ² ³ ‰ squared cubed factorial doubled halved tripled divided multiplied mod modulo choose " +
		"fails short too never"
	// infixOperators are operations only beside a number: "$n$ times" is a count, and "$n$ times two" is not.
	infixOperators = "+ - − – × · * ÷ / ± plus minus less times over than to in by of and or but"
	relationSigns  = "= ≠ < > ≤ ≥ ≡ ≈"
)

// someValue stands among words for a formula or a premise.
const someValue = "…"

// wordsOf cuts pieces into words in lower case, numbers and signs. It leaves out brackets.
func wordsOf(pieces []piece) []string {
	var spaced strings.Builder
	for _, p := range pieces {
		if p.formula || p.premise && strings.ContainsFunc(p.line, isDigit) {
			spaced.WriteString(" " + someValue + " ")
			continue
		}
		for _, r := range strings.ReplaceAll(fold(p.line), "’", "'") + " " {
			switch {
			case unicode.IsLetter(r), isDigit(r), r == '\'':
				spaced.WriteRune(r)
			case strings.ContainsRune("()[]…", r):
				spaced.WriteByte(' ')
			default:
				spaced.WriteString(" " + string(r) + " ")
			}
		}
	}
	return strings.Fields(spaced.String())
}

// fromEnd returns the last word for 1, the one before it for 2, and so on; or "" if there is none.
func fromEnd(words []string, n int) string { return wordAt(words, len(words)-n) }

func wordAt(words []string, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i]
}

func isQuantity(word string) bool {
	return word == someValue || word != "" && isDigit(rune(word[0])) || calc.IsQuantity(word)
}

// denialAround returns words that say that the formula between two runs of words is not so, or "".
func denialAround(before, after []string) string {
	reach := 1
	for strs.Among(fromEnd(before, reach), linkingWords) {
		reach++
	}
	for n := 1; n <= len(before) && !isClauseEnd(fromEnd(before, n)); n++ {
		// Further off, a denial may belong to the outcome: "cannot win just when".
		switch word, next := fromEnd(before, n), fromEnd(before, n-1); {
		case isDenyingWord(word) && n <= max(reach, 2):
			return word
		case strs.Among(word, "false wrong untrue incorrect") && strs.Among(next, "that to"),
			word == "other" && next == "than" && n <= reach+1:
			return word + " " + next
		}
	}
	verdict := wordAfter(after, 0)
	if strs.Among(wordAt(after, 0), "is are was does") && strs.Among(verdict, condemningWords) {
		return after[0] + " " + verdict
	}
	return ""
}

func isDenyingWord(word string) bool {
	return strs.Among(word, denyingWords) || strings.HasSuffix(word, "n't")
}

// wordAfter returns the word after the one at i, passing over an article.
func wordAfter(words []string, i int) string {
	if strs.Among(wordAt(words, i+1), "a an the") {
		return wordAt(words, i+2)
	}
	return wordAt(words, i+1)
}

// operationAround returns words that calculate with the formula between two runs of words, or that add a relation
// to it; or "".
func operationAround(before, after []string) string {
	last := fromEnd(before, 1)
	isBy := last == "by" && strs.Among(fromEnd(before, 2), "divided multiplied divisible")
	switch {
	case last == "of" && (isQuantity(fromEnd(before, 2)) || strs.Among(fromEnd(before, 2), functionNouns)),
		strs.Among(last, infixOperators) && isQuantity(fromEnd(before, 2)), isBy:
		return fromEnd(before, 2) + " " + last
	case strs.Among(last, operatorsBefore), isQuantity(last):
		return last
	case strs.Among(wordAt(after, 0), operatorsAfter), isQuantity(wordAt(after, 0)) && wordAt(after, 0) != "second":
		return after[0]
	}
	for i, word := range after {
		// Further on, as in "$n$ moves plus one", only the plainest operators count.
		isOperator := i == 0 && strs.Among(word, infixOperators) || strs.Among(word, "plus minus less than")
		operand := wordAfter(after, i)
		if isOperator && (isQuantity(operand) || len(operand) == 1 && unicode.IsLetter(rune(operand[0]))) {
			return word + " " + operand
		}
	}
	words := slices.Concat(before, after)
	return wordAt(words, slices.IndexFunc(words, func(word string) bool { return strs.Among(word, relationSigns) }))
}
