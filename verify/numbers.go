package verify

import (
	"github.com/recount/recount/verify/internal/census"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/result"
)

// count says which numbers of a judged chapter are checked, and notes the loose ones in its claims.
func (ch *chapter) count(all []settlement, e judge.Evidence, j judge.Judgement) (*result.Numbers, []result.Problem) {
	read := map[string]bool{}
	for _, s := range all {
		for _, data := range s.outcome.Reads {
			read[data.Name] = read[data.Name] || s.status == result.Ran
		}
	}
	evidence := census.Evidence{Judgement: j, Results: e.Results, Read: read, Incomplete: len(e.Gaps) > 0}
	return census.Take(ch.Chapter, evidence)
}
