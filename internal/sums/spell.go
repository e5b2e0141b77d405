package sums

import (
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// spell writes a side as a line for calc, without units.
func (f *finder) spell(s stretch) string {
	var line strings.Builder
	for i := s.from; i < s.to; i++ {
		it := f.at(i)
		if it.isMute() {
			continue
		}
		switch {
		case line.Len() == 0:
		case it.gap != glued || f.at(i-1).kind == unit:
			line.WriteByte(' ')
		case f.at(i-1).end < it.start:
			line.WriteByte('\x0f')
		}
		switch {
		case it.text == "-":
			line.WriteString("−") // so that calc takes no range for it
		case it.text == "x" && it.kind == operator:
			line.WriteString("×")
		case it.kind == operator || it.kind == postfix || it.text == "…":
			line.WriteString(it.text)
		default:
			line.WriteString(f.text[it.start:it.end])
		}
	}
	return line.String()
}

// show spells a stretch for a reader, as it was written.
func (f *finder) show(s stretch) string {
	written := f.text[f.at(s.from).start:f.at(s.to-1).end]
	return strs.Clip(written, 80, func(line string) string {
		unmarked := strings.NewReplacer(string(formulaStart), "", string(formulaEnd), "").Replace(line)
		return strings.Join(strings.Fields(calc.Show(strings.ToValidUTF8(unmarked, ""))), " ")
	})
}

// spellWithout spells a side without the listed words and signs after its numbers.
func (f *finder) spellWithout(s stretch, list string) string {
	var parts []string
	from := s.from
	for i := s.from; i <= s.to; i++ {
		if i == s.to || f.at(i).kind == postfix && strs.Among(f.at(i).text, list) {
			parts = append(parts, f.spell(stretch{from, i}))
			from = i + 1
		}
	}
	return strings.Join(parts, " ")
}

// respell spells a side with other text for its numbers.
func (f *finder) respell(s stretch, digits func(i int) string) string {
	var line strings.Builder
	from := s.from
	for i := s.from; i < s.to; i++ {
		if f.at(i).kind == number {
			line.WriteString(f.spell(stretch{from, i}) + " " + digits(i))
			from = i + 1
		}
	}
	return line.String() + " " + f.spell(stretch{from, s.to})
}
