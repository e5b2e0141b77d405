package verify

import (
	"slices"

	"github.com/recount/recount/internal/paper"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/result"
)

// A Paper is a LaTeX paper that takes values from a book, and makes claims about its results.
type Paper = paper.Paper

// ReadPaper reads the paper whose main file is at path. It never fails: Run reports what is wrong with it.
func ReadPaper(b *Book, path string) *Paper { return paper.Read(path, b.Root) }

// quoted lists the names that the paper, if there is one, may mean for results of a chapter.
func (r *run) quoted(ch *chapter) []string {
	if r.opts.Paper == nil {
		return nil
	}
	return paper.ResultNames(r.opts.Paper.Uses, ch.File)
}

func (r *run) paperHasClaims() bool {
	isClaim := func(use *paper.Use) bool { return use.Kind == paper.Claim }
	return r.opts.Paper != nil && slices.ContainsFunc(r.opts.Paper.Uses, isClaim)
}

// judgePaper adds to a book's results the verdicts on a paper's claims.
func (r *run) judgePaper(res *result.Book) {
	evidence := make([]judge.Evidence, len(r.chapters))
	r.eachChapter(func(i int) { evidence[i] = r.wholeEvidence(r.chapters[i]) })
	p := r.opts.Paper
	res.Paper = &result.Paper{File: p.Main.File, Claims: []result.PaperClaim{}}
	finder := paper.NewFinder(res)
	problems := slices.Clone(p.Problems)
	for _, use := range p.Uses {
		if use.Kind != paper.Claim {
			res.Paper.Values++
			continue
		}
		target, problem := finder.Find(use)
		claim := result.PaperClaim{File: use.Pos.File}
		var found []result.Problem
		if problem != nil && !use.NeedsResult() && len(r.chapters) > 0 {
			problem = nil // any chapter will do
		}
		if problem == nil {
			about := r.chapters[target.Chapter]
			claim.Chapter = about.File
			claim.Claim, found = judgeUse(p, use, about, target.Name, evidence[target.Chapter])
		} else {
			claim.Claim = unjudged(use, *problem)
			found = []result.Problem{*problem}
		}
		res.Paper.Claims = append(res.Paper.Claims, claim)
		problems = append(problems, found...)
	}
	res.AddProblems(problems...)
}

// wholeEvidence gathers a chapter's results again, since the book's own are abridged: they hold no observations.
func (r *run) wholeEvidence(ch *chapter) judge.Evidence {
	var settled []settlement
	for _, u := range ch.units {
		settled = append(settled, r.settle(u))
	}
	e := ch.gather(settled)
	return judge.Evidence{Blocks: ch.blocks(settled), Results: e.results(), Gaps: e.gaps}
}

func judgeUse(p *Paper, use *paper.Use, ch *chapter, name string, ev judge.Evidence) (result.Claim, []result.Problem) {
	alone, problems := p.Chapter(use, ch.Chapter, name)
	if alone == nil {
		return unjudged(use, problems[len(problems)-1]), problems
	}
	judged := judge.Claims(alone, ev)
	for _, problem := range judged.Problems {
		moved := use.Pos.Problem(problem.Severity, problem.Message)
		moved.Surprise = problem.Surprise
		problems = append(problems, moved)
	}
	return judged.Claims[0], problems
}

// unjudged is the verdict on a claim that a problem keeps from the judge.
func unjudged(use *paper.Use, why result.Problem) result.Claim {
	verdict := result.Errored
	if why.Severity != result.Error {
		verdict = result.NotRun
	}
	return result.Claim{
		ID: use.Name, Of: use.Name, Line: use.Pos.Line, Column: use.Pos.Column,
		Verdict: verdict, Detail: why.Message, Engines: []result.Engine{},
	}
}
