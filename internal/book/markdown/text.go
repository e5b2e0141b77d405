package markdown

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// written returns a piece of the file as text, just as it stands.
func (c *converter) written(start, stop int) *book.Text {
	t := c.standIn(c.Text[start:stop], start)
	for i := 1; i < len(t.Text); i++ {
		if t.Text[i-1] == '\n' {
			t.Places = append(t.Places, book.Place{Offset: i, Pos: c.At(start + i)})
		}
	}
	return t
}

// standIn returns text that stands for whatever is written at an offset.
func (c *converter) standIn(words string, offset int) *book.Text {
	return &book.Text{Text: words, Places: []book.Place{{Pos: c.At(offset)}}}
}

// appendProse converts text, with the break that may end its line.
func (c *converter) appendProse(content []book.Inline, node *ast.Text) []book.Inline {
	index := node.Value.Index()
	switch {
	case node.HardLineBreak():
		return append(content, c.decoded(index.Start, index.Stop), &book.Break{})
	case !node.SoftLineBreak() || c.breaksUnspaced(index.Stop):
		return append(content, c.decoded(index.Start, index.Stop))
	case strings.HasPrefix(c.Text[index.Stop:], "\n"):
		return append(content, c.decoded(index.Start, index.Stop+1))
	}
	return append(content, c.decoded(index.Start, index.Stop), c.standIn("\n", index.Stop))
}

// breaksUnspaced reports whether the line end at an offset stands between two letters of Chinese or Japanese.
func (c *converter) breaksUnspaced(offset int) bool {
	before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(c.Text[:offset], "*_"))
	if !isUnspaced(before) {
		return false
	}
	after, _ := utf8.DecodeRuneInString(strings.TrimLeft(c.Text[offset:], "> \t\n*_["))
	return isUnspaced(after)
}

// decoded returns a piece of one line with its escapes and entities undone, and with pandoc's dashes.
func (c *converter) decoded(start, stop int) *book.Text {
	const longestEntity = 34
	var runs []*book.Text
	for i := start; i < stop; i++ {
		switch c.Text[i] {
		case '\\':
			if i+1 < stop && util.IsPunct(c.Text[i+1]) {
				runs = append(runs, c.written(start, i))
				i++
				start = i
			}
		case '-':
			hyphens := len(c.Text[i:stop]) - len(strings.TrimLeft(c.Text[i:stop], "-"))
			if c.syntax.pandoc && (hyphens == 2 || hyphens == 3) && !strings.Contains(c.Text[start:i], "://") {
				runs = append(runs, c.written(start, i), c.standIn([]string{"–", "—"}[hyphens-2], i))
				start = i + hyphens
			}
			i += hyphens - 1
		case '&':
			name, _, closed := strings.Cut(c.Text[i+1:min(stop, i+longestEntity)], ";")
			if !closed || strings.ContainsAny(name, `&\`) {
				continue
			}
			entity := "&" + name + ";"
			if letter := string(text.NewDecoder().Decode([]byte(entity))); letter != entity {
				runs = append(runs, c.written(start, i), c.standIn(letter, i))
				start = i + len(entity)
			}
		}
	}
	if runs == nil {
		return c.written(start, stop)
	}
	return book.JoinText(append(runs, c.written(start, stop))...)
}

// textNode returns goldmark's node for a piece of the file.
func textNode(start, stop int) *ast.Text {
	return ast.NewText(text.NewSingleLineValueFromSegment(text.NewSegment(start, stop), text.IdentityDecoder))
}

// trimInlines drops the blanks at both ends of some prose.
func trimInlines(content []book.Inline) []book.Inline {
	const blanks = " \t\n"
	if first, ok := firstOf(content).(*book.Text); ok {
		*first = *first.Slice(len(first.Text)-len(strings.TrimLeft(first.Text, blanks)), len(first.Text))
		if first.Text == "" {
			content = content[1:]
		}
	}
	if last, ok := lastOf(content).(*book.Text); ok {
		*last = *last.Slice(0, len(strings.TrimRight(last.Text, blanks)))
		if last.Text == "" {
			content = content[:len(content)-1]
		}
	}
	return content
}

func firstOf[T any](list []T) (first T) {
	if len(list) > 0 {
		first = list[0]
	}
	return first
}

func lastOf[T any](list []T) (last T) {
	if len(list) > 0 {
		last = list[len(list)-1]
	}
	return last
}

// leadingWord returns the letters, digits and hyphens that s starts with.
func leadingWord(s string) string {
	inWord := func(r rune) bool { return r < 0x80 && source.IsWordRune(r) }
	return s[:len(s)-len(strings.TrimLeftFunc(s, inWord))]
}
