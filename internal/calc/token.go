package calc

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type tokenKind uint8

const (
	endToken    tokenKind = iota
	numberToken           // digits, with their separators, point and exponent
	wordToken             // one letter or several, with any accents
	signToken             // anything else, in one spelling
)

// A token is a piece of a line.
type token struct {
	text       string
	start, end int
	kind       tokenKind
	spaced     bool // a blank stands before it
	glued      bool // nothing at all does, as only in plain text
}

func (t token) is(sign string) bool { return t.kind == signToken && t.text == sign }

// word is the token in lower case, if it is a word.
func (t token) word() string {
	if t.kind != wordToken {
		return ""
	}
	return strings.ToLower(t.text)
}

// isLetter reports whether the token is one letter.
func (t token) isLetter() bool {
	return t.kind == wordToken && utf8.RuneCountInString(strings.TrimRightFunc(t.text, isAccent)) == 1
}

func isAccent(r rune) bool { return unicode.Is(unicode.Mn, r) }

// spellings gives the one spelling of each sign that has several. Longer ones stand first.
var spellings = [][2]string{
	{"<=>", "⇔"}, {"...", "…"}, {". . .", "…"}, {"+/-", "±"}, {"<=", "≤"}, {">=", "≥"}, {"=>", "⇒"}, {"==", "="},
	{":=", "="},
	{"**", "^"}, {"&&", "∧"}, {"−", "-"}, {"‑", "-"}, {"⋅", "×"}, {"·", "×"}, {"∗", "×"}, {"*", "×"}, {"∙", "×"},
	{"⁄", "/"}, {"∕", "/"}, {"⩽", "≤"}, {"≦", "≤"}, {"⩾", "≥"}, {"≧", "≥"}, {"≃", "≈"}, {"≅", "≈"}, {"≐", "≈"},
	{"≒", "≈"}, {"∼", "~"}, {"⋯", "…"}, {"⟹", "⇒"}, {"⟺", "⇔"}, {"∶", ":"}, {"≔", "="},
}

const (
	raisedCharacters  = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱᵃᵇᶜᵈᵏᵐˣʸ"
	loweredCharacters = "₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢⱼₖₘ"
)

// A lexer cuts a line into tokens.
type lexer struct {
	line   string
	at     int
	tokens []token
	next   token // has the spacing of the next token
	// calls has an entry for each bracket that is open: whether every comma in it parts arguments.
	calls []bool
}

// lex returns the tokens of a line, and one that ends them.
func lex(line string) []token { return lexInto(make([]token, 0, min(len(line)+1, 32)), line) }

// lexInto is lex, into the memory of an empty slice.
func lexInto(tokens []token, line string) []token {
	l := &lexer{line: line, tokens: tokens}
	for l.at < len(line) {
		l.token()
	}
	return append(l.tokens, token{start: len(line), end: len(line)})
}

func (l *lexer) emit(kind tokenKind, text string, size int) {
	l.tokens = append(l.tokens, token{text, l.at, l.at + size, kind, l.next.spaced, l.next.glued})
	l.at += size
	l.next = token{glued: true}
}

func (l *lexer) token() {
	rest := l.line[l.at:]
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case unicode.IsSpace(r):
		l.next = token{spaced: true}
		l.at += size
	case rest[:1] == apart:
		l.next.glued = false
		l.at++
	case isDigit(r), r == '.' && len(rest) > 1 && isDigit(rune(rest[1])) && !l.followsOperand():
		length := numberLength(rest, len(l.calls) == 0 || !l.calls[len(l.calls)-1])
		l.emit(numberToken, rest[:length], length)
	case r >= utf8.RuneSelf && strings.ContainsRune(raisedCharacters, r):
		l.script("^", raisedCharacters)
	case r >= utf8.RuneSelf && strings.ContainsRune(loweredCharacters, r):
		l.script("_", loweredCharacters)
	case '¼' <= r && r <= '¾', '⅐' <= r && r <= '⅞':
		above, below, _ := strings.Cut(norm.NFKC.String(rest[:size]), "⁄")
		l.spelt(fractionMark+Open+above+Close+Open+below+Close, size)
	case unicode.IsLetter(r):
		length := wordLength(rest)
		l.emit(wordToken, rest[:length], length)
	default:
		l.sign(rest, size)
	}
}

// followsOperand tells the stop in "2s.6d." from the point in ".6".
func (l *lexer) followsOperand() bool {
	return l.next.glued && len(l.tokens) > 0 && l.tokens[len(l.tokens)-1].kind != signToken
}

func (l *lexer) followsLetter() bool {
	return len(l.tokens) > 0 && l.tokens[len(l.tokens)-1].isLetter()
}

// wordLength keeps π apart from its neighbours, as in πr².
func wordLength(s string) int {
	for i, r := range s {
		switch {
		case r == 'π' && i == 0:
			return utf8.RuneLen(r)
		case r == 'π', unicode.Is(unicode.Lm, r) && i > 0, !unicode.IsLetter(r) && !isAccent(r):
			return i
		}
	}
	return len(s)
}

// script reads a run of raised or lowered characters as if it had been written with a sign.
func (l *lexer) script(sign, characters string) {
	rest := l.line[l.at:]
	size := len(rest) - len(strings.TrimLeft(rest, characters))
	l.spelt(sign+Open+norm.NFKC.String(rest[:size])+Close, size)
}

// spelt emits the tokens of another spelling of the next bytes.
func (l *lexer) spelt(spelling string, size int) {
	tokens := lex(spelling)
	for _, t := range tokens[:len(tokens)-2] {
		l.emit(t.kind, t.text, 0)
	}
	l.emit(signToken, Close, size)
}

func (l *lexer) sign(rest string, size int) {
	text := rest[:size]
	for _, spelling := range spellings {
		if rest[0] == spelling[0][0] && strings.HasPrefix(rest, spelling[0]) {
			text, size = spelling[1], len(spelling[0])
			break
		}
	}
	switch {
	case text == "%" && l.followsLetter() && digitsLength(strings.TrimPrefix(rest[size:], " ")) > 0:
		l.emit(wordToken, "mod", size) // n % 2
		return
	case strings.HasPrefix(rest, "!=") && l.next.spaced:
		text, size = "≠", 2
	case strings.HasPrefix(rest, "!=") && l.next.glued && l.followsLetter():
		text, size = "!=", 2 // which the parser refuses
	case text == "(" || text == "{" || text == Open:
		inside, _, _ := strings.Cut(rest[:min(len(rest), 200)], ")")
		l.calls = append(l.calls, text != Open && l.takesArguments() && !strings.Contains(inside, ", "))
	case (text == ")" || text == "}" || text == Close) && len(l.calls) > 0:
		l.calls = l.calls[:len(l.calls)-1]
	}
	l.emit(signToken, text, size)
}

// takesArguments reports whether a bracket here holds several numbers, so that gcd(12,180) has two.
func (l *lexer) takesArguments() bool {
	if len(l.tokens) == 0 {
		return false
	}
	last := l.tokens[len(l.tokens)-1]
	return last.text == "C" || last.is("∈") || last.is("∉") || functions[last.word()].many != nil
}
