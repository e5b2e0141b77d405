// Package scan finds false arithmetic in a document that nobody has marked up: Markdown, LaTeX or plain text.
//
// A reader takes the markup off and cuts the text into passages of prose and formulas, which sums then settles.
// It is not the reader of books: it builds no tree and refuses no markup, so it is quick and takes any file.
package scan

import (
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/parallel"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/sums"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/verify/result"
)

// A Report is what was found in some documents.
type Report struct {
	Format int `json:"format"`
	// Checked counts the relations that were evaluated, true or false.
	Checked int `json:"checked"`
	// Problems has a surprise for each false relation, and a plain error for each file that could not be read.
	Problems []result.Problem `json:"problems"`
	// Skipped has a note for each relation that was passed over, if that was asked for.
	Skipped []result.Problem `json:"skipped,omitempty"`

	explain bool
}

// NewReport returns an empty report, which lists what is skipped if it is to explain.
func NewReport(explain bool) *Report {
	return &Report{Format: 1, Problems: []result.Problem{}, explain: explain}
}

// Add scans a document, whose text is as source.Decode gives it. Its name and its text say what markup it has.
func (r *Report) Add(name, text string) {
	d := &document{report: r, name: name, text: text, markup: markupOf(name, text), sheet: tex.NewSheet(nil)}
	switch {
	case d.markup == plain && strings.Contains(text, "\f"):
		d.origin = sums.Typeset
	case d.markup != latex && !isMarkdownName(name):
		d.origin = sums.Copied
	}
	(&reader{document: d}).read()
	d.settle()
}

type markup uint8

const (
	plain markup = iota
	markdown
	latex
)

func hasExtension(name, list string) bool {
	return strs.Among(strings.ToLower(filepath.Ext(name)), list)
}

func isMarkdownName(name string) bool {
	return hasExtension(name, ".md .markdown .mdown .mkd .mdx .qmd .rmd .html .htm")
}

func markupOf(name, text string) markup {
	head := "\n" + text[:min(len(text), 64<<10)]
	starts := func(command string) bool { return strings.Contains(head, "\n"+command) }
	switch {
	case isMarkdownName(name):
		return markdown
	case hasExtension(name, ".tex .ltx .latex .rnw"),
		starts(`\documentclass`), starts(`\begin{document}`), starts(`\section`), starts(`\chapter`):
		return latex
	case hasExtension(name, ".txt .text"), strings.Contains(text, "\f"): // pdftotext ends each page so
		return plain
	}
	return markdown
}

// A document is the work on one file. Its passages are settled in batches, so memory does not grow with its length.
type document struct {
	report *Report
	name   string
	text   string
	markup markup
	origin sums.Origin
	sheet  *tex.Sheet // has the macros defined so far
	file   *source.File

	pieces   []piece
	passages []passage
}

// scratch keeps passages for their memory.
var scratch = sync.Pool{New: func() any { return new(sums.Passage) }}

// settle finds the arithmetic of the passages read so far, and forgets them.
func (d *document) settle() {
	const perTurn = 64
	turns := (len(d.passages) + perTurn - 1) / perTurn
	found := make([][]sums.Finding, turns)
	parallel.For(turns, runtime.GOMAXPROCS(0), func(turn int) {
		p := scratch.Get().(*sums.Passage)
		defer scratch.Put(p)
		p.Origin = d.origin
		for _, passage := range d.passages[turn*perTurn : min((turn+1)*perTurn, len(d.passages))] {
			found[turn] = append(found[turn], d.find(p, passage)...)
		}
	})
	for _, findings := range found {
		for _, finding := range findings {
			d.add(finding)
		}
	}
	done := 0
	if len(d.passages) > 0 {
		done = d.passages[len(d.passages)-1].to
	}
	d.pieces = d.pieces[:copy(d.pieces, d.pieces[done:])]
	d.passages = d.passages[:0]
}

func (d *document) add(f sums.Finding) {
	r := d.report
	if f.Verdict != sums.Skipped && d.origin == sums.Typeset && d.isScrambled(f) {
		f.Verdict = sums.Skipped
		f.Message = "it may have lost a fraction or a root"
	}
	switch {
	case f.Verdict == sums.False:
		problem := d.problem(f, result.Error, f.Message)
		problem.Surprise = true
		r.Problems = append(r.Problems, problem)
	case f.Verdict == sums.Skipped && r.explain:
		message := "skipped " + excerpt(d.text[f.Start:f.End]) + ": " + f.Message
		r.Skipped = append(r.Skipped, d.problem(f, result.Note, message))
	}
	if f.Verdict != sums.Skipped {
		r.Checked++
	}
}

// problem places a finding at its left side or, in a chain that is set one step to a line, at its own sign.
func (d *document) problem(f sums.Finding, severity result.Severity, message string) result.Problem {
	if d.file == nil {
		d.file = source.New(d.name, d.text)
	}
	if f.Chained && d.file.At(f.Sign).Line > d.file.At(f.Start).Line {
		f.Start = f.Sign
	}
	return d.file.Between(f.Start, f.End).Problem(severity, message)
}

func excerpt(written string) string {
	inOneLine := func(s string) string { return strings.Join(strings.Fields(strings.ToValidUTF8(s, "")), " ") }
	return strs.Clip(written, 60, inOneLine)
}
