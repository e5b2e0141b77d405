package main

import (
	"fmt"
	"path/filepath"

	"github.com/recount/recount/report"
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
	if len(b.Chapters) == 0 { // a mistyped path must not wipe the pages of the last build
		return a.conclude(a.stdout, b, res)
	}
	err = report.Write(c.Output, b, res)
	status := a.conclude(a.stdout, b, res)
	if err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, "wrote", filepath.Join(c.Output, "index.html"))
	return status
}
