package compare

// This file compares which numbers on a page are checked.

import (
	"cmp"
	"fmt"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/result"
)

// newExcerpts returns those of the later list whose text the earlier lacks, or has less often.
func newExcerpts(was, now []result.Excerpt) (added []result.Excerpt) {
	match(was, now, func(e result.Excerpt) string { return e.Text }, func(old, excerpt *result.Excerpt) {
		if old == nil {
			added = append(added, *excerpt)
		}
	})
	return added
}

func (c *comparison) addAtExcerpt(kind result.DifferenceKind, file string, at result.Excerpt, message string) {
	found := result.Difference{Kind: kind, File: file, Line: at.Line, Column: at.Column, Message: message}
	c.found = append(c.found, found)
}

// given reports each new span of that mark. The earlier numbers are nil for a new chapter.
func (c *comparison) given(was *result.Numbers, now *result.Chapter) {
	none := &result.Numbers{}
	for _, mark := range newExcerpts(cmp.Or(was, none).Marks, cmp.Or(now.Numbers, none).Marks) {
		message := brief(quote(mark.Text)) + " is newly marked as given, so nothing checks it"
		c.addAtExcerpt(result.CheckWeakened, now.File, mark, message)
	}
}

// loose reports new loose numbers. They weaken a chapter if they come as checked ones go, as when a
// printed value is typed out.
func (c *comparison) loose(was, now *result.Chapter) {
	if was.Numbers == nil || now.Numbers == nil {
		return
	}
	added := newExcerpts(was.Numbers.Loose, now.Numbers.Loose)
	if len(added) == 0 {
		return
	}
	var texts []string
	for _, excerpt := range added {
		texts = append(texts, excerpt.Text)
	}
	message := fmt.Sprintf("nothing checks %s: %s", plural.Count(len(added), "new number"), quoteAll(texts))
	kind := result.Changed
	if before, after := was.Numbers.Checked, now.Numbers.Checked; after < before {
		kind = result.CheckWeakened
		message += "; the count of checked numbers " + Contrast(fmt.Sprint(before), fmt.Sprint(after))
	}
	c.addAtExcerpt(kind, now.File, added[0], message)
}
