package scan

import (
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/sums"
	"github.com/recount/recount/internal/tex"
)

type pieceKind uint8

const (
	prose   pieceKind = iota // text, as written or as spelt
	inline                   // TeX, without its delimiters
	display                  // likewise
	unknown                  // code, a reference or a command: it has no value
	edge                     // between cells or items
)

// A piece is a stretch of the document.
type piece struct {
	kind     pieceKind
	from, to int
	spelt    string // of prose that was written otherwise
}

// A passage is a run of the document's pieces.
type passage struct {
	from, to int
	inProse  bool // its prose may hold a relation
}

// maxFormula is the most bytes in a formula that is read.
const maxFormula = 64 << 10

// find puts a passage together, and settles it. A formula is parsed only where it may take part in a relation.
func (d *document) find(p *sums.Passage, passage passage) []sums.Finding {
	p.Reset()
	pieces := d.pieces[passage.from:passage.to]
	matters := passage.inProse
	for i, piece := range pieces {
		text := d.text[piece.from:piece.to]
		switch {
		case piece.kind == edge:
			p.Break()
		case piece.kind == prose && piece.spelt != "":
			p.Spelt(piece.spelt, piece.from, piece.to)
		case piece.kind == prose:
			p.Prose(text, piece.from)
		case piece.kind != unknown && d.matters(text, passage.inProse || d.continues(pieces[i+1:])):
			d.formula(p, piece)
			matters = true
		default:
			p.Unknown(piece.from, piece.to)
		}
	}
	if !matters {
		return nil
	}
	return p.Find()
}

func (d *document) matters(formula string, besideRelation bool) bool {
	return len(formula) <= maxFormula && (sums.MayHoldArithmetic(formula) ||
		besideRelation && sums.IsClosed(formula) || d.report.explain && sums.HasRelation(formula))
}

// continues reports whether the next formula starts with a relation, as in $2 + 3$ $= 5$.
func (d *document) continues(rest []piece) bool {
	for _, next := range rest[:min(len(rest), 2)] {
		text := strings.TrimSpace(d.text[next.from:next.to])
		if text != "" {
			return strings.HasPrefix(text, "=") || strings.HasPrefix(text, `\approx`)
		}
	}
	return false
}

// formula parses TeX. A command that the parser does not know becomes an unknown, and the rest is still read.
func (d *document) formula(p *sums.Passage, at piece) {
	const mostRepairs = 8
	source := d.text[at.from:at.to]
	for range mostRepairs {
		tree := d.sheet.Quiet(source, at.kind == display || strings.Contains(source, `\\`))
		if tree.Fault == nil {
			p.Formula(calc.Flatten(tree.Body, nil), at.from)
			return
		}
		repaired, ok := repair(source, tree.Fault.Span)
		if !ok {
			break
		}
		source = repaired
	}
	if d.report.explain && sums.HasRelation(source) {
		p.Unread(at.from, at.to, "its TeX cannot be read")
	}
	p.Unknown(at.from, at.to)
}

// repair puts a letter in place of the command at fault, and keeps every offset. A label is just left out.
func repair(source string, fault tex.Span) (repaired string, ok bool) {
	name := commandAt(source, fault.Start)
	end := fault.Start + len(name)
	stand := "z"
	switch name {
	case "", `\begin`, `\end`, `\left`, `\right`:
		return "", false
	case `\label`, `\tag`, `\nonumber`, `\notag`, `\qedhere`:
		stand = " "
		end = afterArguments(source, end, 1)
	case `\num`, `\numprint`, `\ensuremath`, `\alert`:
		stand = " "
	}
	return source[:fault.Start] + stand + strings.Repeat(" ", end-fault.Start-1) + source[end:], true
}

// commandAt returns the backslash and the letters at an offset, or "".
func commandAt(text string, at int) string {
	if at >= len(text) || text[at] != '\\' {
		return ""
	}
	end := at + 1
	for end < len(text) && strs.IsLetter(text[end]) {
		end++
	}
	if end == at+1 {
		return ""
	}
	return text[at:end]
}
