package sums

import (
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/units"
)

const (
	// Words that work on what follows them.
	operatingWords = " plus minus times over less twice thrice half double triple negative root square cube log " +
		"mod modulo choose power divides factorial "
	// Words that work on what follows their "of".
	operatingNouns = " half halves quarter quarters root roots square squares cube cubes power powers log logarithm " +
		"factorial reciprocal inverse negative opposite complement digit digits part parts multiple multiples " +
		"mean average median sine cosine tangent floor ceiling remainder residue parity length number factors " +
		"divisors out percent cent % each instead "
	// Words after which a number by itself is the subject of a relation, and no label such as "row 2".
	openingWords = " is are be was either so thus hence since because as that and or but then therefore have has " +
		"get gets gives giving give yields find see where when while whereas also example instance namely write note " +
		"now here indeed clearly know obtain factor factorize factorise factoring number total say like why how if "
	// Words that change the number before them.
	alteringWords = " plus minus over divided multiplied remainder rem r mod modulo point recurring repeating " +
		"short k m bn mn lakh lakhs crore crores grand millions billions thousands hundreds " +
		"dozens pi "
)

// cutBefore reports whether the first side of a run may be the end of something longer.
// The run before it at the same level ended at lastChain, if it had a relation.
func (f *finder) cutBefore(s stretch, lastChain int) bool {
	first, before, further := f.at(s.from), f.at(s.from-1), f.at(s.from-2)
	isMinus := strs.Among(first.text, "- − –")
	switch {
	case first.kind == operator && (!isMinus || f.at(s.from+1).gap != glued && first.formula == 0):
		return true
	case isMinus && before.endsOperand() && s.from != lastChain:
		return true
	case f.opensFormula(s):
		return false
	case before.kind == stop:
		return f.cutAtStop(s.from-1) || f.partsThousands(s.from-1) && s.from-1 != lastChain
	case before.kind == word:
		return f.cutAtWord(s.from - 1)
	case before.kind == closer && first.kind != opener:
		inside := stretch{int(before.partner) + 1, s.from - 1}
		return f.has(inside, (*item).isSign) && first.gap == spaced && !f.has(inside, isWord)
	case before.kind == unknown && strs.Among(before.text, "# §"):
		return true
	case before.endsOperand():
		isColumn := first.gap == wide && before.kind != unknown && f.hasWideSigns(s)
		return first.gap == spaced || s.from != lastChain && (isColumn || further.isSign())
	}
	return false
}

// opensFormula reports whether a side starts a formula that also holds the relation after it.
func (f *finder) opensFormula(s stretch) bool {
	formula := f.at(s.from).formula
	return formula != 0 && f.at(s.from-1).formula != formula && f.at(s.to).formula == formula
}

func isWord(it *item) bool { return it.kind == word }

// cutAtStop knows the comma of 1,5, the dashes of 6--13, and "1 ft. 6 in.".
func (f *finder) cutAtStop(i int) bool {
	before, it := f.at(i-1), f.at(i)
	if f.isInsideNumber(i) {
		return true
	}
	isField := f.at(i-2).kind == number && before.kind != number && units.Known(before.text)
	return it.text == "." && isField && len(before.text) <= 3 && f.at(i+2).kind == unit
}

// isInsideNumber reports whether a stop may part the digits of one number, or the ends of a range or a move.
func (f *finder) isInsideNumber(i int) bool {
	before, it, after := f.at(i-1), f.at(i), f.at(i+1)
	return before.endsOperand() && it.gap == glued && after.gap == glued && strs.Among(it.text, ", . : ' -- — ~")
}

// partsThousands knows the comma of "58, 500", which is how TeX sets 58,500.
func (f *finder) partsThousands(i int) bool {
	before, after := f.at(i-1), f.at(i+1)
	return f.at(i).text == "," && before.kind == number && len(before.text) <= 3 && after.kind == number &&
		len(after.text) >= 3 && strings.Trim(after.text[:3], "0123456789") == "" &&
		(len(after.text) == 3 || after.text[3] == '.') && before.formula == after.formula
}

func (f *finder) cutAtWord(i int) bool {
	before, it := f.at(i-1), f.at(i)
	afterNumber := before.endsOperand() && before.kind != unknown || calc.IsNumberWord(before.text)
	switch it.text {
	case "of":
		return afterNumber || strs.Among(before.text, operatingNouns)
	case "by":
		const operations = "divided multiplied multiply divide it this that increased reduced"
		return afterNumber || strs.Among(before.text, operations)
	case "to", "from", "in", "into", "than", "with", "on", "at", "for", "per":
		return afterNumber || strs.Among(before.text, "added add subtracted taken raised more less greater")
	case "and":
		return before.kind == number && f.at(i-2).text == "between"
	}
	isField := before.kind == number && units.Known(it.text) && f.at(i+2).kind == unit
	return strs.Among(it.text, operatingWords) || calc.IsCardinal(it.text) || isField
}

// hasWideSigns reports whether a side is spread over columns, so that a wide gap does not end it.
func (f *finder) hasWideSigns(s stretch) bool {
	for i := s.from + 1; i < s.to; i++ {
		if f.at(i).gap == wide && f.at(i).formula == 0 {
			return true
		}
	}
	return false
}

// mayBeLabel reports whether a number by itself, at the start of a run, may only name something: "row 2 = 3 + 4".
func (f *finder) mayBeLabel(s stretch, lastChain int) bool {
	before := f.at(s.from - 1)
	switch {
	case f.opensFormula(s):
		return false
	case before.text == ",", before.text == "and", before.text == "or":
		previous := s.from - 2
		if f.at(previous).text == "," {
			previous--
		}
		return f.at(previous).endsOperand() && previous+1 != lastChain // the last of a list
	case before.text == ".":
		return strs.Among(f.at(s.from-2).text, "no fig eq p pp ex ch sec vol art")
	case before.kind == word:
		return !strs.Among(before.text, openingWords)
	}
	return false
}

// cutAfter reports whether the last side of a run may be the start of something longer.
func (f *finder) cutAfter(s stretch) bool {
	last, after, further := f.at(s.to-1), f.at(s.to), f.at(s.to+1)
	switch {
	case last.kind == operator || last.kind == prefix:
		return true
	case last.formula != 0 && after.formula != last.formula && f.at(s.from-1).formula == last.formula:
		return after.kind == word && strs.Among(after.text, "remainder rem r") ||
			after.kind == operator && after.formula != 0 && further.formula == after.formula && !f.holdsRelation(s.to)
	case after.kind == stop:
		isRule := after.text == "--" && after.gap == newLine
		return isRule || f.isInsideNumber(s.to) && further.kind == number ||
			f.partsThousands(s.to) && !f.at(s.to+2).isSign() ||
			after.text == "\x0e" && (further.text == "…" || further.kind == operator && further.text != "-") ||
			after.text == "," && strs.Among(further.text, "remainder rem")
	case after.kind == word:
		return f.goesOnInWords(s.to)
	case after.kind == opener:
		inside := stretch{s.to + 1, f.after(s.to) - 1}
		isSum := f.has(inside, (*item).isSign) && !f.has(inside, isWord) && !f.hasRelation(inside)
		isFactor := isSum && f.isWritten(s) || f.at(inside.to+1).kind == operator
		return strs.Among(further.text, "remainder rem r") || after.gap == spaced && isFactor
	case after.startsOperand():
		return after.gap == spaced && !strs.Among(after.text, "m g l h s") || after.gap == wide && f.hasWideSigns(s)
	}
	return false
}

func (f *finder) hasRelation(s stretch) bool {
	return f.has(s, func(it *item) bool { return it.kind == relation })
}

// holdsRelation reports whether the formula that starts at an item has a relation.
func (f *finder) holdsRelation(i int) bool {
	end := i
	for f.at(end).formula == f.at(i).formula {
		end++
	}
	return f.hasRelation(stretch{i, end})
}

// goesOnInWords knows "3 remainder 2", "2 and a half", "1 in 6", "3 quarters" and "32 ft. 1½ in.".
func (f *finder) goesOnInWords(i int) bool {
	it, next := f.at(i), f.at(i+1)
	beforeNumber := next.kind == number || calc.IsNumberWord(next.text)
	switch it.text {
	case "and":
		return (next.text == "a" || calc.IsCardinal(next.text)) && calc.IsNumberWord(f.at(i+2).text) ||
			next.kind == number && f.at(i+2).text == "/" && f.at(i+4).kind <= word
	case "to", "in", "of", "or", "by":
		return beforeNumber && !f.at(i+2).isSign()
	case "out":
		return next.text == "of"
	case "times":
		return strs.Among(next.text, "the that this its a")
	case "with":
		return next.text == "remainder" || strs.Among(f.at(i+2).text, "remainder left")
	case "second", "seconds":
		return false
	}
	if strs.Among(it.text, alteringWords) || calc.IsNumberWord(it.text) {
		return true
	}
	field := i + 1
	if strs.Among(next.text, ". , and") {
		field++
	}
	isMeasure := f.at(field).kind == number && units.Known(it.text) && units.Known(f.at(field+1).text)
	return isMeasure && !f.at(field+2).isSign() || next.text == "remainder"
}
