package sums

import (
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// reach is how many items before and after a link are searched for words about it.
const reach = 40

// sentence returns the items round a link, as far as the ends of its sentence.
func (f *finder) sentence(l link) stretch {
	ends := func(i int) bool {
		it := f.at(i)
		return it.kind == stop && (it == &edge || strs.Among(it.text, ". ? \x12") && f.at(i+1).gap != glued)
	}
	s := l.whole()
	for s.from > l.left.from-reach && !ends(s.from-1) {
		s.from--
	}
	for s.to < l.right.to+reach && !ends(s.to) {
		s.to++
	}
	return s
}

// excuse says why the words round a false link show that it is no slip, or returns "".
func (f *finder) excuse(t *trial) string {
	const (
		bases   = "binary octal hexadecimal hex ternary"
		systems = "xor nim boolean modular tropical gf characteristic overflow"
	)
	l := t.link
	s := f.sentence(l)
	for i := s.from; i < s.to; i++ {
		it, next := f.at(i), f.at(i+1)
		isBase := it.text == "base" && (f.at(i-1).text == "in" || next.text == "-") || strs.Among(it.text, bases)
		isModular := strs.Among(it.text, "mod modulo") && l.modulus.isEmpty() && (i < l.left.from || i >= l.right.to)
		isDenied := strs.Among(it.text, "contradiction absurd absurdity impossible nonsense") ||
			strs.Among(it.text, "false untrue") && strs.Among(f.at(i-1).text, "is clearly obviously") ||
			it.text == "not" && strs.Among(next.text, "true possible")
		isOfAnother := f.at(i-2).text == "it" && next.text == "to" // it is impossible to go further
		isQuotient := it.text == "integer" && next.text == "division" || strs.Among(it.text, "remainder quotient")
		switch {
		case isQuotient && f.hasText(l.left, "/ ÷ divided \x03") && f.isWhole(l.right) && f.isWritten(l.right) &&
			(!f.Asserted || i < l.left.from || t.truncates()):
			return hasRemainder
		case strs.Among(it.text, systems), isBase && !f.isAlikeInAllBases(l), isModular && f.mayHoldModulo(t, i+1):
			return isOtherSystem
		case f.namesArithmetic(t, i):
			return isOtherSystem
		case isDenied && !isOfAnother && i >= l.right.to && !f.Asserted:
			return isOnPurpose
		}
	}
	if f.Asserted && f.namesSetting(l, s) && !f.hasText(l.left, "× · ⋅ * / ÷ ^ !") && t.wrapsRound() {
		return isOtherSystem
	}
	return ""
}

// namesArithmetic reports whether the word at an item names an arithmetic in which the link may hold.
func (f *finder) namesArithmetic(t *trial, i int) bool {
	isSetting := strs.Among(f.at(i-1).text, "in for with as")
	switch f.at(i).text {
	case "clock":
		return t.holdsModulo("12")
	case "byte", "bytes":
		return t.holdsModulo("256")
	case "go":
		return isSetting && t.truncates()
	case "float", "floats", "floating":
		return isSetting && t.isWithin(1e6)
	case "degrees":
		return isSetting && f.hasText(t.whole(), "sin cos tan")
	case "left":
		return f.at(i+1).text == "to" && f.at(i+2).text == "right" && f.hasText(t.link.left, "+ - −")
	}
	return false
}

// namesSetting knows a phrase such as "on this dial" after a link, or at the start of its sentence.
// A clock is no unknown setting: it has had its turn.
func (f *finder) namesSetting(l link, sentence stretch) bool {
	isSetting := func(i int) bool {
		return strs.Among(f.at(i).text, "in on under over") && !strs.Among(f.at(i+1).text, "all total fact short sum")
	}
	return (isSetting(l.right.to) || isSetting(sentence.from)) && !f.hasText(sentence, "clock")
}

// isAlikeInAllBases knows a power among single digits, such as 2³ = 6, where nothing is carried.
func (f *finder) isAlikeInAllBases(l link) bool {
	isLong := func(it *item) bool { return it.kind == number && len(it.text) > 1 }
	isBinary := f.isBinary(l.whole()) // where ^ may be an exclusive or
	return f.hasText(l.whole(), "^") && f.at(l.sign).formula != 0 && !f.has(l.whole(), isLong) && !isBinary
}

// mayHoldModulo is false only if the modulus that starts at an item is one number, and the link is false under it too.
func (f *finder) mayHoldModulo(t *trial, i int) bool {
	if f.at(i).kind != number || f.at(i+1).kind > word && f.at(i+1).kind != closer || t.relation != calc.Equal {
		return true
	}
	return t.holdsModulo(f.spell(stretch{i, i + 1}))
}

// holdsModulo is false only if the link is false as a congruence too.
func (t *trial) holdsModulo(number string) bool {
	modulus, err := calc.ParseTerm(number)
	modular := *t
	modular.modulus = &modulus
	modular.relation = calc.Congruent
	if err != nil {
		return true
	}
	falsehood, _ := modular.refute(t.left, t.right)
	return falsehood == nil
}
