package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/recount/recount/verify"
)

// A progress display keeps a bar on the last line of a terminal, and elsewhere prints plain lines.
type progress struct {
	out     io.Writer
	book    *verify.Book
	verbose bool
	width   int // of the terminal, or 0
	start   time.Time
	ticker  *time.Timer

	mu       sync.Mutex
	last     verify.Step
	due      time.Time // when a long search should end
	lastLine time.Time
	drawn    bool
	closed   bool
}

const (
	redrawEvery = 200 * time.Millisecond
	reportEvery = 30 * time.Second // a long search, where there is no terminal
)

func (a *app) showProgress(b *verify.Book) *progress {
	p := &progress{out: a.stderr, book: b, verbose: a.Verbose, start: time.Now()}
	if file, ok := a.stderr.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		p.width, _, _ = term.GetSize(int(file.Fd()))
	}
	if p.width > 0 {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.ticker = time.AfterFunc(redrawEvery, p.redraw)
	}
	return p
}

func (p *progress) show(step verify.Step) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.last = step
	if step.Remaining > 0 {
		p.due = time.Now().Add(step.Remaining)
	}
	switch {
	case step.File == "" && p.width > 0: // the bar shows that work is going on
	case step.Message != "" && (p.verbose || !step.Detail):
		p.erase()
		printLine(p.out, "%s%s", p.place(), step.Message)
	case p.width == 0 && step.Remaining > 0 && time.Since(p.lastLine) >= reportEvery:
		p.lastLine = time.Now()
		printLine(p.out, "%s%d of %d tasks done%s", p.place(), step.Done, step.Total, p.timeLeft())
	}
}

func (p *progress) place() string {
	if p.last.File == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", pathOf(p.book, p.last.File), p.last.Line)
}

func (p *progress) timeLeft() string {
	if left := time.Until(p.due).Round(time.Second); left > 0 {
		return fmt.Sprintf(", about %v left", left)
	}
	return ""
}

func (p *progress) redraw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return
	}
	p.ticker.Reset(redrawEvery)
	if p.last.Total == 0 {
		return
	}
	const cells = 24
	full := cells * p.last.Done / p.last.Total
	line := fmt.Sprintf("[%s%s] %d/%d  %v%s", strings.Repeat("#", full), strings.Repeat("-", cells-full),
		p.last.Done, p.last.Total, time.Since(p.start).Round(time.Second), p.timeLeft())
	fmt.Fprintf(p.out, "\r%-*.*s", p.width-1, p.width-1, line)
	p.drawn = true
}

// erase blanks the bar with spaces, which needs no escape codes.
func (p *progress) erase() {
	if p.drawn {
		fmt.Fprintf(p.out, "\r%*s\r", p.width-1, "")
		p.drawn = false
	}
}

func (p *progress) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	p.erase()
}
