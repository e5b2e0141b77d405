package compare

// This file decides what, in two runs, is the same chapter or claim.

import (
	"slices"

	"github.com/recount/recount/verify/result"
)

// A chapterPair is one chapter in both runs, or has nil for the run that lacks it.
type chapterPair struct{ was, now *result.Chapter }

func (p chapterPair) whole() bool { return p.was != nil && p.now != nil }

// pairChapters keeps the earlier run's order, and puts new chapters last. Outside an audit, a chapter
// that is gone and one that is new are the same if they have the same text, or the same title.
func (c *comparison) pairChapters() (pairs []chapterPair) {
	file := func(ch result.Chapter) string { return ch.File }
	match(c.was.Chapters, c.now.Chapters, file, func(was, now *result.Chapter) {
		pairs = append(pairs, chapterPair{was, now})
	})
	if c.audit {
		return pairs
	}
	for _, same := range []func(a, b *result.Chapter) bool{sameText, sameTitle} {
		for i := 0; i < len(pairs); i++ {
			if pairs[i].now != nil {
				continue
			}
			j := slices.IndexFunc(pairs, func(p chapterPair) bool { return p.was == nil && same(pairs[i].was, p.now) })
			if j >= 0 {
				pairs[i].now = pairs[j].now
				pairs = slices.Delete(pairs, j, j+1)
			}
		}
	}
	return pairs
}

// sameText relies on a chapter being its own first input.
func sameText(a, b *result.Chapter) bool {
	return len(a.Inputs) > 0 && len(b.Inputs) > 0 && a.Inputs[0].SHA256 == b.Inputs[0].SHA256
}

func sameTitle(a, b *result.Chapter) bool { return a.Title != "" && a.Title == b.Title }

// order reports the first chapter that has changed places with another.
func (c *comparison) order(pairs []chapterPair) {
	var earlier []*result.Chapter
	kept := map[*result.Chapter]bool{}
	for _, pair := range pairs {
		if pair.whole() {
			earlier = append(earlier, pair.now)
			kept[pair.now] = true
		}
	}
	for i := range c.now.Chapters {
		switch ch := &c.now.Chapters[i]; {
		case !kept[ch]:
		case ch == earlier[0]:
			earlier = earlier[1:]
		default:
			const message = "the order of the chapters has changed: this one came after %s, and now comes before it"
			c.add(result.Changed, ch.File, 1, message, earlier[0].File)
			return
		}
	}
}

// A placed claim is one with its chapter.
type placed struct {
	*result.Claim
	chapter *result.Chapter
}

func claimID(c result.Claim) string { return c.ID }

func idAndText(p placed) string { return p.ID + "\x00" + p.Text }

// movedClaims finds the claims that left one chapter and came to another, with the same id and text.
// It leads from each half to the other.
func movedClaims(pairs []chapterPair) map[*result.Claim]placed {
	claimsOf := func(ch *result.Chapter) []result.Claim {
		if ch == nil {
			return nil
		}
		return ch.Claims
	}
	var gone, come []placed
	for _, pair := range pairs {
		match(claimsOf(pair.was), claimsOf(pair.now), claimID, func(was, now *result.Claim) {
			switch {
			case was == nil:
				come = append(come, placed{now, pair.now})
			case now == nil:
				gone = append(gone, placed{was, pair.was})
			}
		})
	}
	moved := map[*result.Claim]placed{}
	match(gone, come, idAndText, func(was, now *placed) {
		if was != nil && now != nil {
			moved[was.Claim] = *now
			moved[now.Claim] = *was
		}
	})
	return moved
}
