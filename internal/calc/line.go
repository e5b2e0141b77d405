package calc

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The marks of a line. Each but Open, Close, apart and grouper is followed by arguments, between Open and Close.
const (
	Open  = "\x01"
	Close = "\x02"

	fractionMark = "\x03" // above, below
	binomialMark = "\x04" // above, below
	rootMark     = "\x05" // degree, body
	barsMark     = "\x06" // body: \left| and \right|
	casesMark    = "\x07" // one argument, which holds a value and a condition for each line
	opaqueMark   = "\x08" // the name of what has no value here

	nextLine = "\x0e"   // between the lines of a display
	apart    = "\x0f"   // between symbols that no blank parts, and that must not run together
	grouper  = "\u202f" // between groups of digits: a thin space, or {,}
)

// Plain makes a line of plain text: each run of blanks becomes one space, or a thin one between digits if it was thin.
func Plain(text string) string {
	return Tidy(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text))
}

// Tidy evens out the blanks of a line that was joined from pieces, and drops those at its ends.
func Tidy(line string) string {
	var out strings.Builder
	runes := []rune(strings.TrimSpace(line))
	for i, r := range runes {
		thin := r == '\u202f' || r == '\u2009'
		switch {
		case !unicode.IsSpace(r):
			out.WriteRune(r)
		case thin && isDigit(runes[i-1]) && isDigit(runes[i+1]):
			out.WriteString(grouper)
		case !unicode.IsSpace(runes[i-1]):
			out.WriteByte(' ')
		}
	}
	return out.String()
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// Show spells a line for a reader, with no marks.
func Show(line string) string {
	var out strings.Builder
	for line != "" {
		mark := line[:1]
		if mark == Open {
			var argument string
			argument, line = cutArgument(line)
			out.WriteString(showOperand(argument))
			continue
		}
		line = line[1:]
		switch mark {
		case apart, Close:
		case nextLine:
			out.WriteString("; ")
		case fractionMark, binomialMark, rootMark, barsMark, casesMark, opaqueMark:
			line = showStructure(&out, mark, line)
		default:
			out.WriteString(mark)
		}
	}
	return strings.ReplaceAll(out.String(), grouper, ",")
}

func showStructure(out *strings.Builder, mark, line string) (rest string) {
	first, rest := cutArgument(line)
	switch mark {
	case barsMark:
		out.WriteString("|" + Show(first) + "|")
		return rest
	case opaqueMark:
		out.WriteString(first)
		return rest
	case casesMark:
		out.WriteString("{" + Show(strings.ReplaceAll(first, Close+Open, Close+" "+Open)) + "}")
		return rest
	}
	second, rest := cutArgument(rest)
	switch mark {
	case binomialMark:
		out.WriteString("C(" + Show(first) + ", " + Show(second) + ")")
	case rootMark:
		out.WriteString(showRoot(first, second))
	default:
		out.WriteString(showFraction(out.String(), showOperand(first)+"/"+showOperand(second), Show(firstRune(rest))))
	}
	return rest
}

func firstRune(s string) string {
	r, size := utf8.DecodeRuneInString(strings.TrimPrefix(s, apart))
	switch {
	case size == 0:
		return ""
	case unicode.IsControl(r):
		return "(" // some structure, which will be a factor
	}
	return string(r)
}

func showRoot(degree, body string) string {
	switch degree {
	case "":
		return "√" + showOperand(body)
	case "3":
		return "∛" + showOperand(body)
	}
	return "(" + Show(body) + ")^(1/" + Show(degree) + ")"
}

// showFraction sets a fraction apart from a whole number before it, and brackets it beside a factor.
func showFraction(before, fraction, after string) string {
	last := ' '
	for _, r := range before[max(len(before)-4, 0):] {
		last = r
	}
	isFactor := func(r rune) bool { return unicode.IsLetter(r) || isDigit(r) || strings.ContainsRune("(√^", r) }
	switch {
	case isDigit(last) && strings.Trim(fraction, "0123456789/") == "":
		return " " + fraction
	case strings.ContainsFunc(after, isFactor), isFactor(last) && last != '(', last == '/', last == '÷':
		return "(" + fraction + ")"
	}
	return fraction
}

// showOperand brackets all but one number or one letter.
func showOperand(argument string) string {
	shown := Show(argument)
	if strings.Trim(strings.TrimPrefix(shown, "√"), "0123456789.,") == "" || len([]rune(shown)) == 1 {
		return shown
	}
	return "(" + shown + ")"
}

// cutArgument takes what stands between the Open that starts a line and its Close.
func cutArgument(line string) (argument, rest string) {
	if !strings.HasPrefix(line, Open) {
		return "", line
	}
	depth := 0
	for i := range len(line) {
		switch line[i : i+1] {
		case Open:
			depth++
		case Close:
			depth--
		}
		if depth == 0 {
			return line[1:i], line[i+1:]
		}
	}
	return line[1:], ""
}
