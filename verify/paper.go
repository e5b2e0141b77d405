package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/paper"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/result"
)

// A Paper is a LaTeX paper that takes values from a book, and makes claims about its results.
type Paper = paper.Paper

// ReadPaper reads the paper whose main file is at path. It never fails: Run reports what is wrong with it.
func ReadPaper(b *Book, path string) *Paper { return paper.Read(path, b.Root) }

// judgePaper adds to a book's results the verdicts on a paper's claims. evidence[i] is that of chapter i.
func (r *run) judgePaper(res *result.Book, evidence []judge.Evidence) {
	p := r.opts.Paper
	res.Paper = &result.Paper{File: p.Main.File, Claims: []result.PaperClaim{}}
	finder := paper.NewFinder(res)
	problems := slices.Clone(p.Problems)
	for _, use := range p.Uses {
		target, problem := finder.Find(use)
		if problem == nil {
			withdrawUnused(res, target)
		}
		if use.Kind != paper.Claim {
			res.Paper.Values++
			continue
		}
		claim := result.PaperClaim{File: use.Pos.File}
		var found []result.Problem
		if problem != nil && !use.NeedsResult() && len(r.chapters) > 0 {
			problem = nil
		}
		if problem == nil {
			claim.Chapter = r.chapters[target.Chapter].File
			claim.Claim, found = judgeUse(p, use, r.chapters[target.Chapter], target.Name, evidence[target.Chapter])
		} else {
			claim.Claim = unjudged(use, *problem)
			found = []result.Problem{*problem}
		}
		res.Paper.Claims = append(res.Paper.Claims, claim)
		problems = append(problems, found...)
	}
	res.AddProblems(problems...)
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

// withdrawUnused takes back the warning that nothing uses a result, as the paper does.
func withdrawUnused(res *result.Book, target paper.Target) {
	start := fmt.Sprintf(judge.UnusedResult, target.Name)
	res.Problems = slices.DeleteFunc(res.Problems, func(p result.Problem) bool {
		return p.File == res.Chapters[target.Chapter].File && strings.HasPrefix(p.Message, start)
	})
}
