package sums

import (
	"errors"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// Limits on one relation.
const (
	maxItems = 2000
	maxSteps = 200_000 // with small whole numbers: some hundredths of a second
)

// A link is a relation with its sides.
type link struct {
	left, right stretch
	sign        int
	relation    calc.Relation
	modulus     stretch // of the chain, if it has one
	first, last bool    // in the chain
}

func (l link) whole() stretch { return stretch{l.left.from, l.right.to} }

// chain settles each link of a run.
func (f *finder) chain(run stretch, relations []int, lastChain int) {
	modulus := f.modulus(&run, relations[len(relations)-1])
	for n, sign := range relations {
		l := link{
			left: stretch{run.from, sign}, right: stretch{sign + 1, run.to},
			sign: sign, relation: calc.Relation(f.at(sign).text), modulus: modulus,
			first: n == 0, last: n == len(relations)-1,
		}
		if !l.first {
			l.left.from = relations[n-1] + 1
		}
		if !l.last {
			l.right.to = relations[n+1]
		}
		whole := l.whole()
		if !f.has(whole, func(it *item) bool { return it.kind == number }) {
			continue
		}
		finding := Finding{Message: f.flaw(l, lastChain), Chained: !l.first}
		if finding.Message == "" {
			finding.Verdict, finding.Message = f.settle(l)
		}
		if finding.Verdict != Skipped && l.last {
			whole.to = max(whole.to, modulus.to)
		}
		if finding.Verdict != Skipped || !f.isVerb(sign) {
			f.record(finding, whole.from, sign, whole.to)
		}
	}
}

// isVerb reports whether a relation is the word "is", which mostly relates no numbers.
func (f *finder) isVerb(sign int) bool { return f.text[f.at(sign).start] == 'i' }

// modulus finds "(mod 7)" or "mod 7" at the end of a run or just after it, and takes it out of the run.
func (f *finder) modulus(run *stretch, lastRelation int) stretch {
	isMod := func(i int) bool { return f.at(i).text == "mod" || f.at(i).text == "modulo" }
	for i := lastRelation + 2; i <= run.to; i = f.after(i) {
		switch {
		case f.at(i).text == "(" && f.at(i).kind == opener && isMod(i+1):
			run.to = i
			return stretch{i + 2, f.after(i) - 1}
		case i < run.to && isMod(i):
			modulus := stretch{i + 1, run.to}
			run.to = i
			return modulus
		}
	}
	return stretch{}
}

// flaw says why a link is not to be evaluated, or returns "".
func (f *finder) flaw(l link, lastChain int) string {
	switch {
	case l.left.isEmpty() || l.right.isEmpty() || f.lacksValue(l.left) || f.lacksValue(l.right):
		return hasUnknown
	case l.right.to-l.left.from > maxItems:
		return "it is too long"
	case l.first && f.cutBefore(l.left, lastChain), l.last && l.modulus.isEmpty() && f.cutAfter(l.right):
		return isFragment
	case f.at(l.right.from).kind == operator && f.at(l.right.from+1).gap != glued && f.at(l.right.from).formula == 0 &&
		!f.isWritten(l.right):
		return isFragment
	case l.first && f.isWritten(l.left) && f.mayBeLabel(l.left, lastChain):
		return isLabel
	case f.isVerb(l.sign) && !f.saysValue(l, lastChain):
		return isLabel
	}
	return f.doubt(l)
}

// saysValue tells "so 7 times 8 is 56" from "the last digit of 7 × 8 is 6" and "2 + 3 is 1 more than 4".
func (f *finder) saysValue(l link, lastChain int) bool {
	prose := stretch{l.left.from, l.left.from}
	isSubject := l.first && !f.mayBeLabel(prose, lastChain) && f.at(l.left.from-1).kind <= word
	if before := f.at(l.left.from - 1); before.kind == word {
		opens := strs.Among(before.text, openingWords) && !strs.Among(before.text, "and or number factor")
		isSubject = isSubject && opens
	}
	isOperation := func(it *item) bool { return it.kind == operator && it.text != "/" }
	isSum := f.has(stretch{l.left.from + 1, l.left.to}, isOperation)
	return isSubject && isSum && l.last && f.isWritten(l.right) && f.at(l.right.to).kind == stop
}

// settle evaluates a link. One that is false as it stands may hold by another reading, or have an excuse.
func (f *finder) settle(l link) (Verdict, string) {
	t := &trial{link: l, terms: &f.terms, exact: f.Asserted}
	t.left = f.spell(l.left)
	t.right = f.spell(f.withoutExclamation(l))
	t.env.Limit(maxSteps)
	if !l.modulus.isEmpty() {
		modulus, err := t.term(f.spell(l.modulus))
		if err != nil {
			return Skipped, reason(err)
		}
		t.modulus = &modulus
		switch l.relation {
		case calc.Equal:
			t.relation = calc.Congruent
		case calc.Unequal:
			t.relation = calc.Incongruent
		}
	}
	falsehood, err := t.refute(t.left, t.right)
	switch {
	case err != nil:
		return f.valueless(t, err)
	case falsehood == nil:
		return Holds, ""
	case f.holdsOtherwise(t):
		return Holds, f.describe(t, falsehood)
	}
	if excuse := f.excuse(t); excuse != "" {
		return Skipped, excuse
	}
	if excuse := f.misreading(t); excuse != "" {
		return Skipped, excuse
	}
	return False, f.describe(t, falsehood)
}

// describe quotes a false link as it was written, with its units.
func (f *finder) describe(t *trial, falsehood *calc.Falsehood) string {
	l := t.link
	if falsehood.Reason == "" && !f.isWritten(l.left) { // a ratio, which calc takes to speak for itself
		if left, right, ok := t.amounts(t.left, t.right); ok {
			falsehood.Reason = "the left side is " + right.Beside(left.Value)
		}
	}
	falsehood.Link = f.show(l.left) + " " + string(l.relation) + " " + f.show(f.withoutExclamation(l))
	if !l.modulus.isEmpty() {
		falsehood.Link += " (mod " + f.show(l.modulus) + ")"
	}
	return falsehood.String()
}

// withoutExclamation is the right side of a link, without the ! that ends "2 + 2 = 4!" but not "120 = 5!".
func (f *finder) withoutExclamation(l link) stretch {
	s := l.right
	for l.last && !f.isWritten(l.left) && f.at(s.to-1).text == "!" && f.at(s.to-1).formula == 0 {
		s.to--
	}
	return s
}

func reason(err error) string {
	switch {
	case errors.Is(err, calc.ErrUnknown):
		return hasUnknown
	case strings.HasSuffix(err.Error(), "is not understood there"):
		return "it is not plain arithmetic"
	}
	return err.Error()
}
