package main

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/internal/scratch"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

type auditCmd struct {
	File   string `arg:"" help:"A bundle (the zip, or its unpacked folder), or a results.json."`
	Path   string `arg:"" optional:"" helpText:"auditPath"`
	Sample sample `default:"3" placeholder:"N|all" helpText:"sample"`
}

type sample int

func (s *sample) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	switch {
	case string(text) == "all":
		n = verify.AllTasks
	case err != nil || n < 1:
		return fmt.Errorf("%q is neither a number of tasks, from 1, nor all", text)
	}
	*s = sample(n)
	return nil
}

func (c *auditCmd) Run(a *app) error {
	recorded, bundled, err := readRecord(c.File)
	if err != nil {
		return err
	}
	path := cmp.Or(c.Path, defaultPath())
	top := ""
	if bundled != nil && c.Path == "" {
		dir, remove, err := scratch.Make("audit")
		if err != nil {
			return err
		}
		defer remove()
		top, path, err = bundled.WriteSources(dir)
		if err != nil {
			return fmt.Errorf("cannot unpack %s: %w", c.File, err)
		}
	}
	opts := a.freshOptions()
	opts.Module = top
	b, fresh, err := a.check(path, opts)
	if err != nil {
		return err
	}
	searches, err := a.auditRecords(b, fresh, opts, int(c.Sample))
	if err != nil {
		return err
	}
	if inside, ok := strings.CutPrefix(b.Root, top); ok && top != "" {
		b.Root = filepath.Join(c.File, inside) // from here on it only names files to the user
	}
	if len(b.Chapters) == 0 {
		return a.conclude(a.stdout, b, fresh)
	}
	partial := c.Path != "" && b.Asked != "."
	return a.concludeAudit(b, audit{recorded, fresh, searches, verify.Changes(recorded, fresh, partial), top != ""})
}

// auditRecords reruns tasks of the searches that the fresh run took from records.
func (a *app) auditRecords(
	b *verify.Book, fresh *result.Book, opts verify.Options, tasks int,
) ([]verify.LongOutcome, error) {
	anyRecorded := slices.ContainsFunc(fresh.Chapters, func(ch result.Chapter) bool {
		return slices.ContainsFunc(ch.Blocks, func(block result.Block) bool { return block.Recorded })
	})
	if !anyRecorded || fresh.ExitStatus(false) == result.ExitBroken {
		return nil, nil
	}
	display := a.showProgress(b)
	defer display.close()
	opts.Progress = display.show
	return verify.AuditRecords(a.ctx, b, opts, tasks)
}

// An audit is two runs of a book, and how they differ.
type audit struct {
	recorded, fresh *result.Book
	searches        []verify.LongOutcome
	differences     []result.Problem
	ownSources      bool // the fresh run is of the bundle's own book
}

// concludeAudit prints the fresh run's problems, then what has changed, and returns the exit status.
func (a *app) concludeAudit(b *verify.Book, found audit) error {
	recorded, fresh := found.recorded, found.fresh
	a.listProblems(b, fresh)
	changes := 0
	status := fresh.ExitStatus(a.Strict)
	for _, p := range found.differences {
		if p.Surprise {
			changes++
		}
		p.File = pathOf(b, p.File)
		printLine(a.stdout, "%s", p)
	}
	for _, search := range found.searches {
		if search.Status == result.Failed {
			changes++
		} else if search.Status == result.Skipped && status == result.ExitOK {
			status = result.ExitNotRun
		}
		printLine(a.stdout, "%s:%d:%d: %s", pathOf(b, search.File), search.Line, search.Column, search.Message)
	}
	if lacksContext(recorded) && usesContext(fresh) && !found.ownSources {
		printLine(a.stdout, "%s", notCompared)
	}
	if was, now := makers(recorded), makers(fresh); was != now {
		printLine(a.stdout, "recorded by %s; rerun by %s", was, now)
	}
	if fresh.Fingerprint == recorded.Fingerprint {
		printLine(a.stdout, "fingerprint %s, as recorded", fresh.Fingerprint)
	} else {
		printLine(a.stdout, "fingerprint %s; the whole record has %s", fresh.Fingerprint, recorded.Fingerprint)
	}
	fmt.Fprintln(a.stdout, summary(fresh))
	switch {
	case status == result.ExitBroken:
		fmt.Fprintf(a.stdout, "%s; %s from the record\n", meaning(fresh, status), plural.Count(changes, "change"))
	case changes > 0:
		fmt.Fprintf(a.stdout, "CHANGED: %s from the record\n", plural.Count(changes, "change"))
		status = result.ExitSurprise
	case status == result.ExitOK:
		fmt.Fprintln(a.stdout, "nothing has changed, and all is as expected")
	default:
		fmt.Fprintf(a.stdout, "nothing that was rerun has changed, but the book is %s\n", meaning(fresh, status))
	}
	return exitStatus(status)
}

func makers(res *result.Book) string {
	names := []string{"recount " + res.Version}
	for _, engine := range slices.Sorted(maps.Keys(res.Engines)) {
		names = append(names, string(engine)+" "+res.Engines[engine])
	}
	return strings.Join(names, ", ")
}
