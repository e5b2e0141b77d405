package calc

import (
	"bytes"
	"slices"
	"sort"
	"sync"
	"unicode/utf8"

	"github.com/recount/recount/internal/tex"
)

// A Flat is a formula as a line.
type Flat struct {
	Line string
	// WideSpaces lists the blanks of the line that stand for a quad or more, which may part two equations.
	WideSpaces    []int
	origins, ends []origin
}

// An origin says that the line from some byte on was written at a place in the formula.
type origin struct{ inLine, inFormula int32 }

// Source returns the offset in the formula of what gave a byte of the line.
func (f Flat) Source(offset int) int {
	after := sort.Search(len(f.origins), func(i int) bool { return int(f.origins[i].inLine) > offset })
	if after == 0 {
		return 0
	}
	return int(f.origins[after-1].inFormula)
}

// SourceEnd returns the offset in the formula of the end of what gave the line up to a byte.
func (f Flat) SourceEnd(offset int) int {
	after := sort.Search(len(f.ends), func(i int) bool { return int(f.ends[i].inLine) > offset })
	if after == 0 {
		return f.Source(offset)
	}
	return int(f.ends[after-1].inFormula)
}

// Flatten makes a line of a formula, without the full stop or comma that may end it. What has no value, such as a
// reference, is kept by name, and refused by Parse. So is a \result, unless result is not nil and gives its text.
func Flatten(row tex.Row, result func(*tex.Result) (string, bool)) Flat {
	f := flatteners.Get().(*flattener)
	defer flatteners.Put(f)
	*f = flattener{result: result, out: f.out[:0], origins: f.origins[:0], ends: f.ends[:0]}
	f.row(row)
	f.dropStop()
	return Flat{Line: string(f.out), WideSpaces: f.wide, origins: slices.Clone(f.origins), ends: slices.Clone(f.ends)}
}

// flatteners are kept for their memory.
var flatteners = sync.Pool{New: func() any { return new(flattener) }}

// A flattener is the printer of a formula's tree that writes a line.
type flattener struct {
	result  func(*tex.Result) (string, bool)
	out     []byte
	origins []origin
	ends    []origin
	wide    []int
	end     int // in the formula, of the last symbol
	closed  box // until something is written after it
}

func (f *flattener) write(texts ...string) {
	for _, text := range texts {
		if f.closed.to > 0 {
			f.afterBox(text)
		}
		f.out = append(f.out, text...)
	}
}

func (f *flattener) last() rune {
	r, _ := utf8.DecodeLastRune(f.out)
	return r
}

func (f *flattener) dropStop() {
	f.closed = box{}
	line := bytes.TrimRight(f.out, " ")
	if !bytes.HasSuffix(line, []byte("..")) && bytes.ContainsAny(line[max(len(line)-1, 0):], ".,;") {
		line = line[:len(line)-1]
	}
	f.out = bytes.TrimRight(line, " ")
	for len(f.wide) > 0 && f.wide[len(f.wide)-1] >= len(f.out) {
		f.wide = f.wide[:len(f.wide)-1]
	}
	for len(f.ends) > 0 && int(f.ends[len(f.ends)-1].inLine) > len(f.out) {
		f.ends = f.ends[:len(f.ends)-1]
	}
}

func (f *flattener) origin(inFormula int) origin { return origin{int32(len(f.out)), int32(inFormula)} }

func (f *flattener) row(row tex.Row) {
	for len(row) > 0 {
		f.origins = append(f.origins, f.origin(row[0].Pos().Start))
		text, taken := f.insideNumber(row)
		if f.seesUnequal(row) {
			text, taken = "!=", 2
		}
		if taken == 0 {
			tex.Visit(row[0], f)
			taken = 1
		}
		f.write(text)
		f.ends = append(f.ends, f.origin(row[taken-1].Pos().End))
		row = row[taken:]
	}
}

// seesUnequal knows a programmer's n != 3, which the page shows as n! = 3. It is kept whole, to be refused.
func (f *flattener) seesUnequal(row tex.Row) bool {
	bang, isSymbol := row[0].(*tex.Symbol)
	if !isSymbol || bang.Text != "!" || len(row) < 2 || leadingText(row[1]) != "=" {
		return false
	}
	return bang.Start > f.end && bang.End == row[1].Pos().Start
}

// leadingText is the text of a symbol, with or without scripts.
func leadingText(node tex.Node) string {
	switch n := node.(type) {
	case *tex.Symbol:
		return n.Text
	case *tex.Scripts:
		return leadingText(n.Base)
	}
	return ""
}

func (f *flattener) arguments(mark string, rows ...tex.Row) {
	f.write(mark)
	for _, row := range rows {
		f.write(Open)
		f.row(row)
		f.write(Close)
	}
}

func (f *flattener) opaque(name string) { f.write(opaqueMark, Open, Plain(name), Close) }
