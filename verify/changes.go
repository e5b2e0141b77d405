package verify

import (
	"fmt"
	"slices"

	"github.com/recount/recount/verify/internal/drift"
	"github.com/recount/recount/verify/result"
)

// Changes holds a fresh run against recorded results. Each input, value or
// verdict that has changed is a problem marked Surprise; the rest are notes.
// What either run left out is not compared, nor are the last bits of floats.
// If partial, the fresh run need not have every chapter of the record.
func Changes(recorded, fresh *result.Book, partial bool) []result.Problem {
	var problems []result.Problem
	bookIntact := recorded.Fingerprint == bookFingerprint(recorded.Chapters)
	drift.Pair(recorded.Chapters, fresh.Chapters, func(ch result.Chapter) string { return ch.File }, func(was, now *result.Chapter) {
		var report drift.Report
		var file string
		var settledSince []*result.Claim
		switch {
		case was == nil:
			file = now.File
			report.Add(1, "this chapter is not in the record")
		case now == nil && !partial:
			file = was.File
			report.Add(1, "this chapter is in the record, but no longer in the book")
		case now != nil:
			file = now.File
			compareInputs(&report, was, now)
			report.Computed(was, now)
			settledSince = compareClaims(&report, was.Claims, now.Claims)
			if was.Fingerprint != chapterFingerprint(was) || !bookIntact && was == &recorded.Chapters[0] {
				report.Add(1, "the record has been altered: its fingerprint is not that of its inputs and results")
			}
		}
		add := func(line int, severity result.Severity, message string) {
			problems = append(problems, result.Problem{File: file, Line: line, Column: 1, Severity: severity, Surprise: severity == result.Error, Message: message})
		}
		for _, change := range report.Changes {
			add(change.Line, result.Error, change.Message)
		}
		for _, c := range settledSince {
			add(c.Line, result.Note, fmt.Sprintf("claim %q had not been run, and is now %s", c.ID, verdictOf(c)))
		}
		if report.Rounded > 0 {
			add(1, result.Note, "some floats differ in their last bits, as they may between machines; that is no change, but gives another fingerprint")
		}
	})
	return problems
}

func compareInputs(report *drift.Report, was, now *result.Chapter) {
	// Code that was not run has read nothing.
	allRan := func(ch *result.Chapter) bool {
		return !slices.ContainsFunc(ch.Blocks, func(b result.Block) bool { return b.Status != result.Ran })
	}
	drift.Pair(was.Inputs, now.Inputs, func(in result.Input) string { return in.File }, func(a, b *result.Input) {
		switch {
		case a == nil && allRan(was):
			report.Add(1, "input %s is new", b.File)
		case b == nil && allRan(now):
			report.Add(1, "input %s is no longer used", a.File)
		case a != nil && b != nil && a.SHA256 != b.SHA256:
			report.Add(1, "input %s has changed", a.File)
		}
	})
}

// compareClaims also returns the claims that had not been run, and now have.
func compareClaims(report *drift.Report, was, now []result.Claim) (settledSince []*result.Claim) {
	drift.Pair(was, now, func(c result.Claim) string { return c.ID }, func(a, b *result.Claim) {
		switch {
		case a == nil:
			report.Add(b.Line, "claim %q is new, and is %s", b.ID, verdictOf(b))
			return
		case b == nil:
			report.Add(a.Line, "claim %q is gone; it was %s", a.ID, verdictOf(a))
			return
		case a.Verdict == result.NotRun && b.Verdict != result.NotRun:
			settledSince = append(settledSince, b)
		}
		aspects := [][3]string{{"text", a.Text, b.Text}, {"claimant", a.By, b.By}, {"pinned value", a.Actual, b.Actual}}
		if a.Verdict != result.NotRun && b.Verdict != result.NotRun {
			if verdictOf(a) != verdictOf(b) {
				report.Add(b.Line, "the verdict of claim %q %s", a.ID, drift.Contrast(verdictOf(a), verdictOf(b)))
			}
			if a.Text == b.Text {
				aspects = append(aspects, [3]string{"claimed value", a.Claimed, b.Claimed})
			}
			if b.Verdict != result.Errored && !report.SameText(a.Computed, b.Computed) {
				aspects = append(aspects, [3]string{"computed value", a.Computed, b.Computed})
			}
		}
		for _, aspect := range aspects {
			if aspect[1] != aspect[2] {
				report.Add(b.Line, "the %s of claim %q %s", aspect[0], a.ID, drift.Contrast(fmt.Sprintf("%q", aspect[1]), fmt.Sprintf("%q", aspect[2])))
			}
		}
	})
	return settledSince
}

func verdictOf(c *result.Claim) string {
	if c.Expected || c.Verdict == result.Errored || c.Verdict == result.NotRun {
		return string(c.Verdict)
	}
	return string(c.Verdict) + " (a surprise)"
}
