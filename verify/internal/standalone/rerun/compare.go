package rerun

import (
	"fmt"
	"slices"

	"github.com/recount/recount/verify/internal/drift"
	"github.com/recount/recount/verify/result"
)

// A tally sums up chapters.
type tally struct {
	recomputed, trusted int // results; the second sort were not recomputed
	unrun               int // units that were left out, or whose tasks were replayed
	rounded             int
	differences         int
}

func (t *tally) add(more tally) {
	*t = tally{t.recomputed + more.recomputed, t.trusted + more.trusted, t.unrun + more.unrun, t.rounded + more.rounded, t.differences + more.differences}
}

func (t tally) String() string {
	text := fmt.Sprintf("results recomputed: %d", t.recomputed)
	if t.trusted > 0 {
		text += fmt.Sprintf(", NOT recomputed: %d", t.trusted)
	}
	return text + fmt.Sprintf(", differences: %d", t.differences)
}

func (t tally) conclude() {
	if t.rounded > 0 {
		say("note: floats that differ only in their last bits, as they may between machines: %d", t.rounded)
	}
	switch {
	case t.differences > 0:
		say("DIFFERENT from the record (%s)", t)
	case t.unrun > 0:
		say("What was run is the same as the record, but NOT EVERYTHING was recomputed (%s)", t)
	default:
		say("The same as the record (%s)", t)
	}
}

// compare prints how a chapter stands against its record. outcomes[i] belongs to ch.Units[i].
func (r *rerun) compare(ch *Chapter, recorded *result.Chapter, outcomes []outcome) (t tally) {
	var report drift.Report
	fresh := &result.Chapter{Blocks: slices.Clone(recorded.Blocks)}
	blocks, unrun, trusted := map[int]result.Block{}, map[int]bool{}, map[int]bool{}
	var parts []result.Result
	for i, u := range ch.Units {
		out, start := outcomes[i], u.Blocks[0]
		switch {
		case out.err != nil:
			report.Add(start, "this code failed: %v", out.err)
		case out.leftOut != "":
			say("book/%s:%d: NOT run: %s", ch.File, start, out.leftOut)
			t.unrun++
		case out.replayed > 0:
			say("book/%s:%d: NOT recomputed: the %d tasks of this long search were replayed from its record; -long recomputes them", ch.File, start, out.replayed)
			t.unrun++
		}
		ran := out.err == nil && out.leftOut == ""
		for j, line := range u.Blocks {
			blocks[line], unrun[line], trusted[line] = result.Block{Status: result.Skipped}, !ran, !ran || out.replayed > 0
			if ran {
				blocks[line] = result.Block{Status: result.Ran, Stdout: out.stdout[j]}
			}
		}
		if ran {
			parts, fresh.Figures = append(parts, out.results...), append(fresh.Figures, out.figures...)
		}
	}
	for i, block := range fresh.Blocks { // one that is in no unit only declares, and prints nothing
		fresh.Blocks[i].Status, fresh.Blocks[i].Stdout = blocks[block.Line].Status, blocks[block.Line].Stdout
	}
	partial := map[string]bool{}
	for _, was := range recorded.Results {
		restsOn := func(lines map[int]bool) bool {
			return slices.ContainsFunc(was.Blocks, func(line int) bool { return lines[line] })
		}
		if partial[was.Name] = restsOn(unrun); restsOn(trusted) {
			t.trusted++
		} else {
			t.recomputed++
		}
	}
	fresh.Results = slices.DeleteFunc(merge(parts), func(x result.Result) bool { return partial[x.Name] })
	for _, x := range fresh.Results {
		if r.verbose {
			say("book/%s:%d: %s = %s", ch.File, x.Blocks[0], x.Name, x.Value)
		}
	}
	report.Computed(recorded, fresh)
	for _, change := range report.Changes {
		say("book/%s:%d: %s", ch.File, change.Line, change.Message)
	}
	t.rounded, t.differences = report.Rounded, len(report.Changes)
	say("book/%s: %s", ch.File, t)
	return t
}

// merge joins, in page order, the cases and the readings that share a name.
func merge(parts []result.Result) (merged []result.Result) {
	slices.SortStableFunc(parts, func(a, b result.Result) int { return a.Blocks[0] - b.Blocks[0] })
	index := map[string]int{}
	for _, part := range parts {
		i, seen := index[part.Name]
		if kind := part.Value.Kind; !seen || kind != merged[i].Value.Kind || kind != result.Cases && kind != result.Readings {
			index[part.Name], merged = len(merged), append(merged, part)
			continue
		}
		whole := &merged[i].Value
		if whole.Held == whole.Total {
			whole.Text = part.Value.Text
		}
		whole.Held, whole.Total = whole.Held+part.Value.Held, whole.Total+part.Value.Total
		whole.Items = append(whole.Items, part.Value.Items...)
	}
	return merged
}
