// Package judge turns claimed text and computed values into verdicts. It does no I/O.
package judge

import "github.com/recount/recount/verify/result"

// Evidence is all that running one chapter gave.
type Evidence struct {
	Blocks []result.Block
	// Results come only from code that finished cleanly, cases and readings
	// merged across blocks. A name in any gap's Names is not among them.
	Results []result.Result
	Gaps    []Gap
	Quoted  []string // the names of results that a paper uses, so that the chapter need not
}

// A Gap is code that failed or was not run. Its cause is already reported.
type Gap struct {
	Status result.Status // Failed or Skipped
	Reason string
	Blocks []int    // the lines of its blocks
	Names  []string // the results it is known to feed
	// Open says that it also computes names as it runs, and so might have
	// given any result that is missing.
	Open bool
}
