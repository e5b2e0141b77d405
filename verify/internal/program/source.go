package program

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/recount/recount/verify/internal/allowlist"
)

// Source returns the unit as a program: one file of package main, with line
// directives that Locate understands.
func (u *Unit) Source() string {
	w := &writer{directives: true}
	w.unitFile("main", []*Unit{u}, func(int) string { return "main" })
	return w.String()
}

// Together returns a program that runs one set that Pack made as if it were one unit: an empty block, and then the
// blocks of each unit in turn.
func Together(units []*Unit) string {
	var main strings.Builder
	for i := range units {
		fmt.Fprintf(&main, "%s.Block(1)\n%s()\n", reserved, Entry(i))
	}
	return Package("main", units, 0, true) + "func main() {\n" + main.String() + "}\n"
}

// Entry names the function by which a Package runs its ith unit.
func Entry(i int) string { return fmt.Sprint("RecountUnit", i) }

// Package returns one file of the named package, in which the function
// Entry(first+i) runs units[i]. The units must all be of one Group, or of one set that Pack made. With directives,
// positions are those that Locate understands; without, the file is for people to read.
func Package(name string, units []*Unit, first int, directives bool) string {
	w := &writer{directives: directives, comments: !directives}
	w.unitFile(name, units, func(i int) string { return Entry(first + i) })
	return w.String()
}

// A writer generates Go source, and remembers where each stretch of it came from.
type writer struct {
	strings.Builder
	directives bool // and the marks of calls
	signatures bool // write no more of a trusted function
	comments   bool // keep those that stand above a piece
	spans      []span
}

// A span is generated text from start up to the next span. Where literal, it
// is the piece's own from offset on; otherwise it was added at that offset.
type span struct {
	start   int
	piece   *piece
	offset  int
	literal bool
}

func (w *writer) unitFile(name string, units []*Unit, entry func(int) string) {
	var reached []*piece
	written := map[origin]bool{}
	for _, group := range Group(units) {
		for _, p := range reachedBy(group) {
			if p.kind == declaration && written[p.origin()] {
				continue
			}
			written[p.origin()] = written[p.origin()] || p.kind == declaration
			reached = append(reached, p)
		}
	}
	imports := map[string]string{}
	for _, p := range reached {
		maps.Copy(imports, p.imports)
	}
	w.header(name, imports)
	w.declarations(slices.Values(reached))
	for i, u := range units {
		w.body(entry(i), u.blocks, u.scope.whole)
	}
}

func (w *writer) header(name string, imports map[string]string) {
	fmt.Fprintf(w, "package %s\n\nimport (\n\t%s %q\n", name, reserved, allowlist.Harness)
	for _, name := range slices.Sorted(maps.Keys(imports)) {
		fmt.Fprintf(w, "\t%s %q\n", name, imports[name])
	}
	w.WriteString(")\n\n")
}

func (w *writer) declarations(pieces iter.Seq[*piece]) {
	for p := range pieces {
		if p.kind == declaration || p.kind == global {
			w.piece(p)
			w.WriteString("\n")
		}
	}
}

// body writes the blocks as one function. Each opens a scope inside the last,
// so it sees earlier variables and may declare their names again.
func (w *writer) body(name string, blocks []*block, whole bool) {
	fmt.Fprintf(w, "func %s() {\n%s.Block(0)\n", name, reserved)
	own, open := 0, 0
	for _, b := range blocks {
		if !b.runs() {
			continue
		}
		if !b.borrowed() {
			own++
			if own > 1 {
				fmt.Fprintf(w, "%s.Block(%d)\n", reserved, own-1)
			}
		}
		open++
		if open > 1 {
			w.WriteString("{\n")
		}
		for _, p := range b.pieces {
			if p.kind == statements {
				w.piece(p)
			}
		}
	}
	if whole {
		w.WriteString(wholeMain + "()\n")
	}
	w.WriteString(strings.Repeat("}\n", max(open, 1)) + "\n")
}

// wholeMain is what a whole program's own main is renamed to.
const wholeMain = "main" + reserved

func (w *writer) piece(p *piece) {
	if p.unparsed {
		return
	}
	if w.comments {
		w.WriteString(p.heading())
	}
	if p.kind == global {
		w.stretch(p, p.start, p.text, false)
	}
	edits := slices.Clone(p.edits)
	if w.directives {
		edits = append(edits, p.marks()...)
	}
	if body := p.body(); body != nil && w.signatures && p.trusted {
		edits = []edit{{p.offset(body.Pos()), p.offset(body.End()), "{ for {} }"}}
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	at := p.start
	text := p.block.code.Text
	for _, e := range edits {
		w.stretch(p, at, text[at:e.start], true)
		w.stretch(p, e.start, e.text, false)
		at = e.end
	}
	w.stretch(p, at, text[at:p.end], true)
	w.WriteString("\n")
}

func (w *writer) stretch(p *piece, offset int, text string, literal bool) {
	if text == "" {
		return
	}
	if w.directives {
		line, column := p.block.lineColumn(offset)
		fmt.Fprintf(w, "/*line "+fileFormat+":%d:%d*/", p.block.file.number, p.block.code.Pos.Line+1+line, column)
	}
	w.spans = append(w.spans, span{w.Len(), p, offset, literal})
	w.WriteString(text)
}
