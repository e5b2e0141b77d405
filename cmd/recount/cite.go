package main

import (
	"errors"

	"github.com/recount/recount/report"
	"github.com/recount/recount/verify/result"
)

type citeCmd struct {
	Book   bookPath              `embed:""`
	Format report.CitationFormat `enum:"bibtex,csl,cff,text" default:"bibtex" helpText:"citeFormat"`
}

// Run checks the book first, since the fingerprint in a citation covers its results.
func (c *citeCmd) Run(a *app) error {
	b, res, err := a.check(c.Book.Path, a.options())
	if err != nil {
		return err
	}
	var status error
	if res.ExitStatus(a.Strict) != result.ExitOK {
		status = a.conclude(a.stderr, b, res)
	}
	if res.ExitStatus(a.Strict) == result.ExitBroken {
		return errors.New("there is no citation, as the book is broken")
	}
	citation, err := report.Cite(b, res, c.Format)
	if err == nil {
		_, err = a.stdout.Write(citation)
	}
	if err != nil {
		return err
	}
	return status
}
