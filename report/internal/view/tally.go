package view

import (
	"slices"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/result"
)

// A Tally counts claims.
type Tally struct {
	Name                       string // of the chapter or claimant
	Total, Surprises, Recorded int
	Of                         map[result.Verdict]int
}

func (t *Tally) add(c *Claim) {
	if t.Of == nil {
		t.Of = map[result.Verdict]int{}
	}
	t.Total++
	t.Of[c.Verdict]++
	if c.Surprise() {
		t.Surprises++
	}
	if c.Recorded {
		t.Recorded++
	}
}

// Verdicts lists the verdicts that occur, in the order of summaries.
func (t Tally) Verdicts() []result.Verdict {
	return slices.DeleteFunc(result.Verdicts(), func(v result.Verdict) bool { return t.Of[v] == 0 })
}

// Tally counts the chapter's claims.
func (c *Chapter) Tally() Tally {
	t := Tally{Name: c.Title}
	for _, claim := range c.Claims {
		t.add(claim)
	}
	return t
}

// Tally counts all the claims of the book.
func (b *Book) Tally() Tally {
	t := Tally{Name: b.Title}
	for _, c := range b.Chapters {
		for _, claim := range c.Claims {
			t.add(claim)
		}
	}
	return t
}

// Claimants counts claims by who made them, in order of first appearance.
func (b *Book) Claimants() []Tally {
	var tallies []Tally
	index := map[string]int{}
	for _, c := range b.Chapters {
		for _, claim := range c.Claims {
			i, ok := index[claim.Claimant]
			if !ok {
				i, index[claim.Claimant] = len(tallies), len(tallies)
				tallies = append(tallies, Tally{Name: claim.Claimant})
			}
			tallies[i].add(claim)
		}
	}
	return tallies
}

// Extent words what was checked: "12 claims in 3 chapters".
func (b *Book) Extent() string {
	extent := plural.Count(b.Tally().Total, "claim") + " in " + plural.Count(len(b.Chapters), "chapter")
	if b.Partial {
		extent += " of a larger book"
	}
	return extent
}
