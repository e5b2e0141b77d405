package calc

import (
	"slices"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/tex"
)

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

// Group adds no brackets, as braces show nothing.
func (f *flattener) Group(g *tex.Group) { f.row(g.Body) }

func (f *flattener) Scripts(s *tex.Scripts) {
	if enclosed, ok := s.Base.(*tex.Enclosed); ok && strings.HasSuffix(enclosed.Command, "brace") {
		f.Enclosed(enclosed) // the script is a remark on it
		return
	}
	tex.Visit(s.Base, f)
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

func isOrdinalSuffix(row tex.Row) bool {
	return isWords(row) && strs.Among(wordsOf(row), "st nd rd th")
}

// isWords reports whether a row has only letters and text. Flattening any other script twice, once to look at it,
// would double the work for each level of a tower of powers.
func isWords(row tex.Row) bool {
	return len(row) > 0 && !slices.ContainsFunc(row, func(node tex.Node) bool {
		switch n := node.(type) {
		case *tex.Symbol:
			return n.Kind != tex.Letter
		case *tex.Group:
			return !isWords(n.Body)
		case *tex.Text:
			return false
		}
		return tex.ClassOf(node) != tex.Spacing
	})
}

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
	case strs.Among(e.Command, `\underline \underbrace \overbrace`):
		f.box(e.Body)
	case strs.Among(e.Command, `\smash \mathclap \mathllap \mathrlap`):
		f.row(e.Body)
	default:
		f.opaque(e.Command)
	}
}

func (f *flattener) Boxed(b *tex.Boxed) { f.box(b.Body) }

func (f *flattener) Modulus(m *tex.Modulus) {
	f.write(" (mod ")
	f.row(m.Body)
	f.write(")")
}

func (f *flattener) Text(t *tex.Text) {
	if unicode.IsLetter(f.last()) {
		f.write(apart)
	}
	f.closed = box{} // words are no factor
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

// Choice has a value only as a space: which of its rows the page shows depends on where it stands.
func (f *flattener) Choice(c *tex.Choice) {
	if tex.ClassOf(c) != tex.Spacing {
		f.opaque(`\mathchoice`)
		return
	}
	f.row(c.Rows[tex.TextStyle])
}

func (f *flattener) Arrow(*tex.Arrow)               { f.opaque("→") }
func (f *flattener) Rule(*tex.Rule)                 { f.opaque(`\rule`) }
func (f *flattener) Reference(*tex.Reference)       { f.opaque(`\ref`) }
func (f *flattener) StyleSwitch(*tex.StyleSwitch)   {}
func (f *flattener) SizeSwitch(*tex.SizeSwitch)     {}
func (f *flattener) ColourSwitch(*tex.ColourSwitch) {}
