package compare

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/recount/recount/verify/internal/fingerprint"
	"github.com/recount/recount/verify/result"
)

// Books holds a fresh run against recorded results. Each change is a problem marked Surprise; the rest are notes.
// If partial, the fresh run need not have every chapter of the record.
func Books(recorded, fresh *result.Book, partial bool) []result.Problem {
	var problems []result.Problem
	bookIntact := recorded.Fingerprint == fingerprint.Book(recorded.Chapters)
	fileOf := func(ch result.Chapter) string { return ch.File }
	Pair(recorded.Chapters, fresh.Chapters, fileOf, func(was, now *result.Chapter) {
		switch {
		case was == nil:
			problems = append(problems, surprise(now.File, Change{1, "this chapter is not in the record"}))
		case now == nil && !partial:
			gone := Change{1, "this chapter is in the record, but no longer in the book"}
			problems = append(problems, surprise(was.File, gone))
		case now != nil:
			// An altered fingerprint of the book is reported once, at its first chapter.
			intact := was.Fingerprint == fingerprint.Chapter(was) && (bookIntact || was != &recorded.Chapters[0])
			problems = append(problems, chapters(was, now, intact)...)
		}
	})
	return problems
}

func chapters(was, now *result.Chapter, intact bool) (problems []result.Problem) {
	var report Report
	compareInputs(&report, was, now)
	report.Computed(was, now)
	settledSince := compareClaims(&report, was.Claims, now.Claims)
	if !intact {
		report.Add(1, "the record has been altered: its fingerprint is not that of its inputs and results")
	}
	for _, change := range report.Changes {
		problems = append(problems, surprise(now.File, change))
	}
	for _, c := range settledSince {
		message := fmt.Sprintf("claim %q had not been run, and is now %s", c.ID, verdictOf(c))
		problems = append(problems, note(now.File, c.Line, message))
	}
	if report.Rounded > 0 {
		const message = "some floats differ in their last bits, as they may between machines; " +
			"that is no change, but gives another fingerprint"
		problems = append(problems, note(now.File, 1, message))
	}
	return problems
}

func note(file string, line int, message string) result.Problem {
	return result.Problem{File: file, Line: line, Column: 1, Severity: result.Note, Message: message}
}

func surprise(file string, change Change) result.Problem {
	return result.Problem{
		File: file, Line: change.Line, Column: 1, Severity: result.Error, Surprise: true, Message: change.Message,
	}
}

func compareInputs(report *Report, was, now *result.Chapter) {
	// Code that was not run has read nothing.
	allRan := func(ch *result.Chapter) bool {
		return !slices.ContainsFunc(ch.Blocks, func(b result.Block) bool { return b.Status != result.Ran })
	}
	Pair(was.Inputs, now.Inputs, func(in result.Input) string { return in.File }, func(a, b *result.Input) {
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
func compareClaims(report *Report, was, now []result.Claim) (settledSince []*result.Claim) {
	Pair(was, now, func(c result.Claim) string { return c.ID }, func(a, b *result.Claim) {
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
		aspects := [][3]string{
			{"text", a.Text, b.Text}, {"claimant", a.By, b.By}, {"pinned value", a.Actual, b.Actual},
		}
		if a.Verdict != result.NotRun && b.Verdict != result.NotRun {
			if verdictOf(a) != verdictOf(b) {
				report.Add(b.Line, "the verdict of claim %q %s", a.ID, Contrast(verdictOf(a), verdictOf(b)))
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
				change := Contrast(strconv.Quote(aspect[1]), strconv.Quote(aspect[2]))
				report.Add(b.Line, "the %s of claim %q %s", aspect[0], a.ID, change)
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
