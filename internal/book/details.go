package book

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
)

// A tag is a harmless HTML tag on its way to being paired. None is left in a finished tree.
type tag struct {
	name    string // as tagName gives it
	written string
	offset  int
}

func (*tag) inline() {}

// A flow gathers the blocks of one container, nesting those between details tags.
type flow struct {
	*converter
	body      []Block
	open      []openDetails
	inSummary bool
}

type openDetails struct {
	*Details
	offset int
}

func (f *flow) add(block Block) {
	f.inSummary = false
	if n := len(f.open); n > 0 {
		f.open[n-1].Body = append(f.open[n-1].Body, block)
	} else {
		f.body = append(f.body, block)
	}
}

// addProse adds a paragraph, split at its details and summary tags.
func (f *flow) addProse(node ast.Node) {
	var pending []Inline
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

func (f *flow) addParagraph(content []Inline) {
	content = trimInlines(f.pairTags(content))
	switch {
	case len(content) == 0:
	case f.inSummary:
		details := f.open[len(f.open)-1]
		if len(details.Summary) > 0 {
			details.Summary = append(details.Summary, &Text{" "})
		}
		details.Summary = append(details.Summary, content...)
	default:
		if math, ok := content[0].(*Math); ok && math.Display && len(content) == 1 {
			f.add(math)
		} else {
			f.add(&Paragraph{Content: content})
		}
	}
}

func (f *flow) expects(t *tag) bool {
	switch t.name {
	case "details":
		if f.blockDepth >= maxDepth {
			f.refuseDepth(t.offset)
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
		details := &Details{Open: slices.Contains(words, "open")}
		f.add(details)
		f.open = append(f.open, openDetails{details, t.offset})
		f.blockDepth++
	case "/details":
		f.open = f.open[:len(f.open)-1]
		f.blockDepth--
	}
}

func (f *flow) finish() []Block {
	for _, details := range f.open {
		f.warnf(f.pos(details.offset), "this <details> is never closed with </details>")
		f.blockDepth--
	}
	return f.body
}

// trimInlines drops the blanks at both ends of some prose.
func trimInlines(content []Inline) []Inline {
	if len(content) > 0 {
		if first, ok := content[0].(*Text); ok {
			if first.Text = strings.TrimLeft(first.Text, " \t\n"); first.Text == "" {
				content = content[1:]
			}
		}
	}
	if n := len(content); n > 0 {
		if last, ok := content[n-1].(*Text); ok {
			if last.Text = strings.TrimRight(last.Text, " \t\n"); last.Text == "" {
				content = content[:n-1]
			}
		}
	}
	return content
}
