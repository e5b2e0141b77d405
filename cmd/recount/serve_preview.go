package main

import (
	"fmt"
	"hash/crc32"
	"strings"
	"sync"

	"github.com/recount/recount/internal/serve"
	"github.com/recount/recount/report"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

// A preview turns the results of one reading of a book into what is served.
type preview struct {
	book   *verify.Book
	strict bool
	pages  map[string]string // by chapter
}

func newPreview(b *verify.Book, strict bool) preview {
	p := preview{b, strict, map[string]string{}}
	for _, c := range b.Chapters {
		p.pages[c.File] = c.Page
	}
	return p
}

// relay returns what passes on the news of a run.
func (p preview) relay(build serve.Build) func(verify.Interim) {
	shown := -1
	return func(news verify.Interim) {
		if news.Finished != shown {
			shown = news.Finished
			build.Interim(func() serve.Outcome {
				res := news.Results()
				res.AddProblems(report.Check(p.book, res)...)
				return p.outcome(res, false)
			})
		}
		var running []serve.Activity
		for _, r := range news.Running {
			engine := map[result.Engine]string{result.Yaegi: "under yaegi", result.Compiler: "compiled"}[r.Engine]
			text := fmt.Sprintf("%s:%d: running %s", pathOf(p.book, r.File), r.Line, engine)
			remark := serve.Remark{Text: printable(text), Page: p.pages[r.File], Line: r.Line}
			running = append(running, serve.Activity{Remark: remark, Since: r.Since})
		}
		build.Running(running)
	}
}

func (p preview) outcome(res *result.Book, final bool) serve.Outcome {
	status := res.ExitStatus(p.strict)
	incomplete := status == result.ExitNotRun
	outcome := serve.Outcome{Summary: summary(res) + "; " + meaning(res, status), Failed: status != result.ExitOK}
	if !final && (incomplete || status == result.ExitOK) {
		outcome = serve.Outcome{Summary: "so far, " + summary(res)}
	}
	for _, problem := range res.Problems {
		if problem.Severity != result.Note || incomplete && final { // a note then says why
			page := p.pages[problem.File]
			problem.File = pathOf(p.book, problem.File)
			remark := serve.Remark{Text: printable(problem.String()), Page: page, Line: problem.Line}
			outcome.Problems = append(outcome.Problems, remark)
		}
	}
	if len(p.book.Chapters) == 0 {
		return outcome
	}
	if !final {
		outcome.File = p.onDemand(res)
		return outcome
	}
	files, err := report.Files(p.book, res)
	if err != nil {
		return broken(err)
	}
	outcome.File = func(name string) []byte { return files[name] }
	outcome.Looks = looks(files)
	return outcome
}

// onDemand spares an author who is watching one chapter the setting of all the rest. The last outcome reports errors.
func (p preview) onDemand(res *result.Book) func(name string) []byte {
	all := sync.OnceValues(func() (map[string][]byte, error) { return report.Files(p.book, res) })
	return func(name string) []byte {
		if page, _ := report.Page(p.book, res, name); page != nil {
			return page
		}
		files, _ := all()
		return files[name]
	}
}

func looks(files map[string][]byte) string {
	var sum uint32
	for name, data := range files {
		if strings.HasPrefix(name, "assets/images/") || strings.HasPrefix(name, "assets/styles/") {
			sum += crc32.Update(crc32.ChecksumIEEE([]byte(name)), crc32.IEEETable, data)
		}
	}
	return fmt.Sprint(sum)
}
