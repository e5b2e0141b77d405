package latexmath

import (
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/formula"
)

func (w *writer) formula(f *tex.Formula) {
	lines := f.Lines()
	switch {
	case lines != nil && w.inline:
		w.command(`\(`, f.Body)
		w.write(`\)`)
	case f.Display && w.inline:
		w.write(`\(\relax`)
		w.flowing(f)
		w.write(`\)`)
	case lines != nil && (lines.Spread() || lines.Stepped):
		w.Table(lines)
	case f.Display && lines == nil && w.sheet.Width(f.Body) > formula.PaperLine:
		w.write(`\recountflow{`)
		w.flowing(f)
		w.write("}")
	case f.Equation != nil && f.Equation.Tag != nil:
		w.command(`\begin{equation*}\recountfit{3em}`, f.Body)
		w.number(f.Equation)
		w.write(`\end{equation*}`)
	case len(f.Body) == 0:
	case f.Display:
		w.command(`\[\recountfit{0pt}`, f.Body)
		w.write(`\]`)
	default:
		w.write(`\(`)
		w.breakable(f.Body)
		w.write(`\)`)
	}
}

// flowing prints a display's body so that TeX can break it, and then its number.
func (w *writer) flowing(f *tex.Formula) {
	w.inline = true
	w.breakable(f.Body)
	w.number(f.Equation)
}

// breakable prints a row that TeX can break. A box round a long one would stop that, and is left out.
func (w *writer) breakable(row tex.Row) {
	width := w.sheet.Width(row)
	if width > formula.PaperLine/2 || w.inline && width > formula.PhoneLine {
		body, after, _ := formula.Unwrap(row)
		row = slices.Concat(body, after)
	}
	w.contents(row, true)
}

// contents prints a row without braces. If breakable, a long one may break
// after its commas, and within long numbers and texts, which TeX never does unasked.
func (w *writer) contents(row tex.Row, breakable bool) {
	const manyNodes = 8
	row = w.sheet.Flatten(row)
	// A colour is undone just after its group, which must not part that group from what follows.
	if slices.ContainsFunc(row, isColour) {
		w.write(`\begingroup`)
		defer w.write(`\endgroup`)
	}
	for _, node := range row {
		symbol, isSymbol := node.(*tex.Symbol)
		text, isText := node.(*tex.Text)
		switch {
		case breakable && isSymbol && formula.IsHuge(symbol):
			for digits := range slices.Chunk([]byte(symbol.Text), formula.HugeChunk) {
				w.write(string(digits), `\allowbreak`)
			}
		case breakable && isText && len(text.Text) > formula.PhoneLine:
			for word := range strings.SplitAfterSeq(text.Text, " ") {
				w.Text(&tex.Text{Text: word, Face: text.Face})
				w.write(`\allowbreak`)
			}
		default:
			tex.Visit(node, w)
		}
		if breakable && tex.ClassOf(node) == tex.Punctuation && len(row) > manyNodes {
			w.write(`\allowbreak`)
		}
	}
}

func isColour(node tex.Node) bool {
	_, ok := node.(*tex.ColourSwitch)
	return ok
}

// number prints an equation's number as a tag, so that it is the same as on the page and leaves a host
// document's counter alone. A document can take the numbering over by redefining the commands round it.
func (w *writer) number(e *tex.Equation) {
	if e == nil || e.Tag == nil {
		return
	}
	if w.inline {
		w.write(`\qquad`)
	}
	anchor := ""
	if e.Anchor() != "" {
		anchor = `\recountanchor{` + Name(w.sheet.prefix+e.Anchor()) + "}"
	}
	switch {
	case w.quoting:
		w.repeatNumber(e, !e.Bare)
		return
	case e.Number > 0 && w.inline:
		w.write(`\recountinlineequation{` + w.label(e) + "}{")
		defer w.write("}")
	case e.Number > 0:
		w.write(`\recountequation{` + w.label(e) + "}{" + anchor + "}{")
		defer w.write("}")
	}
	number := formula.Number(e, !e.Bare)
	if w.inline {
		w.command("", number)
		return
	}
	w.command(`\tag*{$`, number)
	w.write("$", anchor, "}")
}

func (w *writer) label(e *tex.Equation) string { return Label(w.sheet.prefix, e) }

// Label returns the name by which \ref finds an equation that has a Number, where a document has taken numbering over.
func Label(prefix string, e *tex.Equation) string {
	return Name(prefix + "equation " + strconv.Itoa(e.Number))
}

// repeatNumber prints the number of an equation that stands elsewhere.
func (w *writer) repeatNumber(e *tex.Equation, brackets bool) {
	if e.Number == 0 {
		w.command("", formula.Number(e, brackets))
		return
	}
	number := `\recountcounted{` + w.label(e) + "}{" + strconv.Itoa(e.Number) + "}"
	if brackets {
		number = "(" + number + ")"
	}
	w.write(`\text{\normalfont` + number + "}")
}

func (w *writer) Reference(r *tex.Reference) {
	if r.Target == nil { // the formula was read with no sheet
		w.write("(?)")
		return
	}
	w.write(`\text{\recountlink{` + Name(w.sheet.prefix+r.Target.Anchor()) + "}{$")
	w.repeatNumber(r.Target, r.Brackets)
	w.write("$}}")
}
