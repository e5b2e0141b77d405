package sums

import (
	"strings"

	"github.com/recount/recount/internal/strs"
)

// Why a relation is passed over.
const (
	hasUnknown    = "it has an unknown"
	isFragment    = "it may be part of something longer"
	isLabel       = "it pairs two numbers, as a table or a key does"
	isScore       = "it may be a score, a range or a date"
	isConversion  = "it may convert units"
	isOtherSystem = "it may be in another base, or modular"
	hasRemainder  = "it may leave a remainder"
	isOnPurpose   = "the text says that it is false"
)

// lacksValue reports whether a side has a name in it. Letters may yet be a sum's index, or digits of another base.
func (f *finder) lacksValue(s stretch) bool {
	named := f.has(s, func(it *item) bool { return it.kind == unknown })
	return named && !f.hasText(s, "∑ ∏")
}

// doubt says why a link whose sides are whole is still no arithmetic, or returns "".
func (f *finder) doubt(l link) string {
	inProse := f.at(l.sign).formula == 0
	switch {
	case l.modulus.isEmpty() && f.pairsNumbers(l):
		return isLabel
	case inProse && (f.isScore(l.left, l.sign) || f.isScore(l.right, l.sign)):
		return isScore
	case f.converts(l):
		return isConversion
	case f.usesConstantAsName(l.whole()):
		return hasUnknown
	case f.has(l.whole(), hasLeadingZero):
		return isOtherSystem
	}
	return ""
}

// usesConstantAsName knows the e of "2e = 12", among whole numbers, and the function π(10).
func (f *finder) usesConstantAsName(s stretch) bool {
	for i := s.from; i < s.to; i++ {
		switch it, next := f.at(i), f.at(i+1); {
		case it.kind != symbol:
		case it.text == "e" && next.text != "^" && f.at(i-1).text != "ln" && f.isWhole(s):
			return true
		case it.text == "π" && next.text == "(" && f.at(i-1).kind <= relation:
			rest := stretch{f.after(i + 1), s.to}
			return f.at(rest.from).kind <= relation && !f.hasText(rest, "π") && f.isWhole(rest)
		}
	}
	return false
}

func hasLeadingZero(it *item) bool {
	return it.kind == number && len(it.text) > 1 && it.text[0] == '0' && strs.IsDigit(it.text[1])
}

// pairsNumbers knows "5 = 44", "50% = 12", "1/4 = 25" and the order of preference "1 > 2".
func (f *finder) pairsNumbers(l link) bool {
	inProse := f.at(l.sign).formula == 0
	leftWritten, rightWritten := f.isWritten(l.left), f.isWritten(l.right)
	isEquation := l.relation == "="
	if inProse && isEquation && rightWritten && f.isWhole(l.right) && f.isProperFraction(l.left) {
		return true
	}
	if inProse && f.at(l.left.from).kind == opener && f.isWritten(stretch{l.left.from + 1, l.left.to - 1}) {
		return true // the number of an equation or of a line
	}
	if f.isCycles(l.left) && f.isCycles(l.right) {
		return true
	}
	if !leftWritten || !rightWritten {
		return false
	}
	switch leftPercent, rightPercent := f.hasText(l.left, percentWords), f.hasText(l.right, percentWords); {
	case leftPercent && !rightPercent:
		return !f.isBelowOne(l.right)
	case rightPercent && !leftPercent:
		return !f.isBelowOne(l.left)
	}
	return isEquation || inProse && f.isWhole(l.left) && f.isWhole(l.right)
}

// isCycles knows a permutation, such as (12)(34).
func (f *finder) isCycles(s stretch) bool {
	for i := s.from; i < s.to; i += 3 {
		if f.at(i).text != "(" || f.after(i) != i+3 || strings.Trim(f.at(i+1).text, "123456789") != "" {
			return false
		}
	}
	return true
}

// isWhole reports whether a side has no decimal and no percentage.
func (f *finder) isWhole(s stretch) bool {
	return !f.has(s, func(it *item) bool {
		isDecimal := it.kind == number && strings.Contains(it.text, ".")
		return isDecimal || it.kind == postfix && strs.Among(it.text, percentWords)
	})
}

func (f *finder) isBelowOne(s stretch) bool {
	return f.has(s, func(it *item) bool { return strings.HasPrefix(strings.TrimPrefix(it.text, "0"), ".") })
}

func (f *finder) isProperFraction(s stretch) bool {
	above, below := f.at(s.from).text, f.at(s.from+2).text
	isStroke := s.to-s.from == 3 && f.at(s.from+1).text == "/" && f.at(s.from+1).gap == glued
	return isStroke && (len(above) < len(below) || len(above) == len(below) && above < below)
}

// isScore knows 3-1 and 10–20 beside a sign that is set with blanks, as a difference would be too.
func (f *finder) isScore(s stretch, sign int) bool {
	dashes := 0
	for i := s.from; i < s.to; i++ {
		switch it := f.at(i); {
		case it.kind == operator && i > s.from && it.gap == glued && it.formula == 0 && strs.Among(it.text, "- – :"):
			dashes++
		case it.kind == operator, it.kind == opener:
			return false
		}
	}
	isRatio := f.hasText(s, ":") && f.hasText(stretch{sign - 3, sign}.within(f), ":") &&
		f.hasText(stretch{sign, sign + 4}.within(f), ":")
	return dashes > 0 && !isRatio && (f.at(sign).gap != glued || f.hasText(s, "– :"))
}

func (s stretch) within(f *finder) stretch { return stretch{max(s.from, 0), min(s.to, len(f.items))} }
