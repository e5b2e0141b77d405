package book

import (
	"sort"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"
)

// A run is the lines of a block joined without their containers' marks, for
// inline syntax that may cross a line end.
type run struct {
	block  ast.Node
	text   string
	lines  []text.Segment
	starts []int // of each line in text
}

// locate returns the run that an inline parser is reading, and its index there.
func (s *syntax) locate(block ast.Node, reader text.Reader) (*run, int) {
	r := &s.run
	if r.block != block {
		*r = run{block: block, lines: block.(ast.BlockNode).Source(), starts: r.starts[:0]}
		var joined strings.Builder
		for _, line := range r.lines {
			r.starts = append(r.starts, joined.Len())
			joined.WriteString(s.text[line.Start:line.Stop])
		}
		r.text = joined.String()
	}
	line, segment := reader.Position()
	return r, r.starts[line] + segment.Start - r.lines[line].Start
}

// place returns the line that holds an index, and the index's offset in the file.
func (r *run) place(index int) (line, offset int) {
	line = sort.SearchInts(r.starts, index+1) - 1
	return line, r.lines[line].Start + index - r.starts[line]
}

func (r *run) seek(reader text.Reader, index int) {
	line, offset := r.place(index)
	reader.SetPosition(line, text.NewSegment(offset, r.lines[line].Stop))
}

// pieces returns the parts of the file that make up text[from:to], one for each line.
func (r *run) pieces(from, to int) []text.Segment {
	first, start := r.place(from)
	last, stop := r.place(to)
	pieces := append([]text.Segment(nil), r.lines[first:last+1]...)
	pieces[0].Start, pieces[last-first].Stop = start, stop
	return pieces
}
