package main

import (
	"fmt"

	"github.com/recount/recount/internal/scratch"
	"github.com/recount/recount/verify"
)

type cleanCmd struct{}

func (*cleanCmd) Run(a *app) error {
	scratch.Sweep()
	dir := a.cacheDir()
	if dir == "" {
		fmt.Fprintln(a.stdout, "there is no cache to empty")
		return nil
	}
	if err := verify.Clean(dir); err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, "emptied the cache in", dir)
	return nil
}
