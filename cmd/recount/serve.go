package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/recount/recount/internal/serve"
	"github.com/recount/recount/verify/result"
)

type serveCmd struct {
	Book bookPath `embed:""`
	Port *uint16  `short:"p" placeholder:"N" helpText:"port"`
}

func (c *serveCmd) Run(a *app) error {
	b := readBook(c.Book.Path)
	if len(b.Chapters) == 0 && b.Manifest == "" {
		a.listProblems(b, &result.Book{Problems: b.Problems})
		return exitStatus(result.ExitBroken)
	}
	listener, err := serve.Listen(c.Port)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "serving at http://%s/ (Ctrl-C to stop)\n", listener.Addr())
	return serve.Run(a.ctx, listener, &servedBook{app: a, path: c.Book.Path, root: b.Root})
}

// A servedBook builds a book for package serve, and reports each build on the terminal.
type servedBook struct {
	app     *app
	path    string
	root    string // as of the last reading
	printed string // the last report
}

func (s *servedBook) Folder() string { return s.root }

func (s *servedBook) Ignored() string { return s.app.cacheDir() }

func (s *servedBook) Build(ctx context.Context, build serve.Build) serve.Outcome {
	a := *s.app
	a.ctx = ctx
	b := readBook(s.path)
	if len(b.Chapters) > 0 || b.Manifest != "" {
		s.root = b.Root
	}
	for _, file := range filesRead(b) {
		build.Reading(filepath.Join(b.Root, filepath.FromSlash(file)))
	}
	p := newPreview(b, a.Strict)
	opts := a.options()
	opts.Reading = build.Reading
	opts.Interim = p.relay(build)
	res, err := a.checkBook(b, opts)
	if err != nil {
		return broken(err)
	}
	outcome := p.outcome(res, true)
	if ctx.Err() == nil {
		s.print(outcome, build.Changed)
	}
	return outcome
}

func broken(err error) serve.Outcome {
	return serve.Outcome{Summary: "BROKEN: " + printable(err.Error()), Failed: true}
}

// print says nothing new of a change that made no difference, unless it was to a chapter.
func (s *servedBook) print(outcome serve.Outcome, changed string) {
	var problems strings.Builder
	for _, p := range outcome.Problems {
		problems.WriteString(p.Text + "\n")
	}
	text := problems.String() + outcome.Summary
	if text == s.printed && !isMarkup(changed) {
		return
	}
	s.printed = text
	if changed != "" {
		printLine(s.app.stdout, "%s changed", changed)
	}
	fmt.Fprint(s.app.stderr, problems.String())
	fmt.Fprintln(s.app.stdout, outcome.Summary)
}
