// Recount checks the claims in Markdown chapters against the Go snippets
// beside them, and publishes the result as a book.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/recount/recount/verify/result"
)

type commands struct {
	Build  buildCmd  `cmd:"" help:"Check the book, then write it as HTML."`
	Check  checkCmd  `cmd:"" help:"Check the book and write nothing."`
	Scan   scanCmd   `cmd:"" help:"Find false arithmetic in any Markdown, LaTeX or plain text."`
	Export exportCmd `cmd:"" help:"Run the book afresh and write it as one HTML file, a PDF, LaTeX or a bundle."`
	Cite   citeCmd   `cmd:"" help:"Print a citation for a chapter or the book."`
	Audit  auditCmd  `cmd:"" help:"Rerun a bundle, or a book against its results.json, and report what changed."`
	Diff   diffCmd   `cmd:"" help:"Compare two results.json files: changed verdicts and values, and weakened checks."`
	Run    runCmd    `cmd:"" help:"Execute the blocks marked long and record their results."`
	Serve  serveCmd  `cmd:"" help:"Show the book in a browser, rebuilding it on every save."`
	Init   initCmd   `cmd:"" help:"Start a small working book."`
	Clean  cleanCmd  `cmd:"" help:"Empty the cache."`

	Flags   flags            `embed:""`
	Version kong.VersionFlag `help:"Print the version and exit."`
}

// An app is what every command's Run method is given.
type app struct {
	flags
	ctx            context.Context
	stdout, stderr io.Writer
}

// An exitStatus ends a command that has already said all there is to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

// exitInterrupted is the shell's custom for Ctrl-C.
const exitInterrupted = 130

func main() {
	tuneHeap()
	os.Exit(execute(os.Args[1:]))
}

func execute(args []string) int {
	var cli commands
	parser := newParser(&cli)
	if len(args) == 0 || len(args) <= 2 && args[0] == "help" {
		args = append(args[min(len(args), 1):], "--help")
	}
	if len(args) == 1 && args[0] == "version" {
		args = []string{"--version"}
	}
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "recount: %v\nSee recount --help.\n", err)
		return result.ExitBroken
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends it at once

	err = command.Run(&app{cli.Flags, ctx, os.Stdout, os.Stderr})
	status, explained := errors.AsType[exitStatus](err)
	switch {
	case err == nil, explained:
		return int(status)
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "recount: interrupted")
		return exitInterrupted
	}
	fmt.Fprintln(os.Stderr, "recount:", err)
	return result.ExitBroken
}
