package markdown

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/internal/strs"
)

var claimAttributes = append(slices.Clip(attribute.ClaimKeys), "arithmetic")

func (c *converter) spanClaim(node *spanNode, pos book.Pos) *book.Claim {
	claim := c.newClaim(pos, &node.attributes)
	c.fillClaim(claim, node)
	c.settle(claim, &node.attributes)
	return claim
}

// fillClaim gives a claim the content of its span, and finds fault with what cannot be claimed.
func (c *converter) fillClaim(claim *book.Claim, node *spanNode) {
	a := &node.attributes
	claim.Content = c.inlines(node)
	claim.Text = book.VisibleText(claim.Content)
	reshaped := func(ref *book.ResultRef) bool { return ref.Format != numeral.Format{} }
	repeated := func(data *book.Data) bool { return data.Text == claim.Text }
	switch {
	case claim.Text == "":
		a.Fail("a claim needs text between its brackets; to print a computed value, write []{result=%s}",
			source.Excerpt(claim.Of))
	case splitsNumber(claim.Content):
		a.Fail(`emphasis in the middle of a number makes it read %q; write × or \* for a product`,
			source.Excerpt(claim.Text))
	case book.Holds(claim.Content, reshaped):
		a.Fail("a claim cannot hold a value with places=, digits= or percent, " +
			"as the page would show one number and another would be checked")
	case book.Holds[*book.Claim](claim.Content, nil):
		a.Fail("a claim cannot hold another claim")
	case book.Holds(claim.Content, repeated) && !claim.Arithmetic: // arithmetic asks nothing of the code
		a.Fail("the claimed text is also data, so the code could just repeat it")
	}
}

// splitsNumber reports whether emphasis opens between digits, as when 2*3*4 is taken for 234.
func splitsNumber(content []book.Inline) (split bool) {
	afterDigit := false
	book.Walk(content, func(node book.Node) bool {
		styled, ok := node.(*book.Styled)
		if ok && afterDigit && (styled.Style == book.Emphasis || styled.Style == book.Strong) {
			inside := book.VisibleText(styled.Content)
			split = split || inside != "" && strs.IsDigit(inside[0])
		}
		words, ok := node.(*book.Text)
		afterDigit = ok && strs.IsDigit(words.Text[len(words.Text)-1])
		return true
	})
	return split
}

// newClaim lists a claim, leaving what is wrong with it in its attributes.
func (c *converter) newClaim(pos book.Pos, a *attribute.List) *book.Claim {
	a.Allow(claimAttributes...)
	claim := &book.Claim{Pos: pos, By: c.By}
	c.nameClaim(claim, a)
	c.applyAttributes(claim, a)
	c.Chapter.Claims = append(c.Chapter.Claims, claim)
	if claim.ID != "" && c.claims[claim.ID] == nil {
		c.claims[claim.ID] = claim
	}
	return claim
}

// nameClaim sets a claim's id, and the name of the result that settles it.
func (c *converter) nameClaim(claim *book.Claim, a *attribute.List) {
	claim.ID = a.Get("claim")
	if !a.Has("claim") {
		a.Fail("claim=ID is missing")
		mistyped, _ := a.ClaimItem()
		claim.ID = mistyped.Value
	}
	unfit := func(r rune) bool { return !source.IsWordRune(r) && !strings.ContainsRune(".:/+", r) }
	if i := strings.IndexFunc(claim.ID, unfit); i >= 0 {
		a.Fail("an id cannot hold %q: use letters, digits and - _ . : / +, and blanks between attributes",
			[]rune(claim.ID[i:])[0])
		claim.ID = claim.ID[:i]
	}
	claim.Of = cmp.Or(a.Get("of"), claim.ID)
	if first := cmp.Or(c.claims[claim.ID], c.tableClaims[claim.ID]); first != nil {
		a.Fail("the id is already used on line %d; to check one result twice, take another id and add of=%s",
			first.Pos.Line, first.Of)
	}
}

// applyAttributes sets those of a claim's other attributes that are given.
func (c *converter) applyAttributes(claim *book.Claim, a *attribute.List) {
	claim.By = cmp.Or(a.Get("by"), claim.By)
	claim.Tol = cmp.Or(a.Get("tol"), claim.Tol)
	claim.Unit = cmp.Or(a.Get("unit"), claim.Unit)
	claim.Unchecked = cmp.Or(a.Get("unchecked"), claim.Unchecked)
	claim.Value = a.Get("value")
	claim.Actual = a.Get("actual")
	claim.Reading = a.Get("reading")
	claim.Where = a.Get("where")
	claim.Arithmetic = a.Has("arithmetic")
	if a.Has("by") {
		if fault := c.claimantFault(claim.By); fault != "" {
			a.Fail("%s", fault)
		}
	}
	switch bound := a.Get("bound"); bound {
	case "upper", "lower", "":
		claim.Bound = bound
	default:
		a.Fail("unknown bound %q%s", source.Excerpt(bound), nearest.HintOrChoices(bound, []string{"upper", "lower"}))
	}
	a.Exclude("unchecked", "of", "actual", "bound", "reading", "tol", "unit", "where", "arithmetic")
	a.Exclude("arithmetic", "of", "value", "bound", "reading", "where")
	a.Exclude("bound", "reading")
}

// settle reports a listed claim's fault, if it has one, and gives it an id of its own.
func (c *converter) settle(claim *book.Claim, a *attribute.List) {
	c.reportFault(claim, a)
	if claim.Fault != "" && c.claims[claim.ID] != claim {
		claim.ID = fmt.Sprintf("%s@%d.%d", claim.ID, claim.Pos.Line, claim.Pos.Column)
	}
}

func (c *converter) reportFault(claim *book.Claim, a *attribute.List) {
	claim.Fault = a.Fault
	switch {
	case claim.Fault == "":
	case claim.ID == "":
		c.Errorf(claim.Pos, "claim: %s", claim.Fault)
	default:
		c.Errorf(claim.Pos, "claim %q: %s", source.Excerpt(claim.ID), claim.Fault)
	}
}
