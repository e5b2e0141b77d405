package markdown

// This file reads the references of Quarto, pandoc-crossref, bookdown and LaTeX:
//
//	@thm-pigeons   [-@fig-grid]   @tbl:hands   \@ref(fig:grid)   \ref{sec:proof}

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

type refNode struct {
	ownInline
	label  string
	bare   bool
	handle bool // it is written with an @ and no backslash
	length int
}

func (n *refNode) convert(c *converter) []book.Inline {
	ref := c.ref(n.label, n.bare, c.Between(n.Pos(), n.Pos()+n.length))
	if n.handle && !c.syntax.pandoc && len(c.Bibliography) == 0 { // with either, every @ is markup
		c.Handles = append(c.Handles, ref)
	}
	return []book.Inline{ref}
}

// InvitesReferences reports whether the chapter has a label such as thm-pigeons. Those of headings,
// and TeX's \label, do not count: they serve links and \eqref.
func (d *Draft) InvitesReferences() bool {
	for label, named := range d.labels {
		if _, heading := named.node.(*book.Heading); !heading && hasKind(label) {
			return true
		}
	}
	return slices.ContainsFunc(d.Chapter.Maths, func(math *book.Math) bool { return hasKind(math.Label) })
}

func (c *converter) ref(label string, bare bool, pos book.Pos) *book.Ref {
	ref := &book.Ref{Pos: pos, Label: label, Bare: bare}
	c.Refs = append(c.Refs, ref)
	return ref
}

// hasKind reports whether a label starts with the kind of what it names, as thm-pigeons and fig:grid do.
func hasKind(label string) bool {
	end := strings.IndexAny(label, "-:")
	if end < 0 || end == len(label)-1 {
		return false
	}
	kind := strings.ToLower(label[:end])
	return boxPrefixes[kind] != "" || slices.Contains([]string{"eq", "fig", "tbl", "tab", "sec", "lst"}, kind)
}

// leadingLabel returns the label that s starts with, without the punctuation after it.
func leadingLabel(s string) string {
	const longest = 200
	inLabel := func(r rune) bool { return source.IsWordRune(r) && !isUnspaced(r) || r == ':' || r == '.' }
	s = s[:min(len(s), longest)]
	return strings.TrimRight(s[:len(s)-len(strings.TrimLeftFunc(s, inLabel))], ":.-_")
}

type refParser struct{ *syntax }

func (refParser) Trigger() []byte { return []byte{'@', '[', '\\'} }

func (p refParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	_, segment := reader.PeekLine()
	line := p.Text[segment.Start:segment.Stop]
	handle := line[0] != '\\'
	if handle && p.handlesAreText {
		return nil
	}
	before := reader.PrecedingCharacter()
	if line[0] == '@' && (source.IsWordRune(before) && before != '-' && !isUnspaced(before) || before == '/') {
		return nil // an address
	}
	for _, form := range refForms {
		rest, ok := strings.CutPrefix(line, form.opener)
		if !ok {
			continue
		}
		label := leadingLabel(rest)
		after, closed := strings.CutPrefix(rest[len(label):], form.closer)
		continued := line[0] == '[' && strings.IndexAny(after[:min(len(after), 1)], "({[") == 0 // a link or a span
		if label == "" || !closed || continued || !form.anyLabel && !hasKind(label) {
			continue
		}
		if form.opener == `\ref{` && strings.HasPrefix(label, "eq") {
			continue // mathParser's
		}
		length := len(line) - len(after)
		reader.Advance(length)
		return ready(&refNode{label: label, bare: form.bare, handle: handle, length: length})
	}
	return nil
}

var refForms = []struct {
	opener, closer string
	bare, anyLabel bool
}{
	{opener: "@"},
	{opener: "[@", closer: "]"},
	{opener: "[-@", closer: "]", bare: true},
	{opener: `\@ref(`, closer: ")", bare: true, anyLabel: true},
	{opener: `\@ref{`, closer: "}", bare: true, anyLabel: true},
	{opener: `\ref{`, closer: "}", bare: true},
	{opener: `\cref{`, closer: "}", anyLabel: true},
	{opener: `\Cref{`, closer: "}", anyLabel: true},
	{opener: `\autoref{`, closer: "}", anyLabel: true},
}
