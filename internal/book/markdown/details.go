package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"github.com/recount/recount/internal/book"
)

// A tag is a harmless HTML tag on its way to being paired. None is left in a finished tree.
type tag struct {
	book.Inline        // nil: it lets a tag stand among inlines
	name        string // as tagName gives it
	written     string
	offset      int
}

// A flow gathers the blocks of one container, nesting those between details tags.
type flow struct {
	*converter
	body      []book.Block
	open      []openDetails
	inSummary bool
}

type openDetails struct {
	*book.Details
	offset int
}

func (f *flow) add(block book.Block) {
	f.inSummary = false
	if n := len(f.open); n > 0 {
		f.open[n-1].Body = append(f.open[n-1].Body, block)
	} else {
		f.body = append(f.body, block)
	}
}

// addProse adds a paragraph, split at its details and summary tags.
func (f *flow) addProse(node ast.Node) {
	var pending []book.Inline
	for _, inline := range f.children(node) {
		if t, ok := inline.(*tag); ok && f.expects(t) {
			f.addParagraph(pending)
			pending = nil
			f.apply(t)
		} else {
			pending = append(pending, inline)
		}
	}
	f.addParagraph(pending)
}

func (f *flow) addParagraph(content []book.Inline) {
	content = trimInlines(f.pairTags(content))
	switch {
	case len(content) == 0:
	case f.inSummary:
		details := f.open[len(f.open)-1]
		if len(details.Summary) > 0 {
			details.Summary = append(details.Summary, &book.Text{Text: " "})
		}
		details.Summary = append(details.Summary, content...)
	default:
		if math, ok := content[0].(*book.Math); ok && math.Display && len(content) == 1 {
			f.add(math)
		} else {
			f.add(&book.Paragraph{Content: content})
		}
	}
}

func (f *flow) expects(t *tag) bool {
	switch t.name {
	case "details":
		if f.blockDepth >= maxDepth {
			f.syntax.refuseDepth(t.offset)
		}
		return f.blockDepth < maxDepth
	case "summary":
		return len(f.open) > 0 && !f.inSummary && f.open[len(f.open)-1].Summary == nil
	case "/summary", "/details":
		return len(f.open) > 0
	}
	return false
}

func (f *flow) apply(t *tag) {
	f.inSummary = t.name == "summary"
	switch t.name {
	case "details":
		words := strings.FieldsFunc(strings.ToLower(t.written), func(r rune) bool { return strings.ContainsRune(" \t\n=>", r) })
		details := &book.Details{Open: slices.Contains(words, "open")}
		f.add(details)
		f.open = append(f.open, openDetails{details, t.offset})
		f.blockDepth++
	case "/details":
		f.open = f.open[:len(f.open)-1]
		f.blockDepth--
	}
}

func (f *flow) finish() []book.Block {
	for _, details := range f.open {
		f.Warnf(f.At(details.offset), "this <details> is never closed with </details>")
		f.blockDepth--
	}
	return f.body
}
