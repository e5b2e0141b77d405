package book

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"golang.org/x/text/unicode/norm"
)

func (c *converter) heading(node *ast.Heading) *Heading {
	heading := &Heading{Pos: c.pos(node.Pos()), Level: node.Level}
	c.chapter.Headings = append(c.chapter.Headings, heading)
	heading.Content = c.inlines(node)
	id := cutHeadingID(heading)
	if id != "" && c.anchors[id] > 0 {
		c.errorf(heading.Pos, "an earlier heading already has the anchor #%s", id)
	}
	base := cmp.Or(id, slug(visibleText(heading.Content)), "section")
	for heading.ID = base; c.anchors[heading.ID] > 0; c.anchors[base]++ {
		heading.ID = base + "-" + strconv.Itoa(c.anchors[base])
	}
	c.anchors[heading.ID] = 1
	return heading
}

// cutHeadingID removes a closing {#id} from a heading, and returns the id.
func cutHeadingID(heading *Heading) string {
	if len(heading.Content) == 0 {
		return ""
	}
	last, ok := heading.Content[len(heading.Content)-1].(*Text)
	if !ok {
		return ""
	}
	before, id, _ := strings.Cut(last.Text, "{#")
	id, closed := strings.CutSuffix(id, "}")
	if !closed || id == "" || strings.ContainsFunc(id, func(r rune) bool { return !isWordRune(r) && r != '.' }) {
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
		case isWordRune(r):
			return unicode.ToLower(r)
		case unicode.IsSpace(r):
			return '-'
		}
		return -1
	}, norm.NFC.String(words))
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) || r == '-' || r == '_'
}

// takeTitle titles the chapter, where its front matter has not, by its opening
// top-level heading or else by its file name. That heading leaves the body,
// unless it holds something that a plain title would lose. Its anchor is returned.
func (ch *Chapter) takeTitle() (anchor string) {
	if len(ch.Headings) > 0 && ch.Headings[0].Level == 1 {
		heading := ch.Headings[0]
		words := visibleText(heading.Content)
		if holds(heading.Content, is[*Math]) {
			words = strings.ReplaceAll(words, "$", "")
		}
		rich := holds(heading.Content, func(inline Inline) bool {
			switch inline := inline.(type) {
			case *Text, *Break, *Literal, *Styled, *Link:
				return false
			case *Math:
				return strings.Contains(inline.TeX, `\`)
			}
			return true
		})
		at := slices.Index(ch.Body, Block(heading))
		if ch.Title == "" && at >= 0 {
			ch.Title = words
		}
		if ch.Title == words && at >= 0 && !rich {
			ch.Body, ch.Headings, anchor = slices.Delete(ch.Body, at, at+1), ch.Headings[1:], heading.ID
			ch.Maths = slices.DeleteFunc(ch.Maths, func(math *Math) bool {
				return holds(heading.Content, func(inline Inline) bool { return inline == Inline(math) })
			})
		}
	}
	if ch.Title == "" {
		ch.Title = strings.ToValidUTF8(strings.TrimSuffix(path.Base(ch.File), path.Ext(ch.File)), "\uFFFD")
	}
	return anchor
}
