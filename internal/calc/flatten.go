package calc

import (
	"bytes"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/tex"
)

// A Flat is a formula as a line.
type Flat struct {
	Line string
	// WideSpaces lists the blanks of the line that stand for a quad or more, which may part two equations.
	WideSpaces    []int
	origins, ends []origin
}

// An origin says that the line from some byte on was written at a place in the formula.
type origin struct{ inLine, inFormula int }

// Source returns the offset in the formula of what gave a byte of the line.
func (f Flat) Source(offset int) int {
	after := sort.Search(len(f.origins), func(i int) bool { return f.origins[i].inLine > offset })
	if after == 0 {
		return 0
	}
	return f.origins[after-1].inFormula
}

// SourceEnd returns the offset in the formula of the end of what gave the line up to a byte.
func (f Flat) SourceEnd(offset int) int {
	after := sort.Search(len(f.ends), func(i int) bool { return f.ends[i].inLine > offset })
	if after == 0 {
		return f.Source(offset)
	}
	return f.ends[after-1].inFormula
}

// Flatten makes a line of a formula, without the full stop or comma that may end it. What has no value, such as a
// reference, is kept by name, and refused by Parse. So is a \result, unless result is not nil and gives its text.
func Flatten(row tex.Row, result func(*tex.Result) (string, bool)) Flat {
	f := &flattener{result: result}
	f.row(row)
	f.dropStop()
	return Flat{Line: string(f.out), WideSpaces: f.wide, origins: f.origins, ends: f.ends}
}

// A flattener is the printer of a formula's tree that writes a line.
type flattener struct {
	result  func(*tex.Result) (string, bool)
	out     []byte
	origins []origin
	ends    []origin
	wide    []int
	end     int // in the formula, of the last symbol
}

func (f *flattener) write(texts ...string) {
	for _, text := range texts {
		f.out = append(f.out, text...)
	}
}

func (f *flattener) last() rune {
	r, _ := utf8.DecodeLastRune(f.out)
	return r
}

func (f *flattener) dropStop() {
	line := bytes.TrimRight(f.out, " ")
	if !bytes.HasSuffix(line, []byte("..")) && bytes.ContainsAny(line[max(len(line)-1, 0):], ".,;") {
		line = line[:len(line)-1]
	}
	f.out = bytes.TrimRight(line, " ")
	for len(f.wide) > 0 && f.wide[len(f.wide)-1] >= len(f.out) {
		f.wide = f.wide[:len(f.wide)-1]
	}
	for len(f.ends) > 0 && f.ends[len(f.ends)-1].inLine > len(f.out) {
		f.ends = f.ends[:len(f.ends)-1]
	}
}

func (f *flattener) row(row tex.Row) {
	for len(row) > 0 {
		f.origins = append(f.origins, origin{len(f.out), row[0].Pos().Start})
		text, taken := f.insideNumber(row)
		if taken == 0 {
			tex.Visit(row[0], f)
			taken = 1
		}
		f.write(text)
		f.ends = append(f.ends, origin{len(f.out), row[taken-1].Pos().End})
		row = row[taken:]
	}
}

// insideNumber reads the nodes that carry on a number: a separator of thousands, or the e of 1e-5.
func (f *flattener) insideNumber(row tex.Row) (text string, taken int) {
	if !isDigit(f.last()) || len(row) < 2 {
		return "", 0
	}
	taken = separatorLength(row)
	if taken > 0 && taken < len(row) {
		digits, _, _ := strings.Cut(leadingText(row[taken]), ".")
		_, thin := row[0].(*tex.Space)
		if digits != "" && isDigit(rune(digits[0])) && (len(digits) == 3 || thin) {
			return grouper, taken
		}
	}
	if leadingText(row[0]) != "e" || row[0].Pos().Start != f.end || row[0].Pos().End != row[1].Pos().Start {
		return "", 0
	}
	if _, plain := row[0].(*tex.Symbol); !plain {
		return "", 0
	}
	text, taken = "e", 1
	if sign := leadingText(row[1]); (sign == "−" || sign == "+") && len(row) > 2 {
		text, taken = "e"+strings.Replace(sign, "−", "-", 1), 2
	}
	digits, ok := row[taken].(*tex.Symbol)
	if !ok || digits.Kind != tex.Number || digits.Start != row[taken-1].Pos().End {
		return "", 0
	}
	return text, taken
}

// separatorLength counts the nodes of {,} or ,\! or \, at the start of a row.
func separatorLength(row tex.Row) int {
	switch first := row[0].(type) {
	case *tex.Group:
		if len(first.Body) == 1 && leadingText(first.Body[0]) == "," {
			return 1
		}
	case *tex.Space:
		if 0 < first.Ems && first.Ems < 0.2 {
			return 1
		}
	case *tex.Symbol:
		if space, ok := row[1].(*tex.Space); ok && first.Text == "," && space.Ems < 0 {
			return 2
		}
	}
	return 0
}

// leadingText is the text of a symbol, with or without scripts.
func leadingText(node tex.Node) string {
	switch n := node.(type) {
	case *tex.Symbol:
		return n.Text
	case *tex.Scripts:
		return leadingText(n.Base)
	}
	return ""
}

func (f *flattener) arguments(mark string, rows ...tex.Row) {
	f.write(mark)
	for _, row := range rows {
		f.write(Open)
		f.row(row)
		f.write(Close)
	}
}

func (f *flattener) opaque(name string) { f.write(opaqueMark, Open, Plain(name), Close) }

// Symbol drops blanks as TeX does, but for one after a comma or a semicolon, which lists need.
func (f *flattener) Symbol(s *tex.Symbol) {
	gap := s.Start > f.end
	f.end = s.End
	last := f.last()
	afterOperand := isDigit(last) || unicode.IsLetter(last)
	switch {
	case gap && (last == ',' || last == ';'):
		f.write(" ")
	case s.Kind == tex.Function && s.Class == tex.Binary:
		f.write(" ", s.Text, " ")
		return
	case s.Kind == tex.Number && gap && isDigit(last),
		s.Kind == tex.Number && unicode.IsLetter(last) && !f.endsInExponent(),
		s.Kind != tex.Number && s.Class != tex.Punctuation && s.Text != "." && afterOperand:
		f.write(apart)
	}
	switch {
	case s.Kind == tex.Letter && s.Font >= tex.Blackboard && s.Font <= tex.Fraktur:
		f.opaque(s.Text)
	case s.Text == "−":
		f.write("-")
	default:
		f.write(s.Text)
	}
}

func (f *flattener) endsInExponent() bool {
	n := len(f.out)
	return n >= 2 && f.out[n-1] == 'e' && isDigit(rune(f.out[n-2]))
}

// Group brackets a group only where a script applies to all of it: braces show nothing.
func (f *flattener) Group(g *tex.Group) { f.row(g.Body) }

func (f *flattener) Scripts(s *tex.Scripts) {
	if enclosed, ok := s.Base.(*tex.Enclosed); ok && strings.HasSuffix(enclosed.Command, "brace") {
		f.Enclosed(enclosed) // the script is a remark on it
		return
	}
	if s.Base != nil {
		tex.Visit(s.Base, f)
	}
	if s.Sub != nil {
		f.arguments("_", s.Sub)
	}
	sign := ""
	if len(s.Sup) == 1 {
		sign = leadingText(s.Sup[0])
	}
	switch {
	case sign == "∘":
		f.write("°")
	case sign == "′":
		f.write("′")
	case isOrdinalSuffix(s.Sup):
		f.write(wordsOf(s.Sup))
	case s.Sup != nil:
		f.arguments("^", s.Sup)
	}
}

func isOrdinalSuffix(row tex.Row) bool { return among(wordsOf(row), "st nd rd th") }

func wordsOf(row tex.Row) string { return strings.ReplaceAll(Flatten(row, nil).Line, apart, "") }

// Stack keeps the base of \overset, unless the mark questions it.
func (f *flattener) Stack(s *tex.Stack) {
	if strings.Contains(wordsOf(s.Mark), "?") {
		f.opaque("?")
	}
	f.row(s.Base)
}

func (f *flattener) Fraction(n *tex.Fraction) {
	switch {
	case n.IsQuotient():
		f.arguments(fractionMark, n.Over, n.Under)
	case n.IsBinomial():
		f.arguments(binomialMark, n.Over, n.Under)
	default:
		f.opaque(n.Command)
	}
}

func (f *flattener) Root(r *tex.Root) { f.arguments(rootMark, r.Index, r.Body) }

func (f *flattener) Fenced(n *tex.Fenced) {
	bar := func(s *tex.Symbol) bool { return s != nil && s.Text == "|" }
	if len(n.Parts) == 1 && bar(n.Brackets[0]) && bar(n.Brackets[1]) {
		f.arguments(barsMark, n.Parts[0])
		return
	}
	for i, bracket := range n.Brackets {
		if bracket != nil {
			f.write(bracket.Text)
		}
		if i < len(n.Parts) {
			f.row(n.Parts[i])
		}
	}
}

// accents are the combining characters for what may stand over a letter, or over the digits that repeat.
var accents = map[string]rune{
	`\overline`: overline, `\bar`: overline, `\dot`: overdot,
	`\hat`: '\u0302', `\widehat`: '\u0302', `\tilde`: '\u0303', `\widetilde`: '\u0303', `\vec`: '\u20d7',
}

func (f *flattener) Enclosed(e *tex.Enclosed) {
	accent, isAccent := accents[e.Command]
	switch {
	case isAccent:
		if unicode.IsLetter(f.last()) {
			f.write(apart)
		}
		for _, r := range wordsOf(e.Body) {
			f.write(string(r), string(accent))
		}
	case strings.HasSuffix(e.Command, "phantom"):
	case among(e.Command, `\underline \underbrace \overbrace \smash \mathclap \mathllap \mathrlap`):
		f.row(e.Body)
	default:
		f.opaque(e.Command)
	}
}

func (f *flattener) Boxed(b *tex.Boxed) { f.row(b.Body) }

func (f *flattener) Modulus(m *tex.Modulus) {
	f.write(" (mod ")
	f.row(m.Body)
	f.write(")")
}

func (f *flattener) Text(t *tex.Text) {
	if unicode.IsLetter(f.last()) {
		f.write(apart)
	}
	for _, r := range t.Text {
		if unicode.IsSpace(r) {
			r = ' '
		}
		f.write(string(r))
	}
	f.end = t.End
}

func (f *flattener) Space(s *tex.Space) {
	if s.Ems > 0 && f.last() != ' ' {
		f.write(" ")
	}
	if s.Ems >= 1 {
		f.wide = append(f.wide, len(f.out)-1)
	}
	f.end = s.End
}

func (f *flattener) Result(r *tex.Result) {
	if f.result != nil {
		if text, ok := f.result(r); ok {
			f.write(apart, Plain(text), apart)
			return
		}
	}
	f.opaque(`\result{` + r.Name + "}")
}

func (f *flattener) Choice(c *tex.Choice)           { f.row(c.Rows[tex.TextStyle]) }
func (f *flattener) Arrow(*tex.Arrow)               { f.opaque("→") }
func (f *flattener) Rule(*tex.Rule)                 { f.opaque(`\rule`) }
func (f *flattener) Reference(*tex.Reference)       { f.opaque(`\ref`) }
func (f *flattener) StyleSwitch(*tex.StyleSwitch)   {}
func (f *flattener) SizeSwitch(*tex.SizeSwitch)     {}
func (f *flattener) ColourSwitch(*tex.ColourSwitch) {}
