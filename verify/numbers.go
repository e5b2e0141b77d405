package verify

import (
	"github.com/recount/recount/verify/internal/census"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/result"
)

// count says which numbers of a judged chapter are checked, and notes the loose ones in its claims.
func (ch *chapter) count(settled []settlement, e judge.Evidence, j judge.Judgement) (*result.Numbers, []result.Problem) {
	read := map[string]bool{}
	for _, s := range settled {
		for _, data := range s.outcome.Reads {
			read[data.Name] = read[data.Name] || s.status == result.Ran
		}
	}
	return census.Take(ch.Chapter, census.Evidence{Judgement: j, Results: e.Results, Read: read, Incomplete: len(e.Gaps) > 0})
}
