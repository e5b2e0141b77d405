package view

import (
	"slices"

	"github.com/recount/recount/verify/result"
)

// Status is the exit status that the chapter would have alone.
func (c *Chapter) Status() int {
	alone := result.Book{Chapters: []result.Chapter{c.amiss()}, Problems: c.Problems}
	return alone.ExitStatus(false)
}

// Status is the exit status of the book. Whatever its results leave out counts as not run.
func (b *Book) Status() int {
	shown := result.Book{Chapters: slices.Clone(b.Outcome.Chapters), Problems: b.Outcome.Problems}
	for _, c := range b.Chapters {
		shown.Chapters = append(shown.Chapters, c.amiss())
	}
	return shown.ExitStatus(false)
}

// amiss returns the blocks that did not run, and the claims that are not Quiet.
func (c *Chapter) amiss() (amiss result.Chapter) {
	for _, code := range c.Code {
		if block := c.Block(code); !code.NoRun && block.Status != result.Ran {
			amiss.Blocks = append(amiss.Blocks, block)
		}
	}
	for _, claim := range c.Claims {
		if !claim.Quiet() {
			amiss.Claims = append(amiss.Claims, claim.Claim)
		}
	}
	return amiss
}

// Complete reports whether every block of the chapter ran.
func (c *Chapter) Complete() bool { return len(c.amiss().Blocks) == 0 }

// Underway reports whether the book is a preview's, with code still to finish.
func (b *Book) Underway() bool {
	return slices.ContainsFunc(b.Outcome.Chapters, func(c result.Chapter) bool {
		return slices.ContainsFunc(c.Blocks, func(block result.Block) bool { return block.Pending })
	})
}

// Alarm says what a reader must know before trusting the book, given the exit
// status of its run. It is empty if all was as expected.
func Alarm(status int) string {
	switch status {
	case result.ExitBroken:
		return "is broken: some of it could not be read, run or checked."
	case result.ExitSurprise:
		return "has a surprise: a claim was settled, but not as the text expects."
	case result.ExitNotRun:
		return "is not fully checked: some of its code was not run in this build."
	}
	return ""
}
