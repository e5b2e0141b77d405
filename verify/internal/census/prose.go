package census

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// numbersOfProse lists the numbers in a stretch of a text: digits, and number words above two. The rest of the text
// is their context. Years, dates, references and names such as SHA-256 are left out, unless they are in a sum.
func numbersOfProse(text string, within span, years bool, inSum coverage) []span {
	var numbers []span
	last := label{end: -1}
	for at := within.from; at < within.to; {
		rest := text[at:within.to]
		r, size := utf8.DecodeRuneInString(rest)
		switch {
		case isNumeral(r):
			n := span{at, at + digitsLength(rest)}
			size = n.to - at
			if kind := last.classify(text, n, years); kind == quantity || inSum.holds(n) {
				size += wordsLength(text[n.to:within.to], true)
				numbers = append(numbers, span{at, at + size})
			} else {
				last = label{kind, n.to}
			}
		case unicode.IsLetter(r):
			size = nameLength(rest)
			if length := numberWordsLength(rest, size); length > 0 {
				size = length
				numbers = append(numbers, span{at, at + size})
			}
		}
		at += size
	}
	return numbers
}

func isNumeral(r rune) bool {
	const scripts = "⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉"
	return '0' <= r && r <= '9' || r >= utf8.RuneSelf && unicode.IsNumber(r) && !strings.ContainsRune(scripts, r)
}

// digitsLength measures 1,024.5 or 4½, and all of 1.2.3.
func digitsLength(text string) int {
	length := 0
	for length < len(text) {
		r, size := utf8.DecodeRuneInString(text[length:])
		after := text[length+size:]
		if isNumeral(r) {
			length += size
			continue
		}
		digits := len(after) - len(strings.TrimLeft(after, "0123456789"))
		isGroup := digits == 3 && (r == ',' || r == '\u202f' || r == '\u2009')
		if !isGroup && (r != '.' || digits == 0) {
			break
		}
		length += size
	}
	return length
}

// nameLength measures a word with any digits that are part of it, as in utf8 and SHA-256, or all of an address.
func nameLength(text string) int {
	length := 0
	for length < len(text) {
		r, size := utf8.DecodeRuneInString(text[length:])
		rest := text[length:]
		switch {
		case unicode.IsLetter(r) && r < '\u2e80' || length == 0: // Chinese and Japanese part no words
		case '0' <= r && r <= '9' && text[0] < utf8.RuneSelf && text[:length] != "x":
		case r == '-' && length > 2 && len(rest) > 1 && isNumeral(rune(rest[1])) && isCapitals(text[:length]):
		case strings.HasPrefix(rest, "://"), r == ':' && strs.Among(strings.ToLower(text[:length]), "doi arxiv"):
			return length + strings.IndexAny(rest+" ", " \n")
		default:
			return length
		}
		length += size
	}
	return length
}

func isCapitals(word string) bool { return strings.ToUpper(word) == word }

func isCardinal(word string) bool {
	// Most words fail the first test, which spares making a copy in lower case.
	return len(word) >= 3 && len(word) <= 9 && strings.IndexByte("bdefhmnostz", word[0]|0x20) >= 0 &&
		strings.Contains(" tw th fo fi si se ei ni te el on hu mi bi tr do ", strings.ToLower(word[:2])) &&
		calc.IsCardinal(strings.ToLower(word))
}

// numberWordsLength measures the number in words that a text starts with, whose first word is so long.
// It is zero if there is none, or it is not above two.
func numberWordsLength(text string, first int) int {
	if !isCardinal(text[:first]) {
		return 0
	}
	word := strings.ToLower(text[:first])
	length := first + wordsLength(text[first:], !strings.HasSuffix(word, "ty"))
	if length == first && strs.Among(word, "zero one two") {
		return 0
	}
	return length
}

// wordsLength measures the words that carry a number on: " million", "-three", " hundred and five".
func wordsLength(text string, needsScale bool) int {
	const scales = " hundred thousand million billion trillion dozen "
	length := 0
	afterScale := false
	for length < len(text) && strings.IndexByte(" \n-", text[length]) >= 0 {
		start := length + 1
		if afterScale && strings.HasPrefix(text[start:], "and ") {
			start += len("and ")
		}
		end := start + nameLength(text[start:])
		word := text[start:end]
		isScale := strs.Among(word, scales)
		isUnits := text[length] == '-' && calc.IsNumberWord(word) || isCardinal(word)
		if !isScale && (needsScale || !isUnits) {
			break
		}
		length = end
		afterScale = isScale
		needsScale = !isScale && !strings.HasSuffix(word, "ty")
	}
	return length
}

func isYearHeading(heading []book.Inline) bool {
	return strs.Among(strings.ToLower(book.VisibleText(heading)), "year years date published")
}
