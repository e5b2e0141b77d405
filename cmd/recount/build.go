package main

import (
	"fmt"
	"path/filepath"

	"github.com/recount/recount/report"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

type buildCmd struct {
	Book   bookPath `embed:""`
	Output string   `short:"o" default:"out" placeholder:"DIR" help:"Where to write the book (default: out)."`
}

func (c *buildCmd) Run(a *app) error {
	b, res, err := a.check(c.Book.Path, a.options())
	if err != nil {
		return err
	}
	index := filepath.Join(c.Output, "index.html")
	if len(b.Chapters) == 0 {
		return c.withoutChapters(a, b, res, index)
	}
	err = report.Write(c.Output, b, res)
	status := a.conclude(a.stdout, b, res)
	if err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, "wrote", index)
	return status
}

// withoutChapters sees that the pages of an earlier build do not pass for this one's.
func (c *buildCmd) withoutChapters(a *app, b *verify.Book, res *result.Book, index string) error {
	status := a.conclude(a.stdout, b, res)
	if missing(index) {
		return status
	}
	if b.Manifest == "" { // a mistyped path must not wipe them
		printLine(a.stderr, "nothing was written: %s is from an earlier build, and may be out of date", index)
		return status
	}
	if err := report.Write(c.Output, b, res); err != nil {
		return err
	}
	printLine(a.stderr, "no chapter could be read, so the out-of-date pages were removed; %s says why", index)
	return status
}
