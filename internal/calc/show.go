package calc

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/strs"
)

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
	last, _ := utf8.DecodeLastRuneInString(before)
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

// clip fits a piece of a line into a message.
func clip(line string) string { return strs.Clip(line, 60, Show) }
