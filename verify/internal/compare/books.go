package compare

import (
	"fmt"
	"slices"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/internal/fingerprint"
	"github.com/recount/recount/verify/result"
)

// Books holds a fresh run against recorded results. Each change is a problem marked Surprise; the rest are notes.
// If partial, the fresh run need not have every chapter of the record.
func Books(recorded, fresh *result.Book, partial bool) []result.Problem {
	c := &comparison{was: recorded, now: fresh, audit: true, partial: partial}
	var problems []result.Problem
	for _, d := range c.books() {
		p := result.Problem{File: d.File, Line: d.Line, Column: 1, Severity: result.Note, Message: d.Message}
		if d.Kind != result.Remark {
			p.Severity = result.Error
			p.Surprise = true
		}
		problems = append(problems, p)
	}
	return problems
}

// Diff lists how a later run differs from an earlier one, the gravest first.
func Diff(earlier, later *result.Book) []result.Difference {
	c := &comparison{was: earlier, now: later}
	found := c.books()
	kinds := result.DifferenceKinds()
	slices.SortStableFunc(found, func(a, b result.Difference) int {
		return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind)
	})
	return found
}

// A comparison is of two runs. An audit asks whether the record can be reproduced, so it passes over what either
// run left out. A diff asks whether the later run is as good as the earlier, so to it a gap is a change.
type comparison struct {
	was, now *result.Book
	audit    bool
	partial  bool

	moved      map[*result.Claim]placed // of each claim that went to another chapter, its other half
	lostEngine map[result.Engine][]placed
	found      []result.Difference
}

// add notes a difference at a line of a file.
func (c *comparison) add(kind result.DifferenceKind, file string, line int, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	c.found = append(c.found, result.Difference{Kind: kind, File: file, Line: line, Column: 1, Message: message})
}

func (c *comparison) books() []result.Difference {
	pairs := c.pairChapters()
	if !c.audit {
		c.moved = movedClaims(pairs)
		c.lostEngine = map[result.Engine][]placed{}
	}
	for _, pair := range pairs {
		switch {
		case pair.was == nil:
			c.newChapter(pair.now)
		case pair.now == nil:
			c.goneChapter(pair.was)
		default:
			c.chapters(pair.was, pair.now)
		}
	}
	c.order(pairs)
	c.bookContext()
	if !c.audit {
		c.papers()
		c.engines()
	}
	return c.found
}

func (c *comparison) newChapter(ch *result.Chapter) {
	if c.audit {
		c.add(result.Added, ch.File, 1, "this chapter is not in the record")
		return
	}
	c.add(result.Added, ch.File, 1, "this chapter is new, with %s", plural.Count(len(ch.Claims), "claim"))
	for i := range ch.Claims {
		claim := &ch.Claims[i]
		if _, moved := c.moved[claim]; moved || deservesMention(claim) {
			c.newClaim(placed{claim, ch})
		}
	}
	c.given(nil, ch)
}

func (c *comparison) goneChapter(ch *result.Chapter) {
	if c.audit {
		if !c.partial {
			c.add(result.CheckRemoved, ch.File, 1, "this chapter is in the record, but no longer in the book")
		}
		return
	}
	var ids []string
	for i, claim := range ch.Claims {
		if _, moved := c.moved[&ch.Claims[i]]; !moved {
			ids = append(ids, claim.ID)
		}
	}
	if len(ids) == 0 {
		c.add(result.Changed, ch.File, 1, "this chapter is gone")
		return
	}
	c.add(result.CheckRemoved, ch.File, 1, "this chapter is gone, with %s: %s",
		plural.Count(len(ids), "claim"), quoteAll(ids))
}

func (c *comparison) chapters(was, now *result.Chapter) {
	if was.File != now.File {
		c.add(result.Changed, now.File, 1, "this chapter was %s", was.File)
	}
	foundBefore := len(c.found)
	c.inputs(was, now)
	c.chapterContext(was, now)
	var report Report
	report.Computed(was, now)
	for _, change := range report.Changes {
		c.add(result.ValueChanged, now.File, change.Line, "%s", change.Message)
	}
	c.claims(&report, was, now)
	if !c.audit {
		c.blocks(was, now)
		c.doubts(was, now)
		c.given(was.Numbers, now)
		c.loose(was, now)
	}
	c.intact(was, now)
	if report.Rounded > 0 {
		c.add(result.Remark, now.File, 1, "some floats differ in their last bits, as they may between machines; "+
			"that is no change, but gives another fingerprint")
	}
	// Whatever else two fingerprints differ by, they must not pass for the same.
	if len(c.found) == foundBefore && was.Fingerprint != now.Fingerprint && c.audit && allRan(was) && allRan(now) {
		c.add(result.Changed, now.File, 1, "the fingerprint %s", Contrast(was.Fingerprint, now.Fingerprint))
	}
}

// intact reports results that were edited by hand. An altered fingerprint of a book is blamed on its first chapter.
func (c *comparison) intact(was, now *result.Chapter) {
	altered := func(b *result.Book, ch *result.Chapter) bool {
		bookAltered := ch == &b.Chapters[0] && b.Fingerprint != fingerprint.Book(b.Chapters)
		return bookAltered || ch.Fingerprint != fingerprint.Chapter(ch)
	}
	const message = "%s been altered: its fingerprint is not that of its inputs and results"
	switch {
	case c.audit && altered(c.was, was):
		c.add(result.Changed, now.File, 1, message, "the record has")
	case !c.audit && altered(c.now, now):
		c.add(result.Remark, now.File, 1, message, "the later file has")
	case !c.audit && altered(c.was, was):
		c.add(result.Remark, now.File, 1, message, "the earlier file has")
	}
}

func allRan(ch *result.Chapter) bool {
	return !slices.ContainsFunc(ch.Blocks, func(b result.Block) bool { return b.Status != result.Ran })
}

// inputs allows for code that was not run, and so has read nothing.
func (c *comparison) inputs(was, now *result.Chapter) {
	name := func(in result.Input) string {
		if in.File == was.File { // it may have been renamed
			return now.File
		}
		return in.File
	}
	match(was.Inputs, now.Inputs, name, func(a, b *result.Input) {
		switch {
		case a == nil && allRan(was):
			c.add(result.Changed, now.File, 1, "input %s is new", b.File)
		case b == nil && allRan(now):
			c.add(result.Changed, now.File, 1, "input %s is no longer used", a.File)
		case a == nil || b == nil || a.SHA256 == b.SHA256:
		case a.Version != b.Version:
			change := Contrast(quote(a.Version), quote(b.Version))
			c.add(result.Changed, now.File, 1, "the version of %s %s", b.File, change)
		case c.audit || b.File != now.File: // the reviewer of an edit knows that the chapter was edited
			c.add(result.Changed, now.File, 1, "input %s has changed", b.File)
		}
	})
}
