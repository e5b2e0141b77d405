package sums

import "github.com/recount/recount/internal/calc/strs"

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
func (f *finder) excuse(l link) string {
	s := f.sentence(l)
	const systems = " binary octal hexadecimal hex ternary xor nim boolean modular tropical gf characteristic overflow "
	for i := s.from; i < s.to; i++ {
		it, next := f.at(i), f.at(i+1)
		isBase := it.text == "base" && (f.at(i-1).text == "in" || next.text == "-")
		isModular := strs.Among(it.text, "mod modulo") && l.modulus.isEmpty() && (i < l.left.from || i >= l.right.to)
		isDenied := strs.Among(it.text, "contradiction absurd absurdity impossible nonsense") ||
			strs.Among(it.text, "false untrue") && strs.Among(f.at(i-1).text, "is clearly obviously") ||
			it.text == "not" && strs.Among(next.text, "true possible")
		isQuotient := it.text == "integer" && next.text == "division" || strs.Among(it.text, "remainder quotient")
		switch {
		case isQuotient && f.hasText(l.left, "/ ÷ divided \x03") && f.isWhole(l.right) && f.isWritten(l.right):
			return "it may leave a remainder"
		case it.kind != number && strs.Among(it.text, systems), isBase, isModular:
			return isOtherSystem
		case isDenied && i >= l.right.to && !f.Asserted:
			return isOnPurpose
		}
	}
	return ""
}
