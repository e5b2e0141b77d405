package mathml

import (
	"strings"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/formula"
)

// Browsers never break a math element across lines, so a long formula is printed as several.
// It is set once, with a note of each place where a line may end, and then cut at the best of them:
//
//	a = 1, b = 2 + 3 + …     <math>a = 1,</math><wbr><math>b =</math><wbr><math>2 + 3 + …</math>

// A rank says how good a place is to end a line, the best first.
type rank uint8

const (
	betweenItems rank = iota // after a comma, a wide space or a word
	afterRelation
	anywhere
)

// A lineBreak is a place where a line may end.
type lineBreak struct {
	offset, width int
	switches      []string // the mstyle tags that are open there
	rank          rank
}

// mostSwitches keeps the output linear: each piece opens again all that were open where it starts.
const mostSwitches = 4

func (w *writer) mayBreak(switches []string, r rank) {
	if len(switches) <= mostSwitches {
		w.breaks = append(w.breaks, lineBreak{len(w.out), w.width, switches, r})
	}
}

func (w *writer) formula(f *tex.Formula) {
	numbered := f.Equation != nil && f.Equation.Tag != nil
	switch {
	case f.Lines() != nil:
		w.write(`<div class="math-display"><math display="block">`)
		w.Table(f.Lines())
		w.write("</math></div>")
	case len(f.Body) == 0 && !numbered:
	case f.Display:
		w.write(`<div class="math-display"`, w.id(f.Equation), `><div class="math-line">`)
		w.flow(f.Body, tex.DisplayStyle)
		w.write("</div>")
		if numbered {
			w.write(`<span class="math-number">`)
			w.prose(formula.Number(f.Equation, !f.Equation.Bare))
			w.write("</span>")
		}
		w.write("</div>")
	default:
		if r, ok := f.Body[0].(*tex.Reference); ok && len(f.Body) == 1 {
			w.link(r)
			return
		}
		w.flow(f.Body, tex.TextStyle)
	}
}

// flow prints a row as math elements that wrap like words. A box round all of it becomes an HTML one, which wraps too.
func (w *writer) flow(row tex.Row, style tex.Style) {
	body, after, framed := formula.Unwrap(w.sheet.Flatten(row))
	if framed {
		w.write(`<span class="math-box">`)
		w.pieces(body, tex.DisplayStyle)
		w.write("</span>")
		body = after
	}
	if len(body) > 0 {
		w.pieces(body, style)
	}
}

func (w *writer) pieces(row tex.Row, style tex.Style) {
	line := w.line.reset(w.sheet, w.quoting)
	line.style = style
	line.contents(w.sheet.Flatten(row), true)
	start := "<math>"
	if style == tex.DisplayStyle {
		start = `<math displaystyle="true">`
	}
	from := lineBreak{}
	for _, to := range line.chosenBreaks() {
		if from.offset > 0 {
			w.write("<wbr>")
		}
		// A piece that cannot be broken scrolls, rather than widen the page.
		wide := to.width-from.width > formula.PhoneLine
		if wide {
			w.write(`<span class="math-wide">`)
		}
		w.write(start, strings.Join(from.switches, ""))
		w.out = append(w.out, line.out[from.offset:to.offset]...)
		w.write(strings.Repeat("</mstyle>", len(to.switches)), "</math>")
		if wide {
			w.write("</span>")
		}
		from = to
	}
}

// chosenBreaks returns where each piece of the line ends.
func (w *writer) chosenBreaks() []lineBreak {
	end := lineBreak{offset: len(w.out), width: w.width}
	if n := len(w.breaks); n > 0 && w.breaks[n-1].offset == end.offset {
		w.breaks = w.breaks[:n-1]
	}
	w.breaks = append(w.breaks, end)
	return choose(w.breaks[:0], w.breaks, 0, betweenItems)
}

// choose appends the last of the breaks and, if the stretch up to it from a
// width is long, those of the best rank; and so on for the stretches between them.
// It may choose in place, as it never writes ahead of where it reads.
func choose(chosen, breaks []lineBreak, from int, best rank) []lineBreak {
	last := len(breaks) - 1
	if last == 0 || breaks[last].width-from <= formula.ShortLine {
		return append(chosen, breaks[last])
	}
	first := 0
	for i, b := range breaks {
		if b.rank == best || i == last {
			chosen = choose(chosen, breaks[first:i+1], from, best+1)
			first = i + 1
			from = b.width
		}
	}
	return chosen
}
