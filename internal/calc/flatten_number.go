package calc

import (
	"bytes"
	"strings"

	"github.com/recount/recount/internal/tex"
)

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
	return f.exponent(row)
}

// exponent reads the e of 1e-5, with its sign, if no blank parts it from the digits. In a longer formula the e may be
// the constant: before a sign it is a mark only after 1 or a decimal, or if it is italic and the digit is not the 1 of
// 2e-1. There a capital is a mark only after a decimal.
func (f *flattener) exponent(row tex.Row) (text string, taken int) {
	letter, isSymbol := row[0].(*tex.Symbol)
	isItalic := isSymbol && letter.Font == tex.Usual
	isTight := row[0].Pos().Start == f.end && row[0].Pos().End == row[1].Pos().Start
	mark := loneText(row[0])
	if isItalic && !isTight || mark != "e" && mark != "E" {
		return "", 0
	}
	before := bytes.TrimRight(f.out, "0123456789.")
	mantissa := string(f.out[len(before):])
	start := bytes.TrimRight(before, "-− "+apart)
	isAlone := func(end int) bool {
		isFirst := len(start) == 0 || bytes.HasSuffix(start, []byte(","))
		return isFirst && (len(row) == end || loneText(row[end]) == ",")
	}
	if power := bracedPower(row[1]); power != "" && isAlone(2) {
		return "e" + power, 2
	}
	text, taken = "e", 1
	if sign := leadingText(row[1]); (sign == "−" || sign == "+") && len(row) > 2 {
		text, taken = "e"+strings.Replace(sign, "−", "-", 1), 2
	}
	digits, ok := row[taken].(*tex.Symbol)
	if !ok || digits.Kind != tex.Number || (isItalic || taken == 2) && digits.Start != row[taken-1].Pos().End {
		return "", 0
	}
	mayBeName := mark == "E" || taken == 2 && mantissa != "1" && (!isItalic || digits.Text == "1")
	if mayBeName && !isAlone(taken+1) && !strings.Contains(mantissa, ".") {
		return "", 0
	}
	return text, taken
}

// bracedPower returns the -8 of 5e{-8}, or "".
func bracedPower(node tex.Node) string {
	group, isGroup := node.(*tex.Group)
	if !isGroup || len(group.Body) != 2 || loneText(group.Body[0]) != "−" {
		return ""
	}
	digits := loneText(group.Body[1])
	if digits == "" || onlyDigits(digits) != digits {
		return ""
	}
	return "-" + digits
}

// loneText returns the text of a node that is one symbol or word, or "".
func loneText(node tex.Node) string {
	switch n := node.(type) {
	case *tex.Symbol:
		return n.Text
	case *tex.Text:
		return n.Text
	case *tex.Group:
		if len(n.Body) == 1 {
			return loneText(n.Body[0])
		}
	}
	return ""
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
