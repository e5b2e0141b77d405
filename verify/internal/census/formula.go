package census

import (
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/tex"
)

// A typedNumber is a number in a formula.
type typedNumber struct {
	tex.Span
	text string
}

// numbersOfFormula lists the numbers that were typed in a formula, in the memory of an earlier list.
// The digit in a name such as x₁ is none.
func numbersOfFormula(math *book.Math, earlier []typedNumber) []typedNumber {
	numbers := earlier[:0]
	if isName(math) {
		return numbers
	}
	var visit func(tex.Node) bool
	visit = func(node tex.Node) bool {
		switch node := node.(type) {
		case *tex.Symbol:
			if node.Kind == tex.Number {
				numbers = addDigits(numbers, node, math.TeX)
			}
		case *tex.Text:
			for _, n := range numbersOfProse(node.Text, span{0, len(node.Text)}, false, nil) {
				numbers = append(numbers, inText(node, node.Text[n.from:n.to], math.TeX))
			}
		case *tex.Enclosed:
			return !strings.HasSuffix(node.Command, "phantom")
		case *tex.Scripts:
			if isIndexed(node) {
				tex.Walk(node.Sup, visit)
				return false
			}
		}
		return true
	}
	tex.Walk(math.Tree.Body, visit)
	return numbers
}

// addDigits joins three digits to the number before them, across a separator of thousands.
func addDigits(numbers []typedNumber, digits *tex.Symbol, source string) []typedNumber {
	if len(numbers) > 0 && numbers[len(numbers)-1].End < digits.Start {
		last := &numbers[len(numbers)-1]
		group, _, _ := strings.Cut(digits.Text, ".")
		switch source[last.End:digits.Start] {
		case ",", "{,}", `,\!`, `\,`:
			if len(group) == 3 {
				last.End = digits.End
				last.text += "," + digits.Text
				return numbers
			}
		}
	}
	return append(numbers, typedNumber{digits.Span, digits.Text})
}

// inText places a number of \text{…} where its digits stand, if they stand there as they are.
func inText(text *tex.Text, number, source string) typedNumber {
	at := strings.Index(source[text.Start:text.End], number)
	if at < 0 {
		return typedNumber{text.Span, number}
	}
	return typedNumber{tex.Span{Start: text.Start + at, End: text.Start + at + len(number)}, number}
}

func isIndexed(s *tex.Scripts) bool {
	base, isSymbol := s.Base.(*tex.Symbol)
	if !isSymbol || base.Kind != tex.Letter || len(s.Sub) != 1 {
		return false
	}
	index, isSymbol := s.Sub[0].(*tex.Symbol)
	return isSymbol && len(index.Text) == 1
}

// isName reports whether a formula says nothing by itself: it is one symbol such as n or ♠, x₁, or a reference.
func isName(math *book.Math) bool {
	body := math.Tree.Body
	if len(body) != 1 {
		return false
	}
	switch node := body[0].(type) {
	case *tex.Symbol:
		return node.Kind != tex.Number
	case *tex.Reference, *tex.Result:
		return true
	case *tex.Scripts:
		return isIndexed(node) && calc.IsLetter(calc.Flatten(body, nil).Line)
	case *tex.Group, *tex.Enclosed:
		return calc.IsLetter(calc.Flatten(body, nil).Line)
	}
	return false
}
