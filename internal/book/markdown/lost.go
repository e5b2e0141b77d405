package markdown

import (
	"slices"
	"sort"
	"strings"

	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/verify/result"
)

// understand notes that part of the file was read as attributes, code or a comment.
func (c *converter) understand(start, stop int) {
	c.understood = append(c.understood, text.NewSegment(start, stop))
}

// findLost is the net under the parser. It searches the file itself for
// anything written like a span or a Go fence that Markdown read as something
// else, such as a link's title or an image's description, and reports it.
func (c *converter) findLost() {
	slices.SortFunc(c.understood, func(a, b text.Segment) int { return a.Start - b.Start })
	reported := 0 // the line of the last report
	for i := range len(c.Text) {
		char := c.Text[i]
		var fence, span bool
		switch char {
		case '`', '~':
			fence = opensGoFence(c.Text[i:])
		case ']':
			span = attribute.StartsSpan(c.Text[i+1:]) && !within(c.understood, i+1)
		case 'c':
			span = strings.HasPrefix(c.Text[i:], "claim=") && (i == 0 || strings.IndexByte("{[]( \t\n", c.Text[i-1]) >= 0)
		}
		if !fence && !span || within(c.understood, i) || c.At(i).Line == reported {
			continue
		}
		pos := c.At(i)
		reported = pos.Line
		brace := i + 1
		if char == 'c' {
			brace = max(i-1, 0)
		}
		switch {
		case i < c.BodyStart:
			comment := strings.HasPrefix(strings.TrimSpace(c.Line(pos.Line)), "#")
			severity := result.Error
			if comment {
				severity = result.Warning
			}
			c.Report(pos.Problem(severity, "nothing in the front matter is checked or run; move this into the text"))
		case fence:
			c.Errorf(pos, "this Go block does not run: its fence must start a line, indented no more than the text round it")
		case within(c.indented, i):
			c.Warnf(pos, "this span is not checked: its line is indented, which makes it a code block")
		case escapedSpan(c.Text[:brace]):
			c.Warnf(pos, "this span is not checked: a backslash makes it plain text; put it in backticks if it is an example")
		default:
			c.Errorf(pos, "this is not read as a span, so it is not checked: write [text]{claim=ID}, outside any formula, address or image description")
		}
	}
}

func opensFence(s string) bool { return strings.HasPrefix(s, "```") || strings.HasPrefix(s, "~~~") }

func opensGoFence(s string) bool {
	if !opensFence(s) {
		return false
	}
	info, _, _ := strings.Cut(s[3:min(len(s), 40)], "\n")
	language, _ := splitInfo(info)
	return isGo(language)
}

// within reports whether an offset is in one of the segments, which are in order and apart.
func within(segments []text.Segment, offset int) bool {
	i := sort.Search(len(segments), func(i int) bool { return segments[i].Start > offset })
	return i > 0 && offset < segments[i-1].Stop
}
