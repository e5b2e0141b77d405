package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/recount/recount/templates/starter"
)

type initCmd struct {
	Dir string `arg:"" optional:"" default:"." helpText:"initDir"`
}

func (c *initCmd) Run(a *app) error {
	chapters := filepath.Join(c.Dir, "chapters")
	entries, _ := os.ReadDir(chapters) // copying reports whatever is wrong with the folder
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return fmt.Errorf("%s already exists and is not empty; init overwrites nothing, so give it another folder",
			chapters)
	}
	if err := os.CopyFS(c.Dir, starter.Files); err != nil { // which refuses to replace a file
		return fmt.Errorf("cannot start a book: %w", err)
	}
	names, err := fs.Glob(starter.Files, "chapters/*")
	if err != nil {
		return err
	}
	for _, name := range names {
		printLine(a.stdout, "wrote %s", filepath.Join(c.Dir, name))
	}
	where := ""
	if filepath.Clean(c.Dir) != "." {
		where = ", in " + c.Dir
	}
	printLine(a.stdout, "Next%s:", where)
	fmt.Fprintln(a.stdout, "  recount serve   shows the book, and rebuilds it as you write")
	fmt.Fprintln(a.stdout, "  recount build   checks it and writes it to out")
	return nil
}
