package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/recount/recount/verify"
)

type cleanCmd struct{}

func (*cleanCmd) Run(a *app) error {
	dir := a.cacheDir()
	if dir == "" {
		fmt.Fprintln(a.stdout, "there is no cache to empty")
		return nil
	}
	if err := errors.Join(verify.Clean(dir), os.RemoveAll(a.figureCache())); err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, "emptied the cache in", dir)
	return nil
}
