// Package serve shows a book on the loopback interface, rebuilds it when its
// files change, and keeps the pages that are open up to date, verdict by
// verdict. A page that is out of date always says so.
package serve

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"
)

// A Book is what is served. Its methods are called one at a time.
type Book interface {
	// Folder returns the folder that holds the book's files, as of now.
	Folder() string
	// Ignored returns a folder that building writes to, or "".
	Ignored() string
	// Build checks the book. It is cancelled when a file changes.
	Build(ctx context.Context, build Build) Outcome
}

// A Build is how a book tells the server what it is doing. Its functions are safe for concurrent use.
type Build struct {
	Changed string // a file whose change called for it, if any
	// Reading notes a file that the outcome rests on, or would if it existed. It is watched whatever its name.
	Reading func(path string)
	// Interim replaces the pages while the build goes on. They are made only if someone asks for them.
	Interim func(func() Outcome)
	// Running says what the build is waiting for.
	Running func([]Activity)
}

// An Outcome is the pages of a build, and what to tell the author on each.
type Outcome struct {
	Summary  string
	Problems []Remark
	Failed   bool
	// File returns the file of a name with slashes, or nil. It is nil itself if the book could not be built.
	File func(name string) []byte
	// Looks changes with the book's images and style sheets, which only loading a page again
	// can replace. It may be empty while the build goes on.
	Looks string
}

// A Remark is a line of text about a place in the book.
type Remark struct {
	Text string
	Page string // empty if the place is on none
	Line int
}

// An Activity is something that has been going on since a time.
type Activity struct {
	Remark
	Since time.Time
}

// Listen listens on a port of 127.0.0.1 or, given none, on the first from 4000 that is free.
func Listen(port *uint16) (listener net.Listener, err error) {
	first, last := 4000, 4099
	if port != nil {
		first, last = int(*port), int(*port)
	}
	for p := first; p <= last; p++ {
		listener, err = net.Listen("tcp", fmt.Sprint("127.0.0.1:", p))
		if err == nil {
			return listener, nil
		}
	}
	return nil, fmt.Errorf("%w; choose another port with --port", err)
}

// Run serves the book until ctx ends, and then returns nil. The pages are kept in memory.
func Run(ctx context.Context, listener net.Listener, book Book) error {
	defer listener.Close()
	watcher, err := newWatcher(book.Ignored())
	if err != nil {
		return fmt.Errorf("cannot watch for changes: %w", err)
	}
	defer watcher.close()

	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	site := newSite()
	server := &http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	go func() { stop(server.Serve(listener)) }()

	for changed := ""; running.Err() == nil; {
		changed = buildUntilChange(running, book, site, watcher, changed)
	}
	if cause := context.Cause(running); !errors.Is(cause, context.Cause(ctx)) {
		return cause
	}
	return nil
}

// buildUntilChange builds the book, and returns the next file to change. A build
// still under way by then is abandoned, so that a snippet in an endless loop can be mended at once.
func buildUntilChange(ctx context.Context, book Book, site *site, watcher *watcher, changed string) string {
	unwatched := watcher.follow(book.Folder()) // before reading, so that no change falls between
	building, abandon := context.WithCancel(ctx)
	defer abandon()
	// Once a file has changed, nothing more that this build says is shown.
	tell := func(edit func(*state)) {
		site.change(func(now *state) {
			if building.Err() == nil {
				edit(now)
			}
		})
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		outcome := book.Build(building, Build{
			Changed: changed,
			Reading: watcher.reading,
			Interim: func(outcome func() Outcome) { tell(func(now *state) { now.show(outcome, underway) }) },
			Running: func(running []Activity) { tell(func(now *state) { now.running = running }) },
		})
		if unwatched != nil {
			text := "some changes will not be noticed: " + unwatched.Error()
			outcome.Problems = append(outcome.Problems, Remark{Text: text})
		}
		tell(func(now *state) { now.show(func() Outcome { return outcome }, finished) })
	}()
	next := watcher.next(ctx, func() {
		abandon()
		site.change((*state).outdate)
	})
	<-done
	return next
}
