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
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	maxFolders = 2000                   // that are watched, nearest the top first
	quietFor   = 50 * time.Millisecond  // one save is often several events
	mostDelay  = time.Second            // however busy the folder is
	checkEvery = 300 * time.Millisecond // whether the top folder is still the same
)

// A watcher watches folders, not files: many editors save by renaming a new
// file over the old one, which would end a watch on the file.
type watcher struct {
	events  *fsnotify.Watcher
	ignored []string
	root    string
	rootWas fs.FileInfo // nil if it was missing
}

func newWatcher(ignored ...string) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	return &watcher{events: events, ignored: ignored}, err
}

func (w *watcher) close() { w.events.Close() }

// follow watches root and the folders now below it.
func (w *watcher) follow(root string) (unwatched error) {
	w.root = root
	w.rootWas, _ = os.Stat(root)
	folders := []string{filepath.Clean(root)}
	for i := 0; i < len(folders); i++ {
		if i == maxFolders {
			folders, unwatched = folders[:i], fmt.Errorf("%s holds more than %d folders", root, maxFolders)
			break
		}
		err := w.events.Add(folders[i])
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			unwatched = fmt.Errorf("cannot watch %s: %w", folders[i], err)
		}
		entries, _ := os.ReadDir(folders[i])
		for _, entry := range entries {
			if name := filepath.Join(folders[i], entry.Name()); entry.IsDir() && w.matters(name) {
				folders = append(folders, name)
			}
		}
	}
	slices.Sort(folders)
	for _, name := range w.events.WatchList() {
		if _, wanted := slices.BinarySearch(folders, name); !wanted {
			_ = w.events.Remove(name) // it may have gone already
		}
	}
	return unwatched
}

// matters reports whether a file or folder could be part of the book. Hidden
// files, editors' own files, logs and what recount writes are not.
func (w *watcher) matters(name string) bool {
	base := filepath.Base(name)
	if name != filepath.Clean(w.root) && (strings.ContainsAny(base[:1], ".#~") || strings.HasSuffix(base, "~") || base == "node_modules") {
		return false
	}
	if slices.Contains([]string{".swp", ".swx", ".tmp", ".bak", ".log"}, filepath.Ext(base)) || base == "4913" { // Vim's trial write
		return false
	}
	info, err := os.Stat(name)
	return err != nil || !slices.ContainsFunc(w.ignored, func(dir string) bool {
		other, err := os.Stat(dir)
		return err == nil && os.SameFile(info, other)
	})
}

// next waits for a change and for the quiet after it, and returns the last file
// changed. It returns "" when ctx ends, or where it cannot tell which changed.
func (w *watcher) next(ctx context.Context) (changed string) {
	var quiet, overdue <-chan time.Time
	note := func(name string) {
		if changed, quiet = name, time.After(quietFor); overdue == nil {
			overdue = time.After(mostDelay)
		}
	}
	check := time.NewTicker(checkEvery)
	defer check.Stop()
	for {
		select {
		case event := <-w.events.Events:
			if name := filepath.Clean(event.Name); event.Op != fsnotify.Chmod && w.matters(name) {
				note(name)
			}
		case err := <-w.events.Errors:
			if err != nil { // events were lost
				note("")
			}
		case <-check.C:
			if now, _ := os.Stat(w.root); (now != nil || w.rootWas != nil) && !os.SameFile(now, w.rootWas) {
				note(w.root)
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
