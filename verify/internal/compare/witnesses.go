package compare

// This file finds what the later run did not run, ran less, or doubts. An audit passes over all of it.

import (
	"fmt"
	"slices"

	"github.com/recount/recount/verify/result"
)

// blocks reports code that no longer runs, which may have checked things by itself.
func (c *comparison) blocks(was, now *result.Chapter) {
	stalled := func(ch *result.Chapter) []result.Block {
		return slices.DeleteFunc(slices.Clone(ch.Blocks), func(b result.Block) bool { return b.Status == result.Ran })
	}
	if before, after := stalled(was), stalled(now); len(after) > len(before) {
		c.add(result.CheckWeakened, now.File, after[0].Line, "the number of blocks that failed or were not run %s",
			Contrast(fmt.Sprint(len(before)), fmt.Sprint(len(after))))
	}
}

// doubts reports each new warning that code checks less than it seems to. The first release marked none.
func (c *comparison) doubts(was, now *result.Chapter) {
	if !bothHaveContext(was, now) {
		return
	}
	of := func(b *result.Book, ch *result.Chapter) (doubts []result.Problem) {
		for _, p := range b.Problems {
			if p.Doubt && p.File == ch.File {
				doubts = append(doubts, p)
			}
		}
		return doubts
	}
	withoutLines := func(p result.Problem) string { return numeral().ReplaceAllString(p.Message, "") }
	match(of(c.was, was), of(c.now, now), withoutLines, func(old, doubt *result.Problem) {
		if old == nil {
			c.add(result.CheckWeakened, now.File, doubt.Line, "there is a new warning: %s", doubt.Message)
		}
	})
}

// witnesses reports a claim that fewer runs bear out. Lost engines are kept for engines to report.
func (c *comparison) witnesses(was, now placed) {
	if now.Recorded && !was.Recorded {
		c.addAt(result.CheckWeakened, now, "claim %q was computed on every run, and now rests on a record", now.ID)
		return
	}
	for _, engine := range was.Engines {
		if !slices.Contains(now.Engines, engine) && !now.Arithmetic {
			c.lostEngine[engine] = append(c.lostEngine[engine], now)
		}
	}
}

// engines reports each claim that lost an engine or, where the later run did not use that engine at all, one for all.
func (c *comparison) engines() {
	for _, engine := range []result.Engine{result.Yaegi, result.Compiler} {
		lost := c.lostEngine[engine]
		if len(lost) > 1 && c.now.Engines[engine] == "" {
			const message = "claim %q and %d more are no longer run by %s, nor is anything else"
			c.addAt(result.CheckWeakened, lost[0], message, lost[0].ID, len(lost)-1, engineName(engine))
			continue
		}
		for _, claim := range lost {
			c.addAt(result.CheckWeakened, claim, "claim %q is no longer run by %s", claim.ID, engineName(engine))
		}
	}
}

func engineName(engine result.Engine) string {
	if engine == result.Compiler {
		return "the compiler"
	}
	return string(engine)
}
