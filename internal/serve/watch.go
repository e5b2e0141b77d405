package serve

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	maxFolders = 2000                   // that are watched, nearest the top first
	quietFor   = 30 * time.Millisecond  // one save is often several events
	mostDelay  = time.Second            // however busy the folder is
	checkEvery = 300 * time.Millisecond // whether what the build read is still the same
)

// A watcher notices two things. One is a change to any file that the build has read, wherever it lies and
// whatever it is called. The other is a file that comes or goes, since it may be a new chapter, or a missing image.
// Writing to any other file, such as a log of the server's own output, is no change.
//
// Events make it prompt. It watches folders, not files, because many editors save by renaming a new file over the
// old. It also looks at each file that was read, for the changes that raise no event: through a link, say.
type watcher struct {
	events  *fsnotify.Watcher
	ignored string
	root    string

	mu          sync.Mutex
	read        map[string]glance // by this build, as each was before
	readEarlier map[string]glance // by the build before, as each was when this one began
}

func newWatcher(ignored string) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	return &watcher{events: events, ignored: ignored}, err
}

func (w *watcher) close() { w.events.Close() }

// follow watches root and the folders now below it, for a new build.
func (w *watcher) follow(root string) (unwatched error) {
	w.root = filepath.Clean(root)
	w.readEarlier = map[string]glance{}
	for name := range w.read {
		w.readEarlier[name] = w.glanceAt(name)
	}
	w.read = map[string]glance{}
	w.reading(root)

	// A folder that has moved shares its watch with its old name, so all the old ones go first.
	for _, name := range w.events.WatchList() {
		_ = w.events.Remove(name) // it may have gone already
	}
	folders := []string{w.root}
	for i := 0; i < len(folders); i++ {
		if i == maxFolders {
			return fmt.Errorf("%s holds more than %d folders", root, maxFolders)
		}
		err := w.events.Add(folders[i])
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			unwatched = fmt.Errorf("cannot watch %s: %w", folders[i], err)
		}
		entries, _ := os.ReadDir(folders[i])
		for _, entry := range entries {
			if name := filepath.Join(folders[i], entry.Name()); entry.IsDir() && !w.isClutter(name) {
				folders = append(folders, name)
			}
		}
	}
	return unwatched
}

// reading notes a file or folder that the build is about to read, or has just read.
func (w *watcher) reading(path string) {
	path = filepath.Clean(path)
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, noted := w.read[path]; noted {
		return
	}
	before, known := w.readEarlier[path]
	if !known {
		before = w.glanceAt(path)
	}
	w.read[path] = before
}

// altered returns a file that is not as it was when the build read it, or "".
func (w *watcher) altered() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	for name, then := range w.read {
		if !w.glanceAt(name).equal(then) {
			return name
		}
	}
	return ""
}

func (w *watcher) matters(event fsnotify.Event) bool {
	name := filepath.Clean(event.Name)
	w.mu.Lock()
	_, read := w.read[name]
	w.mu.Unlock()
	switch {
	case event.Op == fsnotify.Chmod:
		return false
	case read:
		return true
	case w.isClutter(name):
		return false
	}
	// A source may be written to between its reading and the note of that.
	sources := []string{".md", ".markdown", ".qmd", ".rmd", ".yaml", ".yml", ".css"}
	return event.Op != fsnotify.Write || slices.Contains(sources, strings.ToLower(filepath.Ext(name)))
}

// next calls noticed at the first change, waits for the quiet after it, and returns the last file
// changed. It returns "" when ctx ends, or where it cannot tell which changed.
func (w *watcher) next(ctx context.Context, noticed func()) (changed string) {
	var quiet, overdue <-chan time.Time
	note := func(name string) {
		changed = name
		quiet = time.After(quietFor)
		if overdue == nil {
			overdue = time.After(mostDelay)
			noticed()
		}
	}
	check := time.NewTicker(checkEvery)
	defer check.Stop()
	for {
		select {
		case event := <-w.events.Events:
			if w.matters(event) {
				note(filepath.Clean(event.Name))
			}
		case err := <-w.events.Errors:
			if err != nil { // events were lost
				note("")
			}
		case <-check.C:
			if name := w.altered(); name != "" {
				note(name)
			}
		case <-quiet:
			return changed
		case <-overdue:
			return changed
		case <-ctx.Done():
			return ""
		}
	}
}
