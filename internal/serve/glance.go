package serve

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A glance is enough to tell that a file or folder has changed.
type glance struct {
	info    fs.FileInfo // nil if it is missing
	entries []string    // of a folder
}

func (w *watcher) glanceAt(path string) (g glance) {
	g.info, _ = os.Stat(path)
	if g.info == nil || !g.info.IsDir() {
		return g
	}
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		if !w.isClutter(filepath.Join(path, entry.Name())) {
			g.entries = append(g.entries, entry.Name())
		}
	}
	return g
}

func (g glance) equal(other glance) bool {
	a, b := g.info, other.info
	switch {
	case a == nil || b == nil:
		return a == b
	case !os.SameFile(a, b) || a.Mode() != b.Mode():
		return false
	case a.IsDir():
		return slices.Equal(g.entries, other.entries)
	}
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// isClutter reports whether a file or folder is hidden, an editor's own, a log, or written by recount.
func (w *watcher) isClutter(name string) bool {
	base := filepath.Base(name)
	switch {
	case strings.HasPrefix(base, "."), strings.HasSuffix(base, "~"), strings.HasSuffix(base, "#") && base[0] == '#':
		return true
	case base == "node_modules", base == "4913": // Vim's trial write
		return true
	}
	info, _ := os.Stat(name)
	if info != nil && info.IsDir() {
		ignored, _ := os.Stat(w.ignored)
		return os.SameFile(info, ignored)
	}
	return slices.Contains([]string{".swp", ".swx", ".tmp", ".bak", ".log"}, filepath.Ext(base))
}
