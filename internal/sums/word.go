package sums

import (
	"unicode/utf8"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

const (
	scaleWords   = " hundred thousand million billion trillion dozen percent "
	percentWords = " % percent cent "
	powerWords   = " squared cubed factorial "
	hedgeWords   = " about approximately approx roughly around nearly almost circa ca ~ "
	// Single letters that may be units. Any of them may as well be an unknown.
	unitLetters = " m g s h l d t k p c "
	// These end a unit of several words, and are never part of one.
	functionWords = " a an the and or but of in on at to by for from with as so if is are was were be than that " +
		"which times plus minus over less more out into not then thus hence gives equals mod modulo "
)

// castWords gives its part to each word or sign whose part depends on its neighbours.
func (f *finder) castWords() {
	for i := range f.items {
		switch it := &f.items[i]; {
		case it.kind == word:
			f.castWord(i)
		case it.kind == relation:
			f.castHedge(i)
		case it.kind != number && it.formula == 0:
			f.castSign(i)
		case it.text == "'":
			it.kind = unknown
		}
	}
}

// castSign tells the punctuation of prose from the signs that look like it.
func (f *finder) castSign(i int) {
	before, it, after := f.at(i-1), f.at(i), f.at(i+1)
	between := before.endsOperand() && after.startsOperand()
	switch {
	case it.text == ":" && (!between || (it.gap == glued) != (after.gap == glued)),
		it.text == "|" && it.gap != glued && after.gap != glued,
		it.text == "!" && (!before.endsOperand() || it.gap != glued),
		it.text == "·" && !between,
		it.text == "…" && !before.endsOperand() && !before.isSign() && !after.isSign():
		it.kind = stop
	case it.text == "'" && before.kind == number && it.gap == glued && after.kind != stop:
		it.kind = unknown // feet, minutes, or Swiss thousands
	case it.kind == prefix && isCurrency(it.text) && before.kind == number && after.kind != number:
		it.kind = unit
	}
}

// castHedge makes "= about" one relation.
func (f *finder) castHedge(i int) {
	it, hedge := f.at(i), f.at(i+1)
	if hedge.kind > word || it.text != "=" && it.text != "≈" || !strs.Among(hedge.text, hedgeWords) {
		return
	}
	it.text = "≈"
	f.silence(i + 1)
	if f.at(i+2).text == "." {
		f.silence(i + 2)
	}
}

// silence makes an item a prefix that adds nothing.
func (f *finder) silence(i int) {
	f.items[i].kind = prefix
	f.items[i].text = ""
}

func (f *finder) castWord(i int) {
	before, it, after := f.at(i-1), f.at(i), f.at(i+1)
	isLetter := utf8.RuneCountInString(it.text) == 1
	touches := it.gap == glued && (before.endsOperand() || before.isSign()) ||
		after.gap == glued && (after.startsOperand() || after.isSign() && after.text != ":")
	switch {
	case before.endsOperand() && f.castAfterOperand(i):
	case it.text == "pi", f.text[it.start:it.end] == "e" && (it.formula != 0 || after.text == "^"):
		it.kind = symbol
	case f.isFunction(i):
		it.kind = prefix
	case isLetter && (it.formula != 0 || before.isSign() || !strs.Among(it.text, "a i")), touches:
		it.kind = unknown
	}
}

func isLoneLetter(it *item) bool {
	return it.kind == word && len(it.text) == 1 && it.text != "a" && it.text != "i"
}

func (f *finder) isFunction(i int) bool {
	it, after := f.at(i), f.at(i+1)
	bracketed := after.kind == opener && after.gap == glued
	if it.text == "c" {
		return bracketed && f.text[it.start] == 'C'
	}
	return len(it.text) <= len("arcsin") && calc.IsFunction(it.text) &&
		(it.formula != 0 || bracketed || after.startsOperand() && !strs.Among(it.text, "min max floor sec exp abs"))
}

// castAfterOperand knows the words that work on the operand before them.
func (f *finder) castAfterOperand(i int) bool {
	before, it, after := f.at(i-1), f.at(i), f.at(i+1)
	switch {
	case before.kind == unknown && it.text != "mod":
		return false
	case strs.Among(it.text, "plus minus times choose mod modulo") && (after.startsOperand() || isLoneLetter(after)),
		it.text == "x" && it.formula == 0 && after.startsOperand() && (it.gap == glued) == (after.gap == glued),
		it.text == "of" && after.startsOperand() && f.endsShare(i-1):
		it.kind = operator
	case strs.Among(it.text+"_"+after.text, "divided_by multiplied_by out_of") && f.at(i+2).startsOperand():
		it.kind = operator
		after.kind = operator
	case strs.Among(it.text, scaleWords), strs.Among(it.text, powerWords):
		it.kind = postfix
	case it.text == "per" && after.text == "cent":
		it.kind = postfix
		after.kind = postfix
	case it.text == "equals", it.text == "is" && it.formula == 0:
		return f.castVerb(i)
	default:
		return before.kind != unit && f.castUnit(i)
	}
	return true
}

// endsShare reports whether an item ends a percentage or a fraction, of which "of" takes a part.
func (f *finder) endsShare(i int) bool {
	it := f.at(i)
	return strs.Among(it.text, percentWords) && it.kind == postfix ||
		it.kind == number && (f.at(i-1).text == "/" || it.text[0] >= utf8.RuneSelf)
}

// castVerb makes a relation of "equals", "is" or "is equal to" before a number.
func (f *finder) castVerb(i int) bool {
	end := i + 1
	if f.at(end).text == "equal" && f.at(end+1).text == "to" {
		end += 2
	}
	value := end
	if strs.Among(f.at(value).text, hedgeWords) {
		value++
	}
	if !f.at(value).startsOperand() && f.at(value).text != "-" && f.at(value).text != "−" {
		return false
	}
	for j := i + 1; j < value; j++ {
		f.silence(j)
	}
	f.items[i].kind = relation
	f.items[i].text = "="
	if value > end {
		f.items[i].text = "≈"
	}
	return true
}
