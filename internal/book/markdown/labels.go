package markdown

// This file keeps the labels of a chapter. A label is the author's name for something, and its anchor is
// the id that it has on the page. They differ only where the label holds a colon or its anchor is taken:
//
//	::: {#thm-pigeons}   the label thm-pigeons, and the anchor thm-pigeons
//	\label{thm:pigeons}  the label thm:pigeons, and the anchor thm-pigeons

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/tex"
)

// A labelled is what a label names.
type labelled struct {
	node   book.Node
	anchor string
	line   int // zero for a heading that goes by its words, which any real label overrules
}

// A target is a label that stands before what it names, as MyST's (name)= does.
type target struct {
	name   string
	offset int
}

// labelKey is the same for labels that MyST takes for the same.
func labelKey(label string) string { return strings.ToLower(norm.NFC.String(label)) }

// newAnchor returns an anchor that nothing else in the chapter has, as like the wanted one as can be.
func (d *Draft) newAnchor(wanted string) string {
	base := strings.Map(func(r rune) rune {
		if source.IsWordRune(r) || r == '.' {
			return r
		}
		return '-'
	}, norm.NFC.String(wanted))
	anchor := base
	for ; d.anchors[anchor] > 0; d.anchors[base]++ {
		anchor = base + "-" + strconv.Itoa(d.anchors[base])
	}
	d.anchors[anchor] = 1
	return anchor
}

// label gives a node a label, which may be empty, and returns its anchor.
func (c *converter) label(name string, node book.Node, offset int) (anchor string) {
	if name == "" {
		return ""
	}
	anchor = c.newAnchor(name)
	c.addLabel(name, node, anchor, offset)
	return anchor
}

func (c *converter) addLabel(name string, node book.Node, anchor string, offset int) {
	pos := c.RestOfLine(offset)
	if first := c.labels[labelKey(name)]; first.line > 0 && first.node != node {
		c.Warnf(pos, "the label %q is already given on line %d", source.Excerpt(name), first.line)
		return
	}
	c.labels[labelKey(name)] = labelled{node, anchor, pos.Line}
}

// anchor returns a place with a label.
func (c *converter) anchor(name string, offset int) *book.Anchor {
	anchor := &book.Anchor{}
	anchor.ID = c.label(name, anchor, offset)
	return anchor
}

// nameBlock gives the labels that wait to the block that is being added.
func (f *flow) nameBlock(block book.Block) {
	var anchor *string
	switch block := block.(type) {
	case *book.Heading:
		anchor = &block.ID
	case *book.Box:
		anchor = &block.Label
	case *book.Figure:
		anchor = &block.Label
	case *book.Table:
		anchor = &block.Label
	default:
		f.placeTargets()
		return
	}
	for _, t := range f.targets {
		if *anchor == "" {
			*anchor = f.newAnchor(t.name)
		}
		f.addLabel(t.name, block, *anchor, t.offset)
	}
	f.targets = nil
}

// placeTargets makes places of the labels that wait.
func (f *flow) placeTargets() {
	for _, t := range f.targets {
		f.innermost().blocks = append(f.innermost().blocks, f.anchor(t.name, t.offset))
	}
	f.targets = nil
}

// addHeading lists a heading, and gives it the anchor that its author chose or else one made of its words.
func (c *converter) addHeading(heading *book.Heading, label string) {
	c.Chapter.Headings = append(c.Chapter.Headings, heading)
	if c.anchors[norm.NFC.String(label)] > 0 {
		c.Errorf(heading.Pos, "an earlier heading already has the anchor #%s", label)
	}
	heading.ID = c.newAnchor(cmp.Or(label, slug(book.VisibleText(heading.Content)), "section"))
	switch known := c.labels[labelKey(cmp.Or(label, heading.ID))]; {
	case label != "" && known.line == 0:
		c.labels[labelKey(label)] = labelled{heading, heading.ID, heading.Pos.Line}
	case known.node == nil:
		c.labels[labelKey(heading.ID)] = labelled{node: heading, anchor: heading.ID}
	}
}

// Target returns a reference to what has a label in this chapter, be it an equation.
// A heading's words count as its label only if byWords.
func (d *Draft) Target(label string, byWords bool) (ref book.Ref, ok bool) {
	equation := d.equation(label)
	if found, ok := d.labels[labelKey(label)]; ok && (found.line > 0 || byWords && equation == nil) {
		if found.anchor == d.titleAnchor { // it has left the body
			return book.Ref{Chapter: d.Chapter}, true
		}
		return book.Ref{Chapter: d.Chapter, Anchor: found.anchor, Target: found.node}, true
	}
	if equation == nil {
		return book.Ref{}, false
	}
	return book.Ref{Chapter: d.Chapter, Anchor: equation.Anchor(), Equation: cmp.Or(tagText(equation), label)}, true
}

func (d *Draft) equation(label string) *tex.Equation {
	if name, capital := strings.CutPrefix(label, "Eq-"); capital { // Quarto's, at the start of a sentence
		label = "eq-" + name
	}
	return d.Chapter.TeX.Equation(label)
}

// tagText returns an equation's number, or the signs of its tag.
func tagText(equation *tex.Equation) string {
	var words strings.Builder
	tex.Walk(equation.Tag, func(node tex.Node) bool {
		switch node := node.(type) {
		case *tex.Text:
			words.WriteString(node.Text)
		case *tex.Symbol:
			words.WriteString(node.Text)
		}
		return true
	})
	return words.String()
}

// Labels lists the labels of the chapter, for hints.
func (d *Draft) Labels() iter.Seq[string] {
	return slices.Values(slices.AppendSeq(slices.Collect(d.Chapter.TeX.Labels), maps.Keys(d.labels)))
}
