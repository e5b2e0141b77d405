package markdown

// This file handles goldmark's segments, which are stretches of the file.

import (
	"slices"
	"sort"
	"strings"

	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/strs"
)

func (s *syntax) segment(piece text.Segment) string { return s.Text[piece.Start:piece.Stop] }

// join returns the text of some pieces. Those that follow each other in the file are not copied.
func (s *syntax) join(pieces []text.Segment) string {
	if len(pieces) > 0 && adjoin(pieces) {
		return s.Text[pieces[0].Start:lastOf(pieces).Stop]
	}
	var joined strings.Builder
	for _, piece := range pieces {
		joined.WriteString(s.segment(piece))
	}
	return joined.String()
}

func adjoin(pieces []text.Segment) bool {
	for i := 1; i < len(pieces); i++ {
		if pieces[i].Start != pieces[i-1].Stop {
			return false
		}
	}
	return true
}

// listed returns lines of code, each with its line end, and with blanks for a tab that a container has used in part.
func (c *converter) listed(lines []text.Segment) string {
	joined := c.syntax.join(lines)
	padded := func(line text.Segment) bool { return line.Padding > 0 }
	if strings.HasSuffix(joined, "\n") && !slices.ContainsFunc(lines, padded) {
		return joined
	}
	return string(text.NewLinesFromSegments(lines).Bytes(c.markdown))
}

// trim returns a stretch without the blanks at its ends.
func (s *syntax) trim(start, stop int) text.Segment {
	for start < stop && strs.IsBlank(s.Text[start]) {
		start++
	}
	for start < stop && strs.IsBlank(s.Text[stop-1]) {
		stop--
	}
	return text.NewSegment(start, stop)
}

// merged sorts segments, and joins those that overlap. It writes over its argument.
func merged(segments []text.Segment) []text.Segment {
	slices.SortFunc(segments, func(a, b text.Segment) int { return a.Start - b.Start })
	apart := segments[:0]
	for _, segment := range segments {
		if last := len(apart) - 1; last >= 0 && segment.Start < apart[last].Stop {
			apart[last].Stop = max(apart[last].Stop, segment.Stop)
		} else {
			apart = append(apart, segment)
		}
	}
	return apart
}

// within reports whether an offset is in one of the segments, which are in order and apart.
func within(segments []text.Segment, offset int) bool {
	i := sort.Search(len(segments), func(i int) bool { return segments[i].Start > offset })
	return i > 0 && offset < segments[i-1].Stop
}
