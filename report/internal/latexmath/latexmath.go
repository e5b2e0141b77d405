// Package latexmath prints TeX trees for LaTeX. Every command is spelt here, with macros
// expanded: of what an author wrote, only escaped text reaches the output.
package latexmath

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/formula"
)

// Definitions defines the commands that formulas add to LaTeX's. It must be read with @ as a letter.
//
//go:embed definitions.tex
var Definitions string

// A Sheet prints the formulas of one chapter.
type Sheet struct {
	*formula.Sheet
	prefix string
	escape func(string) string
}

// New returns the printer of a chapter's formulas. The prefix goes before every anchor, and words go through escape.
func New(maths []*book.Math, values formula.Values, prefix string, escape func(string) string) *Sheet {
	return &Sheet{formula.Fill(maths, values), prefix, escape}
}

// TeX returns a formula with its delimiters, or false if it is faulty.
// It needs amsmath, amssymb, graphicx and Definitions.
func (s *Sheet) TeX(m *book.Math) (string, bool) { return s.print(m, writer{}) }

// InlineTeX is TeX for where no display can stand, such as a heading or a table's cell.
func (s *Sheet) InlineTeX(m *book.Math) (string, bool) { return s.print(m, writer{inline: true}) }

// Quote is InlineTeX for showing a formula a second time.
func (s *Sheet) Quote(m *book.Math) (string, bool) {
	return s.print(m, writer{inline: true, quoting: true})
}

func (s *Sheet) print(m *book.Math, w writer) (string, bool) {
	if s.Fault(m) != nil {
		return "", false
	}
	w.sheet = s
	w.formula(m.Tree)
	return string(w.out), true
}

// Name spells any text, one to one, in the characters that are safe
// in every TeX argument: letters, digits, full stops and hyphens.
func Name(text string) string {
	var safe strings.Builder
	for _, c := range []byte(text) {
		if strs.IsLetter(c) || '0' <= c && c <= '9' || c == '-' {
			safe.WriteByte(c)
		} else {
			fmt.Fprintf(&safe, ".%02x", c)
		}
	}
	return safe.String()
}

// A writer collects TeX. It is a tex.Visitor.
type writer struct {
	out       []byte
	sheet     *Sheet
	inline    bool // a display must be set in the line
	quoting   bool // its equations have had their numbers
	inWord    bool // the output ends in a command made of letters
	lineStart int
}

// write keeps a command apart from a letter after it, and lines short enough for TeX.
func (w *writer) write(parts ...string) {
	const longLine = 400
	for _, part := range parts {
		if part == "" {
			continue
		}
		if len(w.out)-w.lineStart > longLine {
			w.out = append(w.out, "%\n"...)
			w.lineStart = len(w.out)
		} else if w.inWord && strs.IsLetter(part[0]) {
			w.out = append(w.out, ' ')
		}
		w.out = append(w.out, part...)
		end := len(part)
		for end > 0 && strs.IsLetter(part[end-1]) {
			end--
		}
		w.inWord = 0 < end && end < len(part) && part[end-1] == '\\'
	}
}

// command prints a command with each argument in braces.
func (w *writer) command(name string, arguments ...tex.Row) {
	w.write(name)
	for _, argument := range arguments {
		w.write("{")
		w.contents(argument, false)
		w.write("}")
	}
}

// option prints an argument in square brackets, unless it is empty.
func (w *writer) option(argument tex.Row) {
	if len(argument) > 0 {
		w.command("[", argument)
		w.write("]")
	}
}

func ems(length float64) string { return strconv.FormatFloat(length, 'f', 3, 64) + "em" }
