package main

import (
	"fmt"
	"io"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

// listLoose writes each number and formula that nothing checks, and the count of each chapter.
func listLoose(out io.Writer, b *verify.Book, res *result.Book) {
	var all result.Numbers
	for _, chapter := range res.Chapters {
		if chapter.Numbers == nil {
			continue
		}
		var found result.Book
		found.AddProblems(looseNotes(chapter)...)
		file := pathOf(b, chapter.File)
		for _, p := range found.Problems {
			printLine(out, "%s:%d:%d: %s", file, p.Line, p.Column, p.Message)
		}
		printLine(out, "%s: %s", file, coverageSummary(chapter.Numbers))
		all.Checked += chapter.Numbers.Checked
		all.Given += chapter.Numbers.Given
		all.Loose = append(all.Loose, chapter.Numbers.Loose...)
	}
	if len(res.Chapters) > 1 {
		printLine(out, "in all: %s", coverageSummary(&all))
	}
}

// looseNotes has a note for each loose number of a chapter, and for each formula in a claim that was not evaluated.
func looseNotes(chapter result.Chapter) []result.Problem {
	var notes []result.Problem
	note := func(e result.Excerpt, message string) {
		notes = append(notes, result.Problem{
			File: chapter.File, Line: e.Line, Column: e.Column, Severity: result.Note, Message: message,
		})
	}
	inClaim := map[result.Excerpt]string{}
	for _, claim := range chapter.Claims {
		for _, loose := range claim.Loose {
			inClaim[loose] = fmt.Sprintf(", in claim %q", claim.ID)
		}
		for _, formula := range claim.Unevaluated {
			note(formula, fmt.Sprintf("unevaluated formula %s, in claim %q", formula.Text, claim.ID))
		}
	}
	for _, loose := range chapter.Numbers.Loose {
		note(loose, "loose number "+loose.Text+inClaim[loose])
	}
	return notes
}

func coverageSummary(n *result.Numbers) string {
	text := "no numbers to check"
	if all := n.Checked + len(n.Loose); all > 0 {
		text = fmt.Sprintf("%d of %s checked (%d%%)", n.Checked, plural.Count(all, "number"), n.Percent())
	}
	if n.Given > 0 {
		text += fmt.Sprintf(", and %d given", n.Given)
	}
	return text
}
