package pages

import (
	"html/template"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
)

// formulaAt sets m, which is content[i], and ties it to a bracket or stop that touches it.
func (w *writer) formulaAt(m *book.Math, content []book.Inline, i int) {
	before, after := view.TextAt(content, i-1), view.TextAt(content, i+1)
	tiedBefore := before != "" && strings.TrimRight(before, " \n") == before
	tiedAfter := after != "" && strings.TrimLeft(after, " \n") == after
	w.formula(m, when(!m.Display, joinPresent(" ", when(tiedBefore, "tied-before"), when(tiedAfter, "tied-after"))))
}

// formula sets a formula, with the classes that tie it to its neighbours if it cannot break.
func (w *writer) formula(m *book.Math, ties string) {
	if w.quoting == nil {
		w.remember(when(m.Display, " ") + w.Formulas().Formula(m.Tree) + when(m.Display, " "))
	}
	var set string
	if w.quoting != nil || w.inLink && !m.Display {
		set = w.sheet.Quote(m)
	} else {
		set = w.sheet.HTML(m)
	}
	if ties != "" && !canBreak(set) {
		w.out.add(`<span class="{}">`, ties)
		defer w.out.add("</span>")
	}
	w.markedIfLoose(m, template.HTML(set))
	switch {
	case !w.Recorded(m.Tree):
	case m.Display:
		w.out.add(`<div class="under-formula">{}</div>`, recordedTag)
	default:
		w.out.add("{}", recordedTag)
	}
}

// canBreak reports whether a formula that has been set may run over the end of a line.
func canBreak(set string) bool { return strings.Contains(set, "<wbr>") }

// label sets a caption, or text in a table, with its formulas.
func (w *writer) label(text string) template.HTML {
	var m markup
	pieces := w.Formulas().Split(text)
	for i, piece := range pieces {
		if !piece.Sound() {
			m.text(piece.Text)
			continue
		}
		math := &book.Math{TeX: piece.Text[1 : len(piece.Text)-1], Tree: piece.Formula}
		formula := w.sheet.Quote(math)
		touches := i+1 < len(pieces) && !strings.HasPrefix(pieces[i+1].Text, " ")
		m.add(`<span class="{}">{}</span>{}`, when(touches && !canBreak(formula), "tied-after"),
			template.HTML(formula), when(w.Recorded(piece.Formula), recordedTag))
	}
	return m.html()
}
