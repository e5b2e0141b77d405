package chart

import (
	"iter"
	"strings"
	"unicode"

	"github.com/recount/recount/report/internal/linear"
)

// gonum/plot passes text about as strings, so a character of a formula carries its style as marks after it:
// the 2n of x^{2n} is "2" + raisedMark + "n" + raisedMark + italicMark. Any line can then be cut or measured alone.
// No author's text holds a mark, since printable turns control characters into blanks.
const (
	raisedMark  = '\x01'
	loweredMark = '\x02'
	italicMark  = '\x03'

	scriptSize = 0.75 // in ems
	slant      = 0.2  // of an italic letter
)

func isMark(r rune) bool { return raisedMark <= r && r <= italicMark }

// marked returns printable text with the marks of a run's style.
func marked(text string, style linear.Run) string {
	var marks []rune
	switch style.Level {
	case linear.Raised:
		marks = append(marks, raisedMark)
	case linear.Lowered:
		marks = append(marks, loweredMark)
	}
	if style.Italic {
		marks = append(marks, italicMark)
	}
	var out strings.Builder
	for _, r := range text {
		out.WriteRune(r)
		if r != ' ' && r != '\n' {
			out.WriteString(string(marks))
		}
	}
	return out.String()
}

// A run is text in one style.
type run linear.Run

// rise is how many ems the run's baseline is above the line's.
func (r run) rise() float64 { return [...]float64{-0.18, 0, 0.36}[r.Level-linear.Lowered] }

// size is the size of the run's type, in ems.
func (r run) size() float64 {
	if r.Level != linear.OnLine {
		return scriptSize
	}
	return 1
}

// runs cuts a line where its style changes. Few fonts have all of Unicode's
// raised and lowered characters, so these too are set as small ordinary ones.
func runs(line string) iter.Seq[run] {
	return func(yield func(run) bool) {
		if !strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > unicode.MaxASCII }) {
			yield(run{Text: line})
			return
		}
		var text strings.Builder
		var style run
		for i, r := range line {
			if isMark(r) {
				continue
			}
			var next run
			after := line[min(i+len(string(r)), len(line)):]
			marks := after[:len(after)-len(strings.TrimLeftFunc(after, isMark))]
			r, next.Level = linear.Unscript(r)
			next.Italic = strings.ContainsRune(marks, italicMark)
			if strings.ContainsRune(marks, raisedMark) {
				next.Level = linear.Raised
			} else if strings.ContainsRune(marks, loweredMark) {
				next.Level = linear.Lowered
			}
			if next != style && text.Len() > 0 {
				if !yield(run{text.String(), style.Level, style.Italic}) {
					return
				}
				text.Reset()
			}
			style = next
			text.WriteRune(r)
		}
		yield(run{text.String(), style.Level, style.Italic})
	}
}
