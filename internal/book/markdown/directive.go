package markdown

// This file gives each directive its meaning.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

var (
	// groupings only arrange what they hold, which a book sets one block after another.
	groupings = []string{
		"div", "container", "grid", "grid-item", "tab-set", "only", "glossary", "centered", "block", "asis",
		"versionadded", "versionchanged", "deprecated",
	}
	quotations = []string{"epigraph", "pull-quote", "blockquote", "highlights"}
	// navigations ask for what a book has in any case, or has no use for.
	navigations = []string{"index", "toctree", "tableofcontents", "contents", "bibliography", "meta"}
)

// isVerbatim reports whether a directive's body is no Markdown.
func isVerbatim(name string) bool {
	verbatim := []string{"math", "image", "raw", "code-cell", "code-block", "code", "sourcecode", "mermaid"}
	return slices.Contains(verbatim, name) || slices.Contains(navigations, name)
}

// isDirective reports whether a name in braces after backticks is a directive's, and not a language's.
func isDirective(name string) bool {
	word := strings.TrimSuffix(strings.TrimSuffix(name, "-start"), "-end")
	others := []string{"figure", "table", "list-table", "rubric", "math", "image", "raw"}
	return kindOf(word) != "" || slices.Contains(slices.Concat(groupings, quotations, navigations, others), name)
}

// takesTitle reports whether what follows a directive's name is prose.
func takesTitle(name string) bool {
	untitled := name == "figure" || strings.HasPrefix(name, "solution") || slices.Contains(groupings, name)
	return !isVerbatim(name) && !untitled
}

func (n *directiveNode) addTo(f *flow) {
	pos := f.RestOfLine(n.Pos())
	if !n.closed {
		f.Warnf(pos, "this block is never closed with a line of %s", source.Excerpt(n.closer))
	}
	argument := f.syntax.segment(n.argument)
	switch word, paired := strings.CutSuffix(n.name, "-start"); {
	case paired && kindOf(word) != "":
		box := f.directiveBox(n, word)
		f.push(&element{tag: &tag{name: word, offset: n.Pos()}, box: box})
		f.add(box.Body...)
	case strings.HasSuffix(n.name, "-end"):
		if index := f.find(strings.TrimSuffix(n.name, "-end")); index > 0 {
			f.close(index)
		} else {
			f.Warnf(pos, "no {%s-start} is open here", strings.TrimSuffix(n.name, "-end"))
		}
		f.add(slices.Concat(asParagraph(f.phrase(n.title)), f.blocks(n))...)
	case n.name == "math":
		f.addMath(n)
	case n.name == "image", n.name == "figure":
		f.add(f.directiveFigure(n, argument))
	case n.name == "raw":
		f.Warnf(pos, "this raw %s is left out: write it in Markdown, which every format can show", argument)
	case slices.Contains(navigations, n.name):
	case n.verbatim:
		if n.name == "code-cell" && isGo(argument) {
			f.Errorf(pos, "this Go block does not run: fence it with backticks, not colons")
		}
		f.add(&book.Listing{Language: cmp.Or(argument, n.name), Text: f.syntax.join(n.lines)})
	default:
		f.addContainer(n)
	}
}

func (f *flow) addMath(n *directiveNode) {
	pieces := n.lines
	if !n.argument.IsEmpty() {
		pieces = append([]text.Segment{n.argument.WithStop(f.LineEnd(f.At(n.argument.Start).Line))}, pieces...)
		if len(pieces) > 1 {
			pieces[0].Stop++ // its line end
		}
	}
	if len(pieces) > 0 {
		f.add(f.formula(pieces, true, n.label))
	}
}

// boxWord returns the kind of box that a directive asks for by its name, a class or its label, or "".
func (n *directiveNode) boxWord() string {
	if n.name != "" && n.name != "div" {
		return n.name
	}
	for _, class := range n.classes {
		class = strings.TrimPrefix(strings.TrimPrefix(class, "callout-"), "column-")
		if word := strings.TrimPrefix(strings.ToLower(class), "rmd"); kindOf(word) != "" {
			return word
		}
	}
	prefix, _, _ := strings.Cut(n.label, "-")
	return boxPrefixes[prefix]
}

// addContainer adds a directive whose body is Markdown.
func (f *flow) addContainer(n *directiveNode) {
	word := n.boxWord()
	switch {
	case kindOf(word) != "":
		f.add(f.directiveBox(n, word))
	case slices.Contains(quotations, word):
		f.add(&book.Quote{Body: slices.Concat(asParagraph(f.phrase(n.title)), f.blocks(n))})
	case word == "table", word == "list-table", strings.HasPrefix(n.label, "tbl-"), strings.HasPrefix(n.label, "fig-"):
		f.addCaptioned(n)
	default:
		if word != "" && word != "rubric" && !slices.Contains(groupings, word) {
			f.Warnf(f.RestOfLine(n.Pos()), "the directive {%s} means nothing to recount; its text is shown", word)
		}
		if n.label != "" {
			f.targets = append(f.targets, target{n.label, n.Pos()})
		}
		if title := f.phrase(n.title); len(title) > 0 {
			f.add(&book.Paragraph{Content: []book.Inline{&book.Styled{Style: book.Strong, Content: title}}})
		}
		f.add(f.blocks(n)...)
	}
}

func (c *converter) directiveBox(n *directiveNode, word string) *book.Box {
	title := c.phrase(n.title)
	if heading, ok := n.FirstChild().(*ast.Heading); ok && n.name == "" { // Quarto's way to give a title
		title = trimInlines(c.inlines(heading))
		n.RemoveChild(heading)
	}
	var box *book.Box
	if _, unnumbered := n.options["nonumber"]; unnumbered || slices.Contains(n.classes, "unnumbered") {
		box = &book.Box{Pos: c.RestOfLine(n.Pos()), Kind: kindOf(word), Name: boxName(word), Title: title}
	} else {
		box = c.newBox(word, title, n.Pos())
	}
	warns := func(class string) bool { return kindOf(class) == book.Caution }
	if word == "admonition" && slices.ContainsFunc(n.classes, warns) {
		box.Kind = book.Caution
	}
	if word == "solution" && !n.argument.IsEmpty() && n.title == nil { // MyST names the exercise
		box.Title = []book.Inline{c.ref(c.syntax.segment(n.argument), false, box.Pos)}
	}
	folds := []string{"dropdown", "toggle", "details"}
	box.Folded = n.options["collapse"] == "true" || slices.Contains(folds, word) ||
		slices.Contains(n.classes, "dropdown")
	box.Label = c.label(n.label, box, n.Pos())
	box.Body = c.blocks(n)
	return box
}

func asParagraph(content []book.Inline) []book.Block {
	if len(content) == 0 {
		return nil
	}
	return []book.Block{&book.Paragraph{Content: content}}
}
