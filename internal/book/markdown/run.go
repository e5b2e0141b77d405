package markdown

import (
	"sort"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"
)

// A run is the lines of a block joined without their containers' marks, for
// inline syntax that may cross a line end.
type run struct {
	block  ast.Node // nil unless its inlines are being parsed
	text   string
	lines  []text.Segment
	starts []int // of each line in text
}

// runOf returns the run of a block. It holds until the next call.
func (s *syntax) runOf(block ast.BlockNode) *run {
	lines := block.Source()
	starts := s.run.starts[:0]
	length := 0
	for _, line := range lines {
		starts = append(starts, length)
		length += line.Stop - line.Start
	}
	s.run = run{text: s.join(lines), lines: lines, starts: starts}
	return &s.run
}

// locate returns the run that an inline parser is reading, and its index there.
func (s *syntax) locate(block ast.Node, reader text.Reader) (*run, int) {
	r := &s.run
	if r.block != block {
		r = s.runOf(block.(ast.BlockNode))
		r.block = block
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
	pieces[0].Start = start
	pieces[last-first].Stop = stop
	return pieces
}
