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

// Entry names the function by which a Package runs its ith unit.
func Entry(i int) string { return fmt.Sprint("RecountUnit", i) }

// Package returns one file of the named package, in which the function
// Entry(first+i) runs units[i]. The units must all be of one Group. With directives,
// positions are those that Locate understands; without, the file is for people to read.
func Package(name string, units []*Unit, first int, directives bool) string {
	w := &writer{directives: directives, comments: !directives}
	w.unitFile(name, units, func(i int) string { return Entry(first + i) })
	return w.String()
}

// A writer generates Go source, and remembers where each stretch of it came from.
type writer struct {
	strings.Builder
	directives bool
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
	s := units[0].scope
	reached := reach(blocksOf(units))
	imports := map[string]string{}
	for _, p := range reached {
		maps.Copy(imports, p.imports)
	}
	w.header(name, imports)
	w.declarations(slices.Values(reached))
	for i, u := range units {
		w.body(entry(i), u.blocks, s.whole)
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
			if own++; own > 1 {
				fmt.Fprintf(w, "%s.Block(%d)\n", reserved, own-1)
			}
		}
		if open++; open > 1 {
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
	at, text := p.start, p.block.code.Text
	for _, e := range slices.SortedStableFunc(slices.Values(p.edits), func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end) }) {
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
		fmt.Fprintf(w, "/*line "+fileFormat+":%d:%d*/", p.block.file, p.block.code.Pos.Line+1+line, column)
	}
	w.spans = append(w.spans, span{w.Len(), p, offset, literal})
	w.WriteString(text)
}
