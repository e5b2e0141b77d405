// Package compare says how two runs differ.
//
//   - Outcomes holds two runs of a unit to each other, bit for bit: the engines, or a record and its audit.
//   - Report.Computed holds what a chapter's code gave to a record of it, forgiving the last bits of floats.
//   - Books adds inputs, settings, claims and verdicts to that, for the audit of a whole book.
//   - Diff is the same comparison for a review: it says which differences weaken a check.
//
// Every bundle holds a copy of Report, so that needs only result and the standard library.
package compare

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/verify/result"
)

// A Report gathers the differences in one chapter.
type Report struct {
	Changes []Change
	// Rounded counts the floats that differ only in their last bits, as they may
	// between machines. Those are not changes.
	Rounded int
}

// A Change is a difference, at a line of the chapter.
type Change struct {
	Line    int
	Message string
}

// Add notes a change.
func (r *Report) Add(line int, format string, args ...any) {
	r.Changes = append(r.Changes, Change{max(line, 1), fmt.Sprintf(format, args...)})
}

// Computed compares what the code gave: results, printed output and figures.
// What rests on a block that either run left out is passed over.
func (r *Report) Computed(was, now *result.Chapter) {
	wasLeftOut, nowLeftOut := leftOut(was), leftOut(now)
	match(was.Results, now.Results, func(x result.Result) string { return x.Name }, func(a, b *result.Result) {
		switch {
		case b == nil && !slices.ContainsFunc(a.Blocks, func(line int) bool { return nowLeftOut[line] }):
			r.Add(firstLine(a), "result %q was %s, and is no longer given", a.Name, brief(spell(a.Value)))
		case a == nil && len(wasLeftOut) == 0:
			r.Add(firstLine(b), "result %q is new: %s", b.Name, brief(spell(b.Value)))
		case a != nil && b != nil:
			r.result(a, b)
		}
	})
	r.output(was.Blocks, now.Blocks)
	match(was.Figures, now.Figures, func(x result.Figure) string { return x.Name }, func(a, b *result.Figure) {
		switch {
		case b == nil && !nowLeftOut[a.Block]:
			r.Add(a.Block, "figure %q is no longer made", a.Name)
		case a == nil && !wasLeftOut[b.Block]:
			r.Add(b.Block, "figure %q is new", b.Name)
		case a != nil && b != nil:
			if x, y := figureData(*a), figureData(*b); !r.SameText(x, y) {
				r.Add(b.Block, "the data of figure %q %s", a.Name, Contrast(x, y))
			}
		}
	})
}

func leftOut(ch *result.Chapter) map[int]bool {
	lines := map[int]bool{}
	for _, block := range ch.Blocks {
		if block.Status == result.Skipped {
			lines[block.Line] = true
		}
	}
	return lines
}

func firstLine(x *result.Result) int {
	if len(x.Blocks) == 0 {
		return 1
	}
	return x.Blocks[0]
}

func (r *Report) result(was, now *result.Result) {
	switch x, y := spell(was.Value), spell(now.Value); {
	case was.Value.Kind != now.Value.Kind:
		change := Contrast(string(was.Value.Kind)+" "+x, string(now.Value.Kind)+" "+y)
		r.Add(firstLine(now), "result %q %s", was.Name, change)
	case !r.sameValue(was.Value, now.Value):
		r.Add(firstLine(now), "result %q %s", was.Name, Contrast(x, y))
	case was.Text != was.Value.String(): // a record spells each value twice, and readers see this spelling
		r.Add(firstLine(now), "result %q %s", was.Name, Contrast(was.Text, now.Value.String()))
	}
}

// output pairs the blocks in order, so that prose may move them. Where blocks
// have come or gone, it pairs those that print.
func (r *Report) output(was, now []result.Block) {
	if len(was) != len(now) {
		silent := func(b result.Block) bool { return b.Stdout == "" && b.Status != result.Skipped }
		was = slices.DeleteFunc(slices.Clone(was), silent)
		now = slices.DeleteFunc(slices.Clone(now), silent)
	}
	for i := range max(len(was), len(now)) {
		var a, b result.Block
		if i < len(was) {
			a = was[i]
		}
		if i < len(now) {
			b = now[i]
		}
		if a.Status != result.Skipped && b.Status != result.Skipped && !r.SameText(a.Stdout, b.Stdout) {
			r.Add(cmp.Or(b.Line, a.Line), "the output %s", Contrast(strconv.Quote(a.Stdout), strconv.Quote(b.Stdout)))
		}
	}
}

func figureData(figure result.Figure) string {
	figure.Block = 0
	figure.Recorded = false
	text, _ := json.Marshal(figure) // it came from JSON
	return string(text)
}

// spell is Value.String with what that leaves out: the tally of cases, the cells, and the observations or their hash.
func spell(v result.Value) string {
	switch {
	case v.Kind == result.Observations:
		return fmt.Sprintf("%s (%s)", v, strings.ReplaceAll(strings.TrimSpace(v.Text), "\n", "; "))
	case v.Kind == result.Cells:
		cells := make([]string, len(v.Items))
		for i, cell := range v.Items {
			cells[i] = fmt.Sprintf("%s/%s: %s", cell.Row, cell.Column, cell)
		}
		return strings.Join(cells, "; ")
	case v.Kind != result.Cases:
		return v.String()
	case v.Held == v.Total:
		return fmt.Sprintf("%d of %d cases holding", v.Held, v.Total)
	}
	return fmt.Sprintf("%d of %d cases holding (not %q)", v.Held, v.Total, v.Text)
}

// match visits the items of two lists by name, with nil for one that a list
// lacks. Each item is visited once, even where names repeat.
func match[T any](was, now []T, name func(T) string, visit func(was, now *T)) {
	waiting := map[string][]int{}
	paired := make([]bool, len(now))
	for j, item := range now {
		waiting[name(item)] = append(waiting[name(item)], j)
	}
	for i, item := range was {
		same := waiting[name(item)]
		if len(same) == 0 {
			visit(&was[i], nil)
			continue
		}
		waiting[name(item)] = same[1:]
		paired[same[0]] = true
		visit(&was[i], &now[same[0]])
	}
	for j := range now {
		if !paired[j] {
			visit(nil, &now[j])
		}
	}
}
