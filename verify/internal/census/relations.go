package census

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/internal/sums"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/verify/result"
)

// arithmetic finds the relations among some atoms of the passage under way.
func (c *census) arithmetic(atoms []atom, text string) []sums.Finding {
	if !slices.ContainsFunc(atoms, func(a atom) bool { return mayRelate(a.node, text[a.from:a.to]) }) {
		return nil
	}
	p := &c.sums
	p.Reset()
	p.Asserted = atoms[0].claim != nil && atoms[0].claim == atoms[len(atoms)-1].claim
	for _, a := range atoms {
		switch node := a.node.(type) {
		case *book.Math:
			if node.Tree.Fault != nil {
				p.Unknown(a.from, a.to)
			} else {
				p.Formula(calc.Flatten(node.Tree.Body, c.inFormula), a.from)
			}
		case *book.ResultRef:
			p.Spelt(c.inProse(node), a.from, a.to)
		default:
			p.Prose(text[a.from:a.to], a.from)
		}
	}
	return p.Find()
}

// mayRelate reports whether an atom may hold the sign of a relation between numbers, or a percentage.
func mayRelate(node book.Inline, words string) bool {
	math, isFormula := node.(*book.Math)
	if isFormula && isCondition(math.Tree.Body) {
		return false
	}
	return sums.ProseMayHoldArithmetic(words, true) || isFormula && sums.HasRelation(words)
}

// isCondition knows the commonest of formulas, such as n = 3 and k ≤ 11, in which there is nothing to work out.
func isCondition(body tex.Row) bool {
	if len(body) != 3 {
		return false
	}
	letter, _ := body[0].(*tex.Symbol)
	sign, _ := body[1].(*tex.Symbol)
	number, _ := body[2].(*tex.Symbol)
	if letter == nil || sign == nil || number == nil {
		return false
	}
	isUnknown := letter.Kind == tex.Letter && len(letter.Text) == 1 && letter.Text != "e"
	return isUnknown && sign.Class == tex.Relation && number.Kind == tex.Number
}

// printed spells a computed number as the page does. A simulation's estimate is no number to calculate with.
func (c *census) printed(name string, format numeral.Format) (text string, isNumber bool) {
	value := c.values[name]
	if value.Kind == result.Float && !format.Rounds() {
		_ = format.Set("digits", "12") // the last digits of a float are noise
	}
	isNumber = value.Kind == result.Integer || value.Kind == result.Rational || value.Kind == result.Float
	if !isNumber {
		return "", false
	}
	return format.Text(value), true
}

// inFormula brackets a value, so that it stays one operand, and is not taken for a mere label.
func (c *census) inFormula(r *tex.Result) (string, bool) {
	format, err := numeral.Parse(r.Options)
	text, isNumber := c.printed(r.Name, format)
	return "(" + text + ")", isNumber && err == nil
}

func (c *census) inProse(ref *book.ResultRef) string {
	text, isNumber := c.printed(ref.Name, ref.Format)
	switch {
	case !isNumber:
		return unknown
	case strings.ContainsAny(text, "/×"):
		return "(" + text + ")"
	}
	return text
}
