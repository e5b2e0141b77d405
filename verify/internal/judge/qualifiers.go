package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// Words further from an observed formula than its neighbours may still change what it says:
//
//	$2^n$ moves are not enough             a number is denied
//	twice as many as $2^n$                 or scaled
//	$2^n$ moves suffice                    or only a limit
//	$n$ is a multiple of 3 and even        a relation has another condition

// valueQualifier returns words that may make a formula something other than the number observed, or "".
func valueQualifier(before, after []string) string {
	start := len(before)
	for start > 0 && !isClauseEnd(before[start-1]) {
		start--
	}
	end := slices.IndexFunc(after, isClauseEnd)
	if end < 0 {
		end = len(after)
	}
	clause := before[start:]
	return cmp.Or(denialIn(clause), denialIn(after[:end]), qualifierBefore(clause), qualifierAfter(after))
}

func isClauseEnd(word string) bool { return strs.Among(word, ", ; : .") }

// denialIn passes over a denial that only says what is counted: "the cells that are not black".
func denialIn(clause []string) string {
	for i, word := range clause {
		isRelative := slices.ContainsFunc(clause[max(i-2, 0):i], func(before string) bool {
			return strs.Among(before, "that which who with")
		})
		if !isRelative && (isDenyingWord(word) || strs.Among(word, "no nobody impossible fails too")) {
			return word
		}
	}
	return ""
}

func qualifierBefore(clause []string) string {
	const phrases = "|at worst|at best|a maximum of|a minimum of|bounded by|bounded above by|bounded below by|" +
		"digit sum of|number after|number before|"
	for n := 2; n <= min(len(clause), 3); n++ {
		if words := strings.Join(clause[len(clause)-n:], " "); strings.Contains(phrases, "|"+words+"|") {
			return words
		}
	}
	isScaled := isQuantity(fromEnd(clause, 4)) || fromEnd(clause, 4) == "times"
	switch last := fromEnd(clause, 1); {
	case last == "of" && calc.IsNoun(fromEnd(clause, 2), false) && isQuantity(fromEnd(clause, 3)):
		return strings.Join(clause[len(clause)-3:], " ") // three rows of
	case last == "as" && fromEnd(clause, 3) == "as" && isScaled:
		return strings.Join(clause[len(clause)-4:], " ") // twice as many as
	}
	return ""
}

func qualifierAfter(words []string) string {
	for i, word := range words {
		switch next := wordAt(words, i+1); {
		case strs.Among(word, "suffice suffices enough power rounded doubled halved plus minus"):
			return word
		case strs.Among(word, "upper lower") && next == "bound", word == "at" && strs.Among(next, "worst best"),
			word == "less" && next == "the", isQuantity(word) && strs.Among(next, "more fewer less extra"):
			return word + " " + next
		}
	}
	return ""
}

// relationQualifier returns words that may add a condition to the relation between two runs of words, or "".
func relationQualifier(before, after []string) string {
	const conditions = "and or but except unless save excluding provided above below over under greater less other"
	first := wordAt(after, 0)
	if strs.Among(first, ". ,") && isDigits(wordAt(after, 1)) {
		return first + after[1] // the rest of "a multiple of 3,000"
	}
	if first == "," && wordAt(after, 1) != "and" {
		first = wordAt(after, 1)
	}
	if strs.Among(first, conditions) {
		return first
	}
	for i, word := range before {
		if strs.Among(word, "even odd prime") && wordAt(before, i+1) == someValue {
			return word
		}
	}
	return ""
}
