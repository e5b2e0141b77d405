package main

import (
	"github.com/recount/recount/report"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

type checkCmd struct {
	Book     bookPath `embed:""`
	Format   string   `enum:"text,json,github,junit" default:"text" helpText:"checkFormat"`
	Coverage bool     `help:"List the numbers that nothing checks."`
	Paper    string   `placeholder:"FILE" helpText:"checkPaper"`
}

func (c *checkCmd) Run(a *app) error {
	b, p, res, err := a.checkWithPaper(c.Book.Path, c.Paper, a.options())
	if err != nil {
		return err
	}
	if p != nil {
		res.AddProblems(report.CheckPaper(b, res, p)...)
	}
	if c.Coverage && c.Format == "text" {
		listLoose(a.stdout, b, res)
	} else if c.Coverage {
		listLoose(a.stderr, b, res)
	}
	var out []byte
	switch c.Format {
	case "text":
		return a.conclude(a.stdout, b, res)
	case "json":
		out, err = res.JSON()
	case "github":
		out = githubAnnotations(b, res, a.Strict)
	case "junit":
		out, err = junitReport(b, res, a.Strict)
	}
	if err == nil {
		_, err = a.stdout.Write(out)
	}
	if err != nil {
		return err
	}
	return a.conclude(a.stderr, b, res)
}

// check reads, runs and judges a book, showing progress, and adds the problems that rendering it would find.
func (a *app) check(path string, opts verify.Options) (*verify.Book, *result.Book, error) {
	b := readBook(path)
	res, err := a.checkBook(b, opts)
	return b, res, err
}

func (a *app) checkBook(b *verify.Book, opts verify.Options) (*result.Book, error) {
	display := a.showProgress(b)
	defer display.close()
	opts.Progress = display.show
	res, err := verify.Run(a.ctx, b, opts)
	if err != nil {
		return nil, err
	}
	res.AddProblems(report.Check(b, res)...)
	return res, nil
}
