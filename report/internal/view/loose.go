package view

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/result"
)

// A Looseness says how a number or a formula is to be shown.
type Looseness uint8

// The sorts.
const (
	Sound     Looseness = iota // it is checked or given, or has no number
	Loose                      // nothing checks it, which is shown when the reader asks
	Uncovered                  // and it stands under a verdict, so that is always shown
)

// UncoveredMeaning explains the question mark that follows what is Uncovered.
const UncoveredMeaning = "follows a number or formula that the verdict beside it does not cover"

// An unchecked is a loose number, or a formula in a claim that was not evaluated.
type unchecked struct {
	result.Excerpt
	Looseness
}

func (c *Chapter) indexLoose() {
	under := map[result.Excerpt]bool{}
	for _, claim := range c.Claims {
		for _, e := range claim.Uncovered() {
			under[e] = true
			c.unchecked = append(c.unchecked, unchecked{e, Uncovered})
		}
	}
	if c.Outcome.Numbers != nil {
		c.unchecked = slices.Grow(c.unchecked, len(c.Outcome.Numbers.Loose))
		for _, e := range c.Outcome.Numbers.Loose {
			if !under[e] {
				c.unchecked = append(c.unchecked, unchecked{e, Loose})
			}
		}
	}
	slices.SortStableFunc(c.unchecked, func(a, b unchecked) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
}

// Uncovered lists what stands in a claim's words, and yet is no part of its verdict.
// One that was not held to anything covers nothing, and says so by its mark.
func (c *Claim) Uncovered() []result.Excerpt {
	if c.Verdict == result.Unchecked || c.Verdict == result.NotRun || c.Verdict == result.Errored {
		return nil
	}
	return slices.Concat(c.Loose, c.Unevaluated)
}

// notCovered words Uncovered for a claim's facts.
func (c *Claim) notCovered() string {
	if len(c.Uncovered()) == 0 {
		return ""
	}
	var all []string
	for _, e := range c.Loose {
		all = append(all, e.Text)
	}
	if len(c.Unevaluated) > 0 {
		all = append(all, plural.Count(len(c.Unevaluated), "formula"))
	}
	return Clip(strings.Join(all, "; "), Longest)
}

// HasUncovered reports whether any verdict of the chapter leaves part of its claim's words unchecked.
func (c *Chapter) HasUncovered() bool {
	return slices.ContainsFunc(c.unchecked, func(u unchecked) bool { return u.Looseness == Uncovered })
}

// uncheckedIn returns those from one place up to another.
func (c *Chapter) uncheckedIn(from, to book.Pos) []unchecked {
	find := func(pos book.Pos) int {
		return sort.Search(len(c.unchecked), func(i int) bool {
			return cmp.Or(c.unchecked[i].Line-pos.Line, c.unchecked[i].Column-pos.Column) >= 0
		})
	}
	first := find(from)
	return c.unchecked[first:max(find(to), first)]
}

// A Run is a piece of prose that is all shown alike.
type Run struct {
	Text string
	Looseness
}

// Runs cuts a text, as it is shown with its quotation marks curled, at its loose numbers.
func (c *Chapter) Runs(text *book.Text, shown string) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		done := 0 // of the text
		rest := shown
		for i, place := range text.Places {
			end := place.Pos
			end.Column += len(text.Text) - place.Offset
			if i+1 < len(text.Places) {
				end.Column = place.Pos.Column + text.Places[i+1].Offset - place.Offset
			}
			for _, u := range c.uncheckedIn(place.Pos, end) {
				from := place.Offset + u.Column - place.Pos.Column
				if from < done {
					continue
				}
				number := text.Text[from:min(from+len(u.Text), len(text.Text))]
				at := sameOccurrence(text.Text[done:], from-done, rest, number)
				if at < 0 {
					continue
				}
				if !yield(Run{rest[:at], Sound}) || !yield(Run{number, u.Looseness}) {
					return
				}
				rest = rest[at+len(number):]
				done = from + len(number)
			}
		}
		yield(Run{rest, Sound})
	}
}

// sameOccurrence finds in shown the number that stands at an offset in written, or returns -1.
func sameOccurrence(written string, offset int, shown, number string) int {
	inWritten, inShown := -1, -1
	for inWritten < offset {
		further := strings.Index(shown[inShown+1:], number)
		if further < 0 {
			return -1
		}
		inShown += 1 + further
		inWritten += 1 + strings.Index(written[inWritten+1:], number)
	}
	return inShown
}

// LooseIn says how a formula is to be shown, and what in it is unchecked: its loose numbers, or "this formula".
func (c *Chapter) LooseIn(m *book.Math) (Looseness, string) {
	if len(c.unchecked) == 0 || m.Pos.File != c.File {
		return Sound, ""
	}
	looseness := Sound
	var all []string
	for _, u := range c.uncheckedIn(m.At(0), m.At(len(m.TeX))) {
		looseness = max(looseness, u.Looseness)
		if strings.HasPrefix(u.Text, "$") {
			u.Text = "this formula"
		}
		all = append(all, u.Text)
	}
	return looseness, Clip(strings.Join(all, "; "), 200)
}

// Numbers returns how many of the chapter's numbers are checked, and how many are checked or loose.
func (c *Chapter) Numbers() (checked, all int) {
	if c.Outcome.Numbers == nil {
		return 0, 0
	}
	return c.Outcome.Numbers.Checked, c.Outcome.Numbers.Checked + len(c.Outcome.Numbers.Loose)
}

// Numbers sums those of the chapters.
func (b *Book) Numbers() (checked, all int) {
	for _, c := range b.Chapters {
		someChecked, some := c.Numbers()
		checked += someChecked
		all += some
	}
	return checked, all
}

// Share words a count of numbers for a table: "41 of 44". It is empty if there are none.
func Share(checked, all int) string {
	if all == 0 {
		return ""
	}
	return fmt.Sprintf("%d\u00a0of\u00a0%d", checked, all)
}

// Coverage words a count of numbers: "41 of 44 numbers checked". It is empty if there are none.
func Coverage(checked, all int) string {
	if all == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %s checked", checked, plural.Count(all, "number"))
}
