package verify

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/internal/compile"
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
		res.Chapters[i], found[i] = r.chapters[i].collect(settled[i])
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
	if claims == 0 && len(r.chapters) > 0 {
		const noClaims = "the book has no claims, so nothing was checked; mark one like [42]{claim=answer}"
		problems = append(problems, book.StartOf(r.chapters[0].File).Problem(result.Warning, noClaims))
	}
	res.AddProblems(append(problems, r.unusableGo()...)...)
	return res
}

// unusableGo says, at the first block that the compiler was to run, why the go command that is installed did not.
func (r *run) unusableGo() []result.Problem {
	if r.opts.Engine == result.Yaegi {
		return nil
	}
	_, err := r.toolchain()
	if err == nil || errors.Is(err, compile.ErrNoGo) {
		return nil
	}
	for _, ch := range r.chapters {
		for _, u := range ch.units {
			if u.yaegi.finished {
				return []result.Problem{u.Blocks[0].Pos.Notef("only yaegi ran the book: %v", err)}
			}
		}
	}
	return nil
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
func (ch *chapter) collect(settled []settlement) (result.Chapter, []result.Problem) {
	e := ch.gather(settled)
	evidence := judge.Evidence{Blocks: ch.blocks(settled), Results: e.results(), Gaps: e.gaps}
	judged := judge.Chapter(ch.Chapter, evidence)
	numbers, miscounts := ch.count(settled, evidence, judged)
	return result.Chapter{
		File: ch.File, Title: ch.Title, Inputs: ch.inputs(settled), Blocks: evidence.Blocks,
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

// blocks reports on every block that is meant to run. One that only declares
// has run if any unit that uses it has, and is not run if it has users and none of them ran.
func (ch *chapter) blocks(settled []settlement) []result.Block {
	reports := map[*book.Code]*result.Block{}
	for i, u := range ch.units {
		s := settled[i]
		recorded := s.recorded != ""
		for j, code := range u.Blocks {
			reports[code] = &result.Block{Status: s.status, Engines: s.engines, Recorded: recorded, Note: s.note}
			if j < len(s.outcome.Blocks) {
				reports[code].Stdout = s.outcome.Blocks[j].Stdout
			}
		}
		for _, code := range u.Reaches {
			switch report := reports[code]; {
			case s.status == result.Ran && (report == nil || report.Status != result.Ran):
				reports[code] = &result.Block{Status: result.Ran, Engines: s.engines, Recorded: recorded}
			case s.status == result.Ran:
				report.Recorded = report.Recorded && recorded
				if !slices.Equal(report.Engines, s.engines) {
					report.Engines = []result.Engine{result.Yaegi, result.Compiler}
				}
			case report == nil:
				reports[code] = &result.Block{Status: result.Skipped, Note: s.note}
			}
		}
	}
	blocks := []result.Block{}
	for _, code := range ch.Code {
		if code.NoRun {
			continue
		}
		block := *cmp.Or(reports[code], &result.Block{Status: result.Ran})
		if fault := ch.code.Faults[code]; fault != "" {
			block = result.Block{Status: result.Failed, Note: fault}
		}
		block.Line = code.Pos.Line
		block.Engines = append([]result.Engine{}, block.Engines...)
		blocks = append(blocks, block)
	}
	return blocks
}

// inputs lists the files behind the chapter's results: itself, the chapters it uses, data, modules, its record.
func (ch *chapter) inputs(settled []settlement) []result.Input {
	input := func(file, text string) result.Input {
		return result.Input{File: file, SHA256: checksums.Sum([]byte(text))}
	}
	inputs := []result.Input{input(ch.File, ch.Text)}
	for _, used := range ch.Uses {
		inputs = append(inputs, result.Input{File: used.File, SHA256: ch.sums[used]()})
	}
	files := map[string]string{}
	recorded := false
	for _, s := range settled {
		recorded = recorded || s.recorded != ""
		for _, read := range s.outcome.Reads {
			if file, isFile := ch.data.File(read.Name); isFile && read.SHA256 != "" {
				files[file] = read.SHA256
			}
		}
	}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		inputs = append(inputs, result.Input{File: file, SHA256: files[file]})
	}
	inputs = append(inputs, ch.modules...)
	if recorded {
		inputs = append(inputs, input(ch.records.File, ch.records.Text))
	}
	return inputs
}
