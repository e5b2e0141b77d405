package sums

import "github.com/recount/recount/internal/strs"

// maxNesting is how deep in brackets relations are still looked for.
const maxNesting = 16

// A stretch is the items from one up to another.
type stretch struct{ from, to int }

func (s stretch) isEmpty() bool { return s.from >= s.to }

// after returns the index after an item or, if it opens a bracket, after its partner.
func (f *finder) after(i int) int {
	if f.at(i).kind == opener {
		return int(f.items[i].partner) + 1
	}
	return i + 1
}

// level cuts what stands outside brackets into runs of items that belong together. It looks inside the brackets
// that hold an aside, and not inside those of P(X = 3) or of a fraction.
func (f *finder) level(from, to, depth int) {
	var relations []int
	start := from
	lastChain := -1
	for i := from; i < to; {
		it := f.at(i)
		next := f.after(i)
		if it.kind == relation {
			relations = append(relations, i)
		}
		if it.kind == opener && depth < maxNesting && f.opensAside(i) {
			f.level(i+1, next-1, depth+1)
		}
		if next == to || !f.joins(next) || len(relations) > 0 && f.startsAnother(next, relations[len(relations)-1]) {
			if len(relations) > 0 {
				f.chain(stretch{start, next}, relations, lastChain)
				lastChain = next
			}
			relations = relations[:0]
			start = next
		}
		i = next
	}
}

func (f *finder) opensAside(i int) bool {
	it, before := f.at(i), f.at(i-1)
	isCall := it.gap == glued && before.kind > relation
	return !isCall && (it.text == "(" || it.text == "[" && it.formula == 0)
}

// joins reports whether an item belongs with the one before it.
func (f *finder) joins(i int) bool {
	a, b := f.at(i-1), f.at(i)
	switch {
	case a.kind <= word || b.kind <= word:
		return false
	case b.kind == operator && f.isDash(i), a.kind == operator && f.isDash(i-1):
		return false
	case b.kind == operator && b.formula != a.formula && b.formula != 0 && f.at(i+1).formula == b.formula:
		return a.isSign() || b.text != "-" // $x = 1$ $-2 + 3 = 1$
	case a.isSign() || b.isSign() || a.kind == prefix || b.kind == postfix || b.kind == unit:
		return true
	case a.formula != b.formula:
		return b.gap == glued && (a.formula == 0 || b.formula == 0)
	case b.formula != 0:
		return b.gap == glued || b.gap == spaced && (b.kind != opener || f.at(i+1).kind != word)
	case b.text == "[" && f.after(i) == i+3:
		return false // a citation
	case b.gap == spaced && a.kind == number && b.kind == number:
		return !strs.IsDigit(b.text[0]) || f.at(i+1).text == "/" && f.at(i+1).gap == glued // 4 5/8
	}
	return b.gap == glued
}

// isDash reports whether a sign in prose parts clauses: "= 12 - which is", "- $2 + 2 = 4$".
func (f *finder) isDash(i int) bool {
	before, it, after := f.at(i-1), f.at(i), f.at(i+1)
	if it.formula != 0 || it.text != "-" && it.text != "–" || after.gap == glued {
		return false
	}
	isClause := after.kind == word && (before.formula != 0 || strs.Among(after.text, functionWords+"it this we you "))
	return isClause || after.formula != 0 && !before.endsOperand() && before.kind != relation
}

// startsAnother reports whether a minus sign after a result starts another equation, on a new line or column.
func (f *finder) startsAnother(i, lastRelation int) bool {
	it := f.at(i)
	if it.gap < wide || it.text != "-" && it.text != "−" || f.at(i+1).gap != glued && it.formula == 0 {
		return false
	}
	return i-lastRelation <= 3 && f.isWritten(stretch{lastRelation + 1, i})
}

// isWritten reports whether a side is one number as it is written, perhaps with a sign, a scale or a unit.
func (f *finder) isWritten(s stretch) bool {
	numbers := 0
	for i := s.from; i < s.to; i++ {
		switch it := f.at(i); {
		case it.kind == number && numbers == 1 && f.at(i-1).kind == number: // the ½ of 4½
		case it.kind == number:
			numbers++
		case it.isMute():
		case it.kind == operator && numbers == 0:
		case it.kind == postfix && strs.Among(it.text, " % ‰ ° per cent"+scaleWords):
		default:
			return false
		}
	}
	return numbers == 1
}

// has reports whether any item of a stretch passes the test.
func (f *finder) has(s stretch, test func(*item) bool) bool {
	for i := s.from; i < s.to; i++ {
		if test(&f.items[i]) {
			return true
		}
	}
	return false
}

// hasText reports whether any item of a stretch is in the list.
func (f *finder) hasText(s stretch, list string) bool {
	return f.has(s, func(it *item) bool { return it.kind != number && strs.Among(it.text, list) })
}
