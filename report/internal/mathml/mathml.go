// Package mathml prints TeX trees as MathML Core, for pages.
package mathml

import (
	"html"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/formula"
)

// A Sheet prints the formulas of one chapter. It is safe for concurrent use.
type Sheet struct {
	*formula.Sheet
	prefix string
}

// New returns the printer of a chapter's formulas. The prefix goes before every id, in links too.
func New(maths []*book.Math, values formula.Values, prefix string) *Sheet {
	return &Sheet{formula.Fill(maths, values), prefix}
}

// HTML returns a formula as safe HTML that needs CSS: a div for a display, and
// phrasing content otherwise. A faulty formula is shown as its TeX, marked as
// an error. One that only defines macros gives nothing. The formula need not be among the sheet's.
func (s *Sheet) HTML(m *book.Math) string { return s.html(m, false) }

// Quote is HTML without ids or links, for showing a formula a second time.
func (s *Sheet) Quote(m *book.Math) string { return s.html(m, true) }

func (s *Sheet) html(m *book.Math, quoting bool) string {
	if fault := s.Fault(m); fault != nil {
		title := html.EscapeString(fault.Message)
		shown := `<code class="math-error" title="` + title + `">` + html.EscapeString(m.TeX) + "</code>"
		if m.Display {
			return `<div class="math-display">` + shown + "</div>"
		}
		return shown
	}
	pair := writers.Get().(*[2]writer)
	defer writers.Put(pair)
	w := pair[0].reset(s, quoting)
	w.line = &pair[1]
	w.formula(m.Tree)
	return string(w.out)
}

// A writer collects MathML. As a tex.Visitor it prints each node as exactly one element, but for switches.
type writer struct {
	out     []byte
	line    *writer // room to set a line in, before it is cut into pieces
	sheet   *Sheet
	style   tex.Style
	width   int // characters so far: a rough measure of the line
	breaks  []lineBreak
	quoting bool // no ids and no links
	// subscripted says that a letter is the base of a subscript, which tucks in under its overhang.
	subscripted bool
}

// writers keeps each writer with its line, so that a formula costs no new buffers.
var writers = sync.Pool{New: func() any { return new([2]writer) }}

func (w *writer) reset(sheet *Sheet, quoting bool) *writer {
	*w = writer{out: w.out[:0], breaks: w.breaks[:0], sheet: sheet, quoting: quoting}
	return w
}

func (w *writer) write(parts ...string) {
	for _, part := range parts {
		w.out = append(w.out, part...)
	}
}

// leaf prints an element that holds text. Any attributes start with a blank.
func (w *writer) leaf(element, attributes, text string) {
	w.write("<", element, attributes, ">")
	w.escaped(text)
	w.write("</", element, ">")
}

func (w *writer) escaped(text string) {
	if strings.ContainsAny(text, `<>&"'`) {
		w.write(html.EscapeString(text))
	} else {
		w.write(text)
	}
	w.width += utf8.RuneCountInString(text)
}

// in prints a row in another style, which the element round it brings about.
func (w *writer) in(style tex.Style, row tex.Row) {
	outer := w.style
	w.style = style
	w.row(row)
	w.style = outer
}

func ems(length float64) string { return strconv.FormatFloat(length, 'f', 3, 64) + "em" }
