package markdown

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

func newRun(block ast.BlockNode, file string) run {
	r := run{block: block, lines: block.Source()}
	var joined strings.Builder
	for _, line := range r.lines {
		r.starts = append(r.starts, joined.Len())
		joined.WriteString(file[line.Start:line.Stop])
	}
	r.text = joined.String()
	return r
}

// locate returns the run that an inline parser is reading, and its index there.
func (s *syntax) locate(block ast.Node, reader text.Reader) (*run, int) {
	r := &s.run
	if r.block != block {
		*r = newRun(block.(ast.BlockNode), s.Text)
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
