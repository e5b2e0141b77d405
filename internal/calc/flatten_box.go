package calc

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/tex"
)

// A box, a brace or an underline may only point at its contents, or may group them as brackets do:
//
//	\boxed{1+2} + 4     7 either way
//	\boxed{1+2}^2       5 or 9, and so refused

// boxAsBrackets is the name under which a line keeps such a doubt.
const boxAsBrackets = "□"

// A grip is how tightly an operation holds its operands.
type grip uint8

const (
	noGrip grip = iota
	sumGrip
	productGrip
	powerGrip
)

// A box is what write must know of the one that was closed last.
type box struct{ from, to int }

// box writes the contents of a box, and a doubt if what stands before would take only part of them.
func (f *flattener) box(body tex.Row) {
	before, _ := utf8.DecodeLastRune(bytes.TrimRight(f.out, " "+apart))
	from := len(f.out)
	f.row(body)
	f.closed = box{from, len(f.out)}
	switch {
	case before == '/' || before == '÷':
		f.doubtBox(powerGrip)
	case before == '-' || isFactorRune(before) && !bytes.HasSuffix(f.out[:from], []byte(" ")) || isTimes(before),
		before == ')', string(before) == Close:
		f.doubtBox(productGrip)
	}
}

// afterBox looks at the text that is about to follow a box.
func (f *flattener) afterBox(text string) {
	switch next, _ := utf8.DecodeRuneInString(text); {
	case text == "" || text == apart:
	case next == '^' || next == '!':
		f.doubtBox(powerGrip)
	case isFactorRune(next) || isTimes(next) || strings.ContainsRune("/÷%("+fractionMark+binomialMark+rootMark, next):
		f.doubtBox(productGrip)
	default:
		f.closed = box{}
	}
}

func isTimes(r rune) bool { return strings.ContainsRune("×⋅·∗*", r) }

func isFactorRune(r rune) bool { return isDigit(r) || unicode.IsLetter(r) }

// doubtBox marks the line if the last box holds an operation that is looser than the one beside it.
func (f *flattener) doubtBox(beside grip) {
	inside := loosestGrip(string(f.out[f.closed.from:f.closed.to]))
	if inside != noGrip && inside < beside {
		f.closed = box{}
		f.opaque(boxAsBrackets)
	}
}

// loosestGrip finds the loosest operation of a line, outside brackets.
func loosestGrip(line string) grip {
	p := &parser{line: line, tokens: lex(line)}
	isSum := func(t token) bool { return t.is("+") || t.is("-") || t.is("±") || t.word() == "mod" }
	switch second := p.after(0); {
	case p.tokens[p.find(second, isSum)].kind != endToken:
		return sumGrip
	case p.tokens[second].kind != endToken && !p.sees(fractionMark) && !p.sees(binomialMark):
		return productGrip
	}
	return noGrip
}
