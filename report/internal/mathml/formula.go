package mathml

import (
	"slices"
	"strings"
)

// A formula is a body or, for a display of several lines or columns, a table.
type formula struct {
	display    bool
	body       row
	equation   *equation // of the body of a display
	lines      *table
	equations  []*equation
	references []*reference
	results    []string // the names given to \result
	fault      *fault
}

// Lengths of line, in characters.
const (
	shortLine = 16  // a formula no longer than this is never broken
	paperLine = 130 // a display longer than this would be illegible if shrunk to one printed line
	phoneLine = 26  // a piece longer than this may not fit on a phone
)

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

func (w *writer) mayBreak(switches []string, r rank) {
	if len(switches) <= 4 {
		w.breaks = append(w.breaks, lineBreak{len(w.out), w.width, switches, r})
	}
}

func (f *formula) html(w *writer) {
	switch {
	case f.lines != nil:
		w.write(`<div class="math-display"><math display="block">`)
		f.lines.mathML(w)
		w.write("</math></div>")
	case len(f.body) == 0 && (f.equation == nil || f.equation.tag == nil):
	case f.display:
		e := f.equation
		w.write(`<div class="math-display"`, e.id(w), `><div class="math-line">`)
		w.flow(f.body, displayStyle)
		if w.write("</div>"); e.tag != nil {
			w.write(`<span class="math-number">`)
			w.prose(e.shown(!e.bare))
			w.write("</span>")
		}
		w.write("</div>")
	default:
		if r, ok := f.body[0].node.(*reference); ok && len(f.body) == 1 {
			r.html(w)
			return
		}
		w.flow(f.body, textStyle)
	}
}

// unwrapped strips what only groups a whole formula, and reports whether a box was among it.
// A full stop or comma after the box is returned apart.
func unwrapped(r row) (body, after row, box bool) {
	for len(r) > 0 {
		switch n := r[0].node.(type) {
		case row:
			if len(r) == 1 {
				r = n
				continue
			}
		case boxed:
			if !box && (len(r) == 1 || len(r) == 2 && isStop(r[1])) {
				r, after, box = n.body, r[1:], true
				continue
			}
		}
		break
	}
	return r, after, box
}

func isStop(a atom) bool {
	s, ok := a.node.(*symbol)
	return ok && (s.text == "." || s.class == punctuation)
}

// flow prints a row as math elements that wrap like words, since browsers
// never break one. A box round all of it becomes an HTML one, which wraps too.
func (w *writer) flow(r row, s style) {
	body, after, box := unwrapped(r)
	if box {
		w.write(`<span class="math-box">`)
		w.pieces(body, displayStyle)
		w.write("</span>")
		body = after
	}
	if len(body) > 0 {
		w.pieces(body, s)
	}
}

func (w *writer) pieces(r row, s style) {
	line := w.line.reset(w.sheet, w.quoting)
	line.style = s
	r.contents(line, true)
	from := lineBreak{}
	for _, to := range line.chosenBreaks() {
		// A piece that cannot be broken scrolls, rather than widen the page.
		wide := to.width-from.width > phoneLine
		if from.offset > 0 {
			w.write("<wbr>")
		}
		if wide {
			w.write(`<span class="math-wide">`)
		}
		if w.write("<math"); s == displayStyle {
			w.write(` displaystyle="true"`)
		}
		w.write(">", strings.Join(from.switches, ""))
		w.out = append(w.out, line.out[from.offset:to.offset]...)
		if w.write(strings.Repeat("</mstyle>", len(to.switches)), "</math>"); wide {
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
	return choose(w.breaks[:0], append(w.breaks, end), 0, betweenItems)
}

// choose appends the last of the breaks and, if the stretch up to it from a
// width is long, those of the best rank; and so on for the stretches between them.
// It may choose in place, as it never writes ahead of where it reads.
func choose(chosen, breaks []lineBreak, from int, best rank) []lineBreak {
	last := len(breaks) - 1
	if last == 0 || breaks[last].width-from <= shortLine {
		return append(chosen, breaks[last])
	}
	first := 0
	for i, b := range breaks {
		if b.rank == best || i == last {
			chosen, first, from = choose(chosen, breaks[first:i+1], from, best+1), i+1, b.width
		}
	}
	return chosen
}

// width is a row's rough length in characters.
func (s *Sheet) width(r row) int {
	w := writer{sheet: s}
	r.mathML(&w)
	return w.width
}

// flowing prints a display's body so that TeX can break it, and then its number.
func (w *texWriter) flowing(f *formula) {
	w.inline = true
	w.breakable(f.body)
	f.equation.tex(w)
}

// breakable prints a row that TeX can break. A box round a long one would stop that, and is left out.
func (w *texWriter) breakable(r row) {
	if body, after, _ := unwrapped(r); w.sheet.width(r) > paperLine/2 || w.inline && w.sheet.width(r) > phoneLine {
		r = slices.Concat(body, after)
	}
	r.texContents(w, true)
}

func (f *formula) tex(w *texWriter) {
	switch {
	case f.lines != nil && w.inline:
		w.command(`\(`, row{{node: f.lines}})
		w.write(`\)`)
	case f.display && w.inline:
		w.write(`\(\relax`)
		w.flowing(f)
		w.write(`\)`)
	case f.lines != nil && (f.lines.spread() || f.lines.stepped):
		f.lines.tex(w)
	case f.lines != nil:
		w.command(`\[\recountfit{0pt}`, row{{node: f.lines}})
		w.write(`\]`)
	case f.display && w.sheet.width(f.body) > paperLine:
		w.write(`\recountflow{`)
		w.flowing(f)
		w.write("}")
	case f.equation != nil && f.equation.tag != nil:
		w.command(`\begin{equation*}\recountfit{3em}`, f.body)
		f.equation.tex(w)
		w.write(`\end{equation*}`)
	case len(f.body) == 0:
	case f.display:
		w.command(`\[\recountfit{0pt}`, f.body)
		w.write(`\]`)
	default:
		w.write(`\(`)
		w.breakable(f.body)
		w.write(`\)`)
	}
}
