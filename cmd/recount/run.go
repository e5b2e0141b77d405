package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

type runCmd struct {
	Book  bookPath `embed:""`
	Shard shard    `placeholder:"i/n" xor:"part" help:"Run only the ith of n slices of the tasks, counting from 1."`
	Merge bool     `xor:"part" help:"Run no task: record what the shards have done, or say what is missing."`
	Tasks string   `placeholder:"DIR" helpText:"tasks"`
}

type shard struct{ index, of int }

func (s *shard) UnmarshalText(text []byte) error {
	index, of, _ := strings.Cut(string(text), "/")
	s.index, _ = strconv.Atoi(index)
	s.of, _ = strconv.Atoi(of)
	if s.index < 1 || s.index > s.of {
		return fmt.Errorf("%q is not i/n with i from 1 to n", text)
	}
	return nil
}

func (c *runCmd) Run(a *app) error {
	b := readBook(c.Book.Path)
	display := a.showProgress(b)
	opts := a.options()
	opts.Progress = display.show
	which := verify.LongOptions{Tasks: c.Tasks, Shard: c.Shard.index, Shards: c.Shard.of, Merge: c.Merge}
	outcomes, err := verify.RunLong(a.ctx, b, opts, which)
	display.close()
	if err != nil {
		return err
	}
	if len(outcomes) == 0 {
		fmt.Fprintln(a.stdout, "no block is marked long, so there is nothing to run")
	}
	return exitStatus(a.listLong(b, outcomes))
}

// listLong prints what became of the long units, and returns the exit status that they come to.
func (a *app) listLong(b *verify.Book, outcomes []verify.LongOutcome) int {
	status := result.ExitOK
	for _, o := range outcomes {
		out := a.stderr
		switch {
		case o.Status == result.Ran:
			out = a.stdout
		case o.Status == result.Failed:
			status = result.ExitBroken
		case status == result.ExitOK:
			status = result.ExitNotRun
		}
		printLine(out, "%s:%d:%d: %s", pathOf(b, o.File), o.Line, o.Column, o.Message)
	}
	return status
}
