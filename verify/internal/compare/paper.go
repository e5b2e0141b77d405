package compare

// This file compares what check --paper found. An audit reruns no paper, and so passes over it.

import (
	"fmt"
	"slices"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/result"
)

func (c *comparison) papers() {
	was, now := c.was.Paper, c.now.Paper
	switch {
	case was == nil && now == nil:
	case now == nil:
		c.add(result.CheckRemoved, was.File, 1, "this paper is no longer checked; it had %s and %s",
			plural.Count(len(was.Claims), "claim"), plural.Count(was.Values, "computed value"))
	case was == nil:
		c.add(result.Added, now.File, 1, "this paper is now checked, with %s", plural.Count(len(now.Claims), "claim"))
		for _, claim := range paperClaims(c.now) {
			if deservesMention(claim.Claim) {
				c.newClaim(claim)
			}
		}
	default:
		if now.Values < was.Values {
			c.add(result.CheckWeakened, now.File, 1, "the number of computed values that this paper prints %s",
				Contrast(fmt.Sprint(was.Values), fmt.Sprint(now.Values)))
		}
		c.pairPaperClaims(paperClaims(c.was), paperClaims(c.now))
	}
}

// paperClaims places each in a chapter that has the name of its own file, and the results that settle it.
func paperClaims(b *result.Book) (claims []placed) {
	for i := range b.Paper.Claims {
		claim := &b.Paper.Claims[i]
		var ch result.Chapter
		if j := slices.IndexFunc(b.Chapters, func(ch result.Chapter) bool { return ch.File == claim.Chapter }); j >= 0 {
			ch = b.Chapters[j]
		}
		ch.File = claim.File
		claims = append(claims, placed{&claim.Claim, &ch})
	}
	return claims
}

// pairPaperClaims takes those with the same words first, since a paper may claim one result many times.
func (c *comparison) pairPaperClaims(was, now []placed) {
	var floats Report
	for _, name := range []func(placed) string{idAndText, func(p placed) string { return p.ID }} {
		var gone, come []placed
		match(was, now, name, func(a, b *placed) {
			switch {
			case a == nil:
				come = append(come, *b)
			case b == nil:
				gone = append(gone, *a)
			default:
				c.claim(&floats, *a, *b)
			}
		})
		was, now = gone, come
	}
	for _, claim := range was {
		c.goneClaim(claim)
	}
	for _, claim := range now {
		c.newClaim(claim)
	}
}
