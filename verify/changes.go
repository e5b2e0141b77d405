package verify

import (
	"github.com/recount/recount/verify/internal/compare"
	"github.com/recount/recount/verify/result"
)

// Changes holds a fresh run against recorded results. Each input, value or
// verdict that has changed is a problem marked Surprise; the rest are notes.
// What either run left out is not compared, nor are the last bits of floats.
// If partial, the fresh run need not have every chapter of the record.
func Changes(recorded, fresh *result.Book, partial bool) []result.Problem {
	return compare.Books(recorded, fresh, partial)
}

// Diff lists how a later run differs from an earlier one, the gravest first. It finds all that Changes does, and
// also what only weakens the evidence, such as code left unrun or an engine lost.
func Diff(earlier, later *result.Book) []result.Difference { return compare.Diff(earlier, later) }
