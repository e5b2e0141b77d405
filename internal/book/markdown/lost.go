package markdown

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/text"
	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/verify/result"
)

// understand notes that part of the file was read as attributes, code or a comment.
func (c *converter) understand(start, stop int) {
	if stop > start {
		c.understood = append(c.understood, text.NewSegment(start, stop))
	}
}

// findLost is the net under the parser. It searches the file itself for
// anything written like a span or a Go fence that Markdown read as something
// else, such as a link's title or an image's description, and reports it.
func (c *converter) findLost() {
	c.understood = merged(c.understood)
	reported := 0 // the line of the last report
	for i := range len(c.Text) {
		if !c.looksChecked(i) || within(c.understood, i) || c.At(i).Line == reported {
			continue
		}
		reported = c.At(i).Line
		c.reportLost(i)
	}
}

// looksChecked reports whether a Go fence, or the attributes of a span, seem to start at an offset.
func (c *converter) looksChecked(offset int) bool {
	rest := c.Text[offset:]
	switch rest[0] {
	case '`', '~':
		return opensGoFence(rest)
	case ']':
		return attribute.StartsSpan(rest[1:]) && !within(c.understood, offset+1)
	case '{', "｛"[0]:
		return wideSpan(rest)
	case 'c':
		return strings.HasPrefix(rest, "claim=") && strings.IndexByte("{[]( \t\n", byteBefore(c.Text, offset)) >= 0
	}
	return false
}

func (c *converter) reportLost(offset int) {
	pos := c.RestOfLine(offset)
	brace := offset + 1
	if c.Text[offset] == 'c' {
		brace = max(offset-1, 0)
	}
	switch {
	case offset < c.BodyStart:
		severity := result.Error
		if strings.HasPrefix(strings.TrimSpace(c.Line(pos.Line)), "#") { // a comment
			severity = result.Warning
		}
		c.Report(pos.Problem(severity, "nothing in the front matter is checked or run; move this into the text"))
	case wideSpan(c.Text[offset:]):
		c.Errorf(pos, "this span is not checked, as it is typed with full-width signs; write [text]{claim=ID}")
	case opensFence(c.Text[offset:]):
		c.Errorf(pos,
			"this Go block does not run: its fence must start a line, indented no more than the text round it")
	case within(c.indented, offset):
		c.Warnf(pos, "this span is not checked: its line is indented, which makes it a code block")
	case escapedSpan(c.Text[:brace]):
		c.Warnf(pos,
			"this span is not checked: a backslash makes it plain text; put it in backticks if it is an example")
	default:
		c.Errorf(pos, "this is not read as a span, so it is not checked: "+
			"write [text]{claim=ID}, outside any formula, address or image description")
	}
}

// wideSpan reports whether s starts like a span's attributes, typed on a Chinese or Japanese keyboard.
func wideSpan(s string) bool {
	const reach = 60
	s = s[:min(len(s), reach)]
	wide := utf8.RuneCountInString(s) < len(s)
	return wide && attribute.StartsSpan(norm.NFKC.String(s)) && !attribute.StartsSpan(s)
}
