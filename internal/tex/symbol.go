package tex

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/strs"
)

// symbol returns a copy of a model, as spelt by a token, in the current font.
func (p *parser) symbol(model *Symbol, t token) *Symbol {
	s := p.newSymbol()
	*s = *model
	s.Span = t.span()
	s.Font = p.font
	if t.isCommand() {
		s.Command = t.text
	}
	return s
}

// named returns a symbol of the vocabulary that the command t brings with it.
func (p *parser) named(name string, t token) *Symbol {
	s := p.symbol(p.words.symbols[name], t)
	s.Font = Usual
	return s
}

// alphanumeric reads what starts with a digit or a letter of ASCII.
func (p *parser) alphanumeric(t token, greedy bool) Node {
	if strs.IsDigit(t.text[0]) {
		digits := p.number(t, greedy)
		return p.symbol(&Symbol{Kind: Number, Text: digits, Spelling: digits}, t)
	}
	word := p.letters(t, greedy)
	return p.symbol(&Symbol{Kind: Letter, Text: word, Spelling: word}, t)
}

// character reads any other character that is not in the table of symbols.
func (p *parser) character(t token) Node {
	r, _ := utf8.DecodeRuneInString(t.text)
	switch r {
	case '%':
		p.fail(t, `%% would hide the rest of the line; write \%% for a per cent sign`)
	case '#':
		p.fail(t, `# belongs in a macro's definition; write \# for the sign`)
	case '~':
		return &Space{Ems: 1.0 / 3}
	}
	p.checkVisible(t)
	model := Symbol{Kind: Mark, Text: t.text, Upright: true}
	if unicode.IsNumber(r) {
		model = Symbol{Kind: Number, Text: t.text}
	} else if unicode.IsLetter(r) {
		model.Kind = Letter
	}
	return p.symbol(&model, t)
}

func (p *parser) checkVisible(t token) {
	r, size := utf8.DecodeRuneInString(t.text)
	if r == utf8.RuneError && size == 1 || unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
		p.fail(t, "the character %U cannot stand in a formula", r)
	}
}

func (p *parser) digitAhead(n int) bool {
	text := p.ahead(n).text
	return text != "" && strs.IsDigit(text[0])
}

// number reads digits with at most one point among them. A comma always ends it.
func (p *parser) number(first token, greedy bool) string {
	digits := []byte(first.text)
	pointed := false
	for greedy && (p.digitAhead(0) || !pointed && p.peekRaw().text == "." && p.digitAhead(1)) {
		pointed = pointed || !p.digitAhead(0)
		digits = append(digits, p.nextRaw().text...)
	}
	return string(digits)
}

// letters reads one letter, or a whole word in a font that is used for words.
func (p *parser) letters(first token, greedy bool) string {
	const longestWord = 100
	word := first.text
	if !greedy || p.font != Roman && p.font != Italic {
		return word
	}
	for len(word) < longestWord && len(p.peekRaw().text) == 1 && strs.IsLetter(p.peekRaw().text[0]) {
		word += p.nextRaw().text
	}
	return word
}

// soleSymbol returns the symbol that is all of a row, or nil.
func (r Row) soleSymbol() *Symbol {
	if len(r) != 1 {
		return nil
	}
	s, _ := r[0].(*Symbol)
	return s
}

// negate reads \not and what it strikes through. That is one symbol if Unicode has one for it.
func (p *parser) negate(command token) Node {
	argument := p.argument(command)
	if s := argument.soleSymbol(); s != nil && s.Spelling != "" && s.Class != Operator {
		struck := norm.NFC.String(s.Text + "\u0338")
		if utf8.RuneCountInString(struck) == 1 {
			spelling := `\mathrel{\not` + s.Spelling + "}"
			return p.symbol(&Symbol{Kind: Sign, Text: struck, Spelling: spelling, Class: Relation}, command)
		}
	}
	struck := &Enclosed{Span: p.taken, Command: `\cancel`, Body: argument}
	return &Group{Command: command.text, Class: argument.soleClass(), Body: Row{struck}}
}

// dots are raised between signs, and low elsewhere.
func (p *parser) dots(command token) Node {
	next, ok := p.words.symbols[p.peek().text]
	if ok && (next.Class == Binary || next.Class == Relation || next.Class == Operator) {
		return p.named(`\cdots`, command)
	}
	return p.named(`\ldots`, command)
}

// operatorName reads \operatorname{name}: a Function if the name is one word, and otherwise a Group.
func (p *parser) operatorName(command token) Node {
	limits := NoLimits
	if p.accept("*") {
		limits = LimitsInDisplay
	}
	name := p.inFont(Roman, command)
	if s := name.soleSymbol(); s != nil && s.Kind == Letter && s.Font == Roman && strs.IsLetter(s.Text[0]) {
		spelling := functionSpelling(s.Text, limits)
		model := Symbol{Kind: Function, Text: s.Text, Spelling: spelling, Class: Operator, Limits: limits}
		model.Upright = len(s.Text) == 1
		return p.symbol(&model, command)
	}
	for i, part := range name {
		if s, ok := part.(*Symbol); ok && s.Text == "−" {
			name[i] = &Text{Span: s.Span, Text: "-"}
		}
	}
	// The empty space keeps TeX from centring a single symbol on the axis.
	name = append(name, &Space{Span: command.span()})
	return &Group{Command: command.text, Class: Operator, Limits: limits, Body: name}
}

func (p *parser) modulus(command token) Node {
	// As a macro's argument, one without braces is a single token, but \pmod 10 plainly means ten.
	if t := p.peekSolid(); t.text != "" && strs.IsDigit(t.text[0]) {
		return &Modulus{Command: command.text, Body: Row{p.node(p.nextRaw(), true)}}
	}
	return &Modulus{Command: command.text, Body: p.argument(command)}
}
