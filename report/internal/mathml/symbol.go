package mathml

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A symbol is a letter, number, sign or name.
type symbol struct {
	element   string // mi, mn or mo
	text      string
	spelling  string // in TeX; empty if TeX has no command for it, and it must be set as text
	class     class
	limits    limits
	upright   bool // an mi that a browser must not slant
	slanted   bool // a word of \mathit
	delimiter bool // can follow \left
}

func (s *symbol) atom() atom { return atom{s, s.class, s.limits} }

// hugeChunk is how many digits of a huge number stay together.
const hugeChunk = 5

// isHuge reports whether the symbol is a number so long that it must be able to break across lines.
func (s *symbol) isHuge() bool { return s.element == "mn" && len(s.text) > 30 && s.spelling == s.text }

func (s *symbol) mathML(w *writer) {
	switch {
	case s.element == "mo":
		s.operator(w, 0, 0)
	case s.text == "′":
		// The font's prime is already small and raised, so as a script it must be enlarged and lowered.
		w.write(`<mpadded class="tex-prime" height=".4em" depth="0" voffset="-.36em"><mi>′</mi></mpadded>`)
	case s.slanted:
		w.leaf("mi", ` class="tex-textit"`, s.text)
	case s.upright:
		w.leaf("mi", ` mathvariant="normal"`, s.text)
	case w.subscripted:
		w.leaf(s.element, "", s.text)
	default:
		w.leaf(s.element, overhang(s.text), s.text)
	}
}

// operator prints an mo with the given gaps beside it.
func (s *symbol) operator(w *writer, left, right int) {
	w.write(`<mo lspace="`, mu(left), `" rspace="`, mu(right), `"`)
	switch {
	case s.class == operator:
		w.write(` movablelimits="false"`)
	case s.delimiter || s.text[0] >= utf8.RuneSelf && s.class != binary:
		w.write(` stretchy="false"`)
	}
	w.write(">")
	w.text(s.text)
	w.write("</mo>")
	w.width += (left + right) / 8
}

func (s *symbol) tex(w *texWriter) {
	if s.spelling == "" {
		w.write(`\text{`, w.escape(s.text), "}")
		return
	}
	w.write(s.spelling)
}

// symbolAtom sets a symbol of the table in the current font.
func (p *parser) symbolAtom(s *symbol) atom {
	if p.font == "" {
		return s.atom()
	}
	return p.font.set(s).atom()
}

// character reads what starts with a character that is not in the table of symbols.
func (p *parser) character(t token, greedy bool) atom {
	r, _ := utf8.DecodeRuneInString(t.text)
	switch {
	case r == '%':
		p.fail(t, `%% would hide the rest of the line; write \%% for a per cent sign`)
	case r == '#':
		p.fail(t, `# belongs in a macro's definition; write \# for the sign`)
	case r == '~':
		return space(1.0 / 3).atom()
	case isDigit(t.text[0]):
		return p.symbolAtom(p.number(t, greedy))
	case isLetter(t.text[0]):
		return p.symbolAtom(p.letters(t, greedy))
	}
	p.checkVisible(t)
	element := "mi"
	if unicode.IsNumber(r) {
		element = "mn"
	}
	return (&symbol{element: element, text: t.text, upright: element == "mi"}).atom()
}

func (p *parser) checkVisible(t token) {
	if r, size := utf8.DecodeRuneInString(t.text); r == utf8.RuneError && size == 1 || unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
		p.fail(t, "the character %U cannot stand in a formula", r)
	}
}

// number reads digits with at most one point among them. A comma always ends it.
func (p *parser) number(first token, greedy bool) *symbol {
	digitAt := func(ahead int) bool {
		i := len(p.input) - 1 - ahead
		return i >= 0 && isDigit(p.input[i].text[0])
	}
	digits, point := []byte(first.text), false
	for greedy && (digitAt(0) || !point && p.peekRaw().text == "." && digitAt(1)) {
		point = point || !digitAt(0)
		digits = append(digits, p.nextRaw().text...)
	}
	if len(digits) == 1 {
		return &p.words.alphanumerics[digits[0]]
	}
	text := string(digits)
	return &symbol{element: "mn", text: text, spelling: text}
}

// letters reads one letter, or a whole word in a font that is used for words.
func (p *parser) letters(first token, greedy bool) *symbol {
	word := first.text
	for greedy && (p.font == roman || p.font == italic) && len(word) < 100 && len(p.peekRaw().text) == 1 && isLetter(p.peekRaw().text[0]) {
		word += p.nextRaw().text
	}
	if len(word) == 1 {
		return &p.words.alphanumerics[word[0]]
	}
	return &symbol{element: "mi", text: word, spelling: word}
}

// negate reads \not and the symbol that it strikes through.
func (p *parser) negate(command token) atom {
	argument := p.argument(command)
	if len(argument) == 1 {
		if s, ok := argument[0].node.(*symbol); ok && s.spelling != "" && s.class != operator {
			struck := norm.NFC.String(s.text + "\u0338")
			if utf8.RuneCountInString(struck) == 1 {
				return (&symbol{element: "mo", text: struck, spelling: `\mathrel{\not` + s.spelling + "}", class: relation}).atom()
			}
		}
	}
	c := argument.sole()
	return atom{node: classed{c, row{{node: enclosed{enclosures()[`\cancel`], argument}}}}, class: c}
}

// dots are raised between signs, and low elsewhere.
func (p *parser) dots(token) atom {
	name := `\ldots`
	if s, ok := p.words.symbols[p.peek().text]; ok && (s.class == binary || s.class == relation || s.class == operator) {
		name = `\cdots`
	}
	return p.words.symbols[name].atom()
}

func (p *parser) operatorName(command token) atom {
	a := atom{class: operator}
	if p.accept("*") {
		a.limits = limitsInDisplay
	}
	name := p.inFont(roman, command)
	for i, part := range name {
		if s, ok := part.node.(*symbol); ok && s.text == "−" {
			name[i] = atom{node: text{text: "-"}}
		}
	}
	// The empty group keeps TeX from centring a name of one letter on the axis.
	a.node = classed{operator, append(name, atom{node: space(0), class: spacing})}
	return a
}

// SymbolTeX spells a mathematical character, such as ≤, α or ℝ, for TeX's maths mode.
func SymbolTeX(r rune) (tex string, known bool) {
	if s, ok := standardWords().symbols[string(r)]; ok && r >= utf8.RuneSelf {
		return s.spelling, true
	}
	plain := norm.NFKC.String(string(r))
	if len(plain) != 1 || !isLetter(plain[0]) && !isDigit(plain[0]) {
		return "", false
	}
	for _, f := range []font{bold, boldItalic, blackboard, calligraphic, fraktur, sans, mono} {
		if s := f.set(&symbol{element: "mi", text: plain, spelling: plain}); s.text == string(r) {
			return s.spelling, true
		}
	}
	return plain, strings.Map(italicLetter, plain) == string(r)
}
