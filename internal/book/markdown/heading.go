package markdown

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
)

// headingParser cuts the attributes off a heading, as in "## Large boards {#large .wide}".
type headingParser struct {
	parser.BlockParser
	*syntax
}

func (p headingParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	p.BlockParser.Close(node, reader, pc)
	p.headings[node] = p.cutBraces(node.(ast.BlockNode), (*attribute.List).DecoratesHeading)
}

func (c *converter) heading(node *ast.Heading) *book.Heading {
	heading := &book.Heading{Pos: c.RestOfLine(node.Pos()), Level: node.Level, Content: c.inlines(node)}
	written := c.syntax.headings[node]
	c.addHeading(heading, written.ID())
	words := c.syntax.join(node.Source())
	if !written.IsEmpty() {
		blanks := len(c.Text[:written.Start]) - len(strings.TrimRight(c.Text[:written.Start], " \t\n"))
		words += c.Text[written.Start-blanks : written.Stop]
	}
	if len(written.Items) != 1 || !strings.HasSuffix(words, "{#"+written.ID()+"}") { // which was always read
		c.former.add(words, heading.ID)
	}
	return heading
}

// opensPart reports whether a heading is bookdown's "# (PART) Title {-}", which is no part of its chapter.
func (c *converter) opensPart(node *ast.Heading) bool {
	if !c.syntax.pandoc || node.Level != 1 {
		return false
	}
	words := c.syntax.join(node.Source())
	marked := strings.HasPrefix(words, "(PART") || strings.HasPrefix(words, "(APPENDIX)")
	if marked {
		c.Notef(c.RestOfLine(node.Pos()), "this heading is left out: a book's parts are listed in book.yaml")
	}
	return marked
}

// slug makes an anchor of a heading's words, as GitHub does.
func slug(words string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case source.IsWordRune(r):
			return unicode.ToLower(r)
		case unicode.IsSpace(r):
			return '-'
		}
		return -1
	}, norm.NFC.String(words))
}

// takeTitle titles the chapter, where its front matter has not, by its opening
// top-level heading or else by its file name. That heading leaves the body,
// unless it holds something that a plain title would lose.
func (d *Draft) takeTitle() {
	ch := d.Chapter
	if heading := firstOf(ch.Headings); heading != nil && heading.Level == 1 {
		d.titleBy(heading)
	}
	if ch.Title == "" {
		ch.Title = strings.ToValidUTF8(strings.TrimSuffix(path.Base(ch.File), path.Ext(ch.File)), "\uFFFD")
	}
}

func (d *Draft) titleBy(heading *book.Heading) {
	ch := d.Chapter
	at := slices.Index(ch.Body, book.Block(heading))
	if at < 0 {
		return
	}
	words := book.VisibleText(heading.Content)
	if book.Holds[*book.Math](heading.Content, nil) {
		words = strings.ReplaceAll(words, "$", "")
	}
	ch.Title = cmp.Or(ch.Title, words)
	if ch.Title != words || book.Holds(heading.Content, isRich) {
		return
	}
	d.titleAnchor = heading.ID
	ch.Body = slices.Delete(ch.Body, at, at+1)
	ch.Headings = ch.Headings[1:]
	ch.Maths = slices.DeleteFunc(ch.Maths, func(math *book.Math) bool {
		return book.Holds(heading.Content, func(inner *book.Math) bool { return inner == math })
	})
}

// isRich reports whether a plain title would lose something of an inline.
func isRich(inline book.Inline) bool {
	switch inline := inline.(type) {
	case *book.Text, *book.Break, *book.Literal, *book.Styled, *book.Link, *book.Given:
		return false
	case *book.Math:
		return strings.Contains(inline.TeX, `\`)
	}
	return true
}
