package judge

import "github.com/recount/recount/internal/book"

// Claims is Chapter for claims that stand outside the chapter whose evidence
// settles them, as those of a paper do. It says nothing of what they leave unused.
func Claims(ch *book.Chapter, ev Evidence) Judgement {
	j := newJudge(ch, ev)
	for _, c := range ch.Claims {
		j.claim(c)
	}
	return Judgement{Claims: j.claims, Covers: j.covers, Problems: j.problems}
}

// UnusedResult is how the warning of a result that nothing claims or prints begins, given its name.
const UnusedResult = "nothing uses the result %q: "
