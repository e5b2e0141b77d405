package latex

import (
	"fmt"
	"strings"

	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/view"
)

// spelt is TeX. Any other string is text, and is escaped on its way out.
type spelt string

// A source collects TeX.
type source struct {
	text      []byte
	lineStart int
}

// raw keeps lines short enough for TeX to read.
func (s *source) raw(piece string) {
	const longLine = 1000
	if len(s.text)-s.lineStart > longLine {
		s.text = append(s.text, "%\n"...)
		s.lineStart = len(s.text)
		if strings.HasPrefix(piece, " ") {
			s.text = append(s.text, "{}"...) // a line's first blanks are skipped
		}
	}
	s.text = append(s.text, piece...)
	if i := strings.LastIndexByte(piece, '\n'); i >= 0 {
		s.lineStart = len(s.text) - len(piece) + i + 1
	}
}

// add prints what spell returns.
func (s *source) add(form string, values ...any) { s.raw(string(spell(form, values...))) }

// spell returns the form with each @ replaced by the next value: spelt TeX, text or a number.
//
//	spell(`\textbf{@}@`, "5%", spelt(`\par`))   is   \textbf{5\%}\par
func spell(form string, values ...any) spelt {
	var piece strings.Builder
	for _, value := range values {
		before, after, _ := strings.Cut(form, "@")
		piece.WriteString(before)
		if v, ok := value.(spelt); ok {
			piece.WriteString(string(v))
		} else {
			piece.WriteString(escape.Text(fmt.Sprint(value)))
		}
		form = after
	}
	return spelt(piece.String() + form)
}

// line is add, and then the end of the line.
func (s *source) line(form string, values ...any) {
	s.add(form, values...)
	s.endLine()
}

// endLine never leaves a line empty, which would end a paragraph.
func (s *source) endLine() {
	if strings.TrimSpace(string(s.text[s.lineStart:])) != "" {
		s.text = append(s.text, '\n')
		s.lineStart = len(s.text)
	}
}

// blank prints a space between words, as a line end where that is one.
func (s *source) blank() {
	if strings.TrimSpace(string(s.text[s.lineStart:])) == "" {
		s.text = append(s.text, "{}"...)
	}
	s.endLine()
}

// capture returns what set prints, instead of adding it to the document.
func (d *document) capture(set func()) spelt {
	outer := d.out
	d.out = new(source)
	set()
	captured := d.out.text
	d.out = outer
	return spelt(captured)
}

// lines spells a value, keeping its line ends.
func lines(text string) spelt { return linesBy(escape.Text, text) }

// narrowLines is lines for a table's cell.
func narrowLines(text string) spelt { return linesBy(escape.Narrow, text) }

func linesBy(escaped func(string) string, text string) spelt {
	parts := strings.Split(strings.TrimSpace(view.Clip(text, view.Longest)), "\n")
	for i, part := range parts {
		parts[i] = escaped(part)
	}
	return spelt(strings.Join(parts, `\recountnewline{}`))
}
