package markdown

import (
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
)

// span converts [content]{attributes}. A faulty span that is no claim leaves its content.
func (c *converter) span(node *spanNode) []book.Inline {
	c.understand(node.braces.Start, node.braces.Stop)
	a := &node.attributes
	pos := c.Between(node.Pos(), node.braces.Stop)
	for i, item := range a.Items {
		a.Items[i].Value = c.unescapeBars(item.Value)
	}
	if a.OnlyDecorates() {
		return c.decoratedSpan(node)
	}
	kinds := slices.DeleteFunc(slices.Clone(spanKinds), func(key string) bool { return !a.Has(key) })
	if len(kinds) > 1 {
		a.Fail("%s and %s cannot share a span", attribute.Spelling(kinds[0]), attribute.Spelling(kinds[1]))
	}
	if len(kinds) == 0 && a.MeantForClaim() {
		if _, named := a.ClaimItem(); !named && c.cell != nil && c.cell.table.Claim != nil {
			return c.cellSpan(node, pos)
		}
		kinds = []string{"claim"}
	}
	if firstOf(kinds) == "claim" {
		return []book.Inline{c.spanClaim(node, pos)}
	}

	content := c.inlines(node)
	var span book.Inline
	switch firstOf(kinds) {
	case "result":
		span = c.resultRef(pos, content, a)
	case "data":
		span = c.dataSpan(pos, content, a)
	case "figure":
		span = c.figureRef(pos, content, a)
	case "given":
		span = given(pos, content, a)
	default:
		a.Allow(spanKinds...)
		a.Fail("this span has no attributes; put code in backticks, or write \\{ for a brace")
	}
	if a.Fault != "" {
		c.Errorf(pos, "%s", a.Fault)
		return content
	}
	return []book.Inline{span}
}

// decoratedSpan converts a span of pandoc's, such as [text]{.underline}. Most only change how their text looks.
func (c *converter) decoratedSpan(node *spanNode) (content []book.Inline) {
	if id := node.attributes.ID(); id != "" {
		content = append(content, c.anchor(id, node.Pos()))
	}
	for _, class := range node.attributes.Classes() {
		if style, ok := classStyles[class]; ok {
			return append(content, &book.Styled{Style: style, Content: c.inlines(node)})
		}
	}
	return append(content, c.inlines(node)...)
}

var classStyles = map[string]book.Style{"underline": book.Underline, "ul": book.Underline, "mark": book.Marked}

var spanKinds = []string{"claim", "result", "data", "figure", "given"}

func (c *converter) resultRef(pos book.Pos, content []book.Inline, a *attribute.List) *book.ResultRef {
	a.Allow("result", "places", "digits", "percent")
	if len(content) > 0 {
		a.Fail("[]{result=…} prints a value, so its brackets must be empty; to check this text, write claim= instead")
	}
	ref := &book.ResultRef{Pos: pos, Name: a.Get("result")}
	for _, item := range a.Items {
		if item.Key == "result" {
			continue
		}
		if err := ref.Format.Set(item.Key, item.Value); err != nil {
			a.Fail("%v", err)
		}
	}
	if a.Fault == "" {
		c.Chapter.ResultRefs = append(c.Chapter.ResultRefs, ref)
	}
	return ref
}

func (c *converter) figureRef(pos book.Pos, content []book.Inline, a *attribute.List) *book.FigureRef {
	a.Allow("figure")
	if len(content) > 0 {
		a.Fail("[]{figure=…} prints the figure's number, so its brackets must be empty")
	}
	ref := &book.FigureRef{Pos: pos, Name: a.Get("figure")}
	if a.Fault == "" {
		c.Chapter.FigureRefs = append(c.Chapter.FigureRefs, ref)
	}
	return ref
}

func given(pos book.Pos, content []book.Inline, a *attribute.List) *book.Given {
	a.Allow("given")
	switch {
	case len(content) == 0:
		a.Fail("a given span needs text between its brackets")
	case book.Holds[*book.Claim](content, nil):
		a.Fail("a given span cannot hold a claim")
	}
	return &book.Given{Pos: pos, Content: content}
}

func (c *converter) dataSpan(pos book.Pos, content []book.Inline, a *attribute.List) *book.Data {
	a.Allow("data", "unit")
	if book.Holds(content, isSpan) {
		a.Fail("a data span cannot hold another span")
	}
	data := &book.Data{Pos: pos, Name: a.Get("data"), Text: book.VisibleText(content), Content: content}
	data.Unit = a.Get("unit")
	if data.Text == "" {
		a.Fail("the data span has no text")
	}
	c.addData(data, a)
	return data
}

func isSpan(inline book.Inline) bool {
	switch inline.(type) {
	case *book.Claim, *book.Data, *book.ResultRef, *book.Given:
		return true
	}
	return false
}

// addData lists published input, unless there is something wrong with it.
func (c *converter) addData(data *book.Data, a *attribute.List) {
	if first := c.data[data.Name]; first != nil {
		a.Fail("data %q is already given on line %d", source.Excerpt(data.Name), first.Pos.Line)
	}
	if a.Fault == "" {
		c.data[data.Name] = data
		c.Chapter.Data = append(c.Chapter.Data, data)
	}
}
