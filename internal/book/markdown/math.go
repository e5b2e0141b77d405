package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

func (c *converter) join(pieces []text.Segment) string {
	var joined strings.Builder
	for _, piece := range pieces {
		joined.WriteString(c.Text[piece.Start:piece.Stop])
	}
	return joined.String()
}

// math makes a formula of its lines, and lists the results that it prints.
func (c *converter) math(pieces []text.Segment, display bool) *book.Math {
	math := &book.Math{Pos: c.At(pieces[0].Start), TeX: c.join(pieces), Display: display}
	for _, piece := range pieces[1:] {
		math.Starts = append(math.Starts, c.At(piece.Start))
	}
	c.Chapter.Maths = append(c.Chapter.Maths, math)

	const command = `\result`
	line, lineStart := 0, 0
	for at := 0; ; at += len(command) {
		n := source.IndexUnescaped(math.TeX[at:], command)
		if n < 0 {
			return math
		}
		at += n
		for ; at >= lineStart+pieces[line].Stop-pieces[line].Start; line++ {
			lineStart += pieces[line].Stop - pieces[line].Start
		}
		argument, braced := strings.CutPrefix(strings.TrimLeft(math.TeX[at+len(command):], " \n"), "{")
		if end := strings.IndexAny(argument[:min(len(argument), 1000)], "{}"); braced && end > 0 && argument[end] == '}' {
			ref := &book.ResultRef{Pos: c.At(pieces[line].Start + at - lineStart), Name: strings.TrimSpace(argument[:end])}
			c.Chapter.ResultRefs = append(c.Chapter.ResultRefs, ref)
		}
	}
}
