package sums

import (
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/units"
)

// castUnit takes words that say what a number counts, where more arithmetic follows them:
// "miles", "red apples", "sq. ft.", "km/h", "per hour", "m²".
func (f *finder) castUnit(i int) bool {
	const mostWords = 4
	end := i
	for words := 0; words < mostWords && f.isUnitWord(end, i); words++ {
		end++
		end = f.afterUnitMark(end)
	}
	next := f.at(end)
	isRaised := end > i && f.at(end-1).kind != word && f.at(end-1).text != "."
	goesOn := (isRaised || f.at(i).gap == glued) && next.kind <= word ||
		next.isSign() && next.text != ":" && (next.gap != glued || f.at(end+1).kind != word) ||
		next.kind == closer && f.at(end+1).kind > word ||
		next.kind == word && strs.Among(next.text, "x times plus minus divided multiplied equals")
	if end == i || !goesOn || !f.namesUnit(i, end) {
		return false
	}
	for j := i; j < end; j++ {
		f.items[j].kind = unit
	}
	return true
}

func (f *finder) isUnitWord(i, first int) bool {
	it := f.at(i)
	switch {
	case it.kind != word || it.gap == wide:
		return false
	case len(it.text) == 1:
		isLower := f.text[it.start] == it.text[0] || it.text == "l"
		isApart := it.formula == 0 || it.formula == f.at(i-1).formula && it.gap != glued
		return strs.Among(it.text, unitLetters) && isLower && (isApart || i > first)
	case it.text == "in":
		return f.at(i+1).text == "." || f.at(i+1).isSign()
	}
	return !strs.Among(it.text, functionWords) && (strs.Among(it.text, "second seconds") || !calc.IsNumberWord(it.text))
}

// afterUnitMark steps over the stop of an abbreviation, the stroke of km/h or the power of m².
func (f *finder) afterUnitMark(i int) int {
	switch it := f.at(i); {
	case it.gap != glued:
	case it.text == "." && len(f.at(i-1).text) <= 3, it.text == "/" && f.at(i+1).kind == word,
		it.text == "²", it.text == "³":
		return i + 1
	case it.text == "^":
		return min(f.after(i+1), len(f.items))
	}
	return i
}

// namesUnit reports whether words are a measure, or have a plural noun, or follow a 1, or give a rate.
func (f *finder) namesUnit(from, to int) bool {
	for i := from; i < to; i++ {
		text := f.at(i).text
		isPlain := len(text) == 1 || text == "per" || text == "each" || calc.IsNoun(text, f.at(from-1).text == "1")
		if f.at(i).kind == word && (isPlain || units.Known(text)) {
			return f.at(from).gap != glued || units.Known(f.at(from).text) || strings.Contains(unitLetters, text)
		}
	}
	return false
}
