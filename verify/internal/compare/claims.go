package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/verify/result"
)

// addAt notes a difference at a claim.
func (c *comparison) addAt(kind result.DifferenceKind, at placed, format string, args ...any) {
	c.found = append(c.found, result.Difference{
		Kind: kind, File: at.chapter.File, Line: max(at.Line, 1), Column: max(at.Column, 1),
		Claim: at.ID, Message: fmt.Sprintf(format, args...),
	})
}

func (c *comparison) claims(floats *Report, was, now *result.Chapter) {
	match(was.Claims, now.Claims, claimID, func(a, b *result.Claim) {
		switch _, moved := c.moved[a]; {
		case a == nil:
			c.newClaim(placed{b, now})
		case b != nil:
			c.claim(floats, placed{a, was}, placed{b, now})
		case !moved:
			c.goneClaim(placed{a, now})
		}
	})
}

func (c *comparison) goneClaim(was placed) {
	c.addAt(result.CheckRemoved, was, "claim %q is gone; it was %s", was.ID, verdictOf(was.Claim))
}

// deservesMention picks out, among many new claims, those that are more than a plain confirmation.
func deservesMention(c *result.Claim) bool { return c.Verdict != result.Confirmed || isExcused(c) }

// newClaim counts as a weakening a claim that arrives already excused, since nothing else draws attention to it.
func (c *comparison) newClaim(now placed) {
	was, moved := c.moved[now.Claim]
	switch {
	case moved:
		c.addAt(result.Changed, now, "claim %q has come here from %s", now.ID, was.chapter.File)
		c.claim(&Report{}, was, now)
	case now.Verdict == result.Unchecked:
		c.addAt(result.CheckWeakened, now, "claim %q is new, and is unchecked: %s", now.ID, brief(now.Detail))
	case isExcused(now.Claim):
		c.addAt(result.CheckWeakened, now, "claim %q is new, and is %s, with %s",
			now.ID, verdictOf(now.Claim), strings.Join(excuses(now.Claim), " and "))
	default:
		c.addAt(result.Added, now, "claim %q is new, and is %s", now.ID, verdictOf(now.Claim))
	}
}

// excuses returns the attributes by which a claim passes though its words are not, or not simply, what was computed.
func excuses(c *result.Claim) (attributes []string) {
	for _, attribute := range [][2]string{{"actual", c.Actual}, {"reading", c.Reading}, {"value", c.Value}} {
		if attribute[1] != "" {
			attributes = append(attributes, attribute[0]+"="+brief(quote(attribute[1])))
		}
	}
	return attributes
}

func isExcused(c *result.Claim) bool { return len(excuses(c)) > 0 }

// claim compares one claim in two runs.
func (c *comparison) claim(floats *Report, was, now placed) {
	c.verdict(was, now)
	for _, a := range attributes(was, now) {
		c.attribute(now, a)
	}
	if was.Verdict == result.NotRun || now.Verdict == result.NotRun {
		return
	}
	if was.Text == now.Text && was.Claimed != now.Claimed && now.Verdict != result.Unchecked {
		c.contrast(result.ValueChanged, now, "claimed value", was.Claimed, now.Claimed)
	}
	if now.Verdict == result.Errored || now.Verdict == result.Unchecked {
		return
	}
	if !floats.SameText(was.Computed, now.Computed) {
		c.contrast(result.ValueChanged, now, "computed value", was.Computed, now.Computed)
	}
	if was.Verdict == result.Errored || was.Verdict == result.Unchecked {
		return
	}
	for _, loss := range losses(was, now) {
		c.addAt(result.CheckWeakened, now, "claim %q %s", now.ID, loss)
	}
	if !c.audit {
		c.witnesses(was, now)
	}
}

func (c *comparison) contrast(kind result.DifferenceKind, at placed, what, was, now string) {
	c.addAt(kind, at, "the %s of claim %q %s", what, at.ID, Contrast(quote(was), quote(now)))
}

func (c *comparison) verdict(was, now placed) {
	switch before, after := verdictOf(was.Claim), verdictOf(now.Claim); {
	case before == after && now.Verdict == result.Unchecked && was.Detail != now.Detail:
		c.contrast(result.Changed, now, "reason", was.Detail, now.Detail)
	case before == after, c.audit && now.Verdict == result.NotRun:
	case c.audit && was.Verdict == result.NotRun:
		c.addAt(result.Remark, now, "claim %q had not been run, and is now %s", now.ID, after)
	case now.Verdict == result.Unchecked:
		c.addAt(result.CheckWeakened, now, "the verdict of claim %q %s: %s",
			now.ID, Contrast(before, after), brief(now.Detail))
	default:
		c.addAt(result.VerdictChanged, now, "the verdict of claim %q %s", now.ID, Contrast(before, after))
	}
}

func verdictOf(c *result.Claim) string {
	if c.Expected || c.Verdict == result.Errored || c.Verdict == result.NotRun {
		return string(c.Verdict)
	}
	return string(c.Verdict) + " (a surprise)"
}

// An attribute is something that the author wrote of a claim, in two runs. An absent one is empty.
type attribute struct {
	name, was, now string
	weakens        bool // whether the check is weaker for it, if it has changed
}

func attributes(was, now placed) []attribute {
	repinned := now.Actual != "" && (was.Actual == "" || was.Computed != now.Computed) // and not only respelt
	narrowed := now.Where != "" && (was.Where == "" || was.Cases == 0 || now.leftOut() > was.leftOut())
	all := []attribute{
		{"text", was.Text, now.Text, false},
		{"claimant", was.By, now.By, false},
		{"result", was.Of, now.Of, false},
		{"pinned value", was.Actual, now.Actual, repinned},
		{"pinned reading", was.Reading, now.Reading, now.Reading != ""},
		{"bound", was.Bound, now.Bound, now.Bound != ""},
		{"tolerance", was.Tol, now.Tol, now.Tol != "" && toleranceGrew(was.Claim, now.Claim)},
		{"where=", was.Where, now.Where, narrowed},
		{"unit", was.Unit, now.Unit, now.Unit == ""},
	}
	switch {
	case bothHaveContext(was.chapter, now.chapter):
		all = append(all, attribute{"value=", was.Value, now.Value, now.Value != ""})
	case !hasContext(was.chapter) && was.Text == was.Claimed && was.Text != now.Text:
		// The first release's results do not say what had a value=, but this claim needed none.
		all = append(all, attribute{"value=", "", now.Value, true})
	}
	return slices.DeleteFunc(all, func(a attribute) bool { return a.was == a.now })
}

func (c *comparison) attribute(at placed, a attribute) {
	kind := result.Changed
	if a.weakens {
		kind = result.CheckWeakened
	}
	switch {
	case a.was == "":
		c.addAt(kind, at, "claim %q has a new %s: %s", at.ID, a.name, brief(quote(a.now)))
	case a.now == "":
		c.addAt(kind, at, "claim %q has lost its %s, which was %s", at.ID, a.name, brief(quote(a.was)))
	default:
		c.contrast(kind, at, a.name, a.was, a.now)
	}
}

// quote leaves backslashes as they are, so that TeX reads as it was typed.
func quote(text string) string { return `"` + strings.ReplaceAll(text, "\n", `\n`) + `"` }

func quoteAll(texts []string) string { return brief(quote(strings.Join(texts, `", "`))) }
