package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/recount/recount/internal/serve"
	"github.com/recount/recount/report"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

type serveCmd struct {
	Book bookPath `embed:""`
	Port *uint16  `short:"p" placeholder:"N" help:"${port}"`
}

func (c *serveCmd) Run(a *app) error {
	if b := readBook(c.Book.Path); len(b.Chapters) == 0 && b.Manifest == "" {
		for _, p := range b.Problems {
			printLine(a.stderr, "%s:%d:%d: %s", pathOf(b, p.File), p.Line, p.Column, p.Message)
		}
		return exitStatus(result.ExitBroken)
	}
	listener, err := serve.Listen(c.Port)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "serving at http://%s/ (Ctrl-C to stop)\n", listener.Addr())
	return serve.Run(a.ctx, listener, &servedBook{app: a, path: c.Book.Path})
}

// A servedBook builds a book for package serve, and reports each build on the terminal.
type servedBook struct {
	app     *app
	path    string
	printed string // the last report
}

func (s *servedBook) Folder() string { return verify.Read(s.path).Root }

func (s *servedBook) Ignored() string { return s.app.cacheDir() }

func (s *servedBook) Build(ctx context.Context, dir, changed string) serve.Outcome {
	a := *s.app
	a.ctx = ctx
	var outcome serve.Outcome
	b, res, err := a.check(s.path, a.options())
	if err == nil {
		status := res.ExitStatus(a.Strict)
		outcome.Summary, outcome.Failed = summary(res)+"; "+meaning(res, status), status != result.ExitOK
		for _, p := range res.Problems {
			if p.Severity != result.Note || status == result.ExitNotRun { // a note then says why
				p.File = pathOf(b, p.File)
				outcome.Problems = append(outcome.Problems, printable(p.String()))
			}
		}
		if len(b.Chapters) > 0 {
			err = report.Write(dir, b, res)
			outcome.Written = err == nil
		}
	}
	if err != nil {
		outcome.Summary, outcome.Failed = "BROKEN: "+printable(err.Error()), true
	}
	if ctx.Err() == nil {
		s.print(outcome, changed)
	}
	return outcome
}

// print says nothing new of a change to a file that made no difference and is
// no chapter: that file may be a log of this very output.
func (s *servedBook) print(outcome serve.Outcome, changed string) {
	text := strings.Join(append(outcome.Problems, outcome.Summary), "\n")
	if ext := filepath.Ext(changed); text == s.printed && ext != ".md" && ext != ".markdown" && ext != ".yaml" {
		return
	}
	s.printed = text
	if changed != "" {
		printLine(s.app.stdout, "%s changed", changed)
	}
	for _, problem := range outcome.Problems {
		fmt.Fprintln(s.app.stderr, problem)
	}
	fmt.Fprintln(s.app.stdout, outcome.Summary)
}
