package sums

import (
	"math/big"
	"slices"
	"strings"

	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/units"
)

// converts reports whether the units of a link may carry a factor that it does not show.
func (f *finder) converts(l link) bool {
	left, leftEven := f.unitsOf(l.left)
	right, rightEven := f.unitsOf(l.right)
	if l.last {
		right = append(right, f.unitAfter(l.right, left)...)
	}
	if len(left)+len(right) == 0 {
		return false
	}
	if !leftEven || !rightEven {
		return true
	}
	bothHave := len(left) > 0 && len(right) > 0
	if bothHave && !slices.Contains(left, right[len(right)-1]) && !slices.Contains(right, left[0]) {
		return true
	}
	if bothHave && slices.Contains(left, right[0]) && !f.hasText(l.left, "+ - − – / ÷ per plus minus divided") &&
		!f.hasText(l.left, "mph") {
		return false // 365 days × 24 hours = 8,760 hours
	}
	all := slices.Concat(left, right)
	slices.Sort(all)
	all = slices.Compact(all)
	for i, a := range all {
		if slices.ContainsFunc(all[:i], func(b string) bool { return differInSize(a, b) }) {
			return true
		}
	}
	return f.hasLetterUnit(l.left) && len(right) == 0
}

func (f *finder) hasLetterUnit(s stretch) bool {
	return f.has(s, func(it *item) bool { return it.kind == unit && strs.Among(it.text, unitLetters) })
}

// differInSize holds for two units of one family, such as hour and minute, but not hour and h.
func differInSize(a, b string) bool {
	if !units.Known(a) || !units.Known(b) {
		return false
	}
	target, err := units.To(a, nil)
	if err != nil || !target.Has(b) {
		return false
	}
	sizes, err := target.Sizes([]string{b})
	return err != nil || sizes[0].Cmp(big.NewRat(1, 1)) != 0
}

// unitsOf lists the units of a side. It is even if the terms of a sum all have the same, currencies aside.
func (f *finder) unitsOf(s stretch) (names []string, even bool) {
	const most = 32
	var terms []string
	term := ""
	for i := s.from; i < s.to && len(names) < most; i++ {
		switch it := f.at(i); {
		case it.kind == prefix && isCurrency(it.text):
			names = append(names, it.text)
		case it.kind == unit && it.text == "mph":
			term = it.text
			names = append(names, "mph", "mile", "hour")
		case it.kind == unit && (strs.IsLetter(it.text[0]) || isCurrency(it.text)) && !strs.Among(it.text, "per each"),
			it.kind == word && f.at(i-1).endsOperand():
			term = singular(it.text)
			names = append(names, term)
		case it.kind == operator && i > s.from && strs.Among(it.text, "+ - − – plus minus"):
			terms = append(terms, term)
			term = ""
		}
	}
	if f.at(s.to).kind == word || f.at(s.to).kind == unknown {
		term = singular(f.at(s.to).text)
		if len(terms) > 0 && terms[0] == "" {
			return names, !slices.ContainsFunc(terms, func(other string) bool { return other != "" })
		}
	}
	return names, !slices.ContainsFunc(terms, func(other string) bool { return other != term })
}

// unitAfter returns the unit among the words after a run, if the other side has units.
func (f *finder) unitAfter(s stretch, others []string) []string {
	var names []string
	for i := s.to; i < s.to+3 && len(others) > 0; i++ {
		it := f.at(i)
		if it.kind != word && it.kind != unknown || strs.Among(it.text, functionWords) && it.text != "in" {
			break
		}
		name := singular(it.text)
		switch {
		case slices.Contains(others, name):
			return []string{name}
		case it.text == "in" && f.at(i+1).text != ".", it.text == "per", it.text == "each":
			return names
		case len(names) == 0 && (!isCurrency(others[0]) || units.Known(it.text)):
			names = append(names, name)
		}
	}
	return names
}

func singular(noun string) string {
	switch {
	case noun == "feet":
		return "foot"
	case noun == "dollars" || noun == "dollar":
		return "$"
	case noun == "euros" || noun == "euro":
		return "€"
	case strings.HasSuffix(noun, "ches"), strings.HasSuffix(noun, "xes"):
		return strings.TrimSuffix(noun, "es")
	case len(noun) > 2:
		return strings.TrimSuffix(noun, "s")
	}
	return noun
}
