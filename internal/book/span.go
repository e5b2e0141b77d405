package book

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// maxPlaces is the most decimal places to which a value is printed.
const maxPlaces = 100

// span converts [content]{attributes}. A faulty span that is no claim leaves its content.
func (c *converter) span(node *spanNode) []Inline {
	c.understand(node.braces.Start, node.braces.Stop)
	a, pos := &node.attributes, c.pos(node.Pos())
	for i := range a.list {
		a.list[i].value = c.unescapeBars(a.list[i].value)
	}
	kinds := slices.DeleteFunc(slices.Clone(spanKeys), func(key string) bool { return !a.has(key) })
	if len(kinds) > 1 {
		a.fail("%s= and %s= cannot share a span", kinds[0], kinds[1])
	}
	switch {
	case a.has("claim") || len(kinds) == 0 && a.meantForClaim():
		return []Inline{c.spanClaim(node)}
	case len(kinds) == 0 && len(a.list) == 0:
		a.fail("this span has no attributes; put code in backticks, or write \\{ for a brace")
	case len(kinds) == 0:
		a.allow(spanKeys...)
	case kinds[0] == "result":
		a.allow("result", "places")
	default:
		a.allow(kinds[0])
	}

	content := c.inlines(node)
	if a.has("data") {
		if holds(content, func(inline Inline) bool { return is[*Claim](inline) || is[*Data](inline) || is[*ResultRef](inline) }) {
			a.fail("a data span cannot hold another span")
		}
		data := &Data{Pos: pos, Name: a.get("data"), Text: visibleText(content), Content: content}
		if data.Text == "" {
			a.fail("the data span has no text")
		}
		if c.addData(data, a) {
			return []Inline{data}
		}
		return content
	}
	if len(content) > 0 && a.has("result") {
		a.fail("[]{result=…} prints a value, so its brackets must be empty; to check this text, write claim= instead")
	} else if len(content) > 0 {
		a.fail("[]{figure=…} prints the figure's number, so its brackets must be empty")
	}
	places, err := strconv.Atoi(cmp.Or(a.get("places"), "0"))
	if err != nil || places < 0 || places > maxPlaces {
		a.fail("places=%s is not a number of decimal places from 0 to %d", excerpt(a.get("places")), maxPlaces)
	}
	switch {
	case a.fault != "":
		c.errorf(pos, "%s", a.fault)
		return content
	case a.has("result"):
		ref := &ResultRef{Pos: pos, Name: a.get("result"), Rounded: a.has("places"), Places: places}
		c.chapter.ResultRefs = append(c.chapter.ResultRefs, ref)
		return []Inline{ref}
	}
	ref := &FigureRef{Pos: pos, Name: a.get("figure")}
	c.chapter.FigureRefs = append(c.chapter.FigureRefs, ref)
	return []Inline{ref}
}

// meantForClaim reports whether any attribute is a claim's, however mistyped.
func (a *attributes) meantForClaim() bool {
	return slices.ContainsFunc(a.list, func(at attribute) bool {
		return meansClaim(at.key) || slices.Contains(claimKeys, at.key)
	})
}

func (c *converter) spanClaim(node *spanNode) *Claim {
	a := &node.attributes
	claim := c.newClaim(c.pos(node.Pos()), a)
	claim.Content = c.inlines(node)
	claim.Text = visibleText(claim.Content)
	switch {
	case claim.Text == "":
		a.fail("a claim needs text between its brackets; to print a computed value, write []{result=%s}", excerpt(claim.Of))
	case splitsNumber(claim.Content):
		a.fail(`emphasis in the middle of a number makes it read %q; write × or \* for a product`, excerpt(claim.Text))
	case holds(claim.Content, func(inline Inline) bool { ref, ok := inline.(*ResultRef); return ok && ref.Rounded }):
		a.fail("a claim cannot hold a value with places=, as the page would show one number and another would be checked")
	case holds(claim.Content, is[*Claim]):
		a.fail("a claim cannot hold another claim")
	case holds(claim.Content, func(inline Inline) bool { data, ok := inline.(*Data); return ok && data.Text == claim.Text }):
		a.fail("the claimed text is also data, so the code could just repeat it")
	}
	c.settle(claim, a)
	return claim
}

// splitsNumber reports whether emphasis opens between digits, as when 2*3*4 is taken for 234.
func splitsNumber(content []Inline) bool {
	for i, inline := range content {
		if splitsNumber(contentOf(inline)) {
			return true
		}
		styled, ok := inline.(*Styled)
		if !ok || i == 0 || styled.Style != Emphasis && styled.Style != Strong {
			continue
		}
		before, ok := content[i-1].(*Text)
		if inside := visibleText(styled.Content); ok && inside != "" && isDigit(before.Text[len(before.Text)-1]) && isDigit(inside[0]) {
			return true
		}
	}
	return false
}

// newClaim lists a claim, leaving what is wrong with it in its attributes.
func (c *converter) newClaim(pos Pos, a *attributes) *Claim {
	a.allow(claimKeys...)
	claim := &Claim{
		Pos: pos, ID: a.get("claim"), By: cmp.Or(a.get("by"), c.by),
		Value: a.get("value"), Actual: a.get("actual"), Reading: a.get("reading"),
		Tol: a.get("tol"), Unchecked: a.get("unchecked"),
	}
	if !a.has("claim") {
		a.fail("claim=ID is missing")
		if i := slices.IndexFunc(a.list, func(at attribute) bool { return meansClaim(at.key) }); i >= 0 {
			claim.ID = a.list[i].value
		}
	}
	if i := strings.IndexFunc(claim.ID, func(r rune) bool { return !isWordRune(r) && !strings.ContainsRune(".:/+", r) }); i >= 0 {
		a.fail("an id cannot hold %q: use letters, digits and - _ . : / +, and blanks between attributes", []rune(claim.ID[i:])[0])
		claim.ID = claim.ID[:i]
	}
	claim.Of = cmp.Or(a.get("of"), claim.ID)
	if first := c.claims[claim.ID]; first != nil {
		a.fail("the id is already used on line %d; to check one result twice, take another id and add of=%s", first.Pos.Line, first.Of)
	}
	if a.has("by") {
		if fault := c.claimantFault(claim.By); fault != "" {
			a.fail("%s", fault)
		}
	}
	switch bound := a.get("bound"); bound {
	case "upper", "lower", "":
		claim.Bound = bound
	default:
		a.fail("unknown bound %q%s", excerpt(bound), hintOrChoices(bound, []string{"upper", "lower"}))
	}
	a.exclude("unchecked", "of", "actual", "bound", "reading", "tol")
	a.exclude("bound", "reading")
	c.chapter.Claims = append(c.chapter.Claims, claim)
	if claim.ID != "" && c.claims[claim.ID] == nil {
		c.claims[claim.ID] = claim
	}
	return claim
}

func (c *converter) claimantFault(by string) string {
	if _, ok := c.chapter.Sources[by]; ok || by == Self || c.unparsed {
		return ""
	}
	if len(c.chapter.Sources) == 0 || len(c.problems) >= maxHints {
		return fmt.Sprintf("unknown source %q: list it under sources, in the front matter or book.yaml", excerpt(by))
	}
	return fmt.Sprintf("unknown source %q%s", excerpt(by), hintOrChoices(by, append(slices.Sorted(maps.Keys(c.chapter.Sources)), Self)))
}

// exclude finds fault with key beside any of the others.
func (a *attributes) exclude(key string, others ...string) {
	for _, other := range others {
		if a.has(key) && a.has(other) {
			a.fail("%s= has no meaning together with %s=", other, key)
		}
	}
}

// settle reports a claim's fault, if it has one, and gives it an id of its own.
func (c *converter) settle(claim *Claim, a *attributes) {
	if claim.Fault = a.fault; claim.Fault == "" {
		return
	}
	if claim.ID == "" {
		c.errorf(claim.Pos, "claim: %s", claim.Fault)
	} else {
		c.errorf(claim.Pos, "claim %q: %s", excerpt(claim.ID), claim.Fault)
	}
	if c.claims[claim.ID] != claim {
		claim.ID = fmt.Sprintf("%s@%d.%d", claim.ID, claim.Pos.Line, claim.Pos.Column)
	}
}

// addData lists published input, unless there is something wrong with it.
func (c *converter) addData(data *Data, a *attributes) bool {
	if first := c.data[data.Name]; first != nil {
		a.fail("data %q is already given on line %d", excerpt(data.Name), first.Pos.Line)
	}
	if a.fault != "" {
		c.errorf(data.Pos, "%s", a.fault)
		return false
	}
	c.data[data.Name] = data
	c.chapter.Data = append(c.chapter.Data, data)
	return true
}
