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
