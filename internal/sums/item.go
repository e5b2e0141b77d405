package sums

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// A kind is the part that an item plays.
type kind uint8

const (
	stop     kind = iota // punctuation, or an edge
	word                 // of the sentence round the arithmetic
	relation             // = ≈ < ≡
	operator             // + × ^ times
	prefix               // $ √ sin
	postfix              // % ! ² million
	unit                 // miles, per hour
	opener
	closer
	number  // digits, or ½
	symbol  // any other operand that calc may read: π, the dots of a series, a bar
	unknown // an operand that has no value
)

// A gap is the blank before an item.
type gap uint8

const (
	glued gap = iota
	spaced
	wide    // two blanks, a tab or a quad: it may part columns
	newLine // of prose
)

// An item is a number, a word or a sign.
type item struct {
	text       string // of a sign, in one spelling; of a word, in lower case
	start, end int
	formula    int32 // which formula it is in, from 1; 0 in prose
	partner    int32 // of a bracket, the index of the other
	kind       kind
	gap        gap
}

func (it *item) startsOperand() bool {
	return it.kind >= number || it.kind == opener || it.kind == prefix
}
func (it *item) endsOperand() bool { return it.kind >= closer || it.kind == postfix || it.kind == unit }
func (it *item) isSign() bool      { return it.kind == operator || it.kind == relation }

// isMute reports whether the item adds nothing to a value: a unit, a currency, or a word that was silenced.
func (it *item) isMute() bool {
	return it.kind == unit || it.kind == prefix && (it.text == "" || isCurrency(it.text))
}

// edge stands before the first item and after the last.
var edge = item{gap: newLine}

func (f *finder) at(i int) *item {
	if i < 0 || i >= len(f.items) {
		return &edge
	}
	return &f.items[i]
}

// lex appends the items of a line. A bracket with no partner is a stop.
func lex(line string, items []item) []item {
	var next item
	var formulas int32
	var open []int32
	for at := 0; at < len(line); {
		r, size := utf8.DecodeRuneInString(line[at:])
		switch {
		case r == formulaStart:
			formulas++
			next.formula = formulas
		case r == formulaEnd:
			next.formula = 0
		case r == '\x0f', r == '\u200b', r == '\u2060', r == '\u00ad':
		case r == '\n', r == '\f':
			next.gap = newLine
		case r == '\t', r == '\u2003', next.gap != glued && unicode.IsSpace(r):
			next.gap = max(next.gap, wide)
		case unicode.IsSpace(r):
			next.gap = spaced
		default:
			next.kind, next.text, size = classify(line[at:], r, size, next.gap == glued && endsInOperand(items))
			next.start = at
			next.end = at + size
			items = append(items, next)
			open = pair(items, open)
			next.gap = glued
		}
		at += size
	}
	for _, i := range open {
		items[i].kind = stop
	}
	return items
}

func endsInOperand(items []item) bool {
	return len(items) > 0 && (items[len(items)-1].endsOperand() || items[len(items)-1].kind == word)
}

// pair matches the last item, if it is a bracket, and returns those that are still open.
func pair(items []item, open []int32) []int32 {
	last := int32(len(items) - 1)
	switch it := &items[last]; {
	case it.kind == opener:
		return append(open, last)
	case it.kind != closer:
		return open
	case len(open) == 0 || items[open[len(open)-1]].formula != it.formula && it.formula != 0:
		it.kind = stop
		return open
	}
	first := open[len(open)-1]
	items[first].partner = last
	items[last].partner = first
	return open[:len(open)-1]
}

// classify reads the item that a text starts with, of which r is the first character.
func classify(text string, r rune, size int, afterOperand bool) (k kind, spelling string, length int) {
	switch {
	case strs.IsDigit(text[0]), r == '.' && len(text) > 1 && strs.IsDigit(text[1]) && !afterOperand:
		length = calc.NumberLength(text)
		return number, text[:length], length
	case r == 'π':
		return symbol, "π", size
	case r >= utf8.RuneSelf && strings.ContainsRune(scripts, r):
		length = len(text) - len(strings.TrimLeft(text, scripts))
		return postfix, text[:length], length
	case unicode.IsLetter(r):
		length = wordLength(text)
		return word, strings.ToLower(text[:length]), length
	}
	k, spelling, length = longSign(text)
	if length > 0 {
		return k, spelling, length
	}
	k, spelling = sign(r, text[:size])
	return k, spelling, size
}

const scripts = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱ₀₁₂₃₄₅₆₇₈₉₊₋"

func wordLength(text string) int {
	for i, r := range text {
		isASCII := 'a' <= r|0x20 && r|0x20 <= 'z'
		if !isASCII && (r < utf8.RuneSelf || r == 'π' || !unicode.IsLetter(r) && !unicode.IsMark(r)) {
			return i
		}
	}
	return len(text)
}
