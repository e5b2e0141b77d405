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

// exponent reads the e of 1e-5, with its sign, if no blank parts it from the digits. An upright e may be the constant,
// as in 2\mathrm{e}-1, so before a sign it marks an exponent only after 1 or a decimal.
// Nor is the e of 2e-1 a mark, whatever its font: the page shows 2e − 1, and nobody writes 0.2 so.
func (f *flattener) exponent(row tex.Row) (text string, taken int) {
	letter, isSymbol := row[0].(*tex.Symbol)
	isItalic := isSymbol && letter.Font == tex.Usual
	isTight := row[0].Pos().Start == f.end && row[0].Pos().End == row[1].Pos().Start
	if isItalic && !isTight || !isLetterE(row[0]) {
		return "", 0
	}
	text, taken = "e", 1
	if sign := leadingText(row[1]); (sign == "−" || sign == "+") && len(row) > 2 {
		text, taken = "e"+strings.Replace(sign, "−", "-", 1), 2
	}
	digits, ok := row[taken].(*tex.Symbol)
	if !ok || digits.Kind != tex.Number || (isItalic || taken == 2) && digits.Start != row[taken-1].Pos().End {
		return "", 0
	}
	mantissa := string(f.out[len(bytes.TrimRight(f.out, "0123456789.")):])
	mayBeConstant := taken == 2 && mantissa != "1" && !strings.Contains(mantissa, ".")
	if mayBeConstant && (!isItalic || digits.Text == "1") {
		return "", 0
	}
	return text, taken
}

func isLetterE(node tex.Node) bool {
	switch n := node.(type) {
	case *tex.Symbol:
		return n.Text == "e"
	case *tex.Text:
		return n.Text == "e"
	case *tex.Group:
		return len(n.Body) == 1 && isLetterE(n.Body[0])
	}
	return false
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
