package judge

import (
	"math/big"
	"slices"
	"strings"
)

const (
	smallWords = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
	tensWords  = "twenty thirty forty fifty sixty seventy eighty ninety"
	partWords  = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
)

// position returns the index of word in a list of words, or -1.
func position(word, list string) int64 { return int64(slices.Index(strings.Fields(list), word)) }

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

// readWords reads an English number in lower case: a whole number, a fraction
// such as two thirds, or both joined by "and".
func readWords(text string) (*number, error) {
	if text == "nought" {
		text = "zero"
	}
	words := splitWords(text)
	if whole, ok := wholeWords(words); ok {
		return exactly(big.NewRat(whole, 1)), nil
	}
	if part := fractionWords(words); part != nil {
		return exactly(part), nil
	}
	if and := len(words) - 3; and > 0 && words[and] == "and" {
		whole, ok := wholeWords(words[:and])
		if part := fractionWords(words[and+1:]); ok && part != nil {
			return exactly(part.Add(part, big.NewRat(whole, 1))), nil
		}
	}
	return nil, errNoNumber
}

// splitWords parts words at a hyphen only in the likes of twenty-three and
// two-thirds. Any other hyphen may mark a range.
func splitWords(text string) []string {
	var words []string
	for word := range strings.SplitSeq(strings.ReplaceAll(text, "‑", "-"), " ") {
		left, right, hyphen := strings.Cut(word, "-")
		if hyphen && (among(left, tensWords) && among(right, smallWords) || fractionWords([]string{left, right}) != nil) {
			words = append(words, left, right)
		} else {
			words = append(words, word)
		}
	}
	return words
}

// fractionWords reads a proper fraction in lowest terms, or returns nil: "two halves" are things, not 1.
func fractionWords(words []string) *big.Rat {
	if len(words) != 2 {
		return nil
	}
	above := position(words[0], smallWords)
	if words[0] == "a" || words[0] == "an" {
		above = 1
	}
	part, plural := strings.CutSuffix(words[1], "s")
	below := position(strings.Replace(part, "fourth", "quarter", 1), partWords) + 2
	if above < 1 || above >= below || plural != (above > 1) {
		return nil
	}
	if r := big.NewRat(above, below); r.Denom().Int64() == below {
		return r
	}
	return nil
}

// wholeWords reads groups below a thousand, each with a smaller scale than the one before.
func wholeWords(words []string) (total int64, ok bool) {
	if len(words) == 1 && words[0] == "zero" {
		return 0, true
	}
	if len(words) > 1 && words[0] == "a" && scaleOf(words[1]) > 0 {
		words = append([]string{"one"}, words[1:]...)
	}
	for limit := int64(1e15); len(words) > 0; {
		if total > 0 && words[0] == "and" {
			last, rest := belowHundred(words[1:])
			return total + last, last > 0 && len(rest) == 0
		}
		group, rest := belowThousand(words)
		if group == 0 || len(rest) == 0 {
			return total + group, group > 0
		}
		scale := scaleOf(rest[0])
		if total == 0 && len(rest) == 1 && (scale == 12 || scale == 100 && group < 100) {
			return group * scale, true
		}
		if scale < 1000 || scale >= limit {
			return 0, false
		}
		total, limit, words = total+group*scale, scale, rest[1:]
	}
	return total, total > 0
}

// belowThousand reads 1 to 999 from the front of words, or returns zero.
func belowThousand(words []string) (n int64, rest []string) {
	n, rest = belowHundred(words)
	if n == 0 || n > 9 || len(rest) == 0 || rest[0] != "hundred" {
		return n, rest
	}
	rest = rest[1:]
	tail := rest
	if len(tail) > 0 && tail[0] == "and" {
		tail = tail[1:]
	}
	if more, after := belowHundred(tail); more > 0 {
		return 100*n + more, after
	}
	return 100 * n, rest
}

// belowHundred reads 1 to 99 from the front of words, or returns zero.
func belowHundred(words []string) (n int64, rest []string) {
	if len(words) == 0 {
		return 0, nil
	}
	tens := position(words[0], tensWords)
	if tens < 0 {
		return max(position(words[0], smallWords), 0), words[1:]
	}
	n = 20 + 10*tens
	if len(words) > 1 {
		if ones := position(words[1], smallWords); 0 < ones && ones < 10 {
			return n + ones, words[2:]
		}
	}
	return n, words[1:]
}
