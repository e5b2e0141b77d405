package markdown

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

func (c *converter) heading(node *ast.Heading) *book.Heading {
	heading := &book.Heading{Pos: c.RestOfLine(node.Pos()), Level: node.Level}
	c.Chapter.Headings = append(c.Chapter.Headings, heading)
	heading.Content = c.inlines(node)
	id := cutHeadingID(heading)
	if id != "" && c.anchors[id] > 0 {
		c.Errorf(heading.Pos, "an earlier heading already has the anchor #%s", id)
	}
	base := cmp.Or(id, slug(book.VisibleText(heading.Content)), "section")
	for heading.ID = base; c.anchors[heading.ID] > 0; c.anchors[base]++ {
		heading.ID = base + "-" + strconv.Itoa(c.anchors[base])
	}
	c.anchors[heading.ID] = 1
	return heading
}

// cutHeadingID removes a closing {#id} from a heading, and returns the id.
func cutHeadingID(heading *book.Heading) string {
	if len(heading.Content) == 0 {
		return ""
	}
	last, ok := heading.Content[len(heading.Content)-1].(*book.Text)
	if !ok {
		return ""
	}
	before, id, _ := strings.Cut(last.Text, "{#")
	id, closed := strings.CutSuffix(id, "}")
	if !closed || id == "" || strings.ContainsFunc(id, func(r rune) bool { return !source.IsWordRune(r) && r != '.' }) {
		return ""
	}
	last.Text = before
	heading.Content = trimInlines(heading.Content)
	return norm.NFC.String(id)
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
