package census

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/verify/result"
)

// A span is a stretch of a passage's text.
type span struct{ from, to int }

// count sorts the numbers of one passage, and warns of its false arithmetic.
func (c *census) count(content []book.Inline, s scope) {
	c.passage.text = c.passage.text[:0]
	c.passage.atoms = c.passage.atoms[:0]
	c.gather(content, s)
	text := string(c.passage.text)
	evaluated := c.evaluate(text)
	for _, a := range c.passage.atoms {
		switch node := a.node.(type) {
		case *book.Text:
			if len(node.Places) == 0 || a.pointer {
				continue
			}
			for _, n := range numbersOfProse(text, span{a.from, a.to}, a.years, evaluated) {
				if !c.isCovered(a, text[n.from:n.to], evaluated.holds(n)) {
					c.addLoose(a, node.At(n.from-a.from), text[n.from:n.to])
				}
			}
		case *book.Math:
			c.countFormula(a, node, evaluated)
		case *book.ResultRef:
			c.countComputed(node.Name)
		}
	}
}

func (c *census) countComputed(name string) {
	switch kind := c.values[name].Kind; kind {
	case "":
		if c.Incomplete {
			c.awaitedResults++
		}
	case result.Bool, result.String:
	default:
		c.numbers.Checked++
	}
}

func (c *census) countFormula(a atom, math *book.Math, evaluated coverage) {
	for _, r := range math.Tree.Results {
		c.countComputed(r.Name)
	}
	loose := len(c.numbers.Loose)
	c.typed = numbersOfFormula(math, c.typed)
	for _, n := range c.typed {
		if !c.isCovered(a, n.text, evaluated.holds(span{a.from + n.Start, a.from + n.End})) {
			c.addLoose(a, math.At(n.Start), n.text)
		}
	}
	body := math.Tree.Body
	isUnderVerdict := a.claim != nil && a.claim.isSettled() && !a.given && !a.read && !a.claim.covers(math)
	if !isUnderVerdict || len(c.numbers.Loose) > loose || len(body) == 0 {
		return
	}
	flat := calc.Flatten(body, nil)
	whole := span{a.from + flat.Source(0), a.from + flat.SourceEnd(len(flat.Line))}
	isNumber := len(c.typed) == 1 && strings.Trim(calc.Show(flat.Line), "-%°") == c.typed[0].text
	if !isNumber && !isName(math) && !evaluated.holdsFormula(whole, flat, a.from) {
		a.claim.Unevaluated = append(a.claim.Unevaluated, excerpt(math.At(0), "$"+strings.TrimSpace(math.TeX)+"$"))
	}
}

func (c *claim) covers(node book.Inline) bool {
	math, _ := node.(*book.Math)
	return c.isSettled() && (c.cover.Whole || math != nil && slices.Contains(c.cover.Formulas, math))
}

// isCovered counts a number that is given or checked, and is false for one that is loose.
func (c *census) isCovered(a atom, number string, evaluated bool) bool {
	switch {
	case a.given:
		c.numbers.Given++
	case a.read, evaluated, a.claim != nil && (a.claim.covers(a.node) || a.claim.transcribes(number)):
		c.numbers.Checked++
	default:
		return false
	}
	return true
}

// transcribes reports whether a number of the page is one that value= has too.
func (c *claim) transcribes(number string) bool {
	if len(c.cover.Numbers) == 0 || !c.isSettled() {
		return false
	}
	term, err := calc.ParseTerm(calc.Plain(number))
	if err != nil {
		return false
	}
	amount, err := new(calc.Env).Amount(term, false)
	return err == nil && slices.ContainsFunc(c.cover.Numbers, func(n reals.Number) bool {
		plain, _ := n.Abs().Compare(amount.Value)
		percent, _ := n.Abs().Mul(reals.Int(100)).Compare(amount.Value)
		return plain == 0 || percent == 0
	})
}

func (c *census) addLoose(a atom, pos book.Pos, text string) {
	loose := excerpt(pos, strings.ReplaceAll(text, "\n", " "))
	c.numbers.Loose = append(c.numbers.Loose, loose)
	if a.claim != nil {
		a.claim.Loose = append(a.claim.Loose, loose)
	}
	if a.awaited || a.claim != nil && !a.claim.isSettled() && a.claim.Verdict != result.Unchecked {
		c.awaited++
	}
}
