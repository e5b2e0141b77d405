package rerun

import (
	"fmt"
	"maps"
	"slices"

	"github.com/recount/recount/verify/internal/compare"
	"github.com/recount/recount/verify/internal/merge"
	"github.com/recount/recount/verify/internal/protocol"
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
	t.recomputed += more.recomputed
	t.trusted += more.trusted
	t.unrun += more.unrun
	t.rounded += more.rounded
	t.differences += more.differences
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

// A comparison holds one chapter to its record. Blocks are known by their lines.
type comparison struct {
	tally
	file    string
	report  compare.Report
	ran     map[int]protocol.Block
	notRun  map[int]bool
	onTrust map[int]bool // not run, or run on replayed tasks
}

// compare prints how a chapter stands against its record. outcomes[i] belongs to ch.Units[i].
func (r *rerun) compare(ch *Chapter, recorded *result.Chapter, outcomes []outcome) tally {
	c := &comparison{file: ch.File, ran: map[int]protocol.Block{}, notRun: map[int]bool{}, onTrust: map[int]bool{}}
	for i, u := range ch.Units {
		c.addUnit(u, outcomes[i])
	}
	fresh := c.chapter(recorded)
	if r.verbose {
		for _, x := range fresh.Results {
			c.say(x.Blocks[0], "%s = %s", x.Name, x.Value)
		}
	}
	c.report.Computed(recorded, fresh)
	for _, change := range c.report.Changes {
		c.say(change.Line, "%s", change.Message)
	}
	c.rounded = c.report.Rounded
	c.differences = len(c.report.Changes)
	say("book/%s: %s", ch.File, c.tally)
	return c.tally
}

func (c *comparison) say(line int, format string, args ...any) {
	say("book/%s:%d: %s", c.file, line, fmt.Sprintf(format, args...))
}

func (c *comparison) addUnit(u Unit, out outcome) {
	switch start := u.Blocks[0]; {
	case out.err != nil:
		c.report.Add(start, "this code failed: %v", out.err)
	case out.leftOut != "":
		c.say(start, "NOT run: %s", out.leftOut)
		c.unrun++
	case out.replayed > 0:
		c.say(start, "NOT recomputed: the %d tasks of this long search were replayed from its record; "+
			"-long recomputes them", out.replayed)
		c.unrun++
	}
	ran := out.err == nil && out.leftOut == ""
	for i, line := range u.Blocks {
		c.notRun[line] = !ran
		c.onTrust[line] = !ran || out.replayed > 0
		if ran {
			c.ran[line] = out.Blocks[i]
		}
	}
}

// chapter returns what the blocks gave, in the form of the record.
func (c *comparison) chapter(recorded *result.Chapter) *result.Chapter {
	fresh := &result.Chapter{}
	for _, was := range recorded.Blocks { // one that is in no unit only declares, and prints nothing
		block := result.Block{Line: was.Line, Status: result.Ran, Stdout: c.ran[was.Line].Stdout}
		if c.notRun[was.Line] {
			block.Status = result.Skipped
		}
		fresh.Blocks = append(fresh.Blocks, block)
	}
	var results merge.Results
	for _, line := range slices.Sorted(maps.Keys(c.ran)) {
		for _, named := range c.ran[line].Results {
			part := result.Result{Name: named.Name, Value: named.Value, Blocks: []int{line}}
			if err := results.Add(part); err != nil {
				c.report.Add(line, "%v", err)
			}
		}
		for _, figure := range c.ran[line].Figures {
			figure.Block = line
			fresh.Figures = append(fresh.Figures, figure)
		}
	}
	fresh.Results = merge.Abridge(results.Except(c.countResults(recorded)))
	return fresh
}

// countResults tallies the recorded results, and returns the names of those that rest on a block that was not run.
func (c *comparison) countResults(recorded *result.Chapter) (partial map[string]bool) {
	partial = map[string]bool{}
	for _, was := range recorded.Results {
		restsOn := func(lines map[int]bool) bool {
			return slices.ContainsFunc(was.Blocks, func(line int) bool { return lines[line] })
		}
		partial[was.Name] = restsOn(c.notRun)
		if restsOn(c.onTrust) {
			c.trusted++
		} else {
			c.recomputed++
		}
	}
	return partial
}
