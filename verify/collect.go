package verify

import (
	"cmp"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/internal/interp"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/internal/merge"
	"github.com/recount/recount/verify/result"
)

// collect turns the attempts into the book's results, judging every claim afresh.
func (r *run) collect() *result.Book {
	res := &result.Book{
		Format: result.Format, Version: Version(), Engines: map[result.Engine]string{},
		Chapters: make([]result.Chapter, len(r.chapters)), Problems: []result.Problem{},
		Context: bookContext(r.book),
	}
	settled := make([][]settlement, len(r.chapters))
	found := make([][]result.Problem, len(r.chapters))
	r.eachChapter(func(i int) {
		for _, u := range r.chapters[i].units {
			settled[i] = append(settled[i], r.settle(u))
		}
		res.Chapters[i], found[i] = r.chapters[i].collect(settled[i], r.quoted(r.chapters[i]))
		res.Chapters[i].Inputs = r.inputs(r.chapters[i], settled[i])
		res.Chapters[i].Context = chapterContext(r.book, r.chapters[i].Chapter)
	})
	problems := slices.Concat(r.book.Problems, r.imports.Problems)
	claims := 0
	for i, ch := range res.Chapters {
		for _, s := range settled[i] {
			problems = append(problems, s.problems...)
			r.noteVersions(res.Engines, s)
		}
		problems = append(problems, found[i]...)
		claims += len(ch.Claims)
	}
	if claims == 0 && len(r.chapters) > 0 && !r.paperHasClaims() {
		const noClaims = "the book has no claims, so nothing was checked; mark one like [42]{claim=answer}"
		problems = append(problems, book.StartOf(r.chapters[0].File).Problem(result.Warning, noClaims))
	}
	res.AddProblems(append(problems, r.unusableGo()...)...)
	return res
}

func (r *run) noteVersions(versions map[result.Engine]string, s settlement) {
	for _, engine := range s.engines {
		switch {
		case engine == result.Yaegi:
			versions[engine] = interp.Version
		case s.recorded != "":
			versions[engine] = cmp.Or(versions[engine], s.recorded)
		default:
			toolchain, _ := r.toolchain()
			versions[engine] = toolchain.Version
		}
	}
}

// collect gathers and judges one chapter. settled[i] belongs to ch.units[i].
func (ch *chapter) collect(settled []settlement, quoted []string) (result.Chapter, []result.Problem) {
	e := ch.gather(settled)
	evidence := judge.Evidence{Blocks: ch.blocks(settled), Results: e.results(), Gaps: e.gaps, Quoted: quoted}
	judged := judge.Chapter(ch.Chapter, evidence)
	numbers, miscounts := ch.count(settled, evidence, judged)
	return result.Chapter{
		File: ch.File, Title: ch.Title, Blocks: evidence.Blocks,
		Results: merge.Abridge(evidence.Results), Claims: judged.Claims, Numbers: numbers, Figures: e.figures,
	}, slices.Concat(doubts(ch.code.Problems), doubts(e.problems), judged.Problems, miscounts)
}

// doubts marks the warnings among the problems of code.
func doubts(problems []result.Problem) []result.Problem {
	problems = slices.Clone(problems)
	for i := range problems {
		problems[i].Doubt = problems[i].Severity == result.Warning
	}
	return problems
}
