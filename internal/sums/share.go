package sums

import (
	"fmt"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
)

// A share is a part of a whole with its percentage, in any of these forms:
//
//	17 of 40 (42.5%)     17 out of the 40 patients (42.5%; …)     17/40, or 42.5%
//	42.5% (17/40)        42.5% of patients (17 of 40)             (17/40, 42.5%)     17 (42.5%) of 40

// shares settles the share of each percentage that has one.
func (f *finder) shares() {
	for i := range f.items {
		if f.items[i].kind != number {
			continue
		}
		end := i + 2
		switch next := f.at(i + 1); {
		case next.kind != postfix:
			continue
		case next.text == "per":
			end++
		case next.text != "%" && next.text != "percent":
			continue
		}
		percent := stretch{i, end}
		if !f.shareBefore(percent) && !f.shareAfter(percent) {
			f.shareAround(percent)
		}
	}
}

func (f *finder) closesShare(i int) bool { return strs.Among(f.at(i).text, ") ] , ;") }

// nouns steps over words that say what is counted, forwards or backwards, and returns the first other item.
func (f *finder) nouns(i, direction int) int {
	const most = 3
	for range most {
		it := f.at(i)
		if it.kind != word && it.kind != unit || strs.Among(it.text, functionWords+"above below under ") {
			break
		}
		i += direction
	}
	return i
}

func (f *finder) shareBefore(percent stretch) bool {
	i := percent.from - 1
	hedged := strs.Among(f.at(i).text, hedgeWords+"≈ ")
	if hedged {
		i--
	}
	var last int
	switch it := f.at(i); {
	case (it.text == "(" || it.text == "[") && f.closesShare(percent.to):
		last = f.nouns(i-1, -1)
	case it.text == "or" && f.at(i-1).text == ",", it.text == "or" && f.at(i-1).text == "(":
		last = f.nouns(i-2, -1)
	case (it.text == "," || it.text == ";") && f.at(percent.to).kind == closer:
		last = i - 1
	default:
		return false
	}
	for first := last - 2; first >= last-8; first-- {
		part, whole, found := f.fraction(first)
		if found && whole.to == last+1 && f.startsShare(first) {
			f.share(part, whole, percent, hedged)
			return true
		}
	}
	return false
}

func (f *finder) shareAfter(percent stretch) bool {
	i := percent.to
	if f.at(i).text == "of" {
		i++
		if f.at(i).text == "the" || f.at(i).text == "all" {
			i++
		}
		i = f.nouns(i, 1)
	}
	if f.at(i).kind != opener || f.at(percent.from-1).kind == operator {
		return false
	}
	first := i + 1
	if f.at(first).text == "n" && f.at(first+1).text == "=" {
		first += 2
	}
	part, whole, found := f.fraction(first)
	if !found || !f.closesShare(f.nouns(whole.to, 1)) || f.at(i).gap == glued && f.at(i).formula != 0 {
		return false
	}
	before := f.at(percent.from - 1).text
	if strs.Among(before, "than over under least most by to above below") {
		return false
	}
	f.share(part, whole, percent, strs.Among(before, hedgeWords+"≈ "))
	return true
}

func (f *finder) shareAround(percent stretch) {
	if f.at(percent.from-1).text != "(" || f.at(percent.to).text != ")" {
		return
	}
	last := f.nouns(percent.from-2, -1)
	whole, found := f.whole(percent.to + 1)
	if found && f.at(last).kind == number && f.startsShare(last) && !f.at(whole.to).isSign() {
		f.share(stretch{last, last + 1}, whole, percent, false)
	}
}

// startsShare reports whether nothing before a part makes it another number.
func (f *finder) startsShare(i int) bool {
	before := f.at(i - 1)
	switch before.kind {
	case stop:
		return !f.cutAtStop(i - 1)
	case word:
		return !calc.IsCardinal(before.text) && !strs.Among(before.text, "page step part chapter figure table day week")
	}
	return before.kind == opener || before.kind == relation || before.endsOperand() && f.at(i).gap > spaced
}

// fraction reads "17/40", "17 of 40" or "seventeen patients out of the 40".
func (f *finder) fraction(i int) (part, whole stretch, found bool) {
	part = f.count(i)
	switch {
	case part.isEmpty():
		return part, whole, false
	case f.at(part.to).text == "/":
		whole = f.count(part.to + 1)
		return part, whole, !whole.isEmpty()
	}
	whole, found = f.whole(f.nouns(part.to, 1))
	return part, whole, found
}

// whole reads "of 40" or "out of the 40".
func (f *finder) whole(i int) (whole stretch, found bool) {
	if f.at(i).text == "out" {
		i++
	}
	if f.at(i).text != "of" {
		return whole, false
	}
	if strs.Among(f.at(i+1).text, "the these those all our its their") {
		i++
	}
	whole = f.count(i + 1)
	return whole, !whole.isEmpty()
}

// count reads a whole number, in digits or in words up to ninety-nine. It is empty if there is none.
func (f *finder) count(i int) stretch {
	it := f.at(i)
	switch {
	case it.kind == number && !strings.Contains(it.text, ".") && f.at(i+1).kind != postfix:
		return stretch{i, i + 1}
	case it.kind == number || it.kind == postfix || !calc.IsCardinal(it.text) || calc.IsCardinal(f.at(i+1).text):
		return stretch{i, i}
	case f.at(i+1).text == "-" && calc.IsCardinal(f.at(i+2).text):
		return stretch{i, i + 3}
	}
	return stretch{i, i + 1}
}

func (f *finder) share(part, whole, percent stretch, hedged bool) {
	var amounts [3]calc.Amount
	for i, s := range []stretch{part, whole, percent} {
		term, err := calc.ParseTerm(strings.ReplaceAll(f.spell(s), "−", "-"))
		if err == nil {
			amounts[i], err = new(calc.Env).Amount(term, hedged && i == 2)
		}
		if err != nil {
			return
		}
	}
	said := amounts[2]
	value := amounts[0].Value.Div(amounts[1].Value)
	if !isAtMost(value, reals.Int(1)) {
		return // a blood pressure, or a date
	}
	finding := Finding{Verdict: Holds}
	if holds, _ := said.Holds(calc.Exact(value)); !holds {
		if !said.IsCut(value) {
			finding.Verdict = False
		}
		finding.Message = fmt.Sprintf("%s of %s is %s, not %s",
			f.show(part), f.show(whole), said.Beside(value), f.show(percent))
	}
	f.record(finding, min(part.from, percent.from), percent.from, max(whole.to, percent.to))
}
