package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/internal/scan"
	"github.com/recount/recount/verify/result"
)

// maxScanned is the most bytes in a file that scan reads.
const maxScanned = 256 << 20

type scanCmd struct {
	Files  []string `arg:"" name:"file" help:"Markdown, LaTeX or plain text; - is standard input."`
	Format string   `enum:"text,json,github" default:"text" help:"What to print: a list, JSON or GitHub annotations."`
}

func (c *scanCmd) Run(a *app) error {
	// Reading may wait on a terminal or a pipe for ever, so Ctrl-C must not wait for it.
	done := make(chan *scan.Report, 1)
	go func() { done <- c.scan(a.Verbose) }()
	select {
	case report := <-done:
		return c.print(a, report)
	case <-a.ctx.Done():
		return a.ctx.Err()
	}
}

func (c *scanCmd) scan(explain bool) *scan.Report {
	report := scan.NewReport(explain)
	for _, path := range c.Files {
		name := filepath.ToSlash(path)
		text, err := readDocument(path)
		if err == nil {
			report.Add(name, text)
			continue
		}
		problem := book.StartOf(name).Errorf("%s", source.Describe(err))
		if fault, ok := errors.AsType[*source.EncodingError](err); ok {
			problem = book.Pos{File: name, Line: fault.Line, Column: fault.Column}.Errorf("%s", fault.Cause)
		}
		report.Problems = append(report.Problems, problem)
	}
	return report
}

func readDocument(path string) (string, error) {
	file := os.Stdin
	if path != "-" {
		opened, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer opened.Close()
		file = opened
	}
	var raw bytes.Buffer
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return "", errors.New("it is a folder; name the files in it")
	} else if err == nil {
		raw.Grow(int(min(info.Size(), maxScanned)) + bytes.MinRead)
	}
	_, err := raw.ReadFrom(io.LimitReader(file, maxScanned+1))
	switch {
	case err != nil:
		return "", err
	case raw.Len() > maxScanned:
		return "", fmt.Errorf("the file is larger than %d MiB, the limit", maxScanned>>20)
	case bytes.HasPrefix(raw.Bytes(), []byte("%PDF-")):
		return "", errors.New("it is a PDF; scan its text, as in: pdftotext paper.pdf - | recount scan -")
	case bytes.HasPrefix(raw.Bytes(), []byte("PK\x03\x04")):
		return "", errors.New("it is a zip archive, such as a Word file; save or convert it as text")
	}
	return source.Decode(raw.Bytes())
}

func (c *scanCmd) print(a *app, report *scan.Report) error {
	out := bufio.NewWriter(a.stdout)
	summaryTo := a.stderr
	var falsehoods, unread int
	var annotations []annotation
	for _, p := range report.Skipped {
		if c.Format == "text" {
			printLine(out, "%s", p)
		}
		annotations = append(annotations, annotation{"notice", "skipped", p.Message, p.File, p.Line, p.Column})
	}
	for _, p := range report.Problems {
		title := "false arithmetic"
		if p.Surprise {
			falsehoods++
		} else {
			unread++
			title = "error"
			printLine(a.stderr, "%s", p)
		}
		if c.Format == "text" && p.Surprise {
			printLine(out, "%s", p)
		}
		annotations = append(annotations, annotation{"error", title, p.Message, p.File, p.Line, p.Column})
	}
	switch c.Format {
	case "text":
		summaryTo = out
	case "json":
		data, err := result.Marshal(report)
		if err != nil {
			return err
		}
		_, _ = out.Write(data) // Flush reports a failure
	case "github":
		_, _ = out.Write(workflowCommands(annotations))
	}
	fmt.Fprintln(summaryTo, scanSummary(report.Checked, falsehoods, len(c.Files)-unread, unread))
	err := out.Flush()
	switch {
	case err != nil:
		return err
	case unread > 0:
		return exitStatus(result.ExitBroken)
	case falsehoods > 0:
		return exitStatus(result.ExitSurprise)
	}
	return nil
}

func scanSummary(checked, falsehoods, read, unread int) string {
	text := plural.Count(checked, "relation") + " checked in " + plural.Count(read, "file")
	switch {
	case falsehoods > 0:
		text += fmt.Sprintf(": %d false", falsehoods)
	case checked > 0:
		text += ": none false"
	}
	if unread > 0 {
		text += "; " + plural.Count(unread, "file") + " could not be read"
	}
	return text
}
