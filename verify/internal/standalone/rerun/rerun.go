// Package rerun is the program in a bundle: it builds the snippets, runs them,
// and holds what they give against results.json. It needs only the go command.
package rerun

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/result"
)

// A rerun is one use of the program.
type rerun struct {
	bundle        fs.FS
	scratch       string
	switches      []string // for the compiler, as flags of go build
	long, verbose bool
	slots         chan struct{} // one for each process that may run at once
}

// Main reruns the bundle in the working directory, and returns an exit status:
// 0 if nothing differs, 1 if something does, and 2 if it cannot tell.
func Main() int {
	r := &rerun{bundle: os.DirFS("."), slots: make(chan struct{}, runtime.GOMAXPROCS(0))}
	flag.BoolVar(&r.long, "long", false, "recompute the long searches too, which may take hours")
	flag.BoolVar(&r.verbose, "v", false, "print every result")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run . [-long] [-v] [CHAPTER...]")
		flag.PrintDefaults()
	}
	flag.Parse()
	total, err := r.run(flag.Args())
	if err != nil {
		fmt.Fprintln(os.Stderr, "cannot rerun the bundle:", err)
		return 2
	}
	total.conclude()
	if total.differences > 0 {
		return 1
	}
	return 0
}

func (r *rerun) run(files []string) (total tally, err error) {
	chapters, recorded, err := r.load(files)
	if err != nil {
		return total, err
	}
	r.scratch, err = os.MkdirTemp("", "rerun-")
	if err != nil {
		return total, err
	}
	defer os.RemoveAll(r.scratch)
	if err := r.build(chapters); err != nil {
		return total, err
	}
	finished := make([]func() []outcome, len(chapters))
	for i := range chapters {
		finished[i] = r.start(&chapters[i], recorded[i])
	}
	for i := range chapters {
		total.add(r.compare(&chapters[i], recorded[i], finished[i]()))
	}
	altered, err := checksums.Altered(r.bundle)
	for _, name := range altered {
		// Code is there to be experimented with, and was just held to the record.
		if strings.HasSuffix(name, ".go") || name == "go.mod" {
			say("note: %s has been edited since the export", name)
		} else {
			say("%s: this file is missing, or has changed since the export", name)
			total.differences++
		}
	}
	return total, err
}

// load returns the chapters that are named, or else all, each with its record.
func (r *rerun) load(files []string) (chapters []Chapter, recorded []*result.Chapter, err error) {
	planText, planErr := fs.ReadFile(r.bundle, PlanFile)
	recordText, recordErr := fs.ReadFile(r.bundle, "results.json")
	var plan Plan
	if err := cmp.Or(planErr, recordErr, json.Unmarshal(planText, &plan)); err != nil {
		return nil, nil, err
	}
	record, err := result.Parse(recordText)
	if err != nil {
		return nil, nil, err
	}
	for _, module := range plan.Modules {
		r.switches = append(r.switches, "-gcflags="+module+"/...="+plan.Switches)
	}
	sameFile := func(a Chapter, b result.Chapter) bool { return a.File == b.File }
	if !slices.EqualFunc(plan.Chapters, record.Chapters, sameFile) {
		return nil, nil, errors.New("results.json is of other chapters than the snippets")
	}
	for i, file := range files {
		files[i] = strings.TrimPrefix(filepath.ToSlash(file), "book/")
		if !slices.ContainsFunc(plan.Chapters, func(ch Chapter) bool { return ch.File == files[i] }) {
			return nil, nil, fmt.Errorf("it has no chapter %q", file)
		}
	}
	for i, ch := range plan.Chapters {
		if len(files) == 0 || slices.Contains(files, ch.File) {
			chapters = append(chapters, ch)
			recorded = append(recorded, &record.Chapters[i])
		}
	}
	return chapters, recorded, nil
}

// build compiles the snippets without fused multiply-add, which some processors
// have and which rounds differently, and with the capacities that append gave
// under recount. A Go that has lost those switches does without.
func (r *rerun) build(chapters []Chapter) error {
	var programs []string
	for _, ch := range chapters {
		for _, u := range ch.Units {
			programs = append(programs, "./snippets/"+u.Program)
		}
	}
	if len(programs) == 0 {
		return nil
	}
	slices.Sort(programs)
	goBuild := func(flags ...string) ([]byte, error) {
		folder := r.scratch + string(filepath.Separator)
		args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", folder}
		cmd := exec.Command("go", slices.Concat(args, flags, slices.Compact(slices.Clone(programs)))...)
		cmd.Env = append(os.Environ(), "GOWORK=off", "GOPROXY=off", "GOFLAGS=", "CGO_ENABLED=0")
		return cmd.CombinedOutput()
	}
	if _, err := goBuild(r.switches...); err == nil {
		return nil
	}
	if out, err := goBuild(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}
	say("note: this Go lacks the switches that recount compiles with, " +
		"so the last bits of floats and the capacities of slices may differ")
	return nil
}

// say prints one line, in which no text from a chapter can act on the terminal.
func say(format string, args ...any) {
	fmt.Println(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf(format, args...)))
}
