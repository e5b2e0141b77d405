package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/strs"
)

// A token is a command with its backslash, a parameter such as "#1", " " for
// any run of blanks, or one character. Its text is empty at the end of input.
// It is kept within four words, which the compiler passes in registers.
type token struct {
	text      string
	at        packedSpan
	made      bool // supplied by a macro
	primitive bool // by \let it keeps its standard meaning, whatever macro takes its name later
}

type packedSpan struct{ start, end int32 }

func pack(s Span) packedSpan { return packedSpan{int32(s.Start), int32(s.End)} }

func (t token) span() Span { return Span{int(t.at.start), int(t.at.end)} }

func (t token) isCommand() bool { return len(t.text) > 1 && t.text[0] == '\\' }

// isWord reports whether the token is a command made of letters.
func (t token) isWord() bool { return t.isCommand() && strs.IsLetter(t.text[1]) }

// respelt returns another token for the same place.
func (t token) respelt(text string) token { return token{text: text, at: t.at, made: t.made} }

// lex appends the tokens of source to tokens. In a formula of several lines, a % is a comment where it cannot be
// meant as a per cent sign: at the start of a line, and after \\ or an opening brace. The parser refuses any other.
func lex(tokens []token, source string) []token {
	several := strings.Contains(source, "\n")
	mayComment := several
	for at := 0; at < len(source); {
		text, size := firstToken(source[at:])
		t := token{text: text, at: pack(Span{at, at + size})}
		switch {
		case text == "%" && mayComment:
			comment, _, _ := strings.Cut(source[at:], "\n")
			size = len(comment)
		case text == " ":
			mayComment = mayComment || source[at] == '\n'
			if n := len(tokens); n == 0 || tokens[n-1].text != " " && !tokens[n-1].isWord() {
				tokens = append(tokens, t)
			}
		default:
			mayComment = several && (text == `\\` || text == "{" && strings.HasPrefix(source[at:], "{%\n"))
			tokens = append(tokens, t)
		}
		at += size
	}
	return tokens
}

// firstToken returns the text of the token that s starts with, and its length in s.
func firstToken(s string) (text string, size int) {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case r == '\u00a0':
		return "~", size
	case unicode.IsSpace(r):
		return " ", size
	case r == '#' && len(s) > 1 && strs.IsDigit(s[1]):
		size = 2
	case r == '\\' && len(s) > 1 && strs.IsLetter(s[1]):
		for size < len(s) && strs.IsLetter(s[size]) {
			size++
		}
	case r == '\\':
		next, n := utf8.DecodeRuneInString(s[1:])
		size += n
		if n == 0 || unicode.IsSpace(next) {
			return `\ `, size
		}
	}
	return s[:size], size
}
