// Package serve shows a book on the loopback interface, rebuilds it when its
// files change, and reloads the pages that are open. A page that is out of
// date always says so.
package serve

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"
)

// A Book is what is served. Its methods are called one at a time.
type Book interface {
	// Folder returns the folder that holds the book's files, as of now.
	Folder() string
	// Ignored returns a folder that building writes to, or "".
	Ignored() string
	// Build writes the pages into dir. It is given a file whose change called
	// for it, if any, and is cancelled when another changes.
	Build(ctx context.Context, dir, changed string) Outcome
}

// An Outcome is what to tell the author of a build, on every page.
type Outcome struct {
	Summary  string
	Problems []string
	Failed   bool
	Written  bool // otherwise the pages are those of an earlier build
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

// Run serves the book until ctx ends, and then returns nil. The pages are kept
// in a temporary folder, which it removes.
func Run(ctx context.Context, listener net.Listener, book Book) error {
	defer listener.Close()
	dir, err := os.MkdirTemp("", "recount-serve-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	watcher, err := newWatcher(dir, book.Ignored())
	if err != nil {
		return fmt.Errorf("cannot watch for changes: %w", err)
	}
	defer watcher.close()

	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	site := newSite(dir)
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
	done := make(chan struct{})
	go func() {
		defer close(done)
		outcome := book.Build(building, site.dir, changed)
		if unwatched != nil {
			outcome.Problems = append(outcome.Problems, "some changes will not be noticed: "+unwatched.Error())
		}
		if building.Err() == nil {
			site.publish(outcome)
		}
	}()
	next := watcher.next(ctx)
	abandon()
	<-done
	site.outdate()
	return next
}
